"""From a file's bytes to text and back, with no byte changed."""

import codecs
import re
from typing import NamedTuple

_BOMS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DECLARATION = re.compile(
    rb"<!--.*?(?:-->|\Z)|<meta[\s/][^<>]*?charset\s*=\s*[\"']?\s*([\w:.-]+)", re.I | re.S
)
# Browsers look this many bytes into a file for its charset.
_PRESCAN = 1024
_ASCII = bytes(range(32, 127)) + b"\\u0041+AEE-"
# Browsers read each of these as a wider encoding, and pages use the extra characters.
_WIDER = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "big5": "cp950",
}


class Encoding(NamedTuple):
    codec: str
    errors: str = "surrogateescape"
    bom: bytes = b""
    # The odd byte that ends a truncated UTF-16 file.
    tail: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.codec, self.errors) + self.tail


def decode(content: bytes) -> tuple[str, Encoding]:
    """The text, and the encoding that turns it back into exactly `content`."""
    for bom, codec in _BOMS.items():
        if content.startswith(bom):
            wide = codec != "utf-8"
            end = len(content) - (len(content) % 2 if wide else 0)
            errors = "surrogatepass" if wide else "surrogateescape"
            text = content[len(bom) : end].decode(codec, errors)
            return text, Encoding(codec, errors, bom, content[end:])
    encoding = Encoding(_declared_codec(content))
    try:
        text = content.decode(encoding.codec, encoding.errors)
        if encoding.codec == "utf-8" or encoding.encode(text) == content:
            return text, encoding
    except UnicodeError:
        pass
    # Some East Asian encodings spell one character in two ways. Latin-1 keeps every byte.
    return content.decode("latin-1"), Encoding("latin-1")


def _declared_codec(content: bytes) -> str:
    label = next(filter(None, _DECLARATION.findall(content, 0, _PRESCAN)), b"utf-8").decode()
    try:
        # The declaration was just read as ASCII, so one that names UTF-16 is mistaken.
        if _ASCII.decode(label) == _ASCII.decode():
            codec = codecs.lookup(label).name
            return _WIDER.get(codec, codec)
    except (LookupError, UnicodeError):
        pass
    return "utf-8"
