"""A low sun over any land, which is all that `forest` and `coast` are."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.sun.scenes import SCENERY
from mkdocs_dither.fields.sun.window import place_stars, solve

DRAWING = Drawing(solve, place_stars, SCENERY)
