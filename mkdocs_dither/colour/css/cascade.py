"""Ranks the declarations that apply to an element.

https://drafts.csswg.org/css-cascade-5/#cascade-sort
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from turbohtml import Element

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.css.conditions import media_holds
from mkdocs_dither.colour.css.declarations import Declaration, parse_declarations
from mkdocs_dither.colour.css.selectors import Specificity, matches, matching, path_to
from mkdocs_dither.colour.css.stylesheets import PageCss, StyleRule

# A block that holds none of these cannot affect a colour. A backslash could spell any of them.
_COLOUR_WORDS = ("color", "background", "--", "all", "\\")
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
    """Matches the rules whose blocks hold one of the words in `mentioning`."""

    def __init__(self, css: PageCss, mentioning: tuple[str, ...] = _COLOUR_WORDS) -> None:
        self.registered = css.registered
        self.refused: list[str] = []  # each a place and the limit it is past
        self._blocks: dict[str, list[Declaration]] = {}
        self._rules = [rule for rule in css.rules if _may_set(rule, mentioning)]
        if past := self._rules[limits.RULES :]:
            self.refused.append(f"{past[0].source} goes past {limits.RULES:,} colour rules")
            del self._rules[limits.RULES :]

    def candidates(self, element: Element) -> Candidates:
        return self._candidates(element, self._rules)

    def candidates_down_to(self, leaf: Element) -> dict[Element, Candidates]:
        """Gives the candidates of the leaf and of each ancestor, from the root down."""
        rules = [rule for rule in self._rules if matches(leaf, rule.selector, or_ancestor=True)]
        return {element: self._candidates(element, rules) for element in path_to(leaf)}

    def _candidates(self, element: Element, rules: list[StyleRule]) -> Candidates:
        found: Candidates = defaultdict(list)
        for candidate in sorted(self._applying(element, rules), key=lambda c: c.rank)[::-1]:
            name = candidate.declaration.name
            for longhand in _SHORTHANDS.get(name, (name,)):
                found[longhand].append(candidate)
        return found

    def _applying(self, element: Element, rules: list[StyleRule]) -> Iterator[Candidate]:
        attribute = StyleRule("", element.attr("style") or "", "style attribute", (), ())
        for order, rule in enumerate([*rules, attribute]):
            own = [(element.tag, (0, 0, 0))]
            try:
                for selector, weight in matching(element, rule.selector) if rule.selector else own:
                    yield from self._ranked(rule, selector, weight, order)
            except limits.LimitError as error:
                self.refused.append(f"a rule in {rule.source} {error}")

    def _ranked(
        self, rule: StyleRule, selector: str, specificity: Specificity, order: int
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


def _may_set(rule: StyleRule, words: tuple[str, ...]) -> bool:
    text = rule.declarations.lower()
    return any(word in text for word in words) and any(
        all(media_holds(query, prefers_dark) for query in rule.media)
        for prefers_dark in (False, True)
    )
