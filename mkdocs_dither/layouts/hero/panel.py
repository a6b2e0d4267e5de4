"""Gives the land to every block of class `dither-panel`."""

from typing import NamedTuple

from mkdocs_dither.html.document import Document, Edit, Element, Insert
from mkdocs_dither.html.nesting import VOID
from mkdocs_dither.html.tokens import OPAQUE
from mkdocs_dither.layouts.sky.view import View

# A browser would not keep a plate inside these.
_CANNOT_HOLD = VOID | OPAQUE | {"table", "thead", "tbody", "tfoot", "tr", "select", "svg"}


class Panel(NamedTuple):
    background: str | None  # None where it shows the page's
    view: View
    end: int  # of its content


def panels_of(document: Document, article: str = "article") -> list[Panel]:
    """`article` selects the theme's own."""
    found = [each for each in document.find_all(".dither-panel") if each.tag not in _CANNOT_HOLD]
    columns = document.find_all(f"{article}, article, [role=main]") if found else []
    return [
        Panel(
            panel.attributes.get("data-background", "").strip().lower() or None,
            View("low" if _is_small(panel, columns) else "tall"),
            panel.inner_end,
        )
        for panel in found
    ]


def panel_edits(panels: list[Panel]) -> list[Edit]:
    # The innermost first, as two panels without end tags may end at one offset.
    return [Insert(panel.end, panel.view.plate(panel.background)) for panel in reversed(panels)]


def _is_small(panel: Element, columns: list[Element]) -> bool:
    """A card, or a block in the article. Any other is a section of a template."""
    is_card = panel.tag in ("li", "a") or "card" in panel.attributes["class"]
    return is_card or any(column.start < panel.start < column.end for column in columns)
