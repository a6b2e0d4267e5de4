"""A page as a tree that selectors can match, with the tags that HTML lets authors omit."""

from contextlib import suppress
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

from mkdocs_dither.colour.css import limits

_VOID = "area base br col embed hr img input link meta source track wbr"
_METADATA = "base link meta noscript script style template title"
_ENDING_A_PARAGRAPH = """
    address article aside blockquote details div dl fieldset figure footer form h1 h2 h3 h4 h5 h6
    header hr main menu nav ol p pre section table ul
"""
_ENDING_ITSELF = "dd dt li option td th tr"


def parse_html(html: str) -> Element:
    """The `html` element, whose children are always `head` and `body`."""
    builder = _Builder()
    # The parser asserts on a malformed `<![`; what came before it still stands.
    with suppress(AssertionError):
        builder.feed(html.removeprefix("\ufeff"))
        builder.close()
    # Neither has any effect in a browser that runs scripts.
    for element in list(builder.root.iter()):
        if element.tag in ("noscript", "template"):
            del element[:]
    return builder.root


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = Element("html")
        self._head, self._body = SubElement(self.root, "head"), SubElement(self.root, "body")
        self._open = [self._head]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in reversed(attrs)}  # the first wins
        if self._open == [self._head] and tag not in ("html", "head", *_METADATA.split()):
            self._open = [self._body]
        if tag in ("html", "head", "body"):
            element = next(self.root.iter(tag))
            element.attrib = attributes | element.attrib
            return
        current = self._open[-1].tag
        if (current == "p" and tag in _ENDING_A_PARAGRAPH.split()) or (
            current == tag and tag in _ENDING_ITSELF.split()
        ):
            self._open.pop()
        element = SubElement(self._open[-1], tag, attributes)
        if tag not in _VOID.split() and len(self._open) < limits.ELEMENT_DEPTH:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._open[-1].text = (self._open[-1].text or "") + data
