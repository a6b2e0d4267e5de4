"""Draws a card: words on a clear sky, above the land."""

import re
import unicodedata
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import Layout

from mkdocs_dither.cards.card import HEIGHT, LAND_HEIGHT, WIDTH, Words
from mkdocs_dither.cards.wrapping import Fit, wrap
from mkdocs_dither.colour.inks.sky import Sky
from mkdocs_dither.media.emoji import without_emoji
from mkdocs_dither.media.fonts import Typeface

SKY_HEIGHT = HEIGHT - LAND_HEIGHT
MEASURE = 1040  # px; the longest line
ABOVE = 0.72  # of the spare sky; the land's own sky adds to what is below the words
GAP = 14  # px between a heading and its caption
LINE_HEIGHT = 1.16  # ems
# At 400 px wide, the smallest of these is still 13 px.
HEADING = (Fit(104, 1), Fit(88, 1), Fit(80, 2), Fit(68, 2), Fit(58, 3))
CAPTION, DESCRIPTION = (Fit(40, 1),), (Fit(40, 2),)
WRAPPING_SIZE = 64  # px; lines are measured at this size, whatever they are drawn at
CAPTION_STRENGTH = 0.9

# Sixteen colours pack two pixels to a byte: the sky, three inks, and these steps toward the text.
SHADES = 12
TO_SHADE = [step and step + 3 for step in (round(level * SHADES / 255) for level in range(256))]
INDIC = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")  # these reorder their letters


class Block(NamedTuple):
    lines: list[str]
    size: int
    strength: float
    direction: Literal["rtl"] | None

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def draw_card(words: Words, land: Image.Image, sky: Sky, face: Typeface) -> tuple[bytes, bool]:
    """A PNG, and whether it has all its words. `land` has a pixel for each dot: 0, or its ink."""
    title, name, description = (
        _drawable(each, face) for each in (words.title, words.site_name, words.description)
    )
    if title:
        parts = [(name, CAPTION, CAPTION_STRENGTH), (title, HEADING, 1)]
    elif description and not words.title:
        parts = [(name, HEADING[:-1], 1), (description, DESCRIPTION, CAPTION_STRENGTH)]
    else:
        parts = [(name, HEADING, 1)]
    blocks = [_block(text, face, fits, strength) for text, fits, strength in parts if text]

    card = Image.new("L", (WIDTH, HEIGHT))
    card.paste(_lettering(blocks, face).point(TO_SHADE))
    card.paste(land.resize((WIDTH, LAND_HEIGHT), Image.Resampling.NEAREST), (0, SKY_HEIGHT))
    shades = [
        round(ground + (text - ground) * step / SHADES)
        for step in range(1, SHADES + 1)
        for ground, text in zip(sky.ground, sky.text, strict=True)
    ]
    card.putpalette([*sky.ground, *(channel for ink in sky.inks for channel in ink), *shades])
    file = BytesIO()
    card.save(file, "PNG", compress_level=4)
    return file.getvalue(), None not in (name, title if words.title else description)


def _drawable(text: str, face: Typeface) -> str | None:
    """None if the font lacks a letter, or if its letters need an ordering that Pillow lacks."""
    text = without_emoji(unicodedata.normalize("NFC", text))
    if face.at(WRAPPING_SIZE).layout_engine != Layout.RAQM:
        if INDIC.search(text) or {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
            return None
        text = "".join(each for each in text if unicodedata.category(each) != "Cf").strip()
    return None if face.first_missing(text) else text


@lru_cache(maxsize=4)  # the site's name is on every card
def _block(text: str, face: Typeface, fits: tuple[Fit, ...], strength: float) -> Block:
    font = face.at(WRAPPING_SIZE)
    ellipsis = next((each for each in ("…", "...") if not face.first_missing(each)), "")
    size, lines = wrap(
        text, lambda piece: font.getlength(piece) / WRAPPING_SIZE, MEASURE, fits, ellipsis
    )
    # The first letter sets the direction of every line.
    kinds = map(unicodedata.bidirectional, text)
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return Block(lines, size, strength, None if first == "L" else "rtl")


def _lettering(blocks: list[Block], face: Typeface) -> Image.Image:
    image = Image.new("L", (WIDTH, SKY_HEIGHT))
    pen = ImageDraw.Draw(image)
    top = ABOVE * (SKY_HEIGHT + GAP - sum(block.height + GAP for block in blocks))
    for lines, size, strength, direction in blocks:
        font, level = face.at(size), round(255 * strength)
        for line in lines:
            baseline = (WIDTH // 2, round(top + 0.92 * size))
            pen.text(baseline, line, level, font, "ms", direction=direction)
            top += size * LINE_HEIGHT
        top += GAP
    return image
