"""Set up a virtual environment in .venv, and then serve the example site or run the tests.

python3 .ci/dev.py serve [mkdocs options]
python3 .ci/dev.py test [pytest options]
python3 .ci/dev.py lint
python3 .ci/dev.py benchmark [options]
"""

import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: object) -> None:
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def install(extra: str) -> None:
    """Install the project with an extra, unless pyproject.toml is as it was the last time."""
    stamp = VENV / f"installed-{extra}"
    digest = sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    # Compiled now, or every process that the tests start would race to do it.
    uv = (PYTHON, "-m", "uv", "pip", "install", "--quiet", "--compile-bytecode")
    run(*uv, "--python", PYTHON, "--editable", f".[{extra}]")
    stamp.write_text(digest)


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
    elif command == "test":
        install("test")
        install_browser()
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
