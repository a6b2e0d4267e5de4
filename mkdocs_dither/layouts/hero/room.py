"""Fits a hero's words and its land into the height that leaves a laptop some of the article.

Words are measured here by their letters, with what words.css gives them in a window 1440 px wide.
"""

from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import Size, size_of
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.sky.surfaces import EXTENTS
from mkdocs_dither.layouts.sky.view import View, ViewSize

# All in CSS px.
MOST_HEIGHT = 440
COVER_BELOW = 400  # a hero that is asked to be lower is a cover: a title over a band of land
_SLIM_BELOW = 220
_GIVE = 12  # hero.css takes this much from the land, and more, to keep to that height
_ABOVE, _GAP, _BUTTONS, _TABS, _SMALL_LINE, _GIVEN_LOGO = 40, 10, 52, 96, 26, 110
_BUTTON_LETTER, _BUTTON_PADDING = 9, 54
_BESIDE_LOGO, _MOST_BESIDE_LOGO = 40, 740  # the gap, and the widest column of words
_LEAST_LOGO, _MOST_LOGO = 96, 270
_LEAST_SCALE = 0.78  # a logo that is shrunk no more than this looks about as large
_USUAL_BADGE = 120  # the width of one on another host

_EXTRAS = (Role.BADGES, Role.LINKS, Role.VERSION)  # the first are the first to be left out

LONG_TITLE = 44  # letters; a longer title is set smaller


class Column(NamedTuple):
    """Holds the width that the words have, and the sizes of their type."""

    width: int
    whole_width: int  # with a logo beside them
    least_width: int  # what that must leave them
    title: int
    long_title: int
    text: int


_ACROSS, _IN_BOX = Column(960, 1080, 420, 58, 42, 21), Column(580, 610, 330, 44, 32, 18)


class Fit(NamedTuple):
    blocks: list[Block]  # those that there is room for
    view: View
    logo: Size | None = None  # of one from the page
    is_beside: bool = False  # the words stand beside the logo, not under it
    is_fitted: bool = False  # it must keep to `MOST_HEIGHT`


def is_cover(hero: Hero) -> bool:
    return isinstance(hero.height, int) and hero.height < COVER_BELOW


def is_taken(hero: Hero) -> bool:
    """Tells whether its words come from the page's opening."""
    return not (hero.has_content or is_cover(hero))


def width_of(text: str) -> int:
    """Counts letters. One of Chinese, Japanese or Korean is as wide as two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def view_for(hero: Hero, blocks: list[Block], is_box: bool, page: HeroPage) -> View:
    """Chooses the land under words that the author has set out. A box stands in the article."""
    logos = [block.logos[0] for block in blocks if block.logos]
    has_emblem = page.has_emblem and not hero.image and not logos
    if isinstance(hero.height, int) and is_cover(hero):
        return View("slim" if hero.height < _SLIM_BELOW else "low", has_emblem=has_emblem)
    height = _height(hero, blocks, _IN_BOX if is_box else _ACROSS)
    if logos:
        height += size_of(logos[0], page).height + _GAP
    return _view_under(height, hero, is_box, has_emblem)


def fit(hero: Hero, blocks: list[Block], is_box: bool, page: HeroPage) -> Fit:
    """Chooses the land under words that are taken, and leaves out those that have no room."""
    column = _IN_BOX if is_box else _ACROSS
    blocks = _with_one_row_of_badges(blocks, column, page)
    pictured = next((block for block in blocks if block.logos), None)
    if not pictured:
        blocks = _fitting(hero, blocks, column, logo_height=0)
        return Fit(blocks, view_for(hero, blocks, is_box, page), is_fitted=True)

    logo = size_of(pictured.logos[0], page).at_most(_MOST_LOGO)
    under = _words_under(logo, hero, blocks, column, is_box)
    if pictured.role is not Role.PICTURE or hero.align != "center":
        return under
    # A mark stands beside the words as soon as anything would have to give. A wordmark does so
    # only to keep the land, as it reads better above them.
    is_whole = under.logo == logo and under.blocks == blocks
    if under.view.size != "slim" and (is_whole or logo.is_wide):
        return under
    return _words_beside(logo, hero, blocks, column, is_box, page) or under


def _words_under(logo: Size, hero: Hero, blocks: list[Block], column: Column, is_box: bool) -> Fit:
    """Shrinks the logo a little to keep the low land. If that is not enough, the land is slim."""
    blocks = _fitting(hero, blocks, column, logo.height + _GAP)
    words = _height(hero, blocks, column) + _GAP
    room = _MOST_LOGO if hero.height else _room_over("low") + 2 * _GIVE - words
    smaller = logo.at_most(max(room, round(_LEAST_SCALE * logo.height)))
    if smaller.height <= room:
        return Fit(
            blocks, _view_under(words + smaller.height, hero, is_box), smaller, is_fitted=True
        )
    smaller = logo.at_most(max(_room_over("slim") - words, _LEAST_LOGO))
    return Fit(blocks, View("slim"), smaller, is_fitted=True)


def _words_beside(
    logo: Size, hero: Hero, blocks: list[Block], column: Column, is_box: bool, page: HeroPage
) -> Fit | None:
    """Sets the words beside the logo, if that leaves it about as large."""
    most_width = column.whole_width - _BESIDE_LOGO - column.least_width
    smaller = logo.at_most(logo.height * most_width // logo.width)
    if smaller.width > most_width or smaller.height < _LEAST_SCALE * logo.height:
        return None
    width = min(column.whole_width - smaller.width - _BESIDE_LOGO, _MOST_BESIDE_LOGO)
    narrow = column._replace(width=width)
    blocks = _fitting(hero, _with_one_row_of_badges(blocks, narrow, page), narrow, logo_height=0)
    height = max(_height(hero, blocks, narrow), _ABOVE + smaller.height)
    return Fit(blocks, _view_under(height, hero, is_box), smaller, is_fitted=True, is_beside=True)


def _room_over(size: ViewSize, has_emblem: bool = False) -> int:
    """Gives the most height that words may have over that land, with the space above them."""
    extent = EXTENTS[size]
    return MOST_HEIGHT - (extent.emblem_room if has_emblem else extent.room)


def _view_under(height: int, hero: Hero, is_box: bool, has_emblem: bool = False) -> View:
    if hero.height or (not is_box and height <= _room_over("tall", has_emblem) + _GIVE):
        return View("tall", has_emblem=has_emblem)
    return View("low", has_emblem=has_emblem and height <= _room_over("low", has_emblem) + _GIVE)


def _fitting(hero: Hero, blocks: list[Block], column: Column, logo_height: int) -> list[Block]:
    """Leaves in the article what there is no room for, beginning with what matters least."""
    if hero.height:
        return blocks
    for role in _EXTRAS:
        if _height(hero, blocks, column) + logo_height > _room_over("low"):
            blocks = [block for block in blocks if block.role is not role]
    # A logo would rather shrink than be left with no words.
    room = _room_over("low") + _GIVE - min(logo_height, _LEAST_LOGO // 2)
    texts = [block for block in blocks if block.role is Role.TEXT and not block.logos]
    buttons = [block for block in blocks if block.role is Role.BUTTONS]
    for spare in reversed([*texts, *buttons[1:]]):
        if _height(hero, blocks, column) > room:
            blocks = [block for block in blocks if block is not spare]
    return blocks


def _with_one_row_of_badges(blocks: list[Block], column: Column, page: HeroPage) -> list[Block]:
    """Leaves all the badges in the article unless they make one row."""
    rows = [block for block in blocks if block.role is Role.BADGES]
    if len(rows) == 1 and not _line_breaks(rows[0]):
        sizes = [size_of(each, page) for each in rows[0].inside if each.tag in ("img", "svg")]
        if (
            sum((size.width if size.is_known else _USUAL_BADGE) + 6 for size in sizes)
            <= column.width
        ):
            return blocks
    return [block for block in blocks if block.role is not Role.BADGES]


def _height(hero: Hero, blocks: list[Block], column: Column) -> int:
    """Estimates the height of all but a logo from the page."""
    title, tagline = (
        Block(Role.TITLE, 0, 0, hero.title or ""),
        Block(Role.TEXT, 0, 0, hero.tagline or ""),
    )
    height = _ABOVE + sum(_height_of(block, column) for block in [title, tagline, *blocks])
    if hero.image and hero.align == "center":
        height += _GIVEN_LOGO

    labels = [action.text for action in hero.actions or ()]
    if isinstance(hero.command, tuple):  # tabs have a row of their own
        height += _TABS
    else:
        labels += hero.commands
    for block in blocks:
        if block.role is Role.BUTTONS:
            labels += block.text.split(maxsplit=len(block.links) - 1)  # one for each link
        elif block.role is Role.CAPTION:
            labels.append(block.text)
    width = sum(_BUTTON_LETTER * width_of(label) + _BUTTON_PADDING for label in labels)
    return height + (_GAP + _BUTTONS * ceil(width / column.width) if labels else 0)


def _height_of(block: Block, column: Column) -> int:
    letters = width_of(block.text)
    if block.role is Role.TITLE and letters:
        size = column.long_title if letters > LONG_TITLE else column.title
        lines = ceil(0.52 * size * letters / column.width) + _line_breaks(block)
        return round(1.1 * size * lines)
    if block.role is Role.TEXT and letters:
        measure = min(column.width, 44 * column.text)
        lines = ceil(0.47 * column.text * letters / measure) + _line_breaks(block)
        return _GAP + round(1.45 * column.text * lines)
    if block.role in (*_EXTRAS, Role.LABEL):
        return _GAP + _SMALL_LINE * max(ceil(7 * letters / column.width), 1)
    return 0


def _line_breaks(block: Block) -> int:
    """Counts them, but not one that only ends the line of a logo."""
    return 0 if block.logos else sum(each.tag == "br" for each in block.inside)
