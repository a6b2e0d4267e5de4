"""Which lit picture a hero or a panel shows, and the plate that shows it."""

import re
from html import escape
from typing import Literal, NamedTuple

from mkdocs_dither.colour.scheme import SkyChoice

# `stage` is for a hero in whose middle a screenshot stands. `low` and `slim` are for covers,
# crowded openings, boxes in an article and small panels.
ViewSize = Literal["stage", "tall", "low", "slim"]

_PLATE = re.compile(
    r'dither-land" data-land="(\w+)" data-sky="(\w+)"( data-emblem)?(?: data-picture="([^"]+)")?'
)


class View(NamedTuple):
    """One framing of a background. A site draws only those that its pages use."""

    size: ViewSize
    sky: SkyChoice = "auto"
    has_emblem: bool = False
    picture: str = ""  # the key of the one picture that it shows; empty if it follows the rotation

    def plate(self) -> str:
        """Writes its plate, for a hero or a panel."""
        marks = f'data-land="{self.size}" data-sky="{self.sky}"'
        if self.has_emblem:
            marks += " data-emblem"
        if self.picture:
            marks += f' data-picture="{escape(self.picture)}"'
        return f'<i class="dither-plate dither-land" {marks} aria-hidden="true"></i>'


def views_in(page: bytes) -> tuple[View, ...]:
    """Reads the views that an earlier build gave a page."""
    found = _PLATE.findall(page.decode("latin-1"))
    return tuple(View(size, sky, bool(emblem), key) for size, sky, emblem, key in found)
