"""A wordmark that stands in the sand, with dunes rising to either side."""

from dataclasses import replace
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.dunes.scenes import corner, desert_of
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.emblem import halo
from mkdocs_dither.fields.shared.land import Row, kept_below, rows_of
from mkdocs_dither.fields.shared.light import (
    LitScene,
    Source,
    afterglow,
    turned_to,
)
from mkdocs_dither.fields.shared.peak import Peak
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.media.lettering import set_text
from mkdocs_dither.media.mask import read_mask

BASELINE, TALLEST = 0.76, 0.6  # of the height
SUNK = 0.04  # of the wordmark's height, which the sand may hide
ROWS = (
    Row(0.76, 0.44, 0.65, 0.36, 0.56),
    Row(0.95, 0.32, 0.9, 0.48, 0.78),
    Row(1.1, 0.32, 1.1, 0.58, 1.02),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    word, sky = _word(BASELINE, TALLEST, canvas, stage), clear_sky(canvas)
    word.paint(sky, 1.1, 0.76, canvas)
    return Scene(_sunk_in(_dunes(canvas), word, canvas), sky)


def lit(canvas: Canvas, stage: Stage) -> LitScene:
    """Makes the word the source, and stands it in its own glow."""
    word = _word(0.6, (0.8 * canvas.room - 0.4 * canvas.height) / canvas.height, canvas, stage)
    source = Source(stage.x, word.bottom)
    sky = np.maximum(
        1.05 * afterglow(source._replace(y=word.box.y), canvas, core=0).clip(0, 0.6),
        halo(word.box, canvas),
    )
    word.paint(sky, 1.15, 0.9, canvas)
    land = turned_to(_dunes(canvas), source.x, canvas)
    return LitScene(_sunk_in(land, word, canvas), sky, source)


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


def _dunes(canvas: Canvas) -> list[Peak]:
    desert = desert_of(canvas.seed).terrain
    return rows_of(replace(desert, slope=1.25 * desert.slope), ROWS, canvas, Random(canvas.seed))


def _sunk_in(land: list[Peak], word: Stencil, canvas: Canvas) -> list[Peak]:
    x, y, width, height = word.box
    sunk = word.spare_foot(SUNK) if canvas.mask else SUNK * height
    return kept_below(land, Box(x, y, width, height - 2 * sunk), canvas)


SCENERY = Scenery(strip, corner, lit, emblem_level=0.74)
