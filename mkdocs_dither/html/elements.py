"""Elements, found by selector and measured only when asked."""

from collections.abc import Iterator
from functools import cached_property
from heapq import merge
from html import unescape
from itertools import groupby

from mkdocs_dither.html.nesting import element_end
from mkdocs_dither.html.selectors import Compound, parse
from mkdocs_dither.html.tokens import Token, Tokens


class Element:
    """Its source runs from `start` to `end`, and its content from `inner_start` to `inner_end`."""

    def __init__(self, tokens: Tokens, opener: Token, limit: int) -> None:
        assert opener.tag
        self._tokens, self._opener, self._limit = tokens, opener, limit
        self.start_tag = opener.tag
        self.tag = opener.tag.name
        self.start = opener.start
        self.inner_start = opener.tag.end

    def __repr__(self) -> str:
        return f"{self.start_tag.html} at {self.start}"

    @property
    def attributes(self) -> dict[str, str]:
        return self.start_tag.attributes

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @cached_property
    def _ends(self) -> tuple[int, int]:
        return element_end(self._tokens, self._opener, self._limit)

    @property
    def inner_end(self) -> int:
        return self._ends[0]

    @property
    def end(self) -> int:
        return self._ends[1]

    @property
    def html(self) -> str:
        return self._tokens.html[self.start : self.end]

    @property
    def text(self) -> str:
        """The unescaped text, without that of scripts, styles and the like inside it."""
        html = self._tokens.html
        if self._opener.end > self.inner_start:
            raw = html[self.inner_start : self.inner_end]
            return unescape(raw) if self.tag in ("title", "textarea") else raw
        tokens = self._tokens.between(self.inner_start, self.inner_end)
        return "".join(unescape(html[t.start : t.end]) for t in tokens if self._is_text(t))

    @cached_property
    def children(self) -> list["Element"]:
        return [node for node in self.nodes() if isinstance(node, Element)]

    def nodes(self) -> Iterator["Element | Token"]:
        """The children, and the tokens of the text between them."""
        at = self._opener.end
        while at < self.inner_end:
            token = self._tokens.starting_at(at)
            at = token.end
            if token.tag and not token.tag.is_end:
                child = Element(self._tokens, token, self.inner_end)
                yield child
                at = child.end
            elif self._is_text(token):
                yield token

    def _is_text(self, token: Token) -> bool:
        return self._tokens.html[token.start] != "<" or token.end == token.start + 1


def select(tokens: Tokens, selector: str, start: int, end: int) -> Iterator[Element]:
    """The matching elements that start in a range, in the page's order."""
    chains = [_descend(tokens, chain, start, end) for chain in parse(selector)]
    merged = merge(*chains, key=lambda element: element.start)
    return (next(same) for _, same in groupby(merged, key=lambda element: element.start))


def _descend(tokens: Tokens, chain: tuple[Compound, ...], at: int, end: int) -> Iterator[Element]:
    first, rest = chain[0], chain[1:]
    for token in tokens.with_word(first.word, at, end):
        if token.start >= at and token.tag and first.matches(token.tag):
            element = Element(tokens, token, end)
            if not rest:
                yield element
            elif rest[0].is_child:
                # One of its kind inside it has children of its own.
                at = element.inner_end
                nested = _descend(tokens, (first,), token.end, at)
                found = (_inside(tokens, each, rest) for each in (element, *nested))
                yield from merge(*found, key=lambda each: each.start)
            else:
                # One of its kind inside it would only give the same descendants again.
                at = element.inner_end
                yield from _inside(tokens, element, rest)


def _inside(tokens: Tokens, parent: Element, chain: tuple[Compound, ...]) -> Iterator[Element]:
    if not chain:
        yield parent
    elif chain[0].is_child:
        for child in parent.children:
            if chain[0].matches(child.start_tag):
                yield from _inside(tokens, child, chain[1:])
    else:
        yield from _descend(tokens, chain, parent.inner_start, parent.inner_end)
