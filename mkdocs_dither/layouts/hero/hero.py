"""Wraps a hero page's title and lead, so that the stylesheet can give them the first screen."""

import re
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple

VOID = {
    "area",
    "br",
    "col",
    "embed",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "track",
    "wbr",
}
MOST_BEFORE_TITLE = 2  # blocks, such as a logo and a row of badges
TITLE = re.compile(r"<h1\b(?:(?!<h1\b).)*?</h1>", re.DOTALL)


class Block(NamedTuple):
    tag: str
    start: int
    end: int


def wrap_hero(html: str, content: str, title: str) -> str:
    """`content` is the page's rendered Markdown, which the theme has placed somewhere in `html`."""
    start = html.find(content) if content.strip() else -1
    titles = list(TITLE.finditer(html))
    if start < 0:  # the theme rewrote the content, or there is none
        start = titles[0].start() if titles else -1
    elif "<h1" not in content:  # the theme may have put a title of its own just before it
        own = (
            found
            for found in titles
            if found.end() <= start and not html[found.end() : start].strip()
        )
        start = next((found.start() for found in own), start)
    if start < 0:
        return html

    rest = html[start:]
    blocks = _Blocks(rest).blocks
    titled = (n + 1 for n, block in enumerate(blocks) if "<h1" in rest[block.start : block.end])
    count = next((n for n in titled if n <= MOST_BEFORE_TITLE + 1), 0)
    heading = "" if count else f"<h1>{escape(title)}</h1>"
    # The lead, and then a row of links or buttons.
    for opening in ("<p", "<p><a "):
        if count < len(blocks) and blocks[count].tag == "p":
            count += rest.startswith(opening, blocks[count].start)
    end = blocks[count - 1].end if count else 0
    return (
        f'{html[:start]}<div class="dither-hero"><div>{heading}{rest[:end]}</div></div>{rest[end:]}'
    )


class _Blocks(HTMLParser):
    """The sibling elements that a stretch of HTML opens with."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._html = html
        self._lines = [0, *(found.end() for found in re.finditer("\n", html))]
        self._open: list[tuple[str, int]] = []
        self._left_parent = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in VOID:
            self._open.append((tag, self._offset()))

    def handle_endtag(self, tag: str) -> None:
        if tag in VOID or self._left_parent:
            return
        depth = max((n for n, (name, _) in enumerate(self._open) if name == tag), default=None)
        if depth is None:
            self._left_parent = True
            return
        if depth == 0:
            end = self._html.index(">", self._offset()) + 1
            self.blocks.append(Block(tag, self._open[0][1], end))
        del self._open[depth:]

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column
