"""Gives the land to every block of class `dither-panel`."""

from collections.abc import Callable
from html import escape

from mkdocs_dither.markup.document import Document, Edit, Element, Insert
from mkdocs_dither.markup.nesting import VOID
from mkdocs_dither.markup.tokens import OPAQUE

# A browser would not keep a plate inside these.
_CANNOT_HOLD = VOID | OPAQUE | {"table", "thead", "tbody", "tfoot", "tr", "select", "svg"}


def land(picture: str | None = None) -> str:
    """The plate. Without a `picture` it shows the page's."""
    named = f' data-picture="{escape(picture)}"' if picture else ""
    return f'<i class="dither-plate dither-land"{named} aria-hidden="true"></i>'


def panel_backgrounds(document: Document) -> list[str | None]:
    """The background that each panel names, or None where it shows the page's."""
    return [_background(panel) for panel in _panels(document)]


def panel_edits(document: Document, picture_of: Callable[[str], str | None] = str) -> list[Edit]:
    """`picture_of` gives the name of the picture for a background that a panel names."""
    # The innermost first, as two panels without end tags may end at one offset.
    return [
        Insert(panel.inner_end, land(name and picture_of(name)))
        for panel in reversed(_panels(document))
        for name in [_background(panel)]
    ]


def _panels(document: Document) -> list[Element]:
    return [each for each in document.find_all(".dither-panel") if each.tag not in _CANNOT_HOLD]


def _background(panel: Element) -> str | None:
    return panel.attributes.get("data-background", "").strip().lower() or None
