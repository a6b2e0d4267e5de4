"""Finds a page's article, and the blocks that open it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of
from mkdocs_dither.layouts.hero.opening import before_sections
from mkdocs_dither.themes import THEMES

MOST_BLOCKS = 12
_UNDER_ITS_HEADER = ":is(main, [role=main]) > header:has(h1) + :not(:has(h1))"


class Article(NamedTuple):
    element: Element
    blocks: list[Block]  # those before its first section
    start: int  # where to insert what is to open it


def article_of(document: Document, theme: str, is_hidden: Callable[[Element], bool]) -> Article:
    """Finds the article. A heading that the site hides is left out, as it might show if moved."""
    marked = document.first_of(THEMES[theme].article)
    if marked and marked.matches(_UNDER_ITS_HEADER):
        marked = marked.parent
    element = marked or document.whole_body()
    heading = document.find("h1", element)
    hidden_at = heading.start if heading and is_hidden(heading) else None
    shown = (block for block in blocks_of(document, element) if block.start != hidden_at)
    if heading and not marked:  # what stands above it may be the site's header
        shown = (replace(block, wrappers=()) for block in shown if block.start >= heading.start)
    seen = list(islice((block for block in shown if block.role is not Role.UNSEEN), MOST_BLOCKS))
    start = element.inner_start
    if seen:
        start = seen[0].wrappers[0].start if seen[0].wrappers else seen[0].start
    return Article(element, before_sections(seen), start)
