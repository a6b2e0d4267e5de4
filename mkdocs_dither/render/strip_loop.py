"""Bakes the loop of a strip, whose hard edges a coarse grid would blur.

A strip is small enough to solve dot for dot at every phase. So it is known exactly which dots move,
and only those are averaged into the grid: the land neither blurs nor bleeds into the sky.
"""

from collections.abc import Callable
from dataclasses import replace
from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mkdocs_dither.fields.drawings import drawing_of
from mkdocs_dither.fields.shared.stage import outside
from mkdocs_dither.maths import Floats
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import Grid, solve_bands, staged_emblem
from mkdocs_dither.render.loop import (
    Loop,
    Marks,
    encode_atlas,
    encode_guide,
    encode_ranks,
    levels,
)

FEWEST_FRAMES = 8  # enough for a sway; whatever travels gets twice as many
BLEND_ERROR = 0.28  # how far a blend of two frames may miss, as a share of their difference
CELLS_PER_BYTE = 22  # about what the atlas holds
LEAST_SHARE = 0.3  # of a strip that counts as moving, which bounds the texture's size
QUALITIES = (55, 30)
MOST_STRETCH = 2.5  # of a cell, either way from square
NEIGHBOURS = 3  # cells, either way, from which an empty one is filled
COARSER = 0.8  # what the sides of a grid that does not fit the budget are multiplied by
SMALLEST_ATLAS = 200  # bytes; even one cell takes a good part of that
BLOCK = 8  # dots to a side of the guide's squares, where marking single dots costs too much
EDGE = 0.2  # a step in a level, from one dot to the next, that shimmering would fray


def bake_strip(recipe: Recipe, sheet: Sheet, budget: int) -> Loop:
    """Bakes an atlas and a guide of at most `budget` bytes. All strips share their ranks."""
    in_one_tone = drawing_of(recipe.field).scenery.in_one_tone and not recipe.vignette
    solve = _tone if in_one_tone else levels
    solved = _frames(lambda phase: (solve(recipe, sheet, phase) * 255).astype(np.uint8))
    moving = (solved.max(axis=0) != solved.min(axis=0)).any(axis=0)
    emblem = _emblem(recipe, sheet)
    guide = encode_guide(recipe, sheet, ~moving | emblem)
    if len(guide) > budget / 2:
        moving = _in_blocks(moving)
        guide = encode_guide(recipe, sheet, ~moving | emblem)

    grid, budget = _grid(solved, moving, budget), budget - len(guide)
    # One frame tells nearly as well as all of them whether a grid fits, for far less work.
    _, grid = _fitted(solved[:1], moving, grid, budget // len(solved))
    atlas, _ = _fitted(solved, moving, grid, budget)
    images = encode_ranks(recipe.pattern) | {"atlas": atlas, "guide": guide}
    return Loop(len(solved), images, recipe.intensity if in_one_tone else 0)


def shimmer_strip(recipe: Recipe, sheet: Sheet, budget: int) -> Loop:
    """Crests, lettering and the emblem are kept out of the shimmer."""
    planes = levels(recipe, sheet, 0)
    steady = np.zeros(planes.shape[1:], np.bool_)
    for axis in (0, 1):
        step = (np.abs(planes - np.roll(planes, 1, axis + 1)) > EDGE).any(axis=0)
        steady |= step | np.roll(step, -1, axis)
    emblem = _emblem(recipe, sheet)
    guide = encode_guide(recipe, sheet, steady | emblem)
    if len(guide) > budget:
        guide = encode_guide(recipe, sheet, emblem)
    return Loop(0, {"guide": guide})


def _frames(solve: Callable[[float], NDArray[np.uint8]]) -> NDArray[np.uint8]:
    phases = np.arange(2 * FEWEST_FRAMES) / (2 * FEWEST_FRAMES)
    frames = {phase: solve(phase) for phase in [*phases[::2].tolist(), float(phases[1])]}
    first, between, second = (frames[phase].astype(np.int16) for phase in phases[:3])
    miss = np.abs(first + second - 2 * between).sum() / 2
    if miss < BLEND_ERROR * np.abs(second - first).sum():
        phases = phases[::2]
    return np.stack([frames[each] if each in frames else solve(each) for each in phases.tolist()])


def _tone(recipe: Recipe, sheet: Sheet, phase: float) -> Floats:
    """Gives the mean of a scene's running sums, which tells all three as its inks fill in turn."""
    rim, body, haze = solve_bands(replace(recipe, intensity=1), sheet, phase)
    root: Floats = np.sqrt(rim + body * (2 / 3) + haze * (1 / 3))
    return root.clip(0, 1, out=root)[None]


def _emblem(recipe: Recipe, sheet: Sheet) -> Marks:
    if not recipe.emblem:
        return np.zeros((sheet.rows, sheet.columns), np.bool_)
    emblem, canvas = staged_emblem(recipe, sheet)
    near: Marks = outside(emblem.box, canvas) <= sheet.dot_size
    return near


def _grid(solved: NDArray[np.uint8], moving: Marks, budget: int) -> Grid:
    """Picks a grid as fine as the budget allows, and finer across the edges than along them."""
    # Cells where nothing moves cost few bytes, so a path of glitter can have finer ones.
    costly = min(max(1.3 * float(moving.mean()), LEAST_SHARE), 1) * moving.size
    fineness = sqrt(CELLS_PER_BYTE * budget / (len(solved) * costly))
    slopes = np.gradient(solved[0, -1].astype(np.float32))
    down, across = (float(np.abs(slope[moving]).sum()) + 1 for slope in slopes)
    stretch = min(max(sqrt(down / across), 1 / MOST_STRETCH), MOST_STRETCH)
    rows, columns = moving.shape
    return ceil(columns * min(fineness / stretch, 1)), ceil(rows * min(fineness * stretch, 1))


def _fitted(
    solved: NDArray[np.uint8], moving: Marks, grid: Grid, budget: int
) -> tuple[bytes, Grid]:
    """Gives the atlas on the finest grid, from `grid` down, that fits the budget; and that grid."""
    while True:
        frames = np.stack([_averaged(frame, moving, grid) for frame in solved])
        if atlas := encode_atlas(frames, max(budget, SMALLEST_ATLAS), QUALITIES):
            return atlas, grid
        grid = max(int(COARSER * grid[0]), 1), max(int(COARSER * grid[1]), 1)


def _in_blocks(marks: Marks) -> Marks:
    blocks = np.asarray(Image.fromarray(marks).convert("L").reduce(BLOCK)) > 0
    return blocks.repeat(BLOCK, axis=0).repeat(BLOCK, axis=1)[: len(marks), : marks.shape[1]]


def _averaged(frame: NDArray[np.uint8], moving: Marks, grid: Grid) -> Floats:
    """Averages a frame's moving dots onto the grid. Pillow weighs pixels by alpha."""
    channels = [*map(Image.fromarray, frame), Image.fromarray(moving).convert("L")]
    image = Image.merge("LA" if len(frame) == 1 else "RGBA", channels)
    averaged = image.resize(grid, Image.Resampling.HAMMING)
    # Empty cells take their neighbours' level. If they were black, it would bleed into a glint.
    around = averaged.reduce(NEIGHBOURS).resize(grid, Image.Resampling.BILINEAR)
    cells: Floats = np.array(averaged, np.float32)
    np.copyto(cells, np.asarray(around), where=cells[..., -1:] == 0)
    cells /= 255
    return np.moveaxis(cells[..., :-1], -1, 0)
