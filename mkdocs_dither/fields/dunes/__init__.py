"""A desert under a low sun."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.dunes import scenes, window

    return Drawing(window.solve, window.place_stars, scenes.SCENERY)


DUNES = Field(_drawing, Framing((0.5, 0.85)), Framing((0.5, 0.85)), star_count=260)
