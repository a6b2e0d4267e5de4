"""Chooses how much land a hero has room for under its words."""

from math import ceil

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.images import LookAt, logo_height
from mkdocs_dither.layouts.sky.view import View

# All in CSS px. Below this height a hero is a cover: a title over a low band of land.
COVER_BELOW = 400
_SLIM_BELOW = 220
# The tallest words with which a hero is at most 480 px high, over each land and with an emblem.
_OVER_TALL, _OVER_TALL_EMBLEM, _OVER_LOW_EMBLEM = 234, 188, 300
# What words.css gives each part, with its margin, in a window 1440 px wide.
_GAP, _LOGO, _TITLE_LINE, _TEXT_LINE, _ACTIONS, _SMALL_ROW = 30, 110, 66, 30, 64, 40
_TITLE_LETTERS, _TEXT_LETTERS = 32, 72  # to a line


def is_cover(hero: Hero) -> bool:
    return isinstance(hero.height, int) and hero.height < COVER_BELOW


def view_for(
    hero: Hero, blocks: list[Block], is_box: bool, has_emblem: bool, look_at: LookAt
) -> View:
    """Chooses the view. `blocks` come from the page, and a box stands in the article."""
    if isinstance(hero.height, int) and is_cover(hero):
        return View("slim" if hero.height < _SLIM_BELOW else "low", hero.sky, has_emblem)
    if hero.height:
        return View("tall", hero.sky, has_emblem)
    given = [Block(Role.TITLE, 0, 0, hero.title or ""), Block(Role.TEXT, 0, 0, hero.tagline or "")]
    height = sum(map(_height_of, [*blocks, *given]))
    height += max((logo_height(b.logos[0], look_at) + _GAP for b in blocks if b.logos), default=0)
    height += _LOGO * bool(hero.image and hero.align == "center")
    roles = {block.role for block in blocks}
    height += _ACTIONS * bool(hero.actions or hero.command or {Role.BUTTONS, Role.COMMAND} & roles)
    if is_box or height > (_OVER_TALL_EMBLEM if has_emblem else _OVER_TALL):
        return View("low", hero.sky, has_emblem and height <= _OVER_LOW_EMBLEM)
    return View("tall", hero.sky, has_emblem)


def _height_of(block: Block) -> int:
    if block.role is Role.TITLE:
        return _TITLE_LINE * ceil(len(block.text) / _TITLE_LETTERS)
    if block.role is Role.TEXT:
        return _TEXT_LINE * ceil(len(block.text) / _TEXT_LETTERS)
    return _SMALL_ROW * (block.role in (Role.BADGES, Role.LINKS, Role.VERSION))
