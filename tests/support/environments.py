"""The environments that cannot share the main one. `.ci/dev.py test` prepares them."""

import os
from pathlib import Path

import pytest

SIDES = Path(__file__).parents[2] / ".venv" / "sides"
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"


def side_python(name: str) -> Path:
    """The interpreter of "lowest", "properdocs", "materialx" or "zensical"."""
    return _prepared(SIDES / name / PYTHON)


def wheelhouse() -> Path:
    """A folder with a wheel of everything that building and installing the project takes."""
    return _prepared(SIDES / "wheels")


def require(present: object, what: str) -> None:
    """Skip a test that lacks something, except in CI, where nothing may go untested."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


def _prepared(path: Path) -> Path:
    require(path.exists(), f"{path}, which `python3 .ci/dev.py test` makes,")
    return path
