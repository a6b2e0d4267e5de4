"""The limb of a planet, and its three bands of air."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.horizon.scenes import SCENERY
from mkdocs_dither.fields.horizon.window import place_stars, solve

DRAWING = Drawing(solve, place_stars, SCENERY)
