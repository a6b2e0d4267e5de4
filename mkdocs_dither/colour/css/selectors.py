"""Matches a stylesheet's selectors with turbohtml, as they match a page at rest."""

import re
from collections.abc import Iterator
from functools import lru_cache

from turbohtml import Element
from turbohtml.convert import css_specificity

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.css.tokens import (
    Token,
    function_name,
    keyword,
    serialise,
    split_commas,
    tokenise,
)

Specificity = tuple[int, int, int]

_NEVER = ":hover"
# turbohtml refuses these, and so the whole list. They are valid, but match no page's own text.
_UNKNOWN = """
    after before first-letter first-line host host-context in-range indeterminate invalid open
    out-of-range placeholder-shown popover-open state user-valid valid -webkit-any-link
    -webkit-autofill
"""
_REWORDED = {
    "&": ":root",
    ":scope": ":root",
    ":defined": f":not({_NEVER})",
    **{f":{name}": _NEVER for name in _UNKNOWN.split()},
}
# The first branch passes over strings, escapes and attribute tests, where a colon means nothing.
_PIECE = re.compile(
    r"""( "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \\. | \[[^]"']* )
    | (/\*.*?\*/) | (&|::?[\w-]+) (\()?""",
    re.DOTALL | re.VERBOSE,
)


def matches(element: Element, selector: str, *, or_ancestor: bool = False) -> bool:
    """Tells whether any selector of a list matches. One that is not valid voids the list."""
    try:
        return bool((element.closest if or_ancestor else element.matches)(_reworded(selector)))
    except (ValueError, RecursionError):  # the second is for thousands of compounds in a row
        return False


def matching(element: Element, selector: str) -> Iterator[tuple[str, Specificity]]:
    """Yields each selector of a list that matches, with its specificity."""
    if matches(element, selector):
        for text in (serialise(part).strip() for part in split_commas(tokenise(selector))):
            if matches(element, text):
                yield text, css_specificity(_reworded(text))[0]


def path_to(element: Element) -> list[Element]:
    """Gives the elements from the root down to this one."""
    return [node for node in (element, *element.ancestors) if isinstance(node, Element)][::-1]


def is_valid(selector: str) -> bool:
    return matches(Element("p"), f"*, {selector}")


def subject_names(tokens: list[Token]) -> set[str]:
    """Gives the tags, `.classes` and `#ids` by which a list picks its subjects."""
    names = set()
    for subject in map(_last_compound, split_commas(tokens)):
        if "::" in serialise(subject) or {"before", "after"} & set(map(keyword, subject)):
            continue
        for previous, token in zip([None, *subject], subject, strict=False):
            if token.type == "hash":
                names.add(f"#{token.value}")
            elif token.type == "ident" and previous != ":":
                names.add(f".{token.value}" if previous == "." else token.lower_value)
            elif keyword(token) == "root":
                names.add("html")
            elif function_name(token) in ("is", "where"):
                names |= subject_names(token.arguments)
    return names


def nest(selector: str, parent: str) -> str:
    """Writes a nested rule's selector list so that it stands alone."""
    parts = []
    for part in split_commas(tokenise(selector)):
        text = serialise(part).strip()
        has_parent = any(piece[3] == "&" for piece in _PIECE.finditer(text))
        is_relative = text.startswith((">", "+", "~")) or not has_parent
        parts.append(f"& {text}" if text and is_relative else text)
    text = ", ".join(parts)
    if len(text) + text.count("&") * len(parent) > limits.SELECTOR_LENGTH:
        raise limits.LimitError(f"nests a selector past {limits.SELECTOR_LENGTH:,} characters")
    return _PIECE.sub(lambda piece: f":is({parent})" if piece[3] == "&" else piece[0], text)


def _last_compound(tokens: list[Token]) -> list[Token]:
    compound: list[Token] = []
    for token in reversed(tokens):
        if token.type != "whitespace" and token not in (">", "+", "~"):
            compound.append(token)
        elif compound:
            break
    return compound[::-1]


@lru_cache(maxsize=limits.RULES)
def _reworded(selector: str) -> str:
    return _PIECE.sub(_reworded_piece, selector)


def _reworded_piece(piece: re.Match[str]) -> str:
    kept, _comment, name, bracket = piece.groups("")
    name = name.lower()
    if name.startswith("::") and not name.startswith(("::-moz-", "::-ms-")):
        name = ":before"  # Chromium takes every pseudo-element but those of other browsers
    if name in _REWORDED:
        # `:where()` takes any argument, and weighs nothing.
        return _REWORDED[name] + (":where(" if bracket else "")
    return kept + name + bracket
