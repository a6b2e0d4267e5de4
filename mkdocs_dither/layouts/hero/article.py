"""Finds a page's article, and the blocks that open it."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of
from mkdocs_dither.layouts.hero.logos import has_size_of_badge
from mkdocs_dither.layouts.hero.names import Heading, is_same, kind_of
from mkdocs_dither.layouts.hero.opening import before_sections
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.hero.places import PLACES
from mkdocs_dither.themes import THEMES

MOST_BLOCKS = 16
_UNDER_ITS_HEADER = ":is(main, [role=main]) > header:has(h1) + :not(:has(h1))"


class Article(NamedTuple):
    element: Element
    blocks: list[Block]  # the author's, before the first section
    start: int  # where to insert what is to open it
    stock: Block | None  # the heading that the theme made, for a page whose Markdown has none


def article_of(document: Document, page: HeroPage) -> Article:
    """Finds the article. What the site hides is left out, as it might show if it moved."""
    marked = document.first_of(THEMES[page.theme].article)
    if marked and marked.matches(_UNDER_ITS_HEADER):
        marked = marked.parent
    element = marked or document.whole_body()
    found = blocks_of(document, element)
    heading = document.find("h1", element)
    if heading and not marked:  # what stands above it may be the site's header
        found = (replace(block, wrappers=()) for block in found if block.start >= heading.start)
    seen = list(islice((block for block in found if _is_seen(block, page)), MOST_BLOCKS))
    if not seen:
        return Article(element, [], element.inner_start, None)

    seen = [_as_badges(block, page) for block in seen]
    first = seen[0]
    start = first.wrappers[0].start if first.wrappers else first.start
    stock = seen.pop(0) if _is_stock(document, first, page.theme) else None
    if page.is_home and (stock or not heading):
        seen = _with_name_as_title(seen, page.name)
    return Article(element, before_sections(_with_sections(seen, page)), start, stock)


def _is_seen(block: Block, page: HeroPage) -> bool:
    if block.role is Role.UNSEEN:
        return False
    holder = block.element or (block.wrappers[-1] if block.wrappers else None)
    return not (holder and page.css.hides(holder))


def _as_badges(block: Block, page: HeroPage) -> Block:
    """Corrects a picture whose tag does not show what its file does: that it is a badge."""
    if block.role is Role.PICTURE and all(has_size_of_badge(each, page) for each in block.logos):
        return replace(block, role=Role.BADGES, logos=())
    return block


def _is_stock(document: Document, block: Block, theme: str) -> bool:
    selector = PLACES[theme].page_title if theme in PLACES else ""
    if not selector or block.role is not Role.TITLE or not block.element or block.wrappers:
        return False
    repeated = document.find(selector)
    return (
        repeated is not None
        and " ".join(repeated.text.split()) == block.text
        and not block.element.children
        and block.element.attributes in ({}, {"id": "__skip"})  # the id is Zensical's
    )


def _with_sections(seen: list[Block], page: HeroPage) -> list[Block]:
    """Corrects an `h1` that only heads a section. Sphinx makes one of each `##` in a README."""
    corrected: list[Block] = []
    for block in seen:
        if block.role is Role.TITLE and not block.logos:
            above = {each.role for each in corrected}
            is_under_masthead = page.is_home and {Role.PICTURE, Role.TEXT} <= above
            is_label = kind_of(block.text, page.name) in (Heading.LABEL, Heading.PHRASE)
            if Role.TITLE in above or (is_under_masthead and is_label):
                block = replace(block, role=Role.SECTION)
        corrected.append(block)
    return corrected


def _with_name_as_title(seen: list[Block], name: str) -> list[Block]:
    """Counts first words such as "## Kiln" or "**Welcome**" as the heading that the page lacks."""
    first = next((each for each in seen if each.role in (Role.TEXT, Role.SECTION)), None)
    if first and (is_same(first.text, name) or kind_of(first.text, name) is Heading.GREETING):
        return [replace(each, role=Role.TITLE) if each is first else each for each in seen]
    return seen
