"""Builds a page's tree as a browser does, with the place of each element in the text.

turbohtml tells where the tags that were written stand. What it leaves out is worked out here:
where text stands, and where an element ends that has no end tag.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import turbohtml
from turbohtml import TokenType

Span = tuple[int, int]

_VOID = "area, base, br, col, embed, hr, img, input, link, meta, param, source, track, wbr"
# What these hold is not markup of the page.
_OPAQUE = "iframe, noembed, noframes, noscript, script, style, template, textarea, title, xmp"
# Markup that is written inside these would not show.
_SWALLOWING = f"{_OPAQUE}, audio, canvas, details, dialog, object, plaintext, select, svg, video"


class Token(NamedTuple):
    """A token is text, a comment, or a tag that belongs to no element."""

    start: int
    end: int
    type: TokenType
    text: str  # unescaped; for a tag, its name


class Tree:
    def __init__(self, html: str) -> None:
        self.html = html
        self.root = turbohtml.parse(
            html, source_locations=True, scripting=True, allow_declarative_shadow_roots=False
        )
        for template in self.root.select("template"):
            template.clear()  # or selectors would match inside it

    def written(self, nodes: Iterable[turbohtml.Node]) -> Iterator["Element"]:
        """Yields the elements that have a start tag. An implied one has no place in the text."""
        for node in nodes:
            if isinstance(node, turbohtml.Element) and (place := node.source_location):
                end_tag = _span(place.end_tag) if place.end_tag else None
                yield Element(self, node, _span(place.start_tag), end_tag)

    def children_of(self, node: turbohtml.Node) -> Iterator["Element"]:
        """Yields the written children, and those of any implied child such as a `tbody`."""
        for child in node.children:
            yield from list(self.written([child])) or self.children_of(child)

    def tokens(self, start: int, end: int, suffix: str = "") -> list[Token]:
        text = self.html[start:end] + suffix
        lines = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=start))
        found = list(turbohtml.tokenize(text))
        starts = [lines[token.line - 1] + token.col for token in found]
        return [
            Token(at, until, token.type, token.tag or token.data or "")
            for token, at, until in zip(found, starts, [*starts[1:], end], strict=False)
        ]

    def interleaved(
        self, elements: Iterable["Element"], start: int, end: int
    ) -> Iterator["Element | Token"]:
        """Yields the elements that lie in a range, and the tokens round them."""
        # A browser moves what is astray in a table to before it, and so out of the text's order.
        for element in sorted(elements, key=lambda each: each.start):
            if start <= element.start < end:
                yield from self.tokens(start, element.start)
                yield element
                start = element.end
        yield from self.tokens(start, end)

    @cached_property
    def content_end(self) -> int:
        """Finds the last offset inside the body at which added markup would still show."""
        tail = 0
        parts = self.root.select("head, body")
        children = [child for part in parts for child in self.children_of(part)]
        while children:
            last = max(children, key=lambda each: each.start)
            if last.is_closed:
                tail = last.end
                break
            if last.matches(_SWALLOWING):
                return last.start
            tail, children = last.inner_start, list(self.children_of(last.node))
        # The suffix is text, unless the file ends inside a tag or a comment.
        *tokens, final = self.tokens(tail, len(self.html), suffix="x'\">")
        closers = {token.text: token.start for token in tokens if token.type is TokenType.END_TAG}
        end = len(self.html) if final.type is TokenType.TEXT else final.start
        return closers.get("body", closers.get("html", end))


class Element:
    """An element that runs from `start` to `end`; its content, `inner_start` to `inner_end`."""

    def __init__(
        self, tree: Tree, node: turbohtml.Element, start_tag: Span, end_tag: Span | None
    ) -> None:
        self._tree, self._end_tag = tree, end_tag
        self.node, self.tag = node, node.tag
        self.start, self.inner_start = start_tag

    def __repr__(self) -> str:
        return f"<{self.tag}> at {self.start}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Element) and self.node == other.node

    def __hash__(self) -> int:
        return hash(self.node)

    def matches(self, selector: str) -> bool:
        return self.node.matches(selector)

    @cached_property
    def attributes(self) -> dict[str, str]:
        return attributes_of(self.node)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def is_closed(self) -> bool:
        """Tells whether it has an end tag of its own, or needs none."""
        return bool(self._end_tag) or self._is_empty

    @property
    def inner_end(self) -> int:
        return self._ends[0]

    @property
    def end(self) -> int:
        return self._ends[1]

    @property
    def html(self) -> str:
        return self._tree.html[self.start : self.end]

    @property
    def text(self) -> str:
        """Gives the unescaped text, without that of scripts, styles and the like inside it."""
        node = self.node
        return (copy(node).remove(_OPAQUE) if node.select_one(_OPAQUE) else node).text

    @property
    def parent(self) -> "Element | None":
        """Finds the nearest ancestor that has a start tag."""
        return next(self._tree.written(self.node.ancestors), None)

    @cached_property
    def children(self) -> list["Element"]:
        inside = self._tree.children_of(self.node)
        return [child for child in inside if self.inner_start <= child.start < self.inner_end]

    def nodes(self) -> Iterator["Element | Token"]:
        """Yields the children, and the text between them."""
        for node in self._tree.interleaved(self.children, self.inner_start, self.inner_end):
            if isinstance(node, Element) or node.type is TokenType.TEXT:
                yield node

    @property
    def _is_empty(self) -> bool:
        if self.node.namespace is turbohtml.Namespace.HTML:
            return self.matches(_VOID)
        return self._tree.html.endswith("/>", 0, self.inner_start)

    @cached_property
    def _ends(self) -> tuple[int, int]:
        """Gives the offsets before and after the end tag, which are equal if it has none."""
        if self._end_tag and self.tag not in ("html", "body"):
            return self._end_tag
        if self._is_empty:
            return self.inner_start, self.inner_start
        limit = self._limit()
        if isinstance(self.node.next_sibling, turbohtml.Text | turbohtml.Comment):
            # Only a misplaced end tag can have closed it, as in `<h1>title</h2>text`.
            inside = self._tree.written(self.node.descendants)
            tags = [each._end_tag[1] if each._end_tag else each.start for each in inside]
            for token in self._tree.tokens(max([self.inner_start, *tags]), limit):
                if token.type is TokenType.END_TAG:
                    return token.start, token.end
        return limit, limit

    def _limit(self) -> int:
        """Finds where the next element starts or an ancestor ends, whichever comes first."""
        tree = self._tree
        following = (each.start for each in tree.written(self.node.following))
        closing = (
            each._end_tag[0]
            for each in tree.written(self.node.ancestors)
            if each._end_tag and each.tag not in ("html", "body")
        )
        return min(
            next((offset for offset in offsets if offset >= self.inner_start), len(tree.html))
            for offsets in (following, closing, [tree.content_end])
        )


def _span(tag: turbohtml.SourceSpan) -> Span:
    return tag.start_offset, tag.end_offset


def attributes_of(node: turbohtml.Element) -> dict[str, str]:
    """Gives each value as text. turbohtml splits `class` and `rel` into lists."""
    return {name: node.attr(name) or "" for name in node.attrs}
