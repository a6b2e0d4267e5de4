"""Opens a font, and tells which characters it lacks."""

import unicodedata
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL.ImageFont import FreeTypeFont, Layout

from mkdocs_dither.errors import DitherError

MAX_FONT_BYTES = 64 * 2**20
MEASURING_SIZE = 24  # px
NO_GLYPH = "\uffff"  # a noncharacter, which every font draws as its missing-glyph box

# These cover Latin, Greek and Cyrillic. Their licences lie beside them.
STOCK_FONTS = Path(__file__).parent / "typefaces"
SLAB, SANS, SANS_REGULAR = "Roboto-Slab-Bold.woff", "lato-bold.woff", "lato-normal.woff"


class Typeface:
    """A font, which can be set at any size."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        # Without shaping, which would disguise a missing accent as a dotted circle.
        self.unshaped = FreeTypeFont(BytesIO(content), MEASURING_SIZE, layout_engine=Layout.BASIC)
        self.name = self.unshaped.getname()[0]
        self._box = self._rendering(NO_GLYPH)
        self._lacks: dict[str, bool] = {}
        self.at = lru_cache(maxsize=16)(self._at)  # by size in px

    def _at(self, size: float) -> FreeTypeFont:
        return FreeTypeFont(BytesIO(self._content), size)

    def first_missing(self, text: str) -> str:
        """Gives the first character that has no glyph, or nothing."""
        for character in set(text) - self._lacks.keys():
            category = unicodedata.category(character)
            self._lacks[character] = category in ("Cc", "Cs") or (
                category not in ("Zs", "Cf") and self._rendering(character) == self._box
            )
        return next(filter(self._lacks.get, text), "")

    def _rendering(self, character: str) -> tuple[object, ...]:
        mask, offset = self.unshaped.getmask2(character)
        return offset, mask.size, bytes(mask)


def open_typeface(path: str, stock: str, option: str = "font") -> Typeface:
    """Opens the font at `path`, or with no path the `stock` one."""
    path = path or str(STOCK_FONTS / stock)
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_FONT_BYTES + 1)
        if len(content) > MAX_FONT_BYTES:
            raise DitherError(
                f"`{option}`: `{path}` is over 64 MB. Use a smaller font, or a subset."
            )
        return _typeface(content)
    except OSError as error:
        raise DitherError(
            f"`{option}`: cannot read `{path}` ({error.strerror or error}). "
            "Give the path of a TTF, OTF or WOFF file."
        ) from None


_typeface = lru_cache(maxsize=2)(Typeface)  # by content, as the file may be edited
