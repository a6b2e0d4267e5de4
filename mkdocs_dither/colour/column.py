"""Whether the site's own CSS may move or resize the theme's text column."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from xml.etree.ElementTree import Element

from mkdocs_dither.colour.page import Page
from mkdocs_dither.css.declarations import Declaration, parse_declarations
from mkdocs_dither.css.limits import LimitError
from mkdocs_dither.css.selectors import (
    Names,
    compile_selectors,
    find,
    names_of,
    nodes_down_to,
    subject_names,
)
from mkdocs_dither.css.sheets import Rule
from mkdocs_dither.css.tokens import tokenise

_SHIFTING = """
    position left right inset inset-inline* transform translate scale rotate zoom min-width
    min-inline-size all
"""
_SIZING = """
    width max-width inline-size max-inline-size margin margin-left margin-right margin-inline*
    padding padding-left padding-right padding-inline* border border-width border-left*
    border-right* border-inline* box-sizing display float flex* grid* gap column* justify-*
    align-* place-* direction writing-mode font font-size
"""


def column_is_stock(page: Page) -> bool:
    column = find(page.root, page.theme.column) if page.theme.column else None
    if column is None:
        return False
    frame = page.path_to(column)
    # The sidebars, and the wrappers of the article: these can only carry text out of the column.
    inside = [*column, *page.path_to(page.link)[len(frame) + 1 : -2]]
    frame_properties = (*_SHIFTING.split(), *_SIZING.split(), *page.theme.column_tokens)

    def resizes(declaration: Declaration) -> bool:
        return any(fnmatchcase(declaration.name, pattern) for pattern in frame_properties)

    rules = [
        rule
        for rule in page.sheets.rules
        if not any(fnmatchcase(rule.source, pattern) for pattern in page.theme.stylesheets)
    ]
    try:
        return not (
            _touches(page, rules, frame, resizes) or _touches(page, rules, inside, _escapes)
        )
    except LimitError:
        return False


def _escapes(declaration: Declaration) -> bool:
    name, text = declaration.name, declaration.text.lower()
    if name.startswith("margin") and not name.endswith(("top", "bottom")):
        return "-" in text
    return name in ("width", "inline-size") or any(
        fnmatchcase(name, pattern) for pattern in _SHIFTING.split()
    )


def _touches(
    page: Page, rules: list[Rule], elements: list[Element], matters: Callable[[Declaration], bool]
) -> bool:
    """Whether a declaration that matters could reach one of the elements, on any page."""
    if any(any(map(matters, parse_declarations(e.get("style", "")))) for e in elements):
        return True
    names = Names(names_of(page.root.iter()), names_of(elements))
    # A rule that names an element counts whatever else it asks for, since another page or a
    # script may supply that. A tag as common as `div` names nothing.
    telling = names.on_subjects - {"div", "section"}
    nodes = [nodes_down_to(page.path_to(element))[-1] for element in elements]
    for rule in rules:
        reaches = subject_names(tokenise(rule.selector)) & telling or any(
            selector.matches(node)
            for selector in compile_selectors(rule.selector, names)
            for node in nodes
        )
        if reaches and any(map(matters, parse_declarations(rule.declarations))):
            return True
    return False
