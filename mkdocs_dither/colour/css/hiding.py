"""Tells whether a page's CSS hides an element. Many home pages hide their heading for a logo."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from mkdocs_dither.html.document import Document, Element

if TYPE_CHECKING:
    from mkdocs_dither.colour.css.cascade import Cascade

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
_MAY_HIDE = re.compile("|".join(rf"{name}\s*:\s*{value}" for name, value in _HIDING.items()), re.I)


def hides_itself(element: Element) -> bool:
    """Tells whether its own `hidden` or `style` hides it."""
    return _hides((), element, _HIDING)


def is_hidden(element: Element, document: Document, stylesheets: Iterable[str]) -> bool:
    """Tells whether it is hidden on a laptop. `stylesheets` are the linked ones' texts."""
    texts = (*stylesheets, *(style.text for style in document.find_all("style")))
    # A holder's other ways of hiding need not reach what is inside, or last only until it loads.
    holder = element.parent
    while holder and holder.tag != "body":
        if _hides(texts, holder, ("display", "clip", "clip-path")):
            return True
        holder = holder.parent
    return _hides(texts, element, _HIDING)


def _hides(stylesheets: tuple[str, ...], element: Element, properties: Iterable[str]) -> bool:
    if "hidden" in element.attributes:
        return True
    # Most pages stop here, which spares a warm build the import of the CSS engine.
    if not any(map(_MAY_HIDE.search, (element.attributes.get("style", ""), *stylesheets))):
        return False
    candidates = _cascade_of(stylesheets).candidates(element.node)
    for name in properties:
        winner = next((each for each in candidates[name] if each.applies(False)), None)
        value = "".join(token.serialize() for token in winner.declaration.value) if winner else ""
        if re.fullmatch(_HIDING[name], value.strip(), re.I | re.S):
            return True
    return False


@lru_cache(maxsize=16)
def _cascade_of(stylesheets: tuple[str, ...]) -> "Cascade":
    from mkdocs_dither.colour.css.cascade import Cascade
    from mkdocs_dither.colour.css.stylesheets import load_texts

    return Cascade(load_texts(stylesheets), mentioning=tuple(_HIDING))
