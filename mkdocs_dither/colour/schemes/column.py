"""Tells whether the site's own CSS may move or resize the theme's text column."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from turbohtml import Element

from mkdocs_dither.colour.css.declarations import Declaration, parse_declarations
from mkdocs_dither.colour.css.limits import LimitError
from mkdocs_dither.colour.css.selectors import matches, path_to, subject_names
from mkdocs_dither.colour.css.stylesheets import StyleRule
from mkdocs_dither.colour.css.tokens import only_keyword, tokenise
from mkdocs_dither.colour.schemes.page import Page

# Glob patterns for the properties that can carry a box out of its parent,
_SHIFTING = """
    all position left right inset inset-inline* transform translate scale rotate zoom width
    inline-size min-width min-inline-size
"""
# that otherwise size or place the box itself,
_SIZING = """
    max-width max-inline-size margin margin-left margin-right margin-inline* padding padding-left
    padding-right padding-inline* border border-width border-left* border-right* border-inline*
    box-sizing display float flex flex-basis flex-grow flex-shrink grid-area grid-column *-self
    font font-size
"""
# and that place its children.
_ARRANGING = "flex-* grid* gap column* justify-* align-* place-* direction writing-mode"
_FULL_WIDTH_DISPLAYS = ("block", "flex", "grid")


def column_is_stock(page: Page) -> bool:
    column = page.root.select_one(page.theme.column) if page.theme.column else None
    if column is None:
        return False
    around = path_to(column)[:-1]
    sidebars_and_article = [*column.select(":scope > *"), *path_to(page.link)[len(around) + 1 : -2]]
    own = [*_SHIFTING.split(), *_SIZING.split(), *page.theme.column_tokens]

    def resizes(declaration: Declaration) -> bool:
        if declaration.name == "display":
            return only_keyword(declaration.value) not in _FULL_WIDTH_DISPLAYS
        return _among(declaration.name, own)

    rules = [rule for rule in page.css.rules if not _among(rule.source, page.theme.stylesheets)]
    try:
        return not (
            _touches(rules, [column], resizes)
            or _touches(rules, around, lambda d: _among(d.name, own + _ARRANGING.split()))
            or any(map(_pins, rules))
            or _touches(rules, sidebars_and_article, _escapes)
        )
    except LimitError:
        return False


def _among(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _pins(rule: StyleRule) -> bool:
    """Tells whether it may fix some text to the window, on whichever page has that text."""
    is_backdrop = rule.selector.strip().endswith((":before", ":after"))
    if is_backdrop or "fixed" not in rule.declarations.lower():
        return False
    return any(
        each.name == "position" and only_keyword(each.value) == "fixed"
        for each in parse_declarations(rule.declarations)
    )


def _escapes(declaration: Declaration) -> bool:
    name = declaration.name
    if name.startswith("margin") and not name.endswith(("top", "bottom")):
        return "-" in declaration.text  # negative, or a var() that may be
    return _among(name, _SHIFTING.split())


def _touches(
    rules: list[StyleRule], elements: list[Element], matters: Callable[[Declaration], bool]
) -> bool:
    """Tells whether a declaration that matters could reach one of the elements, on any page."""
    if any(any(map(matters, parse_declarations(e.attr("style") or ""))) for e in elements):
        return True
    # A rule that names an element counts whatever else it asks for, since another page or a
    # script may supply that. A tag as common as `div` names nothing.
    names = {name for element in elements for name in names_of(element)} - {"div", "section"}
    for rule in rules:
        reaches = subject_names(tokenise(rule.selector)) & names or any(
            matches(element, rule.selector) for element in elements
        )
        if reaches and any(map(matters, parse_declarations(rule.declarations))):
            return True
    return False


def names_of(element: Element) -> list[str]:
    """Gives its `#id` if it has one, its tag and its `.classes`."""
    names = [element.tag, *(f".{name}" for name in (element.attr("class") or "").split())]
    if own_id := element.attr("id"):
        names.insert(0, f"#{own_id}")
    return names
