"""Where a page's tags are, by the rules of https://html.spec.whatwg.org/#tokenization.

Callers search for a word, and ask which token holds it. All that lies between is skipped inside
the regex engine, once. Every repeat is possessive, so the time is linear on any input.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from html import unescape
from typing import NamedTuple

SPACE = " \t\n\f\r"
NAME_END = r"(?=[ \t\n\f\r/>])"
_RAW = ("script", "style", "title", "textarea", "noscript", "iframe", "xmp", "noembed", "noframes")
# Nothing inside these is a tag of the page.
OPAQUE = frozenset((*_RAW, "template"))

_S = r"[ \t\n\f\r]"
_NAME = r"[a-z][^ \t\n\f\r/>]*+"
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|(?!["'])[^ \t\n\f\r>]*+)"""
_KEY = r"[^ \t\n\f\r/>][^ \t\n\f\r/>=]*+"
# The first branch is how generators write nearly every attribute, and is there for speed.
_REST = (
    rf"""(?: [a-z-]++="[^"]*+")*+"""
    rf"(?:>|(?:[ \t\n\f\r/]++|{_KEY}(?:{_S}*+={_S}*+{_VALUE}|(?!{_S}*+=)))*+>)"
)
_COMMENT = r"<!--(?:-?>|(?:[^-]++|-(?!-!?>))*+--!?>)|<(?:!(?!--)|\?|/(?![a-z]))[^>]*+>"
_TEXT = r"[^<]++|<(?=[^a-z!?/])"
# In a script, `<!-- <script>` hides the next `</script>`.
_NOT_END = rf"<(?!/script{NAME_END})"
_HIDDEN = rf"<script{NAME_END}(?:[^<-]++|-(?!->)|{_NOT_END})*+(?:</script{NAME_END})?"
_SCRIPT = rf"(?:[^<]++|<!(?=--)(?:[^<-]++|-(?!->)|{_HIDDEN}|{_NOT_END})*+|{_NOT_END})*+"


def mended(pattern: str) -> str:
    """Before Python 3.11.5, a possessive group keeps what its last, failed try had matched.

    A final branch that fails at once leaves it nothing to keep. Debian 12 has 3.11.2.
    """
    return pattern.replace(")*+", "|(?!))*+")


def _compile(pattern: str) -> re.Pattern[bytes]:
    return re.compile(mended(pattern).encode())


_TAG = _compile(rf"<(/?)({_NAME}){_REST}")
_OTHER = _compile(rf"{_COMMENT}|{_TEXT}")
_PLAIN_RUN = _compile(
    rf"[^<]*+(?:(?:<(?:/|(?!(?:{'|'.join(sorted(OPAQUE))}){NAME_END})){_NAME}{_REST}"
    rf"|{_COMMENT}|{_TEXT})[^<]*+)*+"
)
_ATTRIBUTE = re.compile(rf"({_KEY})(?:{_S}*+={_S}*+({_VALUE}))?")
# In an attribute, `&copy=1` is part of an address and no character reference.
_REFERENCE = re.compile(r"&(?:#\w++;?|\w++;)")
# Characters between the remembered token boundaries, from which a later search resumes.
_STRIDE = 1024


@cache  # most pages have only two or three of these elements
def _raw_text(name: str) -> re.Pattern[bytes]:
    return _compile(_SCRIPT if name == "script" else rf"(?:[^<]++|<(?!/{name}{NAME_END}))*+")


def fold(text: str) -> bytes:
    """Lower-case ASCII with the same offsets as `text`, which is the quickest form to search."""
    return text.encode("ascii", "replace").lower()


@dataclass(frozen=True)
class Tag:
    """A start or end tag. Its `name` is in lower case."""

    name: str
    is_end: bool
    start: int
    end: int
    html: str

    @cached_property
    def attributes(self) -> dict[str, str]:
        """Unescaped values by lower-case name. Of two with one name, the first counts."""
        found: dict[str, str] = {}
        for name, value in _ATTRIBUTE.findall(self.html, 1 + self.is_end + len(self.name)):
            bare = value[1:-1] if value[:1] in ("'", '"') else value
            found.setdefault(name.lower(), _REFERENCE.sub(lambda m: unescape(m[0]), bare))
        return found


class Token(NamedTuple):
    """Text, a comment, a tag, or a whole opaque element with `tag` as its start tag."""

    start: int
    end: int
    tag: Tag | None = None
    # An opaque element's end tag.
    closer: Tag | None = None
    # False where the file ends in the middle of it.
    is_whole: bool = True


class Tokens:
    def __init__(self, html: str) -> None:
        self.html = html
        self.folded = fold(html)
        self._boundaries = [0]

    def starting_at(self, start: int) -> Token:
        """The token that begins at a known boundary."""
        token = self._flat_token(start)
        if not token.tag or token.tag.name != "template" or token.tag.is_end:
            return token
        depth, at = 1, token.end
        while at < len(self.html):
            inner = self._flat_token(at)
            at = inner.end
            if inner.tag and inner.tag.name == "template":
                depth += -1 if inner.tag.is_end else 1
                if not depth:
                    return Token(start, at, token.tag, inner.tag)
        return Token(start, len(self.html), token.tag, is_whole=False)

    def holding(self, offset: int, boundary: int = 0) -> Token:
        """The token that holds `offset`. A `boundary` known to lie before it saves time."""
        known = self._boundaries
        while known[-1] + _STRIDE < offset:
            reached = self._skip(known[-1], known[-1] + _STRIDE)
            known.append(reached if reached > known[-1] else self.starting_at(reached).end)
        at = max(boundary, known[bisect_right(known, offset) - 1])
        while (token := self.starting_at(self._skip(at, offset))).end <= offset:
            at = token.end
        return token

    def between(self, start: int, end: int) -> Iterator[Token]:
        while start < end:
            token = self.starting_at(start)
            yield token
            start = token.end

    def with_word(self, word: bytes | re.Pattern[bytes], start: int, end: int) -> Iterator[Token]:
        """The tags and opaque elements in whose folded source `word` occurs."""
        while (offset := self._search(word, start, end)) >= 0:
            token = self.holding(offset, start)
            if token.tag:
                yield token
            start = token.end

    def _search(self, word: bytes | re.Pattern[bytes], start: int, end: int) -> int:
        if isinstance(word, bytes):
            return self.folded.find(word, start, end)
        match = word.search(self.folded, start, end)
        return match.start() if match else -1

    def _skip(self, start: int, end: int) -> int:
        """The last boundary up to `end`, stopping early at an opaque element."""
        match = _PLAIN_RUN.match(self.folded, start, end)
        return match.end() if match else start

    def _tag(self, start: int) -> Tag | None:
        if not (match := _TAG.match(self.folded, start)):
            return None
        return Tag(
            match[2].decode(), bool(match[1]), start, match.end(), self.html[start : match.end()]
        )

    def _flat_token(self, start: int) -> Token:
        if not (tag := self._tag(start)):
            if other := _OTHER.match(self.folded, start):
                return Token(start, other.end())
            return Token(start, len(self.html), is_whole=False)
        # Drawing programs write `<title/>` and `<style/>` in SVG, where they are empty.
        empty = tag.name in ("title", "style") and tag.html.endswith("/>")
        if tag.is_end or tag.name not in _RAW or empty:
            return Token(start, tag.end, tag)
        text = _raw_text(tag.name).match(self.folded, tag.end)
        if closer := text and self._tag(text.end()):
            return Token(start, closer.end, tag, closer)
        return Token(start, len(self.html), tag, is_whole=False)
