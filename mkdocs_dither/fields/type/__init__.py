"""A word or a logo that glows."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.type.scenes import SCENERY
from mkdocs_dither.fields.type.window import check, place_stars, solve

DRAWING = Drawing(solve, place_stars, SCENERY, check=check)
