"""A word or a logo that glows."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.type import scenes, window

    return Drawing(window.solve, window.place_stars, scenes.SCENERY, check=window.check)


TYPE = Field(
    _drawing,
    Framing((0.5, 0.66), (0.5, 0.5)),
    Framing((0.5, 0.66), (0.66, 0.4)),
    star_count=350,
    takes=("text", "font", "mask"),
    overrides={"mask": ("text", "font")},
    spells_site_name=True,
)
