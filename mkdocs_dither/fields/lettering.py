"""Sets text as large as it will fit in a box."""

import unicodedata
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFont

from mkdocs_dither.errors import DitherError

MAX_TEXT_LENGTH = 200  # characters
MAX_LINES = 8
LINE_HEIGHT = 1.15  # ems
MEASURING_SIZE = 64  # px
NO_GLYPH = "\uffff"  # a noncharacter, which every font draws as its missing-glyph box

# Covers Latin, Greek and Cyrillic, and comes with MkDocs and its forks.
DEFAULT_FONT = "themes/readthedocs/css/fonts/Roboto-Slab-Bold.woff"
FONT_PACKAGES = ("mkdocs", "properdocs")


def set_text(text: str, font_path: str, width: int, height: int) -> Image.Image:
    """White text on black, cropped to its ink and no larger than `width` by `height`."""
    if len(text) > MAX_TEXT_LENGTH:
        raise DitherError(
            f"text: `{text[:20]}...` has {len(text)} characters. Use at most {MAX_TEXT_LENGTH}."
        )
    text = " ".join(unicodedata.normalize("NFC", text).split())
    font = _open_font(font_path)
    _require_glyphs(text, font)

    def fitting_size(lines: list[str]) -> float:
        widest = max(font.getlength(line) for line in lines) / MEASURING_SIZE
        return min(width / max(widest, 0.1), height / (len(lines) * LINE_HEIGHT))

    # A line more has to earn its place by making the letters a tenth larger.
    lines = max(_line_breaks(text), key=lambda lines: fitting_size(lines) * 0.9 ** len(lines))
    lettering = _draw(lines, font.font_variant(size=max(fitting_size(lines), 4)))
    ink = lettering.getbbox()
    if ink is None:
        raise DitherError(f"text: {text!r} draws nothing. Set `text` to a word, or give a `mask`.")
    lettering = lettering.crop(ink)
    lettering.thumbnail((width, height))  # accents and swashes may overshoot the estimate
    return lettering


def _open_font(path: str) -> ImageFont.FreeTypeFont:
    path = path or _default_font()
    try:
        return ImageFont.FreeTypeFont(path, MEASURING_SIZE)
    except OSError as error:
        raise DitherError(
            f"font: cannot read `{path}` ({error}). Give the path of a TTF, OTF or WOFF file."
        ) from None


def _default_font() -> str:
    for package in FONT_PACKAGES:
        if (spec := find_spec(package)) and spec.origin:
            return str(Path(spec.origin).parent / DEFAULT_FONT)
    raise DitherError("font: the default font comes with MkDocs. Install it, or set `font`.")


def _require_glyphs(text: str, font: ImageFont.FreeTypeFont) -> None:
    # Without shaping, which would draw a lone accent on a dotted circle.
    plain = font.font_variant(size=24, layout_engine=ImageFont.Layout.BASIC)

    def looks(character: str) -> tuple[object, ...]:
        return plain.getbbox(character), bytes(plain.getmask(character))

    missing = looks(NO_GLYPH)
    for character in dict.fromkeys(text):
        category = unicodedata.category(character)
        if category in ("Cc", "Cs") or (
            category not in ("Zs", "Cf") and looks(character) == missing
        ):
            raise DitherError(
                f"text: {font.getname()[0]} has no glyph for {character!r} "
                f"(U+{ord(character):04X}). Set `font` to a font file that has it, or change `text`."
            )


def _line_breaks(text: str) -> list[list[str]]:
    """Ways to break the text into lines of about equal length. Words of up to 24 stay whole."""
    longest_word = min(max(map(len, text.split(" "))), 24)
    measures = {max(ceil(len(text) / count), longest_word, 1) for count in range(1, MAX_LINES + 1)}
    # Words seldom divide evenly, so each measure is also tried with some slack.
    slack = sorted({measure + extra for measure in measures for extra in (0, 3)}, reverse=True)
    return [wrap(text, measure) or [""] for measure in slack]


def _draw(lines: list[str], font: ImageFont.FreeTypeFont) -> Image.Image:
    pitch = LINE_HEIGHT * font.size
    width = ceil(max(font.getlength(line) for line in lines) + pitch)
    image = Image.new("L", (width, ceil(pitch * (len(lines) + 1))))
    draw = ImageDraw.Draw(image)
    for number, line in enumerate(lines, start=1):
        draw.text((width / 2, pitch * number), line, fill=255, font=font, anchor="mm")
    return image
