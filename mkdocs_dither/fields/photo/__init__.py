"""Any picture, in the site's three inks."""

from typing import TYPE_CHECKING

from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing


def _drawing() -> "Drawing":
    from mkdocs_dither.fields.drawing import Drawing
    from mkdocs_dither.fields.photo import drawing

    return Drawing(drawing.solve, drawing.place_stars, drawing.INSET, check=drawing.check)


PHOTO = Field(
    _drawing,
    Framing((0.5, 0.55), (0.5, 0.56)),
    Framing((0.5, 0.6), (0.66, 0.4)),
    star_count=0,
    takes=("image",),
    needs=("image",),
    overrides={"image": ("seed",)},
)
