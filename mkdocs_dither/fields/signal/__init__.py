"""Rings that travel outward from a beacon."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.signal import scenes, window

    return Drawing(window.solve, window.place_stars, scenes.SCENERY)


SIGNAL = Field(
    _drawing, Framing((0.74, 0.62)), Framing((0.62, 0.7)), star_count=350, loop_seconds=9
)
