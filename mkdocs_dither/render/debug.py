"""Intermediates as pictures, for whoever is tuning a field."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.drawings import drawing_of
from mkdocs_dither.fields.shared.noise import Weather
from mkdocs_dither.maths import Numbers, strips
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import canvas_for, solve_bands
from mkdocs_dither.render.patterns import thresholds


def _weather(recipe: Recipe, sheet: Sheet) -> Weather:
    if not (weather := drawing_of(recipe.field).weather):
        warped = ", ".join(f"`{name}`" for name in BUILT_IN if drawing_of(name).weather)
        raise DitherError(
            f"`--debug`: only {warped} has a raw field and a warp, not `{recipe.field}`. "
            "Use `bands` or `noise`."
        )
    canvas = canvas_for(recipe, sheet)
    # In strips: all five octaves at every dot at once would take half a gigabyte.
    skies = [weather(canvas, canvas.x, canvas.y[strip]) for strip in strips(0, canvas.y.size)]
    return Weather(*(np.concatenate(parts, axis=-2) for parts in zip(*skies, strict=True)))


def _warp(recipe: Recipe, sheet: Sheet) -> Numbers:
    return np.pad(0.5 + 0.5 * _weather(recipe, sheet).r, ((0, 1), (0, 0), (0, 0)))


# Each gives one grey plane, or red, green and blue planes, from 0 to 1.
VIEWS: dict[str, Callable[[Recipe, Sheet], Numbers]] = {
    "bands": solve_bands,
    "noise": lambda recipe, sheet: thresholds(recipe.pattern, sheet),
    "field": lambda recipe, sheet: 0.5 + 0.5 * _weather(recipe, sheet).field,
    "warp": _warp,
}


def debug_view(name: str, recipe: Recipe, sheet: Sheet) -> NDArray[np.uint8]:
    """Gives one RGB pixel for each dot."""
    planes = np.broadcast_to(VIEWS[name](recipe, sheet), (3, sheet.rows, sheet.columns))
    return np.asarray(np.rint(255 * np.dstack(tuple(planes)).clip(0, 1)), np.uint8)
