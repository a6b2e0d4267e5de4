"""Sets text as large as it will fit in a box."""

import unicodedata
from functools import lru_cache
from math import ceil
from textwrap import wrap

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from mkdocs_dither.errors import DitherError
from mkdocs_dither.media.fonts import MEASURING_SIZE, SLAB, Typeface, open_typeface

MAX_TEXT_LENGTH = 200  # characters
MAX_LINES = 8
LINE_HEIGHT = 1.15  # ems

Lines = tuple[str, ...]


def set_text(
    text: str, font_path: str, width: int, height: int, option: str = "text"
) -> Image.Image:
    """Draws white text on black, cropped to its ink and no larger than `width` by `height`.

    `option` is where the text came from: `text`, or `site_name`.
    """
    fix = "change `text`" if option == "text" else "give the background a `text` to draw instead"
    if len(text) > MAX_TEXT_LENGTH:
        raise DitherError(
            f"`{option}`: `{text[:20]}...` has {len(text)} characters. "
            f"Set `text` to at most {MAX_TEXT_LENGTH}."
        )
    text = " ".join(unicodedata.normalize("NFC", text).split())
    face = open_typeface(font_path, SLAB)
    if missing := face.first_missing(text):
        raise DitherError(
            f"`{option}`: {face.name} has no glyph for {missing!r} (U+{ord(missing):04X}). "
            f"Set `font` to a file that has it, or {fix}."
        )
    try:
        lettering = _set_text(text, face, width, height)
    except OSError as error:
        raise DitherError(f"`font`: `{font_path}` is damaged ({error}). Use another.") from None
    if lettering is None:
        cause = f"{text!r} draws nothing" if option == "text" else "it has no letters to draw"
        raise DitherError(f"`{option}`: {cause}. Set `text` to a word, or give a `mask`.")
    return lettering


@lru_cache(maxsize=2)  # variations set the same words again
def _set_text(text: str, face: Typeface, width: int, height: int) -> Image.Image | None:
    def fitting_size(lines: Lines) -> float:
        widest = max(face.unshaped.getlength(line) for line in lines) / MEASURING_SIZE
        return min(width / max(widest, 0.1), height / (len(lines) * LINE_HEIGHT))

    # A line more has to earn its place by making the letters a tenth larger.
    lines = max(_line_breaks(text), key=lambda lines: fitting_size(lines) * 0.9 ** len(lines))
    lettering = _draw(lines, face.at(max(fitting_size(lines), 4)))
    ink = lettering.getbbox()
    if ink is None:
        return None
    lettering = lettering.crop(ink)
    lettering.thumbnail((width, height))  # accents and swashes may overshoot the estimate
    return lettering


def _line_breaks(text: str) -> list[Lines]:
    """Lists ways to break the text into even lines. Words of up to 24 letters stay whole."""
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
