"""A blank disc in a ring of rays, over a low range."""

from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.aurora.scenes import BOOKENDS
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.land import Row, Terrain, bookend, kept_below, rows_of
from mkdocs_dither.fields.shared.peak import ROCK
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between

ROWS = (Row(0.9, 0.6, 0.62, 0.28, 0.48), Row(1.1, 0.5, 1.1, 0.5, 1.0))
LEVEL = 0.5  # of the height, at the disc's middle


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random, sky = Random(canvas.seed), clear_sky(canvas)
    y = LEVEL * canvas.height
    reach = min(y - HEADROOM * canvas.height, stage.width / 2)
    _paint_corona(sky, stage.x, y, reach * random.uniform(0.44, 0.52), reach, canvas)
    terrain = Terrain(ROCK, random.uniform(2.8, 4), side=random.choice((-1, 1)), grouping=0.3)
    land = rows_of(terrain, ROWS, canvas, random)
    return Scene(kept_below(land, Box(stage.x, y, 1.6 * reach, 1.3 * reach), canvas), sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    sky, reach = clear_sky(canvas), 0.24 * canvas.height
    if is_right:
        _paint_corona(sky, 0.34 * canvas.width, 0.66 * canvas.height, 0.45 * reach, reach, canvas)
    random = Random(f"{canvas.seed} {is_right}")
    return Scene(bookend(ROCK, BOOKENDS[is_right], canvas, random), sky)


def _paint_corona(
    tone: Numbers, x: float, y: float, radius: float, reach: float, canvas: Canvas
) -> None:
    """The longest rays end `reach` px from the middle."""
    random = Random(f"corona {canvas.seed}")
    rows, columns = between(canvas.y, y - reach, y + reach), between(canvas.x, x - reach, x + reach)
    across, down = canvas.x[:, columns] - x, canvas.y[rows] - y
    out = (np.hypot(across, down) - radius) / (reach - radius)
    rays = np.arctan2(down, across) * (random.randrange(28, 44, 4) / tau) + 0.5
    point = 1 - np.abs(2 * (rays % 1) - 1)
    length = 0.55 + point * np.where(rays % 2 < 1, 0.45, 0.22)
    fall = (1 - out / length).clip(0, 1)
    tone[rows, columns] = (out > 0) * fall * (0.38 + 0.25 * point + 0.6 * fall**3)


SCENERY = Scenery(strip, corner, emblem_level=0.74)
