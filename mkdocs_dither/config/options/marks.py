"""The options that put a site's own mark on the art: `emblem` and `cards`."""

from dataclasses import dataclass
from pathlib import Path

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.declare import FILE, FLAG, Kind, option, record_of

_SWITCHES = (*values.YES, *values.NO)


@dataclass(frozen=True)
class Cards:
    """The options under `cards`."""

    font: str = option(FILE, "", "A TTF, OTF or WOFF file for the cards' text")
    replace: bool = option(FLAG, False, "Also gives a card to a page that has an `og:image`")


def _emblem(where: str, value: object, base: Path) -> bool | str:
    if values.as_word(value) in _SWITCHES:
        return values.flag(where, value)
    return values.file(where, value, base)


def _cards(where: str, value: object, base: Path) -> object:
    if values.as_word(value) in _SWITCHES:
        return Cards() if values.flag(where, value) else None
    return _CARD_KEYS.read(where, value, base)


_CARD_KEYS = record_of(Cards, "true, false, or a mapping such as {font: fonts/Inter.ttf}")
EMBLEM = Kind(_emblem, {"type": ["boolean", "string"]}, "true for the theme's logo, or a path")
CARDS = Kind(
    _cards,
    {**_CARD_KEYS.schema, "type": ["boolean", "object"]},
    f"true, false, or a mapping of {_CARD_KEYS.takes}",
)
