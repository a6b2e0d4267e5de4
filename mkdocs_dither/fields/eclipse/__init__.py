"""A dark disc in its corona."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.eclipse.scenes import SCENERY
from mkdocs_dither.fields.eclipse.window import place_stars, solve

DRAWING = Drawing(solve, place_stars, SCENERY)
