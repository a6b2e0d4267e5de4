"""A built page: its landmarks, its elements, and its bytes once edited."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from mkdocs_dither.html.edits import Edit, Insert, Move, Remove, apply, undo
from mkdocs_dither.html.elements import Element, select
from mkdocs_dither.html.encoding import decode
from mkdocs_dither.html.tokens import NAME_END, SPACE, Tag, Token, Tokens

__all__ = ["Document", "Edit", "Element", "Insert", "Move", "Remove", "Tag"]

# The head runs until the first text, or the first start tag that is none of these.
_HEAD_TAGS = "html|head|base|link|meta|title|style|script|noscript|template"
_HEAD_CONTENT = re.compile(rf"[{SPACE}]|<(?:[!?/]|(?:{_HEAD_TAGS}){NAME_END})".encode())
_BLANK = re.compile(rf"[{SPACE}]*+".encode())
_REFRESH_ELSEWHERE = re.compile(r"\s*[\d.]+\s*[;,\s]\s*\S")


class Document:
    """Offsets count characters of `html`, the page as its generator wrote it."""

    def __init__(self, content: bytes) -> None:
        text, self._encoding = decode(content)
        self.html = undo(text)
        self._tokens = Tokens(self.html)

    def find(self, selector: str, within: Element | None = None) -> Element | None:
        return next(self._select(selector, within), None)

    def first_of(self, selectors: Iterable[str]) -> Element | None:
        """A match of the first selector that has one."""
        return next(filter(None, map(self.find, selectors)), None)

    def find_all(self, selector: str, within: Element | None = None) -> list[Element]:
        return list(self._select(selector, within))

    def find_between(self, selector: str, start: int, end: int) -> list[Element]:
        """The matches in a range. `start` must not lie inside a tag."""
        return list(select(self._tokens, selector, start, end))

    def whole_body(self) -> Element:
        """The body, whether or not the page has tags for it."""
        at = self.body_start
        tag = self._body_tag or Tag("body", False, at, at, "<body>")
        return Element(self._tokens, Token(tag.start, tag.end, tag), self.body_end)

    def tags(self, start: int = 0, end: int | None = None) -> Iterator[Tag]:
        """The start and end tags from `start`, which must not lie inside one."""
        for token in self._tokens.between(start, len(self.html) if end is None else end):
            yield from filter(None, (token.tag, token.closer))

    def edited(self, edits: Iterable[Edit]) -> bytes:
        return self._encoding.encode(apply(self.html, edits))

    @cached_property
    def is_page(self) -> bool:
        """False for a fragment, a frameset and a redirect stub."""
        first = self._tokens.starting_at(self._content_start).tag
        if first and first.name == "frameset":
            return False
        end = self._content_start
        has_doctype = self._tokens.folded.find(b"<!doctype html", 0, end) >= 0
        framed = has_doctype or self._body_tag or self._first("html, head, title", end)
        return bool(framed) and not self._redirects()

    @cached_property
    def head_end(self) -> int:
        """Where to insert the head's last child."""
        closer = self._end_tag("head", self.body_start if self._body_tag else self._content_start)
        return closer.start if closer else self._content_start

    @property
    def body_start(self) -> int:
        """Where to insert the body's first child. With no tags round it, this is `head_end`."""
        return self._body_tag.end if self._body_tag else self._content_start

    @cached_property
    def body_end(self) -> int:
        """Where to insert the body's last child."""
        end = len(self.html)
        closer = self._end_tag("body", end) or self._end_tag("html", end)
        if closer and closer.start >= self.body_start:
            return closer.start
        if end > self.body_start and not (last := self._tokens.holding(end - 1)).is_whole:
            return last.start
        return end

    @cached_property
    def base(self) -> Element | None:
        """The `<base>` that the page's links start from."""
        if self._tokens.folded.find(b"<base", 0, self.body_start) < 0:
            return None
        return self._first("base[href]", self.body_start)

    @property
    def root_attributes(self) -> dict[str, str]:
        root = self._first("html", self._content_start)
        return root.attributes if root else {}

    @property
    def body_attributes(self) -> dict[str, str]:
        return self._body_tag.attributes if self._body_tag else {}

    def _select(self, selector: str, within: Element | None) -> Iterator[Element]:
        if within:
            return select(self._tokens, selector, within.inner_start, within.inner_end)
        return select(self._tokens, selector, 0, len(self.html))

    def _first(self, selector: str, end: int) -> Element | None:
        return next(select(self._tokens, selector, 0, end), None)

    @cached_property
    def _content_start(self) -> int:
        """Where a browser leaves the head."""
        folded, at = self._tokens.folded, 0
        while True:
            blank = _BLANK.match(folded, at)
            at = blank.end() if blank else at
            if not _HEAD_CONTENT.match(folded, at) or folded.startswith((b"</body", b"</html"), at):
                return at
            token = self._tokens.starting_at(at)
            if not token.is_whole:
                return at
            at = token.end

    @cached_property
    def _body_tag(self) -> Tag | None:
        tag = self._tokens.starting_at(self._content_start).tag
        if tag and tag.name == "body" and not tag.is_end:
            return tag
        # Something that belongs in the body may have strayed into the head.
        body = self.find("body")
        return body.start_tag if body else None

    def _end_tag(self, name: str, end: int) -> Tag | None:
        """The last one before `end`."""
        tokens = self._tokens.with_word(f"</{name}".encode(), 0, end)
        found = [t.tag for t in tokens if t.tag and t.tag.is_end and t.tag.name == name]
        return found[-1] if found else None

    def _redirects(self) -> bool:
        head = self._tokens.folded[: self.body_start]
        if b"refresh" not in head:
            return False
        metas = list(select(self._tokens, "meta[http-equiv]", 0, self.body_start))
        # A stub may redirect by script, and keep the refresh for readers who have none.
        if b"location.replace" in head:
            for noscript in select(self._tokens, "noscript", 0, self.body_start):
                metas += select(Tokens(noscript.text), "meta[http-equiv]", 0, len(noscript.text))
        return any(
            meta.attributes["http-equiv"].lower() == "refresh"
            and _REFRESH_ELSEWHERE.match(meta.attributes.get("content", ""))
            for meta in metas
        )
