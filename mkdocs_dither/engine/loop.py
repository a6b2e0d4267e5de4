"""Bakes a moving field into a loop that a shader can roll dots against.

Dithered frames are noise, and do not compress. The bands under them are smooth, so the loop holds
those: on a coarse grid, at a few phases, in a lossy image. The browser interpolates in space and
time, and rolls each dot against the threshold that it has in the still.
"""

from io import BytesIO
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, WebPImagePlugin

from mkdocs_dither.engine.dots import Grid, scatter_stars, solve_bands
from mkdocs_dither.engine.patterns import tile_ranks
from mkdocs_dither.fields.canvas import Floats
from mkdocs_dither.recipe import Recipe, Sheet

CELLS = (12, 8, 6, 4)  # CSS px to a side of the grid's cells, coarsest first
GRID_ERROR = 0.012  # the share of dots that the grid may change
FEWEST_FRAMES, MOST_FRAMES = 8, 64
# How far the blend of two frames may miss the field between them, as a share of their difference.
# A shape that travels misses by little; one that fades out here and in there, by a half or more.
BLEND_ERROR = 0.16
MOST_CELLS = 2_200_000  # over all frames, which bounds both the bake and the reader's memory
MOST_COLUMNS = 2048 // 3  # three planes stand side by side, and 3D textures end at 2048
MOST_ROWS = 16383  # of a WebP image
QUALITIES = (80, 55, 30, 10)
STEADY = 1 / 512  # a running sum that changes by less over the loop counts as standing still


class Loop(NamedTuple):
    frames: int
    # Grey. Frames run down it, and each has the three running sums of the bands side by side.
    atlas: bytes
    # A pixel a dot. Red marks the dots that stay as in the still. In the top left corner, green
    # and blue are the high and low bytes of the pattern's ranks.
    guide: bytes
    tile: int  # dots to a side of that corner; 0 where thresholds come from the hash


def bake_loop(recipe: Recipe, sheet: Sheet, budget: int) -> Loop:
    """The two images take at most `budget` bytes, for which a busy field gives up detail."""
    frames = _solve_frames(recipe, sheet, _choose_grid(recipe, sheet))
    while True:
        guide, tile = _encode_guide(recipe, sheet, frames)
        atlas = _encode_atlas(frames, budget - len(guide))
        if atlas:
            return Loop(len(frames), atlas, guide, tile)
        frames = _coarsen(frames)


def _levels(recipe: Recipe, sheet: Sheet, phase: float, grid: Grid | None) -> Floats:
    """Square roots of the running sums, so that a lossy encoder's errors vanish on bare ground."""
    sums = solve_bands(recipe, sheet, phase, grid)
    sums[1] += sums[0]
    sums[2] += sums[1]
    return np.sqrt(sums.clip(0, 1, out=sums), out=sums)


def _changed(one: Floats, other: Floats) -> float:
    """At most this share of the dots roll differently."""
    return 3 * float(np.abs(one * one - other * other).mean())


def _resized(planes: Floats, grid: Grid) -> Floats:
    resized = (Image.fromarray(plane).resize(grid, Image.Resampling.BILINEAR) for plane in planes)
    return np.stack([np.asarray(plane) for plane in resized])


def _choose_grid(recipe: Recipe, sheet: Sheet) -> Grid:
    """The coarsest grid that reproduces the still, or else the finest."""
    still = _levels(recipe, sheet, 0, None)
    for cell in CELLS:
        dots = max(cell / sheet.dot_size, sheet.columns / MOST_COLUMNS, 1)
        grid = ceil(sheet.columns / dots), ceil(sheet.rows / dots)
        enlarged = _resized(_levels(recipe, sheet, 0, grid), (sheet.columns, sheet.rows))
        if _changed(enlarged, still) <= GRID_ERROR:
            break
    return grid


def _solve_frames(recipe: Recipe, sheet: Sheet, grid: Grid) -> Floats:
    """As (frames, 3, rows, columns), with enough frames that blending them reads as travel."""
    count = _count_frames(recipe, sheet, grid)
    excess = max((count * grid[0] * grid[1] / MOST_CELLS) ** 0.5, count * grid[1] / MOST_ROWS, 1)
    grid = int(grid[0] / excess), int(grid[1] / excess)
    return np.stack([_levels(recipe, sheet, frame / count, grid) for frame in range(count)])


def _count_frames(recipe: Recipe, sheet: Sheet, grid: Grid) -> int:
    start = 0.137  # no simple fraction, where a field that swings might be at rest
    count = FEWEST_FRAMES
    first, last = (_levels(recipe, sheet, start + step, grid) for step in (0, 1 / count))
    while count < MOST_FRAMES:
        middle = _levels(recipe, sheet, start + 0.5 / count, grid)
        if _changed((first + last) / 2, middle) < BLEND_ERROR * _changed(first, last):
            break
        count, last = 2 * count, middle
    return count


def _coarsen(frames: Floats) -> Floats:
    rows, columns = frames.shape[2:]
    grid = max(columns * 2 // 3, 1), max(rows * 2 // 3, 1)
    return np.stack([_resized(frame, grid) for frame in frames])


def _encode_atlas(frames: Floats, budget: int) -> bytes | None:
    count, planes, rows, columns = frames.shape
    greys = (frames * 255 + 0.5).astype(np.uint8).swapaxes(1, 2)
    image = Image.fromarray(greys.reshape(count * rows, planes * columns)).convert("RGB")
    for quality in QUALITIES:
        atlas = _webp(image, quality=quality, method=2)
        if len(atlas) <= budget:
            return atlas
        if len(atlas) > 5 * budget:  # no quality will do
            break
    return None


def _encode_guide(recipe: Recipe, sheet: Sheet, frames: Floats) -> tuple[bytes, int]:
    guide = np.zeros((sheet.rows, sheet.columns, 3), np.uint8)
    held = guide[..., 0]
    held[_steady_dots(frames, sheet)] = 255
    held[scatter_stars(recipe, sheet)] = 255
    tile = 0
    if recipe.pattern != "noise":
        ranks = tile_ranks(recipe.pattern)
        tile = len(ranks)
        corner = guide[:tile, :tile]
        corner[..., 1], corner[..., 2] = np.divmod(ranks[: sheet.rows, : sheet.columns], 256)
    return _webp(Image.fromarray(guide), lossless=True, method=1, quality=20), tile


def _steady_dots(frames: Floats, sheet: Sheet) -> NDArray[np.bool_]:
    """Where nothing moves, the still shows, with all the detail that the grid would lose."""
    swing = (frames.max(axis=0) ** 2 - frames.min(axis=0) ** 2).max(axis=0)
    moving = (swing > STEADY).astype(np.float32)
    steady: NDArray[np.bool_] = _resized(moving[None], (sheet.columns, sheet.rows))[0] == 0
    return steady


def _webp(image: Image.Image, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, WebPImagePlugin.WebPImageFile.format, **options)
    return file.getvalue()
