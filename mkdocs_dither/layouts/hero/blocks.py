"""An article as a flat run of blocks, each with the part that it could play in a hero."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from html import unescape
from itertools import accumulate

from mkdocs_dither.html.document import Document, Element, Tag
from mkdocs_dither.html.nesting import BLOCKS, HEADINGS
from mkdocs_dither.layouts.hero.hiding import hides_itself
from mkdocs_dither.layouts.hero.logos import large_pictures


class Role(Enum):
    TITLE = auto()
    TEXT = auto()
    PICTURE = auto()
    BADGES = auto()
    BUTTONS = auto()
    LINKS = auto()  # with separators between them, or too many for buttons
    RULE = auto()
    UNSEEN = auto()  # styles, scripts, hidden things and the theme's own controls
    OTHER = auto()


@dataclass(frozen=True)
class Block:
    role: Role
    start: int
    end: int
    text: str = ""
    logo: Tag | None = None  # its first large picture
    element: Element | None = None  # None for loose text
    wrappers: tuple[Element, ...] = ()  # those between it and the article, the outermost first

    @property
    def is_centred(self) -> bool:
        return any(map(_centres, filter(None, (self.element, *self.wrappers))))


_WRAPPERS = {"div", "section", "article", "header", "center", "hgroup", "main", "figure"}
_UNSEEN = {"nav", "style", "script", "link", "meta", "template", "noscript", "br"}
# Any other block ends an opening, whatever it holds.
_READ = HEADINGS | {"p", "blockquote", "figcaption", "a", "hr"}
_PICTURES = {"img", "svg", "picture"}
_PHRASING = _PICTURES | set(
    "a abbr b big br cite code del em font i ins kbd mark q s small source span strong sub sup "  # noqa: SIM905
    "time tt u wbr".split()
)
# Blocks that a theme or an extension draws as one thing, and that must stay whole.
_COMPONENT = re.compile(
    r"admonition|grid|card|highlight|codehilite|tabbed|toc|mermaid|annotate|arithmatex|doc-"
    r"|footnote|termy|dither-panel"
)
_CONTROL = re.compile(r"md-content__button|md-tags|md-source-file|md-feedback|source-links")
_SEPARATORS = " \t\r\n\xa0|·•-–—/,"
_MOST_BUTTONS, _MOST_BUTTON_LETTERS = 4, 32
_MOST_WRAPPERS = 12


def blocks_of(
    document: Document, parent: Element, wrappers: tuple[Element, ...] = ()
) -> Iterator[Block]:
    """Looks through the plain wrappers that centre an opening or hold a whole page."""
    loose: list[tuple[int, int, str]] = []

    def flush() -> Iterator[Block]:
        if loose:
            text = "".join(text for _, _, text in loose)
            yield _block(document, loose[0][0], loose[-1][1], text, None, wrappers)
            loose.clear()

    for node in parent.nodes():
        if not isinstance(node, Element):
            text = unescape(document.html[node.start : node.end])
            if loose or text.strip():
                loose.append((node.start, node.end, text))
        elif _is_unseen(node):
            yield from flush()
            yield Block(Role.UNSEEN, node.start, node.end, element=node, wrappers=wrappers)
        elif node.tag in _PHRASING and not _holds_blocks(document, node):
            loose.append((node.start, node.end, node.text))
        else:
            yield from flush()
            if _is_wrapper(node) and len(wrappers) < _MOST_WRAPPERS:
                yield from blocks_of(document, node, (*wrappers, node))
            elif node.tag not in _READ:
                yield Block(Role.OTHER, node.start, node.end, element=node, wrappers=wrappers)
            else:
                yield _block(document, node.start, node.end, node.text, node, wrappers)
    yield from flush()


def can_move(document: Document, start: int, end: int) -> bool:
    """A stray `</div>` would close the hero early, and an open `<div>` would keep it open."""
    steps = (-1 if tag.is_end else 1 for tag in document.tags(start, end) if tag.name == "div")
    depths = list(accumulate(steps, initial=0))
    return min(depths) == depths[-1] == 0


def _is_unseen(element: Element) -> bool:
    classes = element.attributes.get("class", "")
    return element.tag in _UNSEEN or hides_itself(element) or bool(_CONTROL.search(classes))


def _is_wrapper(element: Element) -> bool:
    return element.tag in _WRAPPERS and not _COMPONENT.search(element.attributes.get("class", ""))


def _centres(element: Element) -> bool:
    """By its name, its `align`, its style or a class."""
    return "center" in element.start_tag.html.lower()


def _holds_blocks(document: Document, element: Element) -> bool:
    return any(tag.name in BLOCKS for tag in document.tags(element.inner_start, element.inner_end))


def _block(
    document: Document,
    start: int,
    end: int,
    text: str,
    element: Element | None,
    wrappers: tuple[Element, ...],
) -> Block:
    inner_start = element.inner_start if element else start
    tags = list(_outside_drawings(document.tags(inner_start, end)))
    pictures = [tag for tag in tags if tag.name in ("img", "svg")]
    logos = large_pictures(tags)
    # A drawing's own <text> is part of the picture, and a permalink's sign is no word.
    for wordless in document.find_between("svg, .headerlink", inner_start, end):
        text = "".join(text.rsplit(wordless.text, 1)) if wordless.text else text
    text = " ".join(text.split())
    kind = element.tag if element else "p"
    inline = all(
        tag.name in _PHRASING | _UNSEEN or (tag.name == "p" and kind != "p") for tag in tags
    )
    if not can_move(document, start, end):
        role = Role.OTHER
    elif kind == "h1" and not any(tag.name in BLOCKS - {"p", "div"} for tag in tags):
        role = Role.TITLE
    elif not inline or (element and "dither-panel" in element.classes):
        role = Role.OTHER
    elif kind == "hr":
        role = Role.RULE
    elif kind in HEADINGS:
        role = Role.TEXT if element and _is_subtitle(element, wrappers) else Role.OTHER
    elif not text.strip(_SEPARATORS):
        role = Role.PICTURE if logos else Role.BADGES if pictures else Role.UNSEEN
    else:
        role = _role_of_words(text, document.find_between("a[href]", inner_start, end))
    return Block(role, start, end, text, logos[0] if logos else None, element, wrappers)


def _outside_drawings(tags: Iterator[Tag]) -> Iterator[Tag]:
    """The start tags, without those inside an <svg>."""
    depth = 0
    for tag in tags:
        if not depth and not tag.is_end:
            yield tag
        if tag.name == "svg":
            depth = max(0, depth + (-1 if tag.is_end else 1))


def _is_subtitle(heading: Element, wrappers: tuple[Element, ...]) -> bool:
    """A README centres a small heading to make its tagline large. One with an id is a section."""
    centred = any(map(_centres, (heading, *wrappers)))
    return centred and (heading.tag != "h2" or "id" not in heading.attributes)


def _role_of_words(text: str, links: list[Element]) -> Role:
    between = text
    for link in links:
        between = between.replace(" ".join(link.text.split()), "", 1)
    if between.strip(_SEPARATORS):
        # In a row of languages, the page's own is no link.
        is_menu = links and "|" in between and len(between) <= _MOST_BUTTON_LETTERS
        return Role.LINKS if is_menu else Role.TEXT
    are_buttons = len(links) <= _MOST_BUTTONS and len(text) <= _MOST_BUTTON_LETTERS * len(links)
    return Role.BUTTONS if are_buttons and not between.strip() else Role.LINKS
