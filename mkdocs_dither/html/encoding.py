"""Gives a page's text in two forms: as it can be written back unchanged, and as a browser reads it.

The first, the source, keeps all that a browser drops: a byte order mark, CRLF and invalid bytes.
"""

from bisect import bisect_right
from contextlib import suppress
from typing import NamedTuple

import turbohtml

_PRESCAN = 1024  # the bytes in which a browser first looks for a declared encoding
# These are browsers' names for encodings that Python calls otherwise, or takes to be narrower.
_PYTHON_CODECS = {"Big5": "cp950", "EUC-KR": "cp949", "GBK": "gb18030", "Shift_JIS": "cp932"}


class Codec(NamedTuple):
    """Turns a page's source back into its bytes."""

    name: str
    errors: str = "surrogateescape"
    tail: bytes = b""  # the odd byte that ends a truncated UTF-16 file

    def encode(self, source: str) -> bytes:
        return source.encode(self.name, self.errors) + self.tail


def decode(content: bytes) -> tuple[str, Codec]:
    """Gives the source and its codec. Nothing is guessed, as an edit could change a guess."""
    name = _declared(content) or "UTF-8"
    if name.startswith("UTF-16"):
        end = len(content) - len(content) % 2
        codec = Codec(name, "surrogatepass", content[end:])
        return content[:end].decode(name, codec.errors), codec
    codec = Codec(_PYTHON_CODECS.get(name, name.replace("windows-", "cp")))
    with suppress(LookupError, UnicodeError):
        source = content.decode(codec.name, codec.errors)
        if codec.encode(source) == content:
            return source, codec
    # Some East Asian encodings spell one character in two ways. Latin-1 keeps every byte.
    return content.decode("latin-1"), Codec("latin-1")


class BrowserText:
    """Holds the `text` that a browser reads in a source, and maps its offsets back."""

    def __init__(self, source: str, codec: Codec) -> None:
        self.source, self._codec = source, codec._replace(tail=b"")
        self._decoder = _decoder_for(codec.encode(source))
        self.text = self._read(len(source))

    def source_offset(self, offset: int) -> int:
        if self.text == self.source:
            return offset
        ends = range(len(self.source) + 1)
        at = bisect_right(ends, offset, key=lambda end: len(self._read(end))) - 1
        # ISO-2022-JP changes its mode by bytes that read as nothing. Only beside a tag is it ASCII.
        if self.text.startswith("<", offset):
            return self.source.index("<", at)
        return self.source.rindex(">", 0, at) + 1 if self.text.endswith(">", 0, offset) else at

    def _read(self, end: int) -> str:
        text = self._codec.encode(self.source[:end]).decode(self._decoder, "replace")
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoder_for(content: bytes) -> str:
    name = _declared(content) or turbohtml.parse(content, detect_encoding=True).encoding
    if name == "UTF-8":
        return name
    # This registers the browsers' own decoders. It takes some milliseconds, and few sites need it.
    from turbohtml import detect  # noqa: F401

    return f"whatwg-{name}"


def _declared(content: bytes) -> str | None:
    start = turbohtml.parse(content[:_PRESCAN])
    return start.encoding if start.encoding_confidence == "certain" else None
