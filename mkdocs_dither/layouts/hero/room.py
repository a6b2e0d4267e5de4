"""Fits a hero's words, its logo and its land into a height that leaves room for the article."""

from typing import NamedTuple

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import Size, size_of
from mkdocs_dither.layouts.hero.measures import (
    ABOVE,
    ACROSS,
    GAP,
    IN_BOX,
    Column,
    height_of,
    line_breaks,
)
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.sky.surfaces import EXTENTS
from mkdocs_dither.layouts.sky.view import View, ViewSize

# In CSS px.
MOST_HEIGHT = 440  # in a window 1440 px wide, as in hero.css
COVER_BELOW = 400  # a hero that is asked to be lower is a cover: a title over a band of land
_SLIM_BELOW = 220
_GIVE = 12  # words may reach this far into the land's room without seeming to touch it
_LEAST_LOGO, _MOST_LOGO = 96, 270  # heights
_BESIDE_LOGO = 40  # the gap between a logo and the words beside it
_MOST_BESIDE_LOGO = 740  # the width of those words
_USUAL_BADGE, _BETWEEN_BADGES = 120, 6  # the first is the width of one on another host

_LEAST_SCALE = 0.78  # a logo that is shrunk no more than this looks about as large
_EXTRAS = (Role.BADGES, Role.LINKS, Role.VERSION)  # the first are the first to be left out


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


def view_for(hero: Hero, blocks: list[Block], is_box: bool, page: HeroPage) -> View:
    """Chooses the land under words that the author has set out. A box stands in the article."""
    logos = [block.logos[0] for block in blocks if block.logos]
    has_emblem = page.has_emblem and not hero.image and not logos
    if isinstance(hero.height, int) and is_cover(hero):
        return View("slim" if hero.height < _SLIM_BELOW else "low", has_emblem=has_emblem)
    height = height_of(hero, blocks, IN_BOX if is_box else ACROSS)
    if logos:
        height += size_of(logos[0], page).height + GAP
    return _view_under(height, hero, is_box, has_emblem)


def fit(hero: Hero, blocks: list[Block], is_box: bool, page: HeroPage) -> Fit:
    """Chooses the land under words that are taken, and leaves out those that have no room."""
    column = IN_BOX if is_box else ACROSS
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
    least_height = round(_LEAST_SCALE * logo.height)
    blocks = _fitting(hero, blocks, column, least_height + GAP)
    words = height_of(hero, blocks, column) + GAP
    room = _MOST_LOGO if hero.height else _room_over("low") + 2 * _GIVE - words
    smaller = logo.at_most(max(room, least_height))
    if smaller.height <= room:
        view = _view_under(words + smaller.height, hero, is_box)
        return Fit(blocks, view, smaller, is_fitted=True)
    smaller = logo.at_most(max(_room_over("slim") - words, _LEAST_LOGO))
    return Fit(blocks, View("slim"), smaller, is_fitted=True)


def _words_beside(
    logo: Size, hero: Hero, blocks: list[Block], column: Column, is_box: bool, page: HeroPage
) -> Fit | None:
    """Sets the words beside the logo, if that leaves it about as large."""
    most_width = column.width_with_logo - _BESIDE_LOGO - column.least_width
    smaller = logo.at_most(logo.height * most_width // logo.width)
    if smaller.width > most_width or smaller.height < _LEAST_SCALE * logo.height:
        return None
    width = min(column.width_with_logo - smaller.width - _BESIDE_LOGO, _MOST_BESIDE_LOGO)
    narrow = column._replace(width=width)
    blocks = _fitting(hero, _with_one_row_of_badges(blocks, narrow, page), narrow, logo_height=0)
    height = max(height_of(hero, blocks, narrow), ABOVE + smaller.height)
    return Fit(blocks, _view_under(height, hero, is_box), smaller, is_fitted=True, is_beside=True)


def _room_over(size: ViewSize, has_emblem: bool = False) -> int:
    """Gives the most height that words may have over that land, with the space above them."""
    extent = EXTENTS[size]
    return MOST_HEIGHT - (extent.emblem_room if has_emblem else extent.room)


def _view_under(height: int, hero: Hero, is_box: bool, has_emblem: bool = False) -> View:
    if hero.height or (not is_box and height <= _room_over("tall", has_emblem) + _GIVE):
        return View("tall", has_emblem=has_emblem)
    # Only a hero that is taken from the page must keep to its height.
    has_room = hero.has_content or height <= _room_over("low", has_emblem) + _GIVE
    return View("low", has_emblem=has_emblem and has_room)


def _fitting(hero: Hero, blocks: list[Block], column: Column, logo_height: int) -> list[Block]:
    """Leaves in the article what there is no room for, beginning with what matters least."""
    if hero.height:
        return blocks
    for role in _EXTRAS:
        if height_of(hero, blocks, column) + logo_height > _room_over("low"):
            blocks = [block for block in blocks if block.role is not role]
    # A logo would rather shrink than be left with no words.
    room = _room_over("low") + _GIVE - min(logo_height, _LEAST_LOGO // 2)
    texts = [block for block in blocks if block.role is Role.TEXT and not block.logos]
    buttons = [block for block in blocks if block.role is Role.BUTTONS]
    for spare in reversed([*texts, *buttons[1:]]):
        if height_of(hero, blocks, column) > room:
            blocks = [block for block in blocks if block is not spare]
    return blocks


def _with_one_row_of_badges(blocks: list[Block], column: Column, page: HeroPage) -> list[Block]:
    """Leaves all the badges in the article unless they make one row."""
    rows = [block for block in blocks if block.role is Role.BADGES]
    if len(rows) == 1 and not line_breaks(rows[0]):
        sizes = [size_of(each, page) for each in rows[0].inside if each.tag in ("img", "svg")]
        widths = [size.width if size.is_known else _USUAL_BADGE for size in sizes]
        if sum(widths) + _BETWEEN_BADGES * len(widths) <= column.width:
            return blocks
    return [block for block in blocks if block.role is not Role.BADGES]
