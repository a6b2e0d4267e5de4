"""A desert. The seed picks what kind of place it is, and then how the wind has shaped it."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import ROCK, Form
from mkdocs_dither.fields.shared.peaks import (
    Bookends,
    Mound,
    Row,
    Terrain,
    paint_land,
    rows_of,
)
from mkdocs_dither.maths import Numbers


class Desert(NamedTuple):
    terrain: Terrain
    rows: tuple[Row, ...]
    is_low: bool = False  # it leaves room for a sun in a strip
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
    # Long swells.
    Desert(
        Terrain(Form(fullness=0.6, hook=0.24, bends=1.9, sweep=-0.2), slope=6.5, lean=1.3),
        (
            Row(0.66, 0.26, 0.8, 0.34, 0.48),
            Row(0.86, 0.42, 0.8, 0.46, 0.74),
            Row(1.10, 0.54, 0.9, 0.60, 1.02),
        ),
        is_low=True,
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
MOUNTAINS = Row(0.66, 0.5, 0.55, 0.28, 0.44)

# Windows mostly crop them at 240 to 340 px, so no summit stands there.
BOOKENDS = Bookends(
    Form(),
    left=(Mound(384, 88, 10, 0.34, 0.48), Mound(164, 52, 0, 0.54, 0.98)),
    right=(Mound(400, 126, 4, 0.34, 0.48), Mound(188, 66, 0, 0.56, 1.0)),
)


def desert_of(seed: int) -> Desert:
    desert, random = DESERTS[seed % len(DESERTS)], Random(f"wind {seed}")
    terrain = replace(
        desert.terrain,
        side=random.choice((-1, 1)),
        slope=desert.terrain.slope * random.uniform(0.9, 1.15),
    )
    return desert._replace(terrain=terrain)


def across(sky: Sky, canvas: Canvas) -> Numbers:
    desert, random = desert_of(canvas.seed), Random(canvas.seed)
    land = rows_of(desert.terrain, desert.rows, canvas, random)
    if desert.mountains:
        rock = Terrain(ROCK, slope=2.5, side=desert.terrain.side, grouping=0.75)
        land = rows_of(rock, [MOUNTAINS], canvas, random) + land
    return paint_land(land, sky, canvas)


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    desert = desert_of(canvas.seed)
    form = replace(desert.terrain.form, hollow=1.7, fullness=0.25, hook=0.16, bends=2.2)
    return BOOKENDS._replace(form=form, stature=desert.stature).paint(sky, canvas, is_right)


SAND = Land(across, corner)
