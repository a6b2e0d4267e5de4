"""The limb of a planet, and its three bands of air."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.horizon import scenes, window

    return Drawing(window.solve, window.place_stars, scenes.SCENERY)


HORIZON = Field(
    _drawing,
    Framing((1.0, 1.0)),
    Framing((1.0, 1.0)),
    star_count=12700,  # about 7,750 land on the sheet
)
