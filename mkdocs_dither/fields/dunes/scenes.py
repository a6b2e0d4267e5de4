"""A desert. The seed picks what kind of place it is, and then how the wind has shaped it."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.disc import paint_disc
from mkdocs_dither.fields.shared.land import (
    Mound,
    Row,
    Terrain,
    bookend,
    kept_below,
    rows_of,
)
from mkdocs_dither.fields.shared.light import (
    LitScene,
    Source,
    afterglow,
    skyline_of,
    turned_to,
)
from mkdocs_dither.fields.shared.peak import ROCK, Form, Peak
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between


class Desert(NamedTuple):
    terrain: Terrain
    rows: tuple[Row, ...]
    sun: float = 0  # its radius, as a share of the height
    mountains: bool = False  # behind the sand
    stature: float = 1  # what the heights of its corners are multiplied by


DESERTS = (
    # A sea of sand.
    Desert(
        Terrain(Form(fullness=0.3), slope=4.0, lean=1.2, grouping=0.3),
        (
            Row(0.58, 0.40, 0.8, 0.30, 0.44),
            Row(0.78, 0.54, 0.9, 0.40, 0.64),
            Row(0.97, 0.62, 1.0, 0.50, 0.86),
            Row(1.16, 0.66, 1.1, 0.60, 1.05),
        ),
    ),
    # Long swells under a low sun.
    Desert(
        Terrain(Form(fullness=0.6, hook=0.24, bends=1.9, sweep=-0.2), slope=6.5, lean=1.3),
        (
            Row(0.66, 0.26, 0.8, 0.34, 0.48),
            Row(0.86, 0.42, 0.8, 0.46, 0.74),
            Row(1.10, 0.54, 0.9, 0.60, 1.02),
        ),
        sun=0.24,
        stature=0.88,
    ),
    # A few giants with knife edges.
    Desert(
        Terrain(Form(fullness=0.05, hook=0.16, bends=2.7, ripples=1), slope=3.3, grouping=0.45),
        (
            Row(0.72, 0.48, 0.8, 0.30, 0.46),
            Row(1.02, 0.86, 0.95, 0.46, 0.92),
            Row(1.14, 0.50, 1.7, 0.60, 1.05),
        ),
        stature=1.14,
    ),
    # Sand at the foot of a range.
    Desert(
        Terrain(Form(fullness=0.5, hook=0.22), slope=5.0, lean=1.3, grouping=0.2),
        (Row(0.88, 0.46, 0.8, 0.48, 0.76), Row(1.1, 0.58, 0.9, 0.60, 1.04)),
        mountains=True,
    ),
    # Crescents that a gale drives over a plain.
    Desert(
        Terrain(Form(0.75, hook=0.27, bends=1.6, sweep=-0.1, ripples=0.7), slope=3.4, lean=1.7),
        (
            Row(0.52, 0.17, 1.7, 0.30, 0.44),
            Row(0.68, 0.30, 1.6, 0.38, 0.62),
            Row(0.87, 0.44, 1.5, 0.50, 0.84),
            Row(1.10, 0.58, 1.5, 0.60, 1.05),
        ),
        stature=0.95,
    ),
)
SUNS = (0.16, 0.21, 0.27, 0.34, 0.42)  # the radii of a lit sky's, as shares of the land's height
RANGE = Row(0.66, 0.5, 0.55, 0.28, 0.44)

# The first for the left corner and the second for the right, which shows more often.
# Windows mostly crop them at 240 to 340 px, so no summit stands there.
BOOKENDS = (
    (Mound(384, 88, 10, 0.34, 0.48), Mound(164, 52, 0, 0.54, 0.98)),
    (Mound(400, 126, 4, 0.34, 0.48), Mound(188, 66, 0, 0.56, 1.0)),
)


def desert_of(seed: int) -> Desert:
    desert, random = DESERTS[seed % len(DESERTS)], Random(f"wind {seed}")
    terrain = replace(
        desert.terrain,
        side=random.choice((-1, 1)),
        slope=desert.terrain.slope * random.uniform(0.9, 1.15),
    )
    return desert._replace(terrain=terrain)


def _land(desert: Desert, canvas: Canvas, random: Random) -> list[Peak]:
    land = rows_of(desert.terrain, desert.rows, canvas, random)
    if desert.mountains:
        rock = Terrain(ROCK, slope=2.5, side=desert.terrain.side, grouping=0.75)
        land = rows_of(rock, [RANGE], canvas, random) + land
    return land


def strip(canvas: Canvas, stage: Stage) -> Scene:
    desert, random = desert_of(canvas.seed), Random(canvas.seed)
    land, sky = _land(desert, canvas, random), clear_sky(canvas)
    if desert.sun and not stage.emblem:
        radius = min(desert.sun * canvas.height, stage.width / 4)
        x = stage.x + random.choice((-1, 1)) * random.uniform(0.5, 1) * (stage.width / 2 - radius)
        y = 0.1 * canvas.height + 1.4 * radius
        paint_disc(sky, x, y, radius, canvas)
        land = kept_below(land, Box(x, y, radius, radius / 2), canvas)
    return Scene(land, sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    desert = desert_of(canvas.seed)
    form = replace(desert.terrain.form, hollow=1.7, fullness=0.25, hook=0.16, bends=2.2)
    mounds = [mound._replace(height=mound.height * desert.stature) for mound in BOOKENDS[is_right]]
    return Scene(bookend(form, mounds, canvas, is_right), clear_sky(canvas))


def lit(canvas: Canvas, stage: Stage) -> LitScene:
    """Sets the sun in a dip of the skyline, unless the emblem takes its place."""
    random = Random(f"sun {canvas.seed}")
    land = _land(desert_of(canvas.seed), canvas, Random(canvas.seed))
    if stage.emblem:
        source = Source(stage.emblem.x, stage.emblem.y + stage.emblem.height / 2)
        return LitScene(turned_to(land, source.x, canvas), afterglow(source, canvas, 0.5), source)
    x = stage.x + random.uniform(-0.35, 0.35) * stage.width
    radius = random.choice(SUNS) * random.uniform(0.9, 1.1) * canvas.height
    level = random.uniform(0.46, 0.56) * canvas.height
    land = kept_below(turned_to(land, x, canvas), Box(x, level, 1.5 * radius, 0), canvas)
    dip = float(skyline_of(land, np.linspace(x - radius / 2, x + radius / 2, 5), canvas).mean())
    # A large sun sinks further, so that its top stays clear of the words.
    y = max(dip - random.uniform(0, 0.7) * radius, radius + 0.04 * canvas.height)
    sky = afterglow(source := Source(x, min(y, dip)), canvas, core=0.45)
    _paint_sun(sky, source._replace(y=y), radius, canvas)
    return LitScene(land, sky, source)


def _paint_sun(sky: Numbers, sun: Source, radius: float, canvas: Canvas) -> None:
    reach = 0.7 * canvas.height  # of its ring of light
    columns = between(canvas.x, sun.x - radius - reach, sun.x + radius + reach)
    out = (np.hypot(canvas.x[:, columns] - sun.x, canvas.y - sun.y) - radius) / reach
    around, ring = sky[:, columns], (1 - out).clip(0, 1) ** 4
    around += 0.3 * ring if canvas.on_paper else 0.7 * ring * (0.86 - around).clip(0, 1)
    around[out < 0] = 0 if canvas.on_paper else 1


SCENERY = Scenery(strip, corner, lit, emblem_level=0.66, has_subject=False)
