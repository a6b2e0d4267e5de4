"""Bakes a moving field into a loop that a shader can roll dots against.

Dithered frames are noise, and do not compress. The bands under them are smooth, so the loop holds
those: on a coarse grid, at a few phases, in a lossy image. The browser interpolates in space and
time, and rolls each dot against the threshold that it has in the still.
"""

from io import BytesIO
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, WebPImagePlugin

from mkdocs_dither.maths import Floats
from mkdocs_dither.recipe import Pattern, Recipe, Sheet
from mkdocs_dither.render.dots import Grid, scatter_stars, solve_bands
from mkdocs_dither.render.encode import encode_indexed
from mkdocs_dither.render.patterns import tile_ranks

Marks: TypeAlias = NDArray[np.bool_]

CELLS = (12, 8, 6, 4)  # CSS px to a side of the grid's cells, coarsest first
GRID_ERROR = 0.015  # the share of dots that the grid may change
# Bytes that the grid leaves go on frames: the more there are, the more a blend reads as travel.
FEWEST_FRAMES, MOST_FRAMES = 14, 64
MOST_ROWS = 8192  # of the atlas, which is one texture; a GPU that holds fewer shows the still
QUALITIES = (50, 40, 25, 10)  # the loop is planned for the first
STEADY = 1 / 512  # a running sum that changes by less over the loop counts as standing still


class Loop(NamedTuple):
    """A loop's images, by their sampler's name in the shader. A missing one reads as black.

    `atlas` is grey. Frames run down it, and each has its planes side by side: the three running
    sums of the bands.
    `guide` has a pixel a dot. White marks the dots that stay as in the still.
    `ranks` is the pattern's tile, high bytes in red and low in green. The hash needs none.
    """

    frames: int  # 0 for a field with no motion of its own, which shimmers
    images: dict[str, bytes]
    # Where it is not 0, one plane stands for three: it has their mean, before this scales them.
    intensity: float = 0


def bake_loop(recipe: Recipe, sheet: Sheet, budget: int) -> Loop:
    """Bakes images of at most `budget` bytes, for which a busy field gives up detail."""
    images = encode_ranks(recipe.pattern)
    budget -= sum(map(len, images.values()))
    grid, count = _plan(recipe, sheet, budget)
    frames = np.stack([levels(recipe, sheet, frame / count, grid) for frame in range(count)])
    while True:
        guide = encode_guide(recipe, sheet, _steady_dots(frames, sheet))
        if atlas := encode_atlas(frames, budget - len(guide), QUALITIES):
            return Loop(count, images | {"atlas": atlas, "guide": guide})
        frames = _coarsened(frames)


def levels(recipe: Recipe, sheet: Sheet, phase: float, grid: Grid | None = None) -> Floats:
    """Gives square roots of the running sums, so a lossy encoder's errors vanish on bare ground."""
    sums = solve_bands(recipe, sheet, phase, grid)
    sums[1] += sums[0]
    sums[2] += sums[1]
    return np.sqrt(sums.clip(0, 1, out=sums), out=sums)


def _changed(one: Floats, other: Floats) -> float:
    """Gives the largest share of the dots that could roll differently."""
    return 3 * float(np.abs(one * one - other * other).mean())


def _resized(planes: Floats, grid: Grid) -> Floats:
    resized = (Image.fromarray(plane).resize(grid, Image.Resampling.BILINEAR) for plane in planes)
    return np.stack([np.asarray(plane) for plane in resized])


def _plan(recipe: Recipe, sheet: Sheet, budget: int) -> tuple[Grid, int]:
    """Picks the coarsest grid that reproduces the still, or the finest that fits; and frames."""
    still = levels(recipe, sheet, 0)
    plans: list[tuple[Grid, int]] = []
    for cell in CELLS:
        dots = max(cell / sheet.dot_size, 1)
        grid = round(sheet.columns / dots), round(sheet.rows / dots)
        frame = levels(recipe, sheet, 0, grid)
        weight = len(_lossy(_stack(frame[None]), QUALITIES[0]))
        room = min(budget // weight, MOST_ROWS // grid[1], MOST_FRAMES)
        if plans and room < FEWEST_FRAMES:
            break
        plans.append((grid, max(room, FEWEST_FRAMES)))
        if _changed(_resized(frame, (sheet.columns, sheet.rows)), still) <= GRID_ERROR:
            break
    return plans[-1]


def _coarsened(frames: Floats) -> Floats:
    rows, columns = frames.shape[2:]
    grid = max(columns * 2 // 3, 1), max(rows * 2 // 3, 1)
    return np.stack([_resized(frame, grid) for frame in frames])


def _stack(frames: Floats) -> Image.Image:
    count, planes, rows, columns = frames.shape
    greys = (frames * 255 + 0.5).astype(np.uint8).swapaxes(1, 2)
    return Image.fromarray(greys.reshape(count * rows, planes * columns)).convert("RGB")


def encode_atlas(frames: Floats, budget: int, qualities: tuple[int, ...]) -> bytes | None:
    image = _stack(frames)
    for quality in qualities:
        atlas = _lossy(image, quality)
        if len(atlas) <= budget:
            return atlas
        if len(atlas) > 3 * budget:  # no quality will do
            break
    return None


def encode_guide(recipe: Recipe, sheet: Sheet, steady: Marks) -> bytes:
    marks = steady.astype(np.uint8)
    marks[scatter_stars(recipe, sheet)] = 1
    return encode_indexed(marks, [(0, 0, 0, 255), (255, 255, 255, 255)])


def encode_ranks(pattern: Pattern) -> dict[str, bytes]:
    if pattern == "noise":
        return {}
    ranks = tile_ranks(pattern)
    channels = np.dstack([*np.divmod(ranks, 256), 0 * ranks]).astype(np.uint8)
    return {"ranks": _webp(Image.fromarray(channels), lossless=True)}


def _steady_dots(frames: Floats, sheet: Sheet) -> Marks:
    """Marks where nothing moves. There the still shows, with detail that the grid would lose."""
    swing = (frames.max(axis=0) ** 2 - frames.min(axis=0) ** 2).max(axis=0)
    moving = (swing > STEADY).astype(np.float32)
    steady: Marks = _resized(moving[None], (sheet.columns, sheet.rows))[0] == 0
    return steady


def _lossy(image: Image.Image, quality: int) -> bytes:
    return _webp(image, quality=quality, method=3)


def _webp(image: Image.Image, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, WebPImagePlugin.WebPImageFile.format, **options)
    return file.getvalue()
