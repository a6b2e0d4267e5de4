"""Ranks the declarations that apply to an element.

https://drafts.csswg.org/css-cascade-5/#cascade-sort
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.css.conditions import media_holds
from mkdocs_dither.colour.css.declarations import Declaration, parse_declarations
from mkdocs_dither.colour.css.selectors import Names, Node, Selector, Specificity, compile_selectors
from mkdocs_dither.colour.css.sheets import Rule, Sheets

# A block that holds none of these cannot affect a colour. A backslash could spell any of them.
_HINTS = ("color", "background", "--", "all", "\\")
_SHORTHANDS = {
    "background": ("background-color", "background-image"),
    "all": ("background-color", "background-image", "color", "color-scheme"),
}


class Rank(NamedTuple):
    important: bool
    inline: bool
    layer: tuple[float, ...]
    specificity: Specificity
    scopes: int
    order: tuple[int, int]


class Candidate(NamedTuple):
    rank: Rank
    declaration: Declaration
    origin: str  # file, selector and property
    media: tuple[str, ...]

    def applies(self, prefers_dark: bool) -> bool:
        return all(media_holds(query, prefers_dark) for query in self.media)


Candidates = dict[str, list[Candidate]]  # by longhand property, the winner first


class Cascade:
    """A page's colour rules, compiled once and then matched in each state of the page."""

    def __init__(self, sheets: Sheets, names: Names) -> None:
        self.registered = sheets.registered
        self.refused: list[str] = []  # each a place and the limit it is past
        self._blocks: dict[str, list[Declaration]] = {}
        self._entries: list[tuple[Selector, Rule]] = []
        for rule in filter(_may_set_a_colour, sheets.rules):
            try:
                self._entries += [(s, rule) for s in compile_selectors(rule.selector, names)]
            except limits.LimitError as error:
                self.refused.append(f"a selector in {rule.source} {error}")
            if len(self._entries) > limits.SELECTORS:
                self.refused.append(f"{rule.source} goes past {limits.SELECTORS:,} colour rules")
                break

    def candidates(self, node: Node) -> Candidates:
        found: Candidates = defaultdict(list)
        for candidate in sorted(self._applying(node), key=lambda c: c.rank, reverse=True):
            name = candidate.declaration.name
            for longhand in _SHORTHANDS.get(name, (name,)):
                found[longhand].append(candidate)
        return found

    def _applying(self, node: Node) -> Iterator[Candidate]:
        slow = []
        for order, (selector, rule) in enumerate(self._entries):
            try:
                if selector.matches(node):
                    yield from self._ranked(rule, selector.text, selector.specificity, order)
            except limits.LimitError as error:
                self.refused.append(f"a rule in {rule.source} {error}")
                slow.append(order)
        for order in reversed(slow):
            del self._entries[order]
        try:
            attribute = Rule("", node.etree_element.get("style", ""), "style attribute", (), ())
            yield from self._ranked(attribute, node.local_name, (0, 0, 0), 0)
        except limits.LimitError as error:
            self.refused.append(f"a style attribute {error}")

    def _ranked(
        self, rule: Rule, selector: str, specificity: Specificity, order: int
    ) -> Iterator[Candidate]:
        if rule.declarations not in self._blocks:
            self._blocks[rule.declarations] = parse_declarations(rule.declarations)
        for position, declaration in enumerate(self._blocks[rule.declarations]):
            important = declaration.important
            layer = tuple(-step for step in rule.layer) if important else rule.layer
            rank = Rank(
                important, not rule.selector, layer, specificity, rule.scopes, (order, position)
            )
            origin = f"{rule.source}: {selector} {{ {declaration.name} }}"
            yield Candidate(rank, declaration, origin, rule.media)


def _may_set_a_colour(rule: Rule) -> bool:
    text = rule.declarations.lower()
    return any(hint in text for hint in _HINTS) and any(
        all(media_holds(query, prefers_dark) for query in rule.media)
        for prefers_dark in (False, True)
    )
