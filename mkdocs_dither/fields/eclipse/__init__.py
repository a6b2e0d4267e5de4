"""A dark disc in its corona."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.eclipse import scenes, window

    return Drawing(window.solve, window.place_stars, scenes.SCENERY)


ECLIPSE = Field(
    _drawing,
    Framing((0.72, 0.55), (0.4, 0.56)),
    Framing((0.5, 0.66), (0.66, 0.36)),
    star_count=600,
)
