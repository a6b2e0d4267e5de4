"""Curtains of light over a range of mountains."""

from mkdocs_dither.fields.aurora.scenes import SCENERY
from mkdocs_dither.fields.aurora.window import place_stars, sky, solve
from mkdocs_dither.fields.drawing import Drawing

DRAWING = Drawing(solve, place_stars, SCENERY, weather=sky)
