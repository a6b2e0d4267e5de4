"""Finds the landmarks and the elements of a built page, and gives its bytes once edited."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import turbohtml
from turbohtml import TokenType

from mkdocs_dither.html import urls
from mkdocs_dither.html.edits import Edit, Insert, Move, Remove, apply, has_marks, relocated, undo
from mkdocs_dither.html.elements import Element, Token, Tree, attributes_of
from mkdocs_dither.html.encoding import BrowserText, decode
from mkdocs_dither.html.misread import without_edits_of_0_2

__all__ = ["Document", "Edit", "Element", "Insert", "Move", "Remove"]

_SPACE = " \t\n\f\r"
_ON_EVERY_EDITED_PAGE = "meta[name=dither], div.dither[data-background]"


class Document:
    """Offsets count characters of `html`: the generator's page, as a browser decodes it.

    The page is parsed only once something is looked for in it.
    """

    def __init__(self, content: bytes) -> None:
        source, self._codec = decode(without_edits_of_0_2(content))
        try:
            self._read = BrowserText(undo(source), self._codec)
        except UnicodeError:  # a mark holds text that the file cannot, so the page `is_damaged`
            self._read = BrowserText(source, self._codec)
        self.html = self._read.text
        self._matches: dict[str, list[Element]] = {}

    def find(self, selector: str, within: Element | None = None) -> Element | None:
        return next(self._select(selector, within), None)

    def first_of(self, selectors: Iterable[str]) -> Element | None:
        """Finds a match of the first selector that has one."""
        return next(filter(None, map(self.find, selectors)), None)

    def find_all(self, selector: str, within: Element | None = None) -> list[Element]:
        return list(self._select(selector, within))

    def find_between(self, selector: str, start: int, end: int) -> list[Element]:
        """Finds the matches that start in a range. Asking for many ranges costs one search."""
        if selector not in self._matches:
            self._matches[selector] = self.find_all(selector)
        return [each for each in self._matches[selector] if start <= each.start < end]

    def whole_body(self) -> Element:
        """Gives the body, whether or not the page has tags for it."""
        return Element(self._tree, self._part("body"), (self.body_start, self.body_start), None)

    def resolve(self, link: str, address: str) -> str:
        """Gives the full address that a link leads to, when the page is served at `address`."""
        base = self.base.attributes["href"] if self.base else ""
        return urls.join(urls.join(address, base) or address, link)

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Gives the generator's bytes with these edits, in place of any earlier ones."""
        in_source = [relocated(edit, self._read.source_offset) for edit in edits]
        return self._codec.encode(apply(self._read.source, in_source))

    @property
    def root(self) -> turbohtml.Element:
        """Gives the parser's own `html` element, which is there even if the page omits its tag."""
        return self._part("html")

    @property
    def is_damaged(self) -> bool:
        """Tells whether our markup is there but cannot be taken out, as after a minifier."""
        return has_marks(self._read.source) or bool(self.root.select_one(_ON_EVERY_EDITED_PAGE))

    @cached_property
    def is_page(self) -> bool:
        """Tells a whole page from a fragment, a frameset and a redirect stub."""
        has_doctype = any(isinstance(node, turbohtml.Doctype) for node in self._tree.root.children)
        is_whole = has_doctype or self.find("html, head, head > title, body")
        return bool(is_whole and self.root.select_one("body")) and not self._redirects()

    @property
    def head_end(self) -> int:
        """Tells where to insert the head's last child."""
        return self._landmarks[0]

    @property
    def body_start(self) -> int:
        """Tells where to insert the body's first child. With no tags round it, at `head_end`."""
        return self._landmarks[1]

    @property
    def body_end(self) -> int:
        """Tells where to insert the body's last child."""
        return self._tree.content_end

    @cached_property
    def base(self) -> Element | None:
        """Finds the `<base>` that the page's links start from."""
        base = self.find("base[href]")
        return base if base and base.start < self.body_start else None

    @property
    def root_attributes(self) -> dict[str, str]:
        return attributes_of(self.root)

    @property
    def body_attributes(self) -> dict[str, str]:
        return attributes_of(self._part("body"))

    @cached_property
    def _tree(self) -> Tree:
        return Tree(self.html)

    def _part(self, tag: str) -> turbohtml.Element:
        part = self._tree.root.find([tag, "frameset"])
        assert part  # the parser implies those that are missing
        return part

    def _select(self, selector: str, within: Element | None = None) -> Iterator[Element]:
        return self._tree.written((within.node if within else self._tree.root).select(selector))

    @cached_property
    def _landmarks(self) -> tuple[int, int]:
        head, body = self._part("head"), self._part("body")
        if (place := head.source_location) and place.end_tag and body.source_location:
            return place.end_tag.start_offset, body.source_location.start_tag.end_offset
        # A tag is omitted, or something that belongs in the body has strayed into the head. In
        # that case the tags that were written still tell where the stylesheets end.
        tree, head_end = self._tree, None
        content = list(tree.children_of(body))
        starts = [self.body_end, *(element.start for element in content)]
        for token in tree.interleaved([*tree.children_of(head), *content], 0, self.body_end):
            match token:
                case Token(type=TokenType.END_TAG, text="head"):
                    head_end = token.start
                case Token(type=TokenType.START_TAG, text="body"):
                    return head_end or token.start, token.end
                case Token(type=TokenType.TEXT) if token.text.strip(_SPACE):
                    words = self.html[token.start : token.end].lstrip(_SPACE)
                    starts.append(token.end - len(words))
        return min(head_end or self.body_end, *starts), min(starts)

    def _redirects(self) -> bool:
        if "refresh" not in self.html[: self.body_start].lower():
            return False
        # A stub may redirect by script, and keep the refresh for readers who have none.
        by_script = "location.replace" in self.html[: self.body_start]
        fallbacks = self.root.select("head > noscript") if by_script else []
        parts = [self._tree.root, *(turbohtml.parse(each.text) for each in fallbacks)]
        try:
            return any(refresh and refresh[1] for refresh in (p.meta_refresh() for p in parts))
        except ValueError:  # a browser does not follow a malformed address either
            return False
