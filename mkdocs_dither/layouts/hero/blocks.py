"""Reads an article as a flat run of blocks, each with the part that it could play in a hero."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate

from mkdocs_dither.colour.css.hiding import hides_itself
from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.html.elements import Token
from mkdocs_dither.layouts.hero.logos import large_pictures


class Role(Enum):
    TITLE = auto()
    TEXT = auto()
    VERSION = auto()  # a line that names the release
    PICTURE = auto()
    BADGES = auto()
    BUTTONS = auto()  # a few short links, or a line with a link that is styled as a button
    LINKS = auto()  # too many for buttons, or a menu of languages
    COMMAND = auto()  # one line of code that installs something
    CAPTION = auto()  # a few words that introduce it
    LABEL = auto()  # a heading that is set small, as the project's name or its logo is the title
    RULE = auto()
    SECTION = auto()  # a heading that ends the opening
    UNSEEN = auto()  # styles, scripts, hidden things and the theme's own controls
    OTHER = auto()


@dataclass(frozen=True)
class Block:
    role: Role
    start: int
    end: int
    text: str = ""
    logos: tuple[Element, ...] = ()  # its large pictures
    element: Element | None = None  # None for loose text
    wrappers: tuple[Element, ...] = ()  # those between it and the article, the outermost first
    inside: tuple[Element, ...] = ()  # its elements, if its words are read

    @property
    def links(self) -> list[Element]:
        return [each for each in self.inside if each.matches("a[href]")]

    @property
    def has_words_beside_links(self) -> bool:
        return bool(_beside_links(self.text, self.links).strip(_SEPARATORS))

    @property
    def is_centred(self) -> bool:
        return any(map(_centres, filter(None, (self.element, *self.wrappers))))


BUTTON = ".md-button, .btn, .sd-btn"  # as Material, Bootstrap and sphinx-design style a link
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_WRAPPERS = {"div", "section", "article", "header", "center", "hgroup", "main", "figure"}
_UNSEEN = {"nav", "style", "script", "link", "meta", "template", "noscript", "br"}
_READ = _HEADINGS | {"p", "blockquote", "figcaption", "a", "hr"}  # the words of no other are read
_PHRASING = set(
    "a abbr b big br cite code del em font i img ins kbd mark picture q s small source span "  # noqa: SIM905
    "strong sub sup svg time tt u wbr".split()
)
_BLOCKS = "div, p, h1, h2, h3, h4, h5, h6, ul, ol, dl, pre, table, section, figure, blockquote"
# Blocks that a theme or an extension draws as one thing. They stay whole, unless they hold the
# h1 or are a grid that opens with the logo.
_COMPONENT = re.compile(
    r"grid|card|highlight|codehilite|tabbed|toc|mermaid|annotate|arithmatex|footnote|termy"
)
_NEVER_OPENED = re.compile(r"admonition|dither-panel")
_CONTROL = re.compile(r"md-content__button|md-tags|md-source-file|md-feedback|source-links")
_INSTALL = re.compile(
    r"""(?:\$\ )? ( (?: (?!from\ |import\ ) (?:[\w.-]+\ ){1,3} install
    | (?:uv|poetry|pdm|pixi|npm|pnpm|yarn|bun|deno|cargo|go|bundle|composer|dotnet)
      \ (?:add|i|get|require|create) ) \ [^\n\#]{1,60} )""",
    re.VERBOSE,
)
_VERSION = re.compile(r"(?:versi[oó]n|released?|版本|\bv)\W{0,4}v?\d|\d\.\d+\.\d", re.IGNORECASE)
_MOST_VERSION_WORDS = 6  # besides its numbers
_SEPARATORS = " \t\r\n\xa0|·•-–—/,"
_MOST_BUTTONS, _MOST_BUTTON_LETTERS = 4, 32
_MOST_BESIDE_BUTTONS = 80  # letters, in a line that has styled buttons
_MOST_WRAPPERS = 12


def blocks_of(
    document: Document, parent: Element, wrappers: tuple[Element, ...] = ()
) -> Iterator[Block]:
    """Yields them in order, from inside any wrapper that centres an opening or holds a page."""
    loose: list[Element | Token] = []
    for node in parent.nodes():
        if not isinstance(node, Element):
            if loose or node.text.strip():
                loose.append(node)
            continue
        is_unseen = _is_unseen(node)
        if node.tag in _PHRASING and not is_unseen and not document.find(_BLOCKS, node):
            loose.append(node)
            continue
        yield from _loose_blocks(document, loose, wrappers)
        loose = []
        may_open = len(wrappers) < _MOST_WRAPPERS
        if is_unseen:
            yield Block(Role.UNSEEN, node.start, node.end, "", (), node, wrappers)
        elif may_open and _is_wrapper(document, node):
            yield from blocks_of(document, node, (*wrappers, node))
        elif command := _command_in(document, node):
            yield Block(Role.COMMAND, node.start, node.end, command, (), node, wrappers)
        elif node.tag in _READ and "dither-panel" not in node.classes:
            block = _block(document, node.start, node.end, node.text, node, wrappers)
            if may_open and node.tag == "p" and _holds_several_things(block):
                yield from blocks_of(document, node, (*wrappers, node))
            else:
                yield block
        else:
            yield Block(Role.OTHER, node.start, node.end, "", (), node, wrappers)
    yield from _loose_blocks(document, loose, wrappers)


def _holds_several_things(paragraph: Block) -> bool:
    """Tells a paragraph with a picture beside its words, or with centred lines as in a README."""
    has_lines = paragraph.is_centred and any(each.tag == "br" for each in paragraph.inside)
    return has_lines or bool(paragraph.logos and paragraph.text)


def _loose_blocks(
    document: Document, nodes: list[Element | Token], wrappers: tuple[Element, ...]
) -> list[Block]:
    """Makes a block of a line that has no element. A picture before or after its words is apart."""

    def block_of(run: list[Element | Token]) -> Block:
        text = "".join(node.text for node in run)
        return _block(document, run[0].start, run[-1].end, text, None, wrappers)

    if not nodes:
        return []
    whole = block_of(nodes)
    worded = [number for number, node in enumerate(nodes) if node.text.strip()]
    if not (whole.logos and whole.text and worded):
        return [whole]
    first, last = worded[0], worded[-1] + 1
    # Words such as "Sponsored by" belong with the picture after them.
    if not whole.text.endswith((".", "!", "。")) and whole.logos[-1].start > nodes[first].start:
        return [replace(whole, role=Role.OTHER, logos=())]
    return [block_of(run) for run in (nodes[:first], nodes[first:last], nodes[last:]) if run]


def can_move(document: Document, start: int, end: int) -> bool:
    """Tells whether its `div` tags pair up. A stray one would end the hero early, or never."""
    source = re.sub(r"<!--.*?-->", "", document.html[start:end], flags=re.DOTALL)
    tags = re.findall(r"<(/?)div[\s>]", source, re.IGNORECASE)
    depths = list(accumulate((-1 if slash else 1 for slash in tags), initial=0))
    return min(depths) == depths[-1] == 0


def _is_unseen(element: Element) -> bool:
    classes = element.attributes.get("class", "")
    if element.tag in _UNSEEN or _CONTROL.search(classes):
        return True
    is_hidden_toctree = "toctree-wrapper" in classes and not element.children
    return is_hidden_toctree or hides_itself(element)


def _is_wrapper(document: Document, element: Element) -> bool:
    classes = element.attributes.get("class", "")
    if element.tag not in _WRAPPERS or _NEVER_OPENED.search(classes):
        return False
    if not _COMPONENT.search(classes):
        return True
    opens_with_logo = ".grid:not(.cards) > p:first-child img[src*=logo i]"
    return bool(document.find(f"h1, {opens_with_logo}", element))


def _centres(element: Element) -> bool:
    """Tells by its name, its `align`, its style or a class."""
    return "center" in " ".join((element.tag, *element.attributes.values())).lower()


def _command_in(document: Document, element: Element) -> str:
    """Returns the install command that is all of a block of code, or of a paragraph."""
    code = element if element.tag == "pre" else document.find("pre, code", element)
    if not code or element.tag not in ("div", "pre", "p") or not _INSTALL.match(code.text.strip()):
        return ""
    # Tabs, a caption or a termynal's script are more than the line.
    is_plain = "termy" not in element.classes and code.text.strip() == element.text.strip()
    found = _INSTALL.fullmatch(code.text.strip())
    return found[1] if found and is_plain and can_move(document, element.start, element.end) else ""


def _block(
    document: Document,
    start: int,
    end: int,
    text: str,
    element: Element | None,
    wrappers: tuple[Element, ...],
) -> Block:
    inside = document.find_between("*", element.inner_start if element else start, end)
    for drawing in [each for each in inside if each.tag == "svg"]:
        inside = [each for each in inside if not drawing.start < each.start < drawing.end]
    # A drawing's own <text> is part of the picture, and a permalink's sign is no word.
    for each in inside:
        if (each.tag == "svg" or "headerlink" in each.classes) and each.text:
            text = "".join(text.rsplit(each.text, 1))
    text, logos = " ".join(text.split()), large_pictures(inside)
    kind = element.tag if element else "p"
    blocks = {each.tag for each in inside} - _PHRASING - _UNSEEN - ({"p"} - {kind})
    if not can_move(document, start, end):
        role = Role.OTHER
    elif kind == "h1":
        role = Role.OTHER if blocks & set(_BLOCKS.split(", ")) - {"div"} else Role.TITLE
    elif element and kind in _HEADINGS and not _is_subtitle(element, wrappers):
        role = Role.SECTION
    elif blocks:
        role = Role.OTHER
    elif kind == "hr":
        role = Role.RULE
    elif not text.strip(_SEPARATORS):
        has_pictures = any(each.tag in ("img", "svg") for each in inside)
        role = Role.PICTURE if logos else Role.BADGES if has_pictures else Role.UNSEEN
    else:
        role = _role_of_words(text, [each for each in inside if each.matches("a[href]")])
    return Block(role, start, end, text, tuple(logos), element, wrappers, tuple(inside))


def _is_subtitle(heading: Element, wrappers: tuple[Element, ...]) -> bool:
    """Tells a centred heading that is a README's tagline from one that starts a section."""
    centred = any(map(_centres, (heading, *wrappers)))
    return centred and (heading.tag != "h2" or "id" not in heading.attributes)


def _beside_links(text: str, links: list[Element]) -> str:
    for link in links:
        text = text.replace(" ".join(link.text.split()), "", 1)
    return text


def _role_of_words(text: str, links: list[Element]) -> Role:
    between = _beside_links(text, links)
    if any(link.matches(BUTTON) for link in links):
        return Role.BUTTONS if len(between) <= _MOST_BESIDE_BUTTONS else Role.OTHER
    if "://" in text:  # such as "Source code: https://example.org", which is no pitch
        return Role.OTHER
    is_short = len(between) <= _MOST_BUTTON_LETTERS
    is_row = not between.strip(_SEPARATORS)
    # In a row of languages, the page's own is often no link.
    if links and is_short and (is_row or "|" in between):
        are_few = len(links) <= _MOST_BUTTONS and len(text) <= _MOST_BUTTON_LETTERS * len(links)
        return Role.BUTTONS if is_row and are_few and "English" not in text else Role.LINKS
    is_version = _VERSION.search(text) and not text.endswith((":", "：")) and len(text) <= 80
    words = re.findall(r"[^\W\d_]{2,}", text)
    return Role.VERSION if is_version and len(words) <= _MOST_VERSION_WORDS else Role.TEXT
