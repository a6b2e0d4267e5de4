"""Bakes a moving field into a loop that a shader can roll dots against.

Dithered frames are noise, and do not compress. The bands under them are smooth, so the loop holds
those: on a coarse grid, at a few phases, in a lossy image. The browser interpolates in space and
time, and rolls each dot against the threshold that it has in the still.
"""

from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, WebPImagePlugin

from mkdocs_dither.engine.dots import Grid, scatter_stars, solve_bands
from mkdocs_dither.engine.patterns import tile_ranks
from mkdocs_dither.fields.canvas import Floats
from mkdocs_dither.recipe import Recipe, Sheet

CELLS = (12, 8, 6, 4)  # CSS px to a side of the grid's cells, coarsest first
GRID_ERROR = 0.015  # the share of dots that the grid may change
# Bytes that the grid leaves go on frames: the more there are, the more a blend reads as travel.
FEWEST_FRAMES, MOST_FRAMES = 14, 64
MOST_ROWS = 8192  # of the atlas, which is one texture; a GPU that holds fewer shows the still
QUALITIES = (50, 40, 25, 10)  # the loop is planned for the first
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
    grid, count = _plan(recipe, sheet, budget)
    frames = np.stack([_levels(recipe, sheet, frame / count, grid) for frame in range(count)])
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


def _plan(recipe: Recipe, sheet: Sheet, budget: int) -> tuple[Grid, int]:
    """The coarsest grid that reproduces the still, or the finest that fits; and its frames."""
    still = _levels(recipe, sheet, 0, None)
    plans: list[tuple[Grid, int]] = []
    for cell in CELLS:
        dots = max(cell / sheet.dot_size, 1)
        grid = round(sheet.columns / dots), round(sheet.rows / dots)
        frame = _levels(recipe, sheet, 0, grid)
        weight = len(_lossy(_stack(frame[None]), QUALITIES[0]))
        room = min(budget // weight, MOST_ROWS // grid[1], MOST_FRAMES)
        if plans and room < FEWEST_FRAMES:
            break
        plans.append((grid, max(room, FEWEST_FRAMES)))
        if _changed(_resized(frame, (sheet.columns, sheet.rows)), still) <= GRID_ERROR:
            break
    return plans[-1]


def _coarsen(frames: Floats) -> Floats:
    rows, columns = frames.shape[2:]
    grid = max(columns * 2 // 3, 1), max(rows * 2 // 3, 1)
    return np.stack([_resized(frame, grid) for frame in frames])


def _stack(frames: Floats) -> Image.Image:
    count, planes, rows, columns = frames.shape
    greys = (frames * 255 + 0.5).astype(np.uint8).swapaxes(1, 2)
    return Image.fromarray(greys.reshape(count * rows, planes * columns)).convert("RGB")


def _encode_atlas(frames: Floats, budget: int) -> bytes | None:
    image = _stack(frames)
    for quality in QUALITIES:
        atlas = _lossy(image, quality)
        if len(atlas) <= budget:
            return atlas
        if len(atlas) > 3 * budget:  # no quality will do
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


def _lossy(image: Image.Image, quality: int) -> bytes:
    return _webp(image, quality=quality, method=3)


def _webp(image: Image.Image, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, WebPImagePlugin.WebPImageFile.format, **options)
    return file.getvalue()
