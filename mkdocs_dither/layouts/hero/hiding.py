"""Whether a page hides an element. Many home pages hide their heading and show a logo."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from mkdocs_dither.html.document import Document, Element

_HIDES = re.compile(
    r"""(?<![\w-])(?: display\s*:\s*none | visibility\s*:\s*hidden | clip\s*:\s*rect
    | clip-path\s*:\s*inset\(\s*(?:50|100)%
    | (?:font-size|opacity|height)\s*:\s*0(?:px|r?em)?\s*(?:[;!]|$)
    | (?:left|top|text-indent)\s*:\s*-\d{3} )""",
    re.IGNORECASE | re.VERBOSE,
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_BRACE = re.compile(r"([^{}]*+)([{}]|\Z)")
_ALWAYS = re.compile(r"@layer\b.*|@media\s+(?:only\s+)?(?:screen|all)", re.IGNORECASE)
_FIRST = re.compile(r":first-(?:child|of-type)|:nth-(?:child|of-type)\(1\)")
_HAS = re.compile(r":has\(([^()]*)\)")


def hides_itself(element: Element) -> bool:
    attributes = element.attributes
    return "hidden" in attributes or bool(_HIDES.search(attributes.get("style", "")))


def is_hidden(heading: Element, document: Document, stylesheets: Iterable[str]) -> bool:
    """By its own attributes, a rule in the page, or one in `stylesheets`.

    A rule may name where the heading stands, so it would show if it were moved.
    """
    names = {"h1", heading.attributes.get("id"), *heading.classes}
    sheets = [*(style.text for style in document.find_all("style")), *stylesheets]
    return hides_itself(heading) or any(
        _matches(selector, heading, document)
        for sheet in sheets
        for selector in _hiding_selectors(sheet)
        if not names.isdisjoint(re.findall(r"[\w-]+", selector))
    )


@lru_cache(maxsize=16)
def _hiding_selectors(sheet: str) -> tuple[str, ...]:
    return tuple(
        selector
        for selectors, declarations in _unconditional_rules(sheet)
        if _HIDES.search(declarations)
        for selector in selectors.split(",")
    )


def _unconditional_rules(sheet: str) -> Iterator[tuple[str, str]]:
    preludes: list[str] = []
    conditions = [0]  # how many of the open blocks are conditional, at each depth
    for text, brace in _BRACE.findall(_COMMENT.sub("", sheet)):
        if brace == "{":
            preludes.append(text.rpartition(";")[2].strip())
            conditions.append(conditions[-1] + (not _ALWAYS.fullmatch(preludes[-1])))
        elif preludes:
            selectors = preludes.pop()
            conditions.pop()
            if not conditions[-1]:
                yield selectors, text.strip()


def _matches(selector: str, heading: Element, document: Document) -> bool:
    loose = _FIRST.sub("", selector)
    try:
        return all(map(document.find, _HAS.findall(loose))) and any(
            found.start == heading.start for found in document.find_all(_HAS.sub("", loose))
        )
    except ValueError:  # it needs a state such as :hover, or is beyond simple selectors
        return False
