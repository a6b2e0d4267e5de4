"""Finds the sentence that a page's text opens with, which describes a page that says no more."""

import re
from collections.abc import Iterator

from mkdocs_dither.cards.card import one_line
from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.themes import THEMES

# What these hold is an aside, a control or a formula, or is not on show.
_NOT_THE_TEXT = (
    "aside, button, details, dialog, figure, footer, form, li, nav, table, [hidden], "
    "[aria-hidden=true], [style*='display:none'], [style*='display: none'], [role=navigation], "
    ".admonition, .arithmatex, .caption, .footnote, .math, .md-button, .rubric, .tabbed-set"
)
_FOOTNOTE_MARK = "sup:has(> a), .footnote-reference"
_MOST_PARAGRAPHS = 8  # one that stands further down no longer introduces the page
_FEWEST_CHARACTERS = 12  # "Coming soon" and "Example:" describe nothing
_MOST_IN_LINKS = 0.8  # of a paragraph's text; with more, it is a row of links
_STOP = re.compile(r"""[.!?]["'”’)]*(?= )|[。！？]」?""")
_ABBREVIATION = re.compile(r"(?:\b[^\W\d]\.[^\W\d]|\b(?:[A-Z]|cf|Dr|Inc|Mrs?|Ms|Prof|St|vs))$")


def first_sentence(document: Document, theme: str) -> str:
    """Gives it as plain words, or nothing if the page opens with no prose."""
    article = document.first_of(THEMES[theme].article)
    paragraphs = document.find_all("p", article)[:_MOST_PARAGRAPHS]
    for paragraph in paragraphs:
        if _is_prose(paragraph, article, document):
            sentence = _up_to_first_stop(one_line("".join(_words_of(paragraph))))
            if len(sentence) >= _FEWEST_CHARACTERS:
                return sentence.rstrip(": ")
    return ""


def _is_prose(paragraph: Element, article: Element | None, document: Document) -> bool:
    holder: Element | None = paragraph
    while holder and holder != article:
        if holder.matches(_NOT_THE_TEXT):
            return False
        holder = holder.parent
    if document.find(".arithmatex, .math", paragraph):  # its source is no sentence
        return False
    linked = sum(len(link.text) for link in document.find_all("a", paragraph))
    return linked <= _MOST_IN_LINKS * sum(map(str.isalnum, paragraph.text))


def _words_of(element: Element) -> Iterator[str]:
    for node in element.nodes():
        if not isinstance(node, Element):
            yield node.text
        elif node.tag == "br":
            yield " "
        elif not node.matches(f"{_NOT_THE_TEXT}, {_FOOTNOTE_MARK}, script, style, svg"):
            yield from _words_of(node)


def _up_to_first_stop(text: str) -> str:
    """Cuts at the first stop that ends a sentence. A greeting, such as "Hello!", is too short."""
    for stop in _STOP.finditer(text, _FEWEST_CHARACTERS - 1):
        if not _ABBREVIATION.search(text, 0, stop.start()):
            return text[: stop.end()]
    return text
