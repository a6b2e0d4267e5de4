"""What a card is made from. A warm build hashes these records without importing Pillow."""

import re
from typing import NamedTuple

from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.recipe import Recipe

SIZE = (1200, 630)  # px; what feeds expect


class Words(NamedTuple):
    """What a card says. With no title, it is the site's name over its description."""

    site_name: str
    title: str = ""
    description: str = ""
    section: str = ""
    date: str = ""  # as it is shown


class Backdrop(NamedTuple):
    """The picture behind a card's words, which many cards share."""

    recipe: Recipe
    scheme: Scheme
    hue: float  # degrees that the inks are turned by
    dot_size: int
    size: tuple[int, int] = SIZE


class Card(NamedTuple):
    """All that decides a card's pixels, apart from the content of the files that it names."""

    words: Words
    backdrop: Backdrop
    font: str = ""  # an absolute path; empty for the default


def one_line(text: str) -> str:
    """Collapses white space, but keeps the spaces that forbid a break."""
    return re.sub(r"[^\S\u00a0]+", " ", re.sub("[\u2007\u202f]", "\u00a0", text)).strip()
