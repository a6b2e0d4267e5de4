"""Restores a page that version 0.2 edited.

A mark holds what was removed as text, so it must be turned back into bytes by the encoding that
it was read with. Version 0.2 knew only Python's names for encodings, where later versions know a
browser's, so for some pages the two differ.
"""

import codecs
import re
from contextlib import suppress

from mkdocs_dither.html.edits import undo

# Only 0.2 wrote the loader as the layer's first child, with no attribute but its address.
_LAYER_OF_0_2 = re.compile(rb'<!--dither:\+--><div class="dither" [^<>]*><script src="[^"]*">')
_PRESCAN = 1024  # the bytes in which it looked for a declaration
_DECLARATION = re.compile(
    rb"<!--.*?(?:-->|\Z)|<meta[\s/][^<>]*?charset\s*=\s*[\"']?\s*([\w:.-]+)", re.I | re.S
)
_ASCII = bytes(range(32, 127)) + b"\\u0041+AEE-"  # with what Python's escaping codecs would change
_WIDER = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "big5": "cp950",
}


def without_edits_of_0_2(content: bytes) -> bytes:
    """Gives the generator's bytes if 0.2 edited the page, and any other page as it is."""
    if not _LAYER_OF_0_2.search(content):
        return content
    codec = _codec_of_0_2(content)
    try:
        source = content.decode(codec, "surrogateescape")
        return undo(source).encode(codec, "surrogateescape")
    except UnicodeError:  # a mark was changed since
        return content


def _codec_of_0_2(content: bytes) -> str:
    if content.startswith(codecs.BOM_UTF8):
        return "utf-8"
    label = next(filter(None, _DECLARATION.findall(content, 0, _PRESCAN)), b"utf-8").decode()
    codec = "utf-8"
    with suppress(LookupError, UnicodeError):
        if _ASCII.decode(label) == _ASCII.decode():
            name = codecs.lookup(label).name
            codec = _WIDER.get(name, name)
    with suppress(UnicodeError):
        if content.decode(codec, "surrogateescape").encode(codec, "surrogateescape") == content:
            return codec
    return "latin-1"
