"""Where an element ends, when its end tag may be omitted, misplaced or missing."""

import re
from functools import cache

from mkdocs_dither.html.tokens import NAME_END, OPAQUE, Tag, Token, Tokens


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


VOID = _names("area base br col embed hr img input link meta param source track wbr")
HEADINGS = _names("h1 h2 h3 h4 h5 h6")
# Their end tags are required, and close whatever was left open inside them.
_CONTAINERS = _names(
    "address article aside blockquote center details dialog div dl fieldset figcaption figure "
    "footer form header hgroup main menu nav ol pre search section select summary svg table ul"
)
BLOCKS = _CONTAINERS - {"select", "svg"} | HEADINGS | _names("p hr li dd dt")
_ROW_GROUPS = _names("tbody thead tfoot")
_CELL_ENDS = _ROW_GROUPS | _names("td th tr")
# The start tags that end an element whose end tag is optional.
_ENDED_BY = {
    "p": BLOCKS | _CELL_ENDS,
    "li": _names("li"),
    "option": _names("option optgroup"),
    "optgroup": _names("optgroup"),
    "tr": _ROW_GROUPS | {"tr"},
    "head": _names("body"),
    **dict.fromkeys(("dt", "dd"), _names("dt dd")),
    **dict.fromkeys(("rt", "rp"), _names("rt rp")),
    **dict.fromkeys(("td", "th", "caption", "colgroup"), _CELL_ENDS),
    **dict.fromkeys(_ROW_GROUPS, _ROW_GROUPS),
    **dict.fromkeys(HEADINGS, HEADINGS),
}
# A list or a table within an item has items of its own.
_SCOPES = _CONTAINERS - {"div", "address"}
# HTML ignores the slash of `<div/>`; SVG and MathML obey it.
_NEVER_EMPTY = BLOCKS | _names("a b button code em i label small span strong sub sup td th tr")


def is_empty(tag: Tag) -> bool:
    return tag.name in VOID or (tag.html.endswith("/>") and tag.name not in _NEVER_EMPTY)


def element_end(tokens: Tokens, opener: Token, limit: int) -> tuple[int, int]:
    """Gives the offsets before and after the element's end tag, which are equal if it has none."""
    assert opener.tag
    name = opener.tag.name
    if opener.closer:
        return opener.closer.start, opener.end
    if name in OPAQUE or is_empty(opener.tag):
        return opener.end, opener.end
    ended_by = _ENDED_BY.get(name, frozenset())
    own = HEADINGS if name in HEADINGS else {name}
    inside: list[str] = []
    # How many of each name are in `inside`, so that no tag has to search the list.
    open_count = dict.fromkeys(_deciding_names(name), 0)
    stray: set[str] = set()
    for token in tokens.with_word(_any_of(_deciding_names(name)), opener.end, limit):
        tag = token.tag
        if not tag or tag.name not in open_count:
            continue
        if not tag.is_end:
            if tag.name in ended_by and not any(open_count[scope] for scope in _SCOPES):
                return tag.start, tag.start
            if (tag.name in _CONTAINERS or tag.name == name) and not is_empty(tag):
                inside.append(tag.name)
                open_count[tag.name] += 1
        elif open_count[tag.name]:
            while (closed := inside.pop()) != tag.name:
                open_count[closed] -= 1
            open_count[closed] -= 1
        elif tag.name in own:
            return tag.start, tag.end
        elif tag.name not in stray and (tag.name in _CONTAINERS or not inside):
            if _is_open(tokens, tag.name, opener.start):
                return tag.start, tag.start
            stray.add(tag.name)
    return limit, limit


@cache
def _deciding_names(name: str) -> frozenset[str]:
    """The only tags that bear on where a `name` element ends."""
    return _CONTAINERS | {name} | _ENDED_BY.get(name, frozenset())


@cache
def _any_of(names: frozenset[str]) -> re.Pattern[bytes]:
    return re.compile(f"</?(?:{'|'.join(map(re.escape, sorted(names)))}){NAME_END}".encode())


def _is_open(tokens: Tokens, name: str, offset: int) -> bool:
    depth = 0
    for token in tokens.with_word(_any_of(frozenset({name})), 0, offset):
        if token.tag and token.tag.name == name and not is_empty(token.tag):
            depth = max(0, depth + (-1 if token.tag.is_end else 1))
    return depth > 0
