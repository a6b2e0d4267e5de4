"""A range of mountains."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import ROCK
from mkdocs_dither.fields.shared.peaks import (
    Bookends,
    Mound,
    Row,
    Terrain,
    paint_land,
    rows_of,
)
from mkdocs_dither.maths import Numbers

# Mountains, needles and broad volcanoes. The seed picks one.
RANGES = (
    Terrain(ROCK, slope=3.1, grouping=0.5),
    Terrain(replace(ROCK, hollow=1.9, crags=1.15), slope=2.3, grouping=0.85),
    Terrain(replace(ROCK, hollow=2.1, hook=0.1, crags=0.7), slope=4.2, lean=1.2, grouping=0.3),
)
FOOTHILLS = (
    Row(0.95, 0.6, 0.62, 0.44, 0.7),
    Row(1.1, 0.54, 1.2, 0.56, 1.0),
)  # at night, under the light
PEAKS = (Row(0.86, 0.72, 0.5, 0.42, 0.66), Row(1.1, 0.66, 0.8, 0.56, 1.04))  # by day
ROWS = (  # in a strip
    Row(0.8, 0.52, 0.6, 0.4, 0.6),
    Row(0.98, 0.52, 0.8, 0.48, 0.8),
    Row(1.1, 0.5, 1.1, 0.56, 1.04),
)
BOOKENDS = Bookends(
    ROCK,
    left=(Mound(384, 90, 30, 0.34, 0.48), Mound(164, 56, 0, 0.54, 0.98)),
    right=(Mound(400, 126, 20, 0.34, 0.48), Mound(188, 74, 0, 0.56, 1.0)),
)


def across(sky: Sky, canvas: Canvas) -> Numbers:
    rows: Sequence[Row] = ROWS
    if canvas.composition != "strip":
        rows = FOOTHILLS if sky.is_night else PEAKS
    random = Random(canvas.seed)
    terrain = replace(RANGES[canvas.seed % len(RANGES)], side=random.choice((-1, 1)))
    return paint_land(rows_of(terrain, rows, canvas, random), sky, canvas)


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    form = replace(RANGES[canvas.seed % len(RANGES)].form, hollow=1.7)
    return BOOKENDS._replace(form=form).paint(sky, canvas, is_right)


RANGE = Land(across, corner)
