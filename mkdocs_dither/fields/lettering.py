"""Sets text as large as it will fit in a box."""

import unicodedata
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from math import ceil
from pathlib import Path
from textwrap import wrap

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout

from mkdocs_dither.errors import DitherError

MAX_TEXT_LENGTH = 200  # characters
MAX_FONT_BYTES = 64 * 2**20
MAX_LINES = 8
LINE_HEIGHT = 1.15  # ems
MEASURING_SIZE = 24  # px
NO_GLYPH = "\uffff"  # a noncharacter, which every font draws as its missing-glyph box

# Covers Latin, Greek and Cyrillic, and comes with MkDocs and its forks.
DEFAULT_FONT = "themes/readthedocs/css/fonts/Roboto-Slab-Bold.woff"
FONT_PACKAGES = ("mkdocs", "properdocs")

Lines = tuple[str, ...]


def set_text(text: str, font_path: str, width: int, height: int) -> Image.Image:
    """White text on black, cropped to its ink and no larger than `width` by `height`."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DitherError(
            f"`text`: `{text[:20]}...` has {len(text)} characters. Use at most {MAX_TEXT_LENGTH}."
        )
    text = " ".join(unicodedata.normalize("NFC", text).split())
    path = font_path or _default_font()
    try:
        with Path(path).open("rb") as file:
            font_file = file.read(MAX_FONT_BYTES + 1)
        if len(font_file) > MAX_FONT_BYTES:
            raise DitherError(f"`font`: `{path}` is over 64 MB. Use a smaller font, or a subset.")
        return _set_text(text, font_file, width, height)
    except OSError as error:
        raise DitherError(
            f"`font`: cannot read `{path}` ({error.strerror or error}). "
            "Give the path of a TTF, OTF or WOFF file."
        ) from None


# Variations set the same words again. The key is the font's content, as its file may be edited.
@lru_cache(maxsize=2)
def _set_text(text: str, font_file: bytes, width: int, height: int) -> Image.Image:
    # Without shaping, which would disguise a missing accent as a dotted circle.
    font = FreeTypeFont(BytesIO(font_file), MEASURING_SIZE, layout_engine=Layout.BASIC)
    _require_glyphs(text, font)

    def fitting_size(lines: Lines) -> float:
        widest = max(font.getlength(line) for line in lines) / MEASURING_SIZE
        return min(width / max(widest, 0.1), height / (len(lines) * LINE_HEIGHT))

    # A line more has to earn its place by making the letters a tenth larger.
    lines = max(_line_breaks(text), key=lambda lines: fitting_size(lines) * 0.9 ** len(lines))
    lettering = _draw(lines, FreeTypeFont(BytesIO(font_file), max(fitting_size(lines), 4)))
    ink = lettering.getbbox()
    if ink is None:
        raise DitherError(
            f"`text`: {text!r} draws nothing. Set `text` to a word, or give a `mask`."
        )
    lettering = lettering.crop(ink)
    lettering.thumbnail((width, height))  # accents and swashes may overshoot the estimate
    return lettering


def _default_font() -> str:
    for package in FONT_PACKAGES:
        if (spec := find_spec(package)) and spec.origin:
            return str(Path(spec.origin).parent / DEFAULT_FONT)
    raise DitherError("`font`: the default font comes with MkDocs. Install it, or set `font`.")


def _require_glyphs(text: str, font: FreeTypeFont) -> None:
    def looks(character: str) -> tuple[object, ...]:
        mask, offset = font.getmask2(character)
        return offset, mask.size, bytes(mask)

    missing = looks(NO_GLYPH)
    for character in dict.fromkeys(text):
        category = unicodedata.category(character)
        if category in ("Cc", "Cs") or (
            category not in ("Zs", "Cf") and looks(character) == missing
        ):
            raise DitherError(
                f"`text`: {font.getname()[0]} has no glyph for {character!r} "
                f"(U+{ord(character):04X}). Set `font` to a file that has it, or change `text`."
            )


def _line_breaks(text: str) -> list[Lines]:
    """Ways to break the text into lines of about equal length. Words of up to 24 stay whole."""
    longest_word = min(max(map(len, text.split(" "))), 24)
    measures = {max(ceil(len(text) / count), longest_word, 1) for count in range(1, MAX_LINES + 1)}
    # Words seldom divide evenly, so each measure is also tried with some slack.
    slack = sorted({measure + extra for measure in measures for extra in (0, 3)}, reverse=True)
    return list(dict.fromkeys(tuple(wrap(text, measure) or [""]) for measure in slack))


def _draw(lines: Lines, font: FreeTypeFont) -> Image.Image:
    pitch = LINE_HEIGHT * font.size
    width = ceil(max(font.getlength(line) for line in lines) + pitch)
    image = Image.new("L", (width, ceil(pitch * (len(lines) + 1))))
    draw = ImageDraw.Draw(image)
    for number, line in enumerate(lines, start=1):
        draw.text((width / 2, pitch * number), line, fill=255, font=font, anchor="mm")
    return image
