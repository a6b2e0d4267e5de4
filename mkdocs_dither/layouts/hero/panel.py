"""Gives the lit picture to every block of class `dither-panel`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mkdocs_dither.html.document import Document, Edit, Element, Insert
from mkdocs_dither.layouts.sky.view import View

# A browser would not keep a plate inside these.
_CANNOT_HOLD = set(
    "br hr iframe img input select svg table tbody textarea tfoot thead tr video".split()  # noqa: SIM905
)
_NO_WORDS = re.compile(r"(?:\s|<[^<>]*>)*")


class Panel(NamedTuple):
    background: str | None  # None where it shows the page's
    view: View
    end: int  # of its content
    row: int  # the same for panels that have no words between them


def panels_of(document: Document, article: str = "article") -> list[Panel]:
    """Returns the page's panels. `article` selects the theme's own."""
    found = [each for each in document.find_all(".dither-panel") if each.tag not in _CANNOT_HOLD]
    columns = document.find_all(f"{article}, article, [role=main]") if found else []
    panels, row, end = [], 0, 0
    for panel in found:
        if not _NO_WORDS.fullmatch(document.html, end, panel.start):
            row += 1
        end = panel.end
        name = panel.attributes.get("data-background", "").strip().lower()
        view = View("low" if _is_small(panel, columns) else "tall")
        panels.append(Panel(name or None, view, panel.inner_end, row))
    return panels


def told_apart(row: list[Panel], backgrounds: Iterator[str]) -> list[Panel]:
    """Gives a row's unnamed panels the next of `backgrounds`, of which the first is the page's."""
    taken = {panel.background for panel in row}
    own = next(backgrounds)
    unused = (name for name in backgrounds if name not in taken)
    is_own_shown = own in taken
    panels = []
    for panel in row:
        if panel.background:
            panels.append(panel)
        elif is_own_shown:
            panels.append(panel._replace(background=next(unused, None)))
        else:
            panels.append(panel)
            is_own_shown = True
    return panels


def panel_edits(panels: list[Panel]) -> list[Edit]:
    # The innermost first, as two panels without end tags may end at one offset.
    return [Insert(panel.end, panel.view.plate()) for panel in reversed(panels)]


def _is_small(panel: Element, columns: list[Element]) -> bool:
    """Tells a card, or a block in the article, from a section of a template."""
    is_card = panel.tag in ("li", "a") or "card" in panel.attributes["class"]
    return is_card or any(column.start < panel.start < column.end for column in columns)
