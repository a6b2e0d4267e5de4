"""One finished picture, with every pass baked in. It needs no site."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, sqrt
from os import PathLike, fspath
from pathlib import Path
from typing import TypeGuard, get_args

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mkdocs_dither.colour.inks.vivid import derive_inks, rotate_hue
from mkdocs_dither.colour.scheme import Inks, Mode, Rgb, is_dark
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.settings import MAX_INTENSITY, MAX_SEED
from mkdocs_dither.fields.catalog import resolve
from mkdocs_dither.recipe import LandName, Pattern, Recipe, Sheet
from mkdocs_dither.render.debug import debug_view
from mkdocs_dither.render.dots import render_dots
from mkdocs_dither.render.finish import finish, flat

PIXEL_BUDGET = 2_200_000  # a larger poster gets larger dots, not more of them
MIN_SIDE, MAX_SIDE, MAX_PIXELS = 16, 8192, 4096 * 4096
DEFAULT_TEXT = "dither"

# The colours of the omp.sh poster, and a paper for them.
NIGHT, PAPER, STARLIGHT = (9, 9, 11), (250, 250, 252), (250, 250, 252)
SKY, VIOLET, PLUM = (56, 189, 248), (192, 132, 252), (70, 15, 85)

Size = tuple[int, int]


def render_poster(
    field: str,
    *,
    size: Size = (1920, 1080),
    mode: Mode = "dark",
    seed: int = 0,
    hue: float = 0,
    intensity: float = 1,
    pattern: Pattern = "noise",
    text: str = DEFAULT_TEXT,
    font: str | PathLike[str] = "",
    mask: str | PathLike[str] = "",
    image: str | PathLike[str] = "",
    ground: Rgb | None = None,
    inks: Inks | None = None,
    compact: bool = False,
    land: LandName = "auto",
) -> Image.Image:
    """Draw `field` as an RGB image. Bad input raises `DitherError`.

    `field` is a name or `file.py:function`; paths start from the working directory. `ground` and
    the rim, body and haze `inks` are (red, green, blue) from 0 to 255, and replace `mode`'s own.
    A `compact` poster is the dots alone, as a palette image that saves small. `land` is what
    `forest` or `coast` stands on; the posters of other fields have none.
    """
    recipe = poster_recipe(field, seed, intensity, pattern, text, font, mask, image, land)
    sheet, dot_size = _sheet_for(size)
    ground, inks = _colours(values.choice("mode", mode, get_args(Mode)), ground, inks)
    inks = rotate_hue(inks, values.angle("hue", hue))
    star = STARLIGHT if is_dark(ground) else inks[0]
    recipe = replace(recipe, on_paper=not is_dark(ground))
    if not isinstance(compact, bool):
        raise values.refuse("compact", compact, "Use True or False.")
    dots = render_dots(recipe, sheet)
    if compact:
        return flat(dots, dot_size, ground, inks, star).crop((0, 0, *size))
    return _cropped(finish(dots, dot_size, ground, inks, star), size)


def render_debug(view: str, recipe: Recipe, size: Size) -> Image.Image:
    """Draws one of `debug.VIEWS`, aligned with the poster of the same size."""
    sheet, dot_size = _sheet_for(size)
    return _cropped(debug_view(view, recipe, sheet).repeat(dot_size, 1).repeat(dot_size, 0), size)


def poster_recipe(
    field: str,
    seed: int = 0,
    intensity: float = 1,
    pattern: Pattern = "noise",
    text: str = DEFAULT_TEXT,
    font: str | PathLike[str] = "",
    mask: str | PathLike[str] = "",
    image: str | PathLike[str] = "",
    land: LandName = "auto",
) -> Recipe:
    return Recipe(
        resolve(values.text("field", field, "Use a field's name or file.py:function."), Path.cwd()),
        seed=values.whole("seed", seed, 0, MAX_SEED),
        intensity=values.number("intensity", intensity, 0, MAX_INTENSITY),
        pattern=values.choice("pattern", pattern, get_args(Pattern)),
        vignette=0,  # a poster's vignette blends the inks toward the ground, and keeps every dot
        text=values.text("text", text),
        font=_absolute("font", font),
        mask=_absolute("mask", mask),
        image=_absolute("image", image),
        land=values.choice("land", land, get_args(LandName)),
    )


def _absolute(option: str, path: object) -> str:
    typed = fspath(path) if isinstance(path, PathLike) else path
    if typed in ("", None):
        return ""
    return str(Path(values.text(option, typed, "Use the path of a file.")).absolute())


def _sheet_for(size: Size) -> tuple[Sheet, int]:
    """Gives the sheet that covers a poster, and the poster's pixels to a dot's side."""
    if not (_are_whole(size, 2, MIN_SIDE, MAX_SIDE) and size[0] * size[1] <= MAX_PIXELS):
        fix = f"Use a width and a height from {MIN_SIDE} to {MAX_SIDE}, at most 4096x4096 in area."
        raise values.refuse("size", size, fix)
    width, height = size
    dot_size = max(2, ceil(2 * sqrt(width * height / PIXEL_BUDGET)))
    return Sheet(ceil(width / dot_size), ceil(height / dot_size)), dot_size


def _colours(mode: Mode, ground: Rgb | None, inks: Inks | None) -> tuple[Rgb, Inks]:
    if ground is None:
        ground = NIGHT if mode == "dark" else PAPER
    elif not _are_whole(ground, 3, 0, 255):
        raise values.refuse("ground", ground, "Use (red, green, blue), each from 0 to 255.")
    if inks is None:
        inks = (SKY, VIOLET, PLUM) if is_dark(ground) else derive_inks(ground, VIOLET, SKY, PLUM)
    elif not (_is_sequence(inks, 3) and all(_are_whole(ink, 3, 0, 255) for ink in inks)):
        raise values.refuse("inks", inks, "Use three of (red, green, blue), each from 0 to 255.")
    return ground, inks


def _is_sequence(value: object, length: int) -> TypeGuard[Sequence[object]]:
    return isinstance(value, tuple | list) and len(value) == length


def _are_whole(value: object, length: int, low: int, high: int) -> bool:
    return _is_sequence(value, length) and all(
        isinstance(item, int) and low <= item <= high for item in value
    )


def _cropped(pixels: NDArray[np.uint8], size: Size) -> Image.Image:
    width, height = size
    return Image.fromarray(pixels[:height, :width])
