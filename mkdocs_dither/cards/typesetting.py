"""Sets a card's words, centred, as large as their part of the sky allows."""

import re
import unicodedata
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import Layout

from mkdocs_dither.cards.card import Words
from mkdocs_dither.cards.wrapping import Fit, wrap
from mkdocs_dither.media.emoji import without_emoji
from mkdocs_dither.media.fonts import Typeface

# Lengths are px of a 1200x630 card. At 400 px wide, the smallest type is still 12 px.
MARGIN, TOP, GAP = 72, 36, 14
WIDEST = 1240  # of a line, on a banner
WRAPPING_SIZE = 64  # lines are measured at this size, whatever they are drawn at
INDIC = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")  # these reorder their letters
ELLIPSES = ("…", "...")
TINTED, SOFT, FULL = 204, 230, 255  # levels of the lettering, which the palette turns into inks


class TextStyle(NamedTuple):
    """How one part of the words is set."""

    fits: tuple[Fit, ...]
    line_height: float  # ems
    level: int


PLACE = TextStyle((Fit(36, 1),), 1.2, TINTED)
NAME = TextStyle((Fit(128, 1), Fit(104, 1), Fit(80, 1), Fit(70, 2), Fit(56, 3)), 1.13, FULL)
TITLE = TextStyle(
    (Fit(104, 1), Fit(88, 1), Fit(78, 2), Fit(70, 2), Fit(63, 2), Fit(56, 3)), 1.13, FULL
)
MOTTO = TextStyle((Fit(46, 1), Fit(42, 2), Fit(38, 3)), 1.24, SOFT)
DESCRIPTION = TextStyle((Fit(38, 2),), 1.24, SOFT)


class TextBlock(NamedTuple):
    """One part of the words, broken into lines."""

    lines: list[str]
    size: int
    style: TextStyle
    face: Typeface
    direction: Literal["rtl"] | None

    @property
    def height(self) -> float:
        if not self.lines:
            return 0
        return len(self.lines) * self.size * self.style.line_height + GAP


def set_words(
    words: Words, bold: Typeface, regular: Typeface, size: tuple[int, int], scale: float
) -> tuple[Image.Image, bool]:
    """Gives the lettering in an image of `size`, and whether the font could draw all of it."""
    drawn = [_drawable(each, bold) for each in words]
    name, title, description, section, date = (each or "" for each in drawn)
    width, height = min(size[0] / scale - 2 * MARGIN, WIDEST), size[1] / scale - TOP
    between = "    " if bold.first_missing("·") else "  ·  "
    place = between.join(filter(None, (name, date or section))) if title else ""
    above = _block(place, PLACE, bold, width, height)
    # The heading shrinks to make room for the description, which is the first to be shortened.
    style, left = DESCRIPTION if title else MOTTO, height - above.height
    below = _block(description, style, regular, width, left / 2)
    heading = _block(title or name, TITLE if title else NAME, bold, width, left - below.height)
    if heading.lines and heading.lines[-1].endswith(ELLIPSES):
        below = _block(description, style, regular, width, 0)
        heading = _block(title or name, heading.style, bold, width, left - below.height)
    blocks = [each for each in (above, heading, below) if each.lines]

    image = Image.new("L", size)
    pen, top = ImageDraw.Draw(image), TOP + 0.6 * (height - sum(each.height for each in blocks))
    for lines, em, style, face, direction in blocks:
        for line in lines:
            baseline = size[0] // 2, round(scale * (top + em * (0.36 + style.line_height / 2)))
            pen.text(baseline, line, style.level, face.at(em * scale), "ms", direction=direction)
            top += em * style.line_height
        top += GAP
    return image, None not in drawn


def _drawable(text: str, face: Typeface) -> str | None:
    """Gives None if the font lacks a letter, or if the letters need an order that Pillow lacks."""
    text = without_emoji(unicodedata.normalize("NFC", text))
    if face.at(WRAPPING_SIZE).layout_engine != Layout.RAQM:
        if INDIC.search(text) or {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
            return None
        text = "".join(each for each in text if unicodedata.category(each) != "Cf").strip()
    return None if face.first_missing(text) else text


def _block(text: str, style: TextStyle, face: Typeface, width: float, height: float) -> TextBlock:
    """Breaks the text to fit, or else shortens it. It gets one line however low the `height`."""
    most = [int((height - GAP) // (fit.size * style.line_height)) for fit in style.fits]
    most[-1] = max(most[-1], 1)
    fits = [Fit(em, min(lines, room)) for (em, lines), room in zip(style.fits, most, strict=True)]
    ellipsis = next((each for each in ELLIPSES if not face.first_missing(each)), "")
    em, lines = wrap(text, partial(_length, face), width, fits, ellipsis) if text else (0, [])
    # The first letter sets the direction of every line.
    kinds = map(unicodedata.bidirectional, text)
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return TextBlock(lines, em, style, face, None if first == "L" else "rtl")


@lru_cache(maxsize=4096)  # a site's pages share most of their words
def _length(face: Typeface, text: str) -> float:
    return face.at(WRAPPING_SIZE).getlength(text) / WRAPPING_SIZE
