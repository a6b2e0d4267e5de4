"""A wordmark that stands in the sand, with dunes rising to either side."""

from dataclasses import replace
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import corner, desert_of
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.emblem import halo
from mkdocs_dither.fields.shared.land import Land, Sky, Source, blank
from mkdocs_dither.fields.shared.light import afterglow
from mkdocs_dither.fields.shared.peaks import (
    Row,
    paint_land,
    rows_of,
)
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers
from mkdocs_dither.media.lettering import set_text
from mkdocs_dither.media.mask import read_mask

BASELINE, TALLEST = 0.76, 0.6  # of the height
SUNK = 0.04  # of the wordmark's height, which the sand may hide
ROWS = (
    Row(0.76, 0.44, 0.65, 0.36, 0.56),
    Row(0.95, 0.32, 0.9, 0.48, 0.78),
    Row(1.1, 0.32, 1.1, 0.58, 1.02),
)


def strip(canvas: Canvas, stage: Stage) -> Sky:
    word, sky = _word(BASELINE, TALLEST, canvas, stage), blank(canvas)
    word.paint(sky, 1.1, 0.76, canvas)
    return Sky(sky, clear=(_showing(word, canvas),))


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Makes the word the source, and stands it in its own glow."""
    word = _word(0.6, (0.8 * canvas.room - 0.4 * canvas.height) / canvas.height, canvas, stage)
    source = Source(stage.x, word.bottom)
    sky = np.maximum(
        1.05 * afterglow(source._replace(y=word.box.y), canvas, core=0).clip(0, 0.6),
        halo(word.box, canvas),
    )
    word.paint(sky, 1.15, 0.9, canvas)
    return Sky(sky, source, clear=(_showing(word, canvas),))


def _word(baseline: float, tallest: float, canvas: Canvas, stage: Stage) -> Stencil:
    """Sets the word on the stage. Both lengths are shares of the canvas's height."""
    room = max(int(0.96 * stage.width), 1), max(int(tallest * canvas.height), 1)
    if canvas.mask:
        shape = read_mask(canvas.mask, *room)
    else:
        # Lines are set with leading, which a single line does not need.
        shape = set_text(canvas.text, canvas.font, room[0], round(1.3 * room[1])).copy()
        shape.thumbnail(room)
    return Stencil(shape, stage.x, baseline * canvas.height)


def _showing(word: Stencil, canvas: Canvas) -> Box:
    """Gives the part of the word that no land may hide."""
    x, y, width, height = word.box
    sunk = word.spare_foot(SUNK) if canvas.mask else SUNK * height
    return Box(x, y, width, height - 2 * sunk)


def _low_dunes(sky: Sky, canvas: Canvas) -> Numbers:
    desert = desert_of(canvas.seed).terrain
    terrain = replace(desert, slope=1.25 * desert.slope)
    return paint_land(rows_of(terrain, ROWS, canvas, Random(canvas.seed)), sky, canvas)


SCENERY = Scenery(
    strip, lit, 0.74, keeps_subject=("strip", "sky"), own_lands={"auto": Land(_low_dunes, corner)}
)
