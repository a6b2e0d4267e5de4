"""Runs a user's field, and turns whatever goes wrong with it into a message."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import isfunction
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

import numpy as np

from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.fields.canvas import Canvas, Floats
from mkdocs_dither.fields.catalog import entry_point, own_file, source_files
from mkdocs_dither.fields.maths import Numbers
from mkdocs_dither.recipe import Recipe

BAND_NAMES = ("rim", "body", "haze")


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    """With no rim to hug, the stars gather toward the top."""
    return along * canvas.width, (1 - nearness) * canvas.height


def load_checked(name: str) -> Callable[[Canvas], Floats]:
    """The user's function, as its file now stands, wrapped so that it returns valid bands."""
    path = source_files(Recipe(name))[0]
    if own := own_file(name):
        module, attribute = ModuleType(f"mkdocs_dither_field_{path.stem}"), own[1]
    else:
        entry = entry_point(name)
        module, attribute = ModuleType(f"{entry.module}_as_field"), entry.attr or ""
        is_package = path.name == "__init__.py"
        module.__package__ = entry.module if is_package else entry.module.rpartition(".")[0]
    with _blamed_on(name, path):
        _execute(path, module)
    function: object = module
    for part in attribute.split("."):
        function = getattr(function, part, None)
    if not callable(function):
        defined = [key for key, value in vars(module).items() if isfunction(value)]
        fix = suggest(attribute, defined) if defined else f"Add `def {attribute}(canvas):`."
        raise DitherError(f"field `{name}`: {path.name} has no function `{attribute}`. {fix}")

    def solve(canvas: Canvas) -> Floats:
        # A warning from a branch that np.where discards is noise; the result is what is checked.
        with _blamed_on(name, path), np.errstate(all="ignore"):
            result = function(canvas)
        return _checked_bands(name, result, (canvas.y.size, canvas.x.size))

    return solve


def _execute(path: Path, module: ModuleType) -> None:
    # An import would reuse a stale module or .pyc after an edit, and would write __pycache__.
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up here
    exec(compile(path.read_bytes(), path, "exec"), vars(module))


@contextmanager
def _blamed_on(name: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == str(path)]
        where = f" at line {lines[-1]} of {path.name}" if lines else ""
        raise DitherError(
            f"field `{name}` raised {type(error).__name__}{where}: {error}. "
            "Fix the function: it takes one canvas and returns `rim, body, haze`."
        ) from error


def _checked_bands(name: str, result: object, shape: tuple[int, int]) -> Floats:
    bands = list(result) if isinstance(result, np.ndarray) and result.ndim == 3 else result
    if not isinstance(bands, tuple | list) or len(bands) != len(BAND_NAMES):
        raise DitherError(
            f"field `{name}` returned {_describe(result)}. Return three bands: `rim, body, haze`."
        )
    return np.stack(
        [
            _checked_band(f"field `{name}`: its {label} band", band, shape)
            for label, band in zip(BAND_NAMES, bands, strict=True)
        ]
    )


def _checked_band(subject: str, band: object, shape: tuple[int, int]) -> Floats:
    is_numeric = isinstance(band, int | float | np.ndarray | np.generic)
    if not is_numeric or (values := np.asarray(band)).dtype.kind not in "biuf":
        raise DitherError(f"{subject} is {_describe(band)}. Return real numbers from 0 to 1.")
    if not np.isfinite(values).all():
        raise DitherError(
            f"{subject} holds NaN or infinity. Look for a division by zero, or a root or "
            "logarithm of a negative number."
        )
    try:
        return np.broadcast_to(values.astype(float).clip(0, 1).astype(np.float32), shape)
    except ValueError:
        raise DitherError(
            f"{subject} has shape {values.shape}, not {shape}. "
            "Compute it from `canvas.x` and `canvas.y`."
        ) from None


def _describe(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"one {value.dtype} array of shape {value.shape}"
    if isinstance(value, tuple | list):
        return f"a {type(value).__name__} of {len(value)}"
    return "None" if value is None else f"a {type(value).__name__}"
