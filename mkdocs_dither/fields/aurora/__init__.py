"""Curtains of light over a range of mountains."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.aurora import scenes, window
    from mkdocs_dither.fields.drawing import Drawing

    return Drawing(window.solve, window.place_stars, scenes.SCENERY, weather=window.sky)


AURORA = Field(
    _drawing,
    Framing((0.5, 0.45)),
    Framing((0.5, 0.4)),
    star_count=300,
    loop_seconds=14,
    has_paper_strip=True,
)
