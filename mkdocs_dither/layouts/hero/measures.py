"""Estimates the height of a hero's words from their letters.

The figures are what words.css gives each part in a window 1440 px wide, in CSS px.
"""

import re
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.layouts.hero.blocks import Block, Role

ABOVE = 40  # the space above the words
GAP = 10  # between two parts
# In letters. A longer title is set smaller, and so is one with a longer word, on a phone.
_LONG_TITLE, _LONG_WORD = 44, 12
_BUTTON_ROW = 52
_TABS = 96  # they have a row of their own
_SMALL_LINE = 26
_GIVEN_LOGO = 110
# A letter's usual width, as a share of the type's size.
_BOLD_LETTER, _PLAIN_LETTER = 0.52, 0.47
_BUTTON_LETTER, _BUTTON_PADDING = 9, 54


class Column(NamedTuple):
    """Holds the width that the words have, and the sizes of their type."""

    width: int
    width_with_logo: int  # of the words and a logo beside them
    least_width: int  # what that logo must leave them
    title: int
    text: int


ACROSS = Column(width=960, width_with_logo=1080, least_width=420, title=58, text=21)
IN_BOX = Column(width=580, width_with_logo=590, least_width=320, title=44, text=18)


def width_of(text: str) -> int:
    """Counts letters. One of Chinese, Japanese or Korean is as wide as two."""
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in text)


def title_classes(title: str) -> list[str]:
    """Names the classes by which words.css sets a title smaller."""
    if width_of(title) > _LONG_TITLE:
        return ["dither-long"]
    has_long_word = any(len(word) > _LONG_WORD for word in re.split(r"[\s-]", title))
    return ["dither-long-word"] if has_long_word else []


def height_of(hero: Hero, blocks: list[Block], column: Column) -> int:
    """Estimates all that a hero holds but a logo from the page, with the space above."""
    title = Block(Role.TITLE, 0, 0, hero.title or "")
    tagline = Block(Role.TEXT, 0, 0, hero.tagline or "")
    height = ABOVE + sum(_height_of_block(each, column) for each in [title, tagline, *blocks])
    if hero.image and hero.align == "center":
        height += _GIVEN_LOGO
    return height + _height_of_actions(hero, blocks, column)


def line_breaks(block: Block) -> int:
    """Counts them, but not one that only ends the line of a logo."""
    return 0 if block.logos else sum(each.tag == "br" for each in block.inside)


def _height_of_block(block: Block, column: Column) -> int:
    letters = width_of(block.text)
    if block.role is Role.TITLE and letters:
        size = 0.72 * column.title if letters > _LONG_TITLE else column.title
        lines = ceil(_BOLD_LETTER * size * letters / column.width) + line_breaks(block)
        return round(1.1 * size * lines)
    if block.role is Role.TEXT and letters:
        width = min(column.width, 44 * column.text)
        lines = ceil(_PLAIN_LETTER * column.text * letters / width) + line_breaks(block)
        return GAP + round(1.45 * column.text * lines)
    if block.role in (Role.BADGES, Role.LINKS, Role.VERSION, Role.LABEL):
        return GAP + _SMALL_LINE * max(ceil(_PLAIN_LETTER * 15 * letters / column.width), 1)
    return 0


def _height_of_actions(hero: Hero, blocks: list[Block], column: Column) -> int:
    has_tabs = isinstance(hero.command, tuple)
    labels = [action.text for action in hero.actions or ()]
    if not has_tabs:
        labels += hero.commands
    width = sum(_BUTTON_LETTER * width_of(label) + _BUTTON_PADDING for label in labels)
    for block in blocks:
        if block.role in (Role.BUTTONS, Role.CAPTION):
            width += _BUTTON_LETTER * width_of(block.text) + _BUTTON_PADDING * len(block.links)
    rows = GAP + _BUTTON_ROW * ceil(width / column.width) if width else 0
    return rows + _TABS if has_tabs else rows
