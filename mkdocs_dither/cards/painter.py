"""Paints a site's cards, solving the land of each picture once."""

from PIL import Image

from mkdocs_dither.cards.card import LAND_HEIGHT, WIDTH, Words
from mkdocs_dither.cards.draw import draw_card
from mkdocs_dither.colour.inks.sky import Sky, sky_of
from mkdocs_dither.colour.schemes.scheme import Scheme
from mkdocs_dither.errors import DitherError, blamed_on
from mkdocs_dither.fields.checks import check_sources
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.media.fonts import SANS, open_typeface
from mkdocs_dither.recipe import Sheet
from mkdocs_dither.render.dots import ink_numbers, render_dots

FINEST_DOT = 2  # px; a feed shows a card at about half its size


class Painter:
    def __init__(self, font: str) -> None:
        self.face = open_typeface(font, SANS, "cards.font")
        self._lands: dict[tuple[str, str], tuple[Image.Image, Sky]] = {}

    def paint(self, words: Words, picture: Picture, scheme: Scheme) -> tuple[bytes, bool]:
        """A PNG, and whether it has all its words."""
        if (key := (picture.key, repr(scheme))) not in self._lands:
            sky = sky_of(scheme, picture.settings.hue)
            with blamed_on(f"background `{picture.name}`"):
                self._lands[key] = _land(picture, sky), sky
        try:
            return draw_card(words, *self._lands[key], self.face)
        except OSError as error:
            raise DitherError(f"`cards.font` is damaged ({error}). Use another.") from None


def _land(picture: Picture, sky: Sky) -> Image.Image:
    recipe = picture.recipe("frame", "strip", sky.on_paper)
    check_sources(recipe)
    dot = max(picture.settings.dot_size, FINEST_DOT)
    dots = render_dots(recipe, Sheet(WIDTH // dot, LAND_HEIGHT // dot, dot, "strip"))
    return Image.fromarray(ink_numbers(dots))
