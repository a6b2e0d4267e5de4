"""The markup round a hero's title: what the front matter says, and the land."""

from html import escape
from math import ceil

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.places import Place
from mkdocs_dither.layouts.sky.view import View, ViewSize

# All in CSS px. Below this height a hero is a cover: a title over a low band of land.
COVER_BELOW = 400
_SLIM_BELOW = 220
# Taller words, over the full land, would push the navigation off a 900 px screen.
_MOST_WORDS = 350
# What words.css gives each part, with its margin, in a window 1440 px wide.
_LOGO, _TITLE_LINE, _TEXT_LINE, _ROW = 130, 76, 36, 60
_TITLE_LETTERS, _TEXT_LETTERS = 34, 76  # to a line


def is_cover(hero: Hero) -> bool:
    return isinstance(hero.height, int) and hero.height < COVER_BELOW


def land_for(hero: Hero, title: str, taken: list[Block], place: Place | None) -> ViewSize:
    if isinstance(hero.height, int) and is_cover(hero):
        return "slim" if hero.height < _SLIM_BELOW else "low"
    given = [Block(Role.TITLE, 0, 0, title), Block(Role.TEXT, 0, 0, hero.tagline or "")]
    image = _LOGO if hero.image and hero.align == "center" else 0
    height = sum(map(_height_of, [*taken, *given])) + image + _ROW * bool(hero.actions)
    is_crowded = height > _MOST_WORDS
    return "low" if is_crowded or (not place and not hero.height) else "tall"


def _height_of(block: Block) -> int:
    logo = _LOGO if block.logo else 0
    if block.role is Role.TITLE:
        return logo + _TITLE_LINE * ceil(len(block.text) / _TITLE_LETTERS)
    if block.role is Role.TEXT:
        return logo + _TEXT_LINE * ceil(len(block.text) / _TEXT_LETTERS)
    return 0 if block.role is Role.RULE else logo or _ROW


def surround(hero: Hero, place: Place | None, theme: str, view: View) -> tuple[str, str]:
    """The markup before the title, and after whatever comes from the page."""
    size = "screen" if hero.height == "screen" else "cover" if is_cover(hero) else "full"
    words = place or Place("")
    image = (
        f'<img class="dither-image" src="{escape(hero.image.light)}" alt="">' if hero.image else ""
    )
    tagline = f'<p class="dither-part">{escape(hero.tagline)}</p>' if hero.tagline else ""
    links = " ".join(f'<a href="{escape(a.link)}">{escape(a.text)}</a>' for a in hero.actions)
    actions = f'<p class="dither-part dither-actions">{links}</p>' if links else ""
    # An empty drawing holds the hero open: a strict Content-Security-Policy forbids `style`.
    strut = (
        f'<svg class="dither-strut" viewBox="0 0 1 {hero.height}" width="1" aria-hidden="true">'
        "</svg>"
    )
    return (
        f'<div class="dither-hero" data-place="{theme if place else "article"}"'
        f' data-align="{hero.align}" data-size="{size}">'
        f'<div class="{f"dither-words {words.classes}".strip()}"'
        f"{f' {words.attributes}'.rstrip()}>{image}<div>",
        f"{tagline}{actions}</div></div>{strut if isinstance(hero.height, int) else ''}"
        f"{view.plate()}</div>",
    )
