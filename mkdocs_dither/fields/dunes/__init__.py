"""A desert under a low sun. Its coast is of sand too."""

from dataclasses import replace

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.dunes.window import place_stars, solve
from mkdocs_dither.fields.lands.shore import SHORE
from mkdocs_dither.fields.sun.scenes import SCENERY, inked_strip

DRAWING = Drawing(
    solve, place_stars, replace(SCENERY, strip=inked_strip, own_lands={"coast": SHORE})
)
