"""Rings that travel outward from a beacon."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.signal.scenes import SCENERY
from mkdocs_dither.fields.signal.window import place_stars, solve

DRAWING = Drawing(solve, place_stars, SCENERY)
