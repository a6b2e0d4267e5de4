"""Draws any field as a strip or as corners."""

from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.load import load_drawing
from mkdocs_dither.fields.maths import Numbers, between
from mkdocs_dither.fields.scenes.emblem import clearing, emblem_tone, place_emblem, with_emblem
from mkdocs_dither.fields.scenes.faded import faded
from mkdocs_dither.fields.scenes.scene import painted
from mkdocs_dither.fields.scenes.stage import middle_of
from mkdocs_dither.fields.scenes.tone import bands_of
from mkdocs_dither.recipe import Recipe


class Staging(NamedTuple):
    """What a field's strip means for an emblem."""

    level: float  # of the height: where the emblem stands
    has_subject: bool  # which the emblem must stand beside
    moves: bool = False


# Each is a module with `strip(canvas, stage)` and `corner(canvas, is_right)`, which give a Scene.
SCENES = {
    "dunes": Staging(0.58, has_subject=False),
    "aurora": Staging(0.68, has_subject=False, moves=True),
    "horizon": Staging(0.74, has_subject=True),
    "eclipse": Staging(0.74, has_subject=True),
    "type": Staging(0.74, has_subject=True),
    "signal": Staging(0.72, has_subject=True, moves=True),
}
WITHOUT_SCENE = Staging(0.66, has_subject=True)


def solve_scene(recipe: Recipe, canvas: Canvas) -> Numbers:
    """The bands, as (3, rows, columns)."""
    if recipe.field not in SCENES:
        return _without_scene(recipe, canvas)
    if canvas.composition == "corners":
        return bands_of(_corners(recipe.field, canvas))
    return bands_of(_strip(recipe, canvas))


def _strip(recipe: Recipe, canvas: Canvas) -> Numbers:
    strip = import_module(f"{__package__}.{recipe.field}").strip
    if not recipe.emblem:
        return painted(strip(canvas, middle_of(canvas)), canvas)
    staging = SCENES[recipe.field]
    emblem, stage = place_emblem(recipe.emblem, staging.level, staging.has_subject, canvas)
    scene = strip(canvas, stage)
    if staging.moves and not staging.has_subject:
        scene = scene._replace(sky=scene.sky * clearing(emblem, canvas))
    return painted(with_emblem(scene, emblem, canvas), canvas)


def _corners(field: str, canvas: Canvas) -> Numbers:
    """Both are drawn as right-hand ones, with x running outward from the middle."""
    corner = import_module(f"{__package__}.{field}").corner
    half = canvas.width / 2
    split = between(canvas.x, 0, half).stop
    left = replace(canvas, x=half - canvas.x[:, :split][:, ::-1], width=half)
    right = replace(canvas, x=canvas.x[:, split:] - half, width=half)
    mirrored = painted(corner(left, is_right=False), left)[:, ::-1]
    return np.hstack([mirrored, painted(corner(right, is_right=True), right)])


def _without_scene(recipe: Recipe, canvas: Canvas) -> Numbers:
    bands = faded(load_drawing(recipe.field).solve(canvas), canvas)
    if recipe.emblem and canvas.composition == "strip":
        emblem, _ = place_emblem(
            recipe.emblem, WITHOUT_SCENE.level, WITHOUT_SCENE.has_subject, canvas
        )
        bands *= clearing(emblem, canvas)
        bands += bands_of(emblem_tone(emblem, canvas))
    return bands
