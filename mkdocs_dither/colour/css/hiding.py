"""Tells what a site's own CSS hides, and how large it makes a picture.

Many home pages hide their heading for a logo. Such rules may stop applying to what moves into a
hero, so they are read before it moves.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

import turbohtml

from mkdocs_dither.html.document import Element

if TYPE_CHECKING:
    from mkdocs_dither.colour.css.cascade import Candidates, Cascade

Fetch = Callable[[str], bytes | None]  # reads a file by its path from the site's root

_ZERO, _OFF_SCREEN = r"0(px|r?em)?", r"-\d{3}.*"
# Each property's values that hide an element, as patterns.
_HIDING = {
    "display": "none",
    "visibility": "hidden",
    "clip": r"rect\(.*",
    "clip-path": r"inset\(\s*(50|100)%.*",
    **dict.fromkeys(("font-size", "height", "opacity"), _ZERO),
    **dict.fromkeys(("left", "top", "text-indent"), _OFF_SCREEN),
}
# A holder's other ways of hiding need not reach what is inside, or last only until it loads.
_HIDING_ALL_INSIDE = ("display", "clip", "clip-path")
_MAY_HIDE = re.compile("|".join(rf"{name}\s*:\s*{value}" for name, value in _HIDING.items()), re.I)
_MAY_SIZE = re.compile("width|height", re.I)


class OwnCss:
    """Holds the CSS of a page that is not its theme's, as it applies on a laptop."""

    def __init__(self, tags: str = "", text: str = "", fetch: Fetch = lambda _: None) -> None:
        """`tags` link or hold it, as on a page at the site's root. `text` is all that it says."""
        self._tags, self._fetch = tags, fetch
        # Most pages have no such rules, which spares a warm build the import of the CSS engine.
        imports = "@import" in text.lower()
        self._may_hide = imports or bool(_MAY_HIDE.search(text))
        self._may_size = imports or bool(_MAY_SIZE.search(text))
        self._candidates: dict[Element, Candidates] = {}

    def hides(self, element: Element) -> bool:
        """Tells whether it hides the element, or anything that holds it."""
        holder = element.parent
        while holder and holder.tag != "body":
            if self._hides_by(holder, _HIDING_ALL_INSIDE):
                return True
            holder = holder.parent
        return self._hides_by(element, _HIDING)

    def length(self, element: Element, name: str) -> str:
        """Gives the value of a property such as `width` or `max-height`, or nothing."""
        if self._may_size or name in element.attributes.get("style", "").lower():
            return self._value(element, name)
        return ""

    def _hides_by(self, element: Element, properties: Iterable[str]) -> bool:
        if "hidden" in element.attributes:
            return True
        if not (self._may_hide or _MAY_HIDE.search(element.attributes.get("style", ""))):
            return False
        return any(
            re.fullmatch(_HIDING[name], self._value(element, name), re.I | re.S)
            for name in properties
        )

    def _value(self, element: Element, name: str) -> str:
        if element not in self._candidates:
            cascade = _cascade_of(self._tags, self._fetch)
            self._candidates[element] = cascade.candidates(element.node)
        for candidate in self._candidates[element][name]:
            if candidate.applies(prefers_dark=False):
                return "".join(token.serialize() for token in candidate.declaration.value).strip()
        return ""


def hides_itself(element: Element) -> bool:
    """Tells whether its own `hidden` or `style` hides it."""
    return OwnCss()._hides_by(element, _HIDING)


@lru_cache(maxsize=4)  # a site's pages share their stylesheets
def _cascade_of(tags: str, fetch: Fetch) -> "Cascade":
    from mkdocs_dither.colour.css.cascade import Cascade
    from mkdocs_dither.colour.css.stylesheets import load_stylesheets

    page = turbohtml.parse(tags).find("html")
    assert page  # the parser implies it
    return Cascade(load_stylesheets(page, fetch), mentioning=(*_HIDING, "width"))
