"""A wordmark that stands in the sand, with dunes rising to either side."""

from dataclasses import replace
from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.dunes.scenes import corner, desert_of
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.land import Row, kept_below, rows_of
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
    room = max(int(0.96 * stage.width), 1), max(int(TALLEST * canvas.height), 1)
    if canvas.mask:
        shape = read_mask(canvas.mask, *room)
    else:
        # Lines are set with leading, which a single line does not need.
        shape = set_text(canvas.text, canvas.font, room[0], round(1.3 * room[1])).copy()
        shape.thumbnail(room)
    word = Stencil(shape, stage.x, BASELINE * canvas.height)
    sky = clear_sky(canvas)
    word.paint(sky, 1.1, 0.76, canvas)

    desert = desert_of(canvas.seed).terrain
    terrain = replace(desert, slope=1.25 * desert.slope)
    land = rows_of(terrain, ROWS, canvas, Random(canvas.seed))
    x, y, width, height = word.box
    sunk = word.spare_foot(SUNK) if canvas.mask else SUNK * height
    return Scene(kept_below(land, Box(x, y, width, height - 2 * sunk), canvas), sky)


SCENERY = Scenery(strip, corner, emblem_level=0.74)
