"""Gives the land to every block of class `dither-panel`."""

from collections.abc import Callable
from html import escape

from mkdocs_dither.markup.document import Document, Edit, Element, Insert
from mkdocs_dither.markup.nesting import VOID
from mkdocs_dither.markup.tokens import OPAQUE

# A browser would not keep a plate inside these.
_CANNOT_HOLD = VOID | OPAQUE | {"table", "thead", "tbody", "tfoot", "tr", "select", "svg"}


def land(shrink: int, picture: str | None = None) -> str:
    """The plate in its room, at 1/`shrink` of its size. With no `picture` it shows the page's."""
    named = f' data-picture="{escape(picture)}"' if picture else ""
    plate = f'<i class="dither-plate dither-land"{named} aria-hidden="true"></i>'
    return f'<span class="dither-room" data-shrink="{shrink}">{plate}</span>'


def panel_backgrounds(document: Document) -> list[str | None]:
    """The background that each panel names, or None where it shows the page's."""
    return [_background(panel) for panel in _panels(document)]


def panel_edits(document: Document, picture_of: Callable[[str], str | None] = str) -> list[Edit]:
    """`picture_of` gives the name of the picture for a background that a panel names."""
    panels = _panels(document)
    columns = document.find_all("article, [role=main]") if panels else []
    edits: list[Edit] = []
    # The innermost first, as two panels without end tags may end at one offset.
    for panel in reversed(panels):
        name = _background(panel)
        is_card = panel.tag in ("li", "a") or "card" in panel.attributes["class"]
        is_small = is_card or any(each.start < panel.start < each.end for each in columns)
        edits.append(Insert(panel.inner_end, land(2 if is_small else 1, name and picture_of(name))))
    return edits


def _panels(document: Document) -> list[Element]:
    return [each for each in document.find_all(".dither-panel") if each.tag not in _CANNOT_HOLD]


def _background(panel: Element) -> str | None:
    return panel.attributes.get("data-background", "").strip().lower() or None
