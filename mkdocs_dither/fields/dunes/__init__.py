"""A desert under a low sun. Its coast is of sand too."""

from dataclasses import replace

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.dunes.window import place_stars, solve
from mkdocs_dither.fields.lands.shore import SHORE
from mkdocs_dither.fields.sun.scenes import SCENERY

DRAWING = Drawing(solve, place_stars, replace(SCENERY, own_lands={"coast": SHORE}))
