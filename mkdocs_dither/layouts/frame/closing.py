"""Finds the closing landscape's place in a built page."""

import re
from copy import copy

from mkdocs_dither.html.document import Document, Element, Insert
from mkdocs_dither.themes import Theme

_TEXT = re.compile("p|h[1-6]|pre|[uod]l|blockquote|figure|details|img|video|table")
_WRAPPER = re.compile("div|section|article|main|center|form|font|table|tbody|tr|td|.+-.+")
_QUALIFIER = "(?:(?:site|page|main|left|right)[-_]?)?"
_FOOTER = re.compile(f"{_QUALIFIER}footer|contentinfo")
_FURNITURE = re.compile(
    f"{_QUALIFIER}(?:header|footer|nav|navbar|navigation|aside|sidebar|toc)"
    "|banner|complementary|contentinfo|dialog|modal"
)
_MOST = 2 / 3  # of the prose, which a column has and one card among several has not
_LITTLE = 1 / 5
_NOT_PROSE = "a[href], script, style, noscript, svg, header, nav, aside, footer"


def closing_tag(place: str, is_bare: bool = False) -> str:
    """Writes its markup. `place` is for the stylesheet, and a bare landscape has no emblem."""
    bare = " data-bare" if is_bare else ""
    plate = f'<i class="dither-plate dither-strip"{bare}></i>'
    return f'<div class="dither-closing" data-place="{place}" aria-hidden="true">{plate}</div>'


def closing_edit(document: Document, theme: Theme, is_bare: bool = False) -> Insert:
    for side, selector in theme.closing:
        if found := document.find_all(selector):
            at = found[-1].start if side == "before" else found[-1].end
            return Insert(at, closing_tag("theme", is_bare))
    return Insert(_end_of_text(document, theme), closing_tag("article", is_bare))


def _end_of_text(document: Document, theme: Theme) -> int:
    """Finds the end of the column that holds the last prose, above that column's footer."""
    # One article among several, as in a list of posts, is not the page's.
    alone = (found[0] for found in map(document.find_all, theme.article) if len(found) == 1)
    column = _column_in(document, next(alone, None) or document.whole_body())
    end = column.inner_end
    for child in reversed(column.children):
        if _is_named(child, _FOOTER):
            end = child.start
        elif _is_content(child) and (_TEXT.fullmatch(child.tag) or _prose_length(child)):
            break
    return end


def _column_in(document: Document, holder: Element) -> Element:
    """Goes down to the text's own flow, since a wrapper may set a sidebar beside it."""
    column, holds_everything = holder, True
    blocks = _content_of(holder)
    while inner := _last_wrapper(document, holder, blocks):
        holds_everything &= len(blocks) == 1
        holder, blocks = inner, _content_of(inner)
        has_flow = any(each.tag in ("p", "h2", "section") for each in blocks)
        # Anything else may be a row of cards, in which the landscape would be one more.
        is_column = holds_everything or has_flow or document.find("h1", holder)
        if is_column and holder.tag not in ("table", "tbody", "tr"):
            column = holder
    return column


def _last_wrapper(document: Document, holder: Element, blocks: list[Element]) -> Element | None:
    """Picks the one of `blocks` that ends the prose and holds its title or most of it."""
    if not blocks or not _WRAPPER.fullmatch(blocks[-1].tag):
        return None
    lengths = {each: _prose_length(each) for each in blocks}
    total, longest = sum(lengths.values()), max(blocks, key=lengths.__getitem__)

    def is_beside_the_prose(block: Element) -> bool:
        if block is longest or block.tag == "section" or _TEXT.fullmatch(block.tag):
            return False
        continues = _are_alike(block, longest) and lengths[block]
        return not (continues or lengths[block] > total * _LITTLE or document.find("h1, h2", block))

    last = next(each for each in reversed(blocks) if not is_beside_the_prose(each))
    if not _WRAPPER.fullmatch(last.tag) or _has_bare_text_after(holder, last):
        return None
    has_title, has_sections = document.find("h1", last), document.find("h2", last)
    if has_title and sum(_are_alike(last, each) for each in blocks) == 1:
        return last
    # Among paragraphs it is a box within the article, as a table or a note under a title is.
    tags = {each.tag for each in blocks}
    may_be_a_box = "h1" in tags or last.tag == "table"
    if tags & {"p", "h2"} or (may_be_a_box and not (has_title or has_sections)):
        return None
    return last if lengths[last] > total * _MOST else None


def _content_of(holder: Element) -> list[Element]:
    return list(filter(_is_content, holder.children))


def _is_content(element: Element) -> bool:
    is_block = _TEXT.fullmatch(element.tag) or _WRAPPER.fullmatch(element.tag)
    is_shown = "hidden" not in element.attributes
    return bool(is_block) and is_shown and not _is_named(element, _FURNITURE)


def _is_named(element: Element, pattern: re.Pattern[str]) -> bool:
    names = [element.tag, element.attributes.get("role", ""), *element.classes]
    # The id of a heading or a section is its subject, which may well be "footer".
    if not any(re.fullmatch("h[1-6]|section", name) for name in names):
        names.append(element.attributes.get("id", ""))
    return any(pattern.fullmatch(name.lower()) for name in names)


def _are_alike(one: Element, other: Element) -> bool:
    return (one.tag, one.attributes) == (other.tag, other.attributes)


def _prose_length(element: Element) -> int:
    """Counts the letters outside links, so that a menu has none."""
    return len("".join(copy(element.node).remove(_NOT_PROSE).text.split()))


def _has_bare_text_after(holder: Element, block: Element) -> bool:
    texts = (node for node in holder.nodes() if not isinstance(node, Element))
    return any(text.start >= block.end and text.text.strip() for text in texts)
