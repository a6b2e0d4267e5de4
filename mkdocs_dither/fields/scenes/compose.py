"""Draws any field as a strip or as corners."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.load import load_drawing
from mkdocs_dither.fields.maths import Numbers, between
from mkdocs_dither.fields.scenes.emblem import clearing, emblem_on_dune, place_emblem, with_emblem
from mkdocs_dither.fields.scenes.faded import faded, thinned
from mkdocs_dither.fields.scenes.scene import painted
from mkdocs_dither.fields.scenes.stage import Stage, middle_of
from mkdocs_dither.fields.scenes.stencil import Stencil
from mkdocs_dither.fields.scenes.tone import bands_of
from mkdocs_dither.recipe import Recipe


class Staging(NamedTuple):
    """What a field's strip means for an emblem."""

    level: float  # of the height: where the emblem stands
    has_subject: bool  # which the emblem must stand beside
    parts_sky: bool = False  # the sky is cleared round the emblem


# Each is a module with `strip(canvas, stage)` and `corner(canvas, is_right)`, which give a Scene.
SCENES = {
    "dunes": Staging(0.66, has_subject=False),
    "aurora": Staging(0.68, has_subject=False, parts_sky=True),
    "horizon": Staging(0.74, has_subject=True),
    "eclipse": Staging(0.74, has_subject=True),
    "type": Staging(0.74, has_subject=True),
    "signal": Staging(0.72, has_subject=True),
}
WITHOUT_SCENE = Staging(0.72, has_subject=True)  # that of any other field


def solve_scene(recipe: Recipe, canvas: Canvas) -> Numbers:
    """The bands, as (3, rows, columns)."""
    if recipe.field not in SCENES:
        bands = _without_scene(recipe, canvas)
    elif canvas.composition == "corners":
        bands = bands_of(_corners(recipe.field, canvas))
    else:
        bands = bands_of(_strip(recipe, canvas))
    bands[:, 0] = 0  # big dots may be taller than the headroom
    return bands


def staged_emblem(recipe: Recipe, canvas: Canvas) -> tuple[Stencil, Stage]:
    """The recipe's emblem in its place, and the room that it leaves."""
    staging = SCENES.get(recipe.field, WITHOUT_SCENE)
    return place_emblem(recipe.emblem, staging.level, staging.has_subject, canvas)


def _strip(recipe: Recipe, canvas: Canvas) -> Numbers:
    strip = import_module(f"{__package__}.{recipe.field}").strip
    if not recipe.emblem:
        return painted(strip(canvas, middle_of(canvas)), canvas)
    emblem, stage = staged_emblem(recipe, canvas)
    scene = strip(canvas, stage)
    if SCENES[recipe.field].parts_sky:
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
    solve, is_photo = load_drawing(recipe.field).solve, recipe.field == "photo"
    if not recipe.emblem or canvas.composition != "strip":
        return solve(canvas) if is_photo else faded(solve(canvas), canvas)
    emblem, stage = staged_emblem(recipe, canvas)
    bands = _photo_beside(solve, stage, canvas) if is_photo else faded(solve(canvas), canvas)
    tone = emblem_on_dune(emblem, canvas)
    return np.where(tone > 0, bands_of(tone), thinned(bands, clearing(emblem, canvas)))


def _photo_beside(solve: Callable[[Canvas], Numbers], stage: Stage, canvas: Canvas) -> Numbers:
    """A photo fills about the middle half of a strip, so it is given one that suits its room."""
    left, width = stage.x - stage.width, 2 * stage.width
    columns = between(canvas.x, left, left + width)
    bands = np.zeros((3, canvas.y.size, canvas.x.size), np.float32)
    bands[..., columns] = solve(replace(canvas, x=canvas.x[:, columns] - left, width=width))
    return bands
