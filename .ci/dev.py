"""Set up a virtual environment in .venv, and then serve the example site or run the tests.

python3 .ci/dev.py serve [mkdocs options]
python3 .ci/dev.py test [pytest options]
python3 .ci/dev.py quick [pytest options]   (the fast tests, with no browsers or servers)
python3 .ci/dev.py firefox [pytest options] (the tests in Firefox, which `test` leaves out)
python3 .ci/dev.py webkit [pytest options]  (likewise, in WebKit)
python3 .ci/dev.py generators [pytest options]  (real VitePress, Docusaurus and Next.js builds)
python3 .ci/dev.py prepare                  (only install what the tests need)
python3 .ci/dev.py lint
python3 .ci/dev.py hooks                    (have git run ruff before each commit)
python3 .ci/dev.py benchmark [options]
"""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / INTERPRETER
UV = (PYTHON, "-m", "uv", "--quiet")
WORKERS = (os.cpu_count() or 1) + 2  # browser tests spend much of their time waiting
# tests/conftest.py decides the order of the files.
PYTEST = (PYTHON, "-m", "pytest", "-n", WORKERS, "--dist", "loadfile", "--no-loadscope-reorder")

# Environments that cannot share the main one, and what each installs beside the project.
SIDES = {
    "lowest": ["--resolution", "lowest-direct", "--only-binary", ":all:"],
    "properdocs": ["properdocs==1.6.7", "properdocs-theme-mkdocs==1.6.7"],
    "materialx": ["mkdocs-materialx==10.2.2"],  # it overwrites Material's files
    "zensical": ["zensical==0.1.6"],
}
WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb", "dbus-daemon", "libgl1-mesa-dri", "libgles2")


def run(*command: object) -> None:
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def become(*command: object) -> None:
    """Replace this process with the command, so that whatever ends one ends the other."""
    if os.name == "nt":  # where exec starts a new process, and leaves it running
        run(*command)
    else:
        os.chdir(ROOT)
        os.execv(str(command[0]), [str(part) for part in command])


def read_pyproject() -> dict[str, Any]:
    import tomllib  # here, so that an older Python lives to print the message below

    return tomllib.loads((ROOT / "pyproject.toml").read_text())


def once(name: str, step: Callable[[], None]) -> None:
    """Take a step, unless the project's needs are as they were the last time."""
    stamp = VENV / f"installed-{name}"
    needs = (ROOT / "pyproject.toml").read_bytes() + repr(SIDES).encode()
    digest = sha256(needs).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        step()
        stamp.write_text(digest)


def install_uv() -> None:
    # A copy of macOS's Python cannot find its library, and Windows allows few users a link.
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    tools = read_pyproject()["project"]["optional-dependencies"]["test"]
    (uv,) = (tool for tool in tools if tool.startswith("uv=="))
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", uv)


def install(extra: str) -> None:
    once("uv", install_uv)
    # Compiled now, or every process that the tests start would race to do it.
    command = (*UV, "pip", "install", "--compile-bytecode", "--python", PYTHON)
    once(extra, partial(run, *command, "--editable", f".[{extra}]"))


def install_side(name: str) -> None:
    folder = VENV / "sides" / name
    target = ("--python", folder / INTERPRETER)
    run(*UV, "venv", "--clear", "--python", PYTHON, folder)
    run(*UV, "pip", "install", *target, "--editable", ".", *SIDES[name])
    if name == "properdocs":
        run(*UV, "pip", "uninstall", *target, "mkdocs")


def download_wheels() -> None:
    """So that the tests can build and install the project with no network."""
    project = read_pyproject()
    needs = project["build-system"]["requires"] + project["project"]["dependencies"]
    download = (PYTHON, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
    run(*download, "--only-binary", ":all:", "--dest", VENV / "sides" / "wheels", *needs)


def together(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(steps)) as pool:
        jobs = [pool.submit(step) for step in steps]
    for job in jobs:
        job.result()


def prepare_tests() -> None:
    once("uv", install_uv)
    sides = (partial(once, name, partial(install_side, name)) for name in SIDES)
    together(partial(install, "test"), partial(once, "wheels", download_wheels), *sides)
    install_browser()


def lint_python() -> None:
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")


def lint_scripts() -> None:
    run("npm", "install", "--silent", "--no-package-lock", "--prefix", ".ci")
    run(".ci/node_modules/.bin/eslint", "--config", ".ci/eslint.config.mjs", "mkdocs_dither")


def is_root_on_debian() -> bool:
    return Path("/etc/debian_version").exists() and os.geteuid() == 0


def install_packages(*names: str) -> None:
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *names)


def install_browser() -> None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if any(map(shutil.which, names)):
        return
    if is_root_on_debian():
        install_packages("chromium-headless-shell")
    else:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def install_firefox() -> None:
    if any(map(shutil.which, ("firefox", "firefox-esr"))):
        return
    if not is_root_on_debian():
        sys.exit("These tests need Firefox. On Debian: sudo apt-get install firefox-esr")
    install_packages("firefox-esr")


def install_webkit() -> None:
    if all(map(shutil.which, ("WebKitWebDriver", "Xvfb", "dbus-run-session"))):
        return
    if not is_root_on_debian():
        command = " ".join(("sudo apt-get install", *WEBKIT_PACKAGES))
        sys.exit(f"These tests need Linux, WebKitGTK's driver and Xvfb. On Debian: {command}")
    install_packages(*WEBKIT_PACKAGES)


def main(command: str = "", *options: str) -> None:
    if command == "serve":
        install("example")
        become(PYTHON, "-m", "mkdocs", "serve", "-f", "example_site/mkdocs.yml", *options)
    elif command == "prepare":
        prepare_tests()
    elif command == "test":
        prepare_tests()
        become(*PYTEST, *options)
    elif command == "quick":
        install("test")
        become(*PYTEST, "-m", "not slow", *options)
    elif command == "firefox":
        install_firefox()
        install("test")
        become(PYTHON, "-m", "pytest", "tests/firefox", *options)
    elif command == "webkit":
        install_webkit()
        install("test")
        become(PYTHON, "-m", "pytest", "tests/webkit", *options)
    elif command == "generators":
        install("test")
        install_browser()
        become(PYTHON, "-m", "pytest", "tests/generators", *options)
    elif command == "lint":
        install("lint")
        together(lint_python, lint_scripts)
    elif command == "hooks":
        install("lint")
        run(PYTHON, "-m", "pre_commit", "install")
    elif command == "benchmark":
        install("benchmark")
        install_browser()
        become(PYTHON, "-m", "tools.benchmarks", *options)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python there is
        sys.exit("mkdocs-dither needs Python 3.11 or later.")
    # Containers often set this, and each process that a test starts would compile its imports anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    main(*sys.argv[1:])
