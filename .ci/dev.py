"""Set up a virtual environment in .venv, and then serve the example site or run the tests.

python3 .ci/dev.py serve [mkdocs options]
python3 .ci/dev.py test [pytest options]
python3 .ci/dev.py prepare              (only install what the tests need)
python3 .ci/dev.py lint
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

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / INTERPRETER
UV = (PYTHON, "-m", "uv", "--quiet")

# Environments that cannot share the main one, and what each installs beside the project.
SIDES = {
    "lowest": ["--resolution", "lowest-direct", "--only-binary", ":all:"],
    "properdocs": ["properdocs", "properdocs-theme-mkdocs"],
    "materialx": ["mkdocs-materialx"],  # it overwrites Material's files
    "zensical": ["zensical"],
}


def run(*command: object) -> None:
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def once(name: str, step: Callable[[], None]) -> None:
    """Take a step, unless the project's needs are as they were the last time."""
    stamp = VENV / f"installed-{name}"
    needs = (ROOT / "pyproject.toml").read_bytes() + repr(SIDES).encode()
    digest = sha256(needs).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        step()
        stamp.write_text(digest)


def install_uv() -> None:
    venv.create(VENV, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")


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
    import tomllib  # here, so that an older Python lives to print the message below

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needs = project["build-system"]["requires"] + project["project"]["dependencies"]
    download = (PYTHON, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
    run(*download, "--only-binary", ":all:", "--dest", VENV / "sides" / "wheels", *needs)


def prepare_tests() -> None:
    once("uv", install_uv)
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(install, "test"),
            pool.submit(once, "wheels", download_wheels),
            *(pool.submit(once, name, partial(install_side, name)) for name in SIDES),
        ]
    for job in jobs:
        job.result()
    install_browser()


def install_browser() -> None:
    if any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        return
    if shutil.which("apt-get") and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def main(command: str = "", *options: str) -> None:
    if command == "serve":
        install("example")
        run(PYTHON, "-m", "mkdocs", "serve", "-f", "example_site/mkdocs.yml", *options)
    elif command == "prepare":
        prepare_tests()
    elif command == "test":
        prepare_tests()
        run(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadfile", *options)
    elif command == "lint":
        install("lint")
        run(PYTHON, "-m", "ruff", "check", ".")
        run(PYTHON, "-m", "ruff", "format", "--check", ".")
        run(PYTHON, "-m", "mypy")
        run("npm", "install", "--silent", "--no-package-lock", "--prefix", ".ci")
        run(".ci/node_modules/.bin/eslint", "--config", ".ci/eslint.config.mjs", "mkdocs_dither")
    elif command == "benchmark":
        install("benchmark")
        install_browser()
        run(PYTHON, "-m", "tests.benchmarks", *options)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python there is
        sys.exit("mkdocs-dither needs Python 3.11 or later.")
    main(*sys.argv[1:])
