"""Paints a card: its words on the night sky, whose light gives way round them."""

from dataclasses import replace
from io import BytesIO
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from mkdocs_dither.cards.card import SIZE, Backdrop, Card
from mkdocs_dither.cards.typesetting import set_words
from mkdocs_dither.colour.inks.glow import glow_inks
from mkdocs_dither.colour.inks.oklch import contrast
from mkdocs_dither.colour.inks.sky import TEXT_CONTRAST, card_sky, emblem_ink
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.fields.checks import check_sources
from mkdocs_dither.maths import Numbers, smoothstep
from mkdocs_dither.media.fonts import SANS, SANS_REGULAR, open_typeface
from mkdocs_dither.media.logo_picture import logo_picture, picture_box
from mkdocs_dither.media.logos import has_several_colours
from mkdocs_dither.media.mask import logo_colour
from mkdocs_dither.recipe import Sheet
from mkdocs_dither.render.dots import (
    BODY,
    HAZE,
    RIM,
    STAR,
    emblem_box,
    ink_numbers,
    render_dots,
    solve_bands,
)
from mkdocs_dither.render.patterns import thresholds

# Lengths are px of a 1200x630 card.
FINEST_DOT = 2  # a feed shows a card at about half its size
NARROWEST, LOWEST = 800, 480  # a card of another shape is scaled to be at least this
# Shares of the height, for the land and the emblem.
ROOM_UNDER_FEW_WORDS, ROOM_UNDER_MANY = 0.58, 0.46
FEW_CHARACTERS = 56  # a description of this many takes one line
OVERLAP = 0.12  # of that room, which the words may reach into
CELL, FADE = 12, 48  # the light is dimmed by cells, and comes back over a blur of this radius
FAINTEST_COVER = 16  # of 255; less of a logo's soft edge does not show on a dot
# Sixteen colours pack two pixels to a byte: the ground, four inks, and these for the lettering.
SHADES = 10
LAST_INK = 4
_STEPS = (round(level * SHADES / 255) for level in range(256))
TO_SHADE = [LAST_INK + step if step else 0 for step in _STEPS]  # by the level of the lettering


class Night(NamedTuple):
    """A backdrop once it is solved. Its arrays have an entry for each dot."""

    inks: Numbers  # as places in the palette
    to_body: Numbers  # the dimming, from 0 to 255, past which the dot takes the body's ink
    to_haze: Numbers  # and the haze's
    palette: list[int]
    dot: int  # px to a dot's side
    logo: Numbers | None  # for each px, a place in the palette; 0 where no logo is laid


class Painter:
    """Paints a site's cards, and solves each backdrop once."""

    def __init__(self, font: str) -> None:
        self._bold = open_typeface(font, SANS, "cards.font")
        self._regular = open_typeface(font, SANS_REGULAR, "cards.font")
        self._nights: dict[str, Night] = {}

    def paint(self, card: Card) -> tuple[bytes, bool]:
        """Gives a PNG, and whether it has all its words."""
        width, height = card.backdrop.size
        scale = min(sqrt(width * height / (SIZE[0] * SIZE[1])), width / NARROWEST, height / LOWEST)
        is_wordy = bool(card.words.title) or len(card.words.description) > FEW_CHARACTERS
        room = min((ROOM_UNDER_MANY if is_wordy else ROOM_UNDER_FEW_WORDS) * height, width)
        if (key := repr((card.backdrop, room))) not in self._nights:
            self._nights[key] = _night(card.backdrop, room, scale)
        night, sky = self._nights[key], (width, round(height - (1 - OVERLAP) * room))
        try:
            lettering, is_complete = set_words(card.words, self._bold, self._regular, sky, scale)
        except OSError as error:
            raise DitherError(f"`cards.font` is damaged ({error}). Use another.") from None

        dimming, dots = _dimming_round(lettering, night, scale), night.inks.copy()
        dots[dimming > night.to_body] = BODY
        dots[dimming > night.to_haze] = HAZE
        dots = dots.repeat(night.dot, 1).repeat(night.dot, 0)
        pixels, shades = dots[:height, :width], np.asarray(lettering.point(TO_SHADE))
        np.maximum(pixels[: sky[1]], shades, out=pixels[: sky[1]])
        if night.logo is not None:
            np.copyto(pixels, night.logo, where=night.logo > 0)
        image, file = Image.fromarray(pixels), BytesIO()
        image.putpalette(night.palette)
        image.save(file, "PNG", compress_level=4)
        return file.getvalue(), is_complete


def _night(backdrop: Backdrop, room: float, scale: float) -> Night:
    recipe, (width, height) = backdrop.recipe, backdrop.size
    check_sources(recipe)
    if recipe.emblem and has_several_colours(recipe.emblem, "emblem"):
        recipe = replace(recipe, emblem_is_overlaid=True)
    dot = max(round(max(backdrop.dot_size, FINEST_DOT) * scale), 1)
    unit = max(round(dot / scale), 1)  # a dot's side in the px that the scene is composed in
    sheet = Sheet(ceil(width / dot), ceil(height / dot), unit, "sky", round(room * unit / dot))
    bands = solve_bands(recipe, sheet)
    dots = render_dots(recipe, sheet, bands)
    # The dots that only just came up bright are the first to go, so the pattern stays even.
    shares = bands[:2].cumsum(axis=0).clip(1e-6, 1)
    to_body, to_haze = 254 * (1 - thresholds(recipe.pattern, sheet) / shares).clip(0, 1)
    to_body = np.where(dots == RIM, 0.45 * to_body, 255)
    to_haze = np.select([dots == STAR, np.isin(dots, (RIM, BODY))], [0, to_haze], 255)
    limits = to_body.astype(np.uint8), to_haze.astype(np.uint8)
    night = Night(ink_numbers(dots), *limits, _palette(backdrop), dot, None)
    if not recipe.emblem_is_overlaid:
        return night
    box = picture_box(recipe.emblem, emblem_box(recipe, sheet))
    return _with_logo(night, backdrop, [round(length * dot / unit) for length in box])


def _with_logo(night: Night, backdrop: Backdrop, box: list[int]) -> Night:
    """Blends the logo with the dots under it, and gives the result the rest of the palette."""
    left, top, width, height = box
    red, green, blue = night.palette[:3]
    picture = logo_picture(backdrop.recipe.emblem, (red, green, blue))
    logo = Image.new("RGBA", backdrop.size)
    logo.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (left, top))
    dots = Image.fromarray(night.inks.repeat(night.dot, 1).repeat(night.dot, 0))
    dots.putpalette(night.palette)
    blended = Image.alpha_composite(dots.crop((0, 0, *backdrop.size)).convert("RGBA"), logo)

    is_covered = np.asarray(logo.getchannel("A")) > FAINTEST_COVER
    covered = Image.fromarray(np.asarray(blended)[None, is_covered, :3])
    taken = len(night.palette) // 3
    reduced = covered.quantize(256 - taken, Image.Quantize.MAXCOVERAGE, kmeans=1)
    places = np.zeros(is_covered.shape, np.uint8)
    places[is_covered] = np.asarray(reduced)[0] + taken
    palette = [*night.palette, *(reduced.getpalette() or [])]
    return night._replace(palette=palette[: 3 * 256], logo=places)


def _palette(backdrop: Backdrop) -> list[int]:
    """Lists the inks, and then shades that run from the haze, by way of the rim, to white."""
    sky, emblem = card_sky(backdrop.scheme, backdrop.hue), backdrop.recipe.emblem
    is_all_glow = field_named(backdrop.recipe.field).is_all_glow and not backdrop.scheme.secondary
    rim, body, haze = glow_inks(sky.inks, sky.ground, is_lit=True) if is_all_glow else sky.inks
    haze = haze if contrast(sky.text, haze) >= TEXT_CONTRAST else sky.veil
    tint = rim if contrast(rim, haze) >= TEXT_CONTRAST else sky.text
    source = emblem_ink(logo_colour(emblem) if emblem else None, sky.ground, rim)
    shades = [*np.linspace(haze, tint, SHADES - 1)[1:], *np.linspace(tint, sky.text, 3)[1:]]
    return [round(level) for ink in (sky.ground, rim, body, haze, source, *shades) for level in ink]


def _dimming_round(lettering: Image.Image, night: Night, scale: float) -> Numbers:
    """Gives 255 for each dot on or near the words, and less further away."""
    (rows, columns), dot = night.inks.shape, night.dot
    grid = round(columns * dot / scale / CELL), round(rows * dot / scale / CELL)
    cells = lettering.crop((0, 0, columns * dot, rows * dot)).resize(grid, Image.Resampling.BOX)
    near = cells.point(lambda level: 255 if level else 0).filter(ImageFilter.MaxFilter(3))
    far = near.filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.GaussianBlur(FADE / CELL))
    fading = 255 * smoothstep(36, 160, np.asarray(far, np.float32))
    dimming = np.maximum(fading.astype(np.uint8), np.asarray(near))
    return np.asarray(Image.fromarray(dimming).resize((columns, rows), Image.Resampling.BILINEAR))
