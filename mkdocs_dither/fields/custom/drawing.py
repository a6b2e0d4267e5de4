"""Runs a user's field, and turns whatever goes wrong with it into a message."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import isfunction
from pathlib import Path
from traceback import extract_tb

import numpy as np

from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import own_file
from mkdocs_dither.fields.custom.code import Code, code_of
from mkdocs_dither.fields.custom.imports import Imports
from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.scenery import Inset
from mkdocs_dither.fields.shared.faded import faded
from mkdocs_dither.maths import Floats, Numbers

BAND_NAMES = ("rim", "body", "haze")

_loaded: dict[Path | str, tuple[str, Imports]] = {}  # by `Code.main`, with the digest at that time


def own_drawing(name: str) -> Drawing:
    """Loads the user's function, and fades it out wherever it does not fill a window."""
    solve = load_checked(name)
    return Drawing(solve, place_stars, Inset(lambda canvas, _: faded(solve(canvas), canvas)))


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    """Gathers the stars toward the top, as they have no rim to hug."""
    return along * canvas.width, (1 - nearness) * canvas.height


def load_checked(name: str) -> Callable[[Canvas], Floats]:
    """Loads the user's function as it now stands, wrapped so that it returns valid bands."""
    code = code_of(name)
    with _as_message(name, code, "Fix the file." if own_file(name) else "Reinstall its package."):
        imports = _imports_of(code)
        function: object = (module := imports.main())
    for part in code.function.split("."):
        function = getattr(function, part, None)
    if not callable(function):
        wanted, file = code.function, Path(module.__file__ or module.__name__).name
        defined = [key for key, value in vars(module).items() if isfunction(value)]
        fix = suggest(wanted, defined) if defined else f"Add `def {wanted}(canvas):`."
        raise DitherError(f"field `{name}`: {file} has no function `{wanted}`. {fix}")

    def solve(canvas: Canvas) -> Floats:
        fix = "Fix the function: it takes one canvas and returns `rim, body, haze`."
        # A warning from a branch that np.where discards is noise; the result is what is checked.
        with _as_message(name, code, fix), imports.in_force(), np.errstate(all="ignore"):
            result = function(canvas)
        return _checked_bands(name, result, (canvas.y.size, canvas.x.size))

    return solve


def _imports_of(code: Code) -> Imports:
    """Gives the modules that a file's functions share, until one of their files is edited."""
    digest = code.digest()
    if code.main not in _loaded or _loaded[code.main][0] != digest:
        _loaded[code.main] = digest, Imports(code)
    return _loaded[code.main][1]


@contextmanager
def _as_message(name: str, code: Code, fix: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        places = [
            f" at line {frame.lineno} of {Path(frame.filename).name}"
            for frame in extract_tb(error.__traceback__)
            if any(map(Path(frame.filename).is_relative_to, code.paths))
        ]
        if isinstance(error, ImportError) and own_file(name):
            fix = "Install the module, or save it beside the field and write `import its_name`."
        raise DitherError(
            f"field `{name}` raised {type(error).__name__}{''.join(places[-1:])}: {error}. {fix}"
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
