"""Puts a hero's words in its box, with its image and its picture."""

from mkdocs_dither.colour.scheme import SkyChoice
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document, Edit, Insert
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.images import image_markup, is_screenshot
from mkdocs_dither.layouts.hero.measures import width_of
from mkdocs_dither.layouts.hero.moves import Part, is_pair
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.hero.places import PLACES, Spot, skip_link_edits
from mkdocs_dither.layouts.hero.room import Fit, is_cover
from mkdocs_dither.layouts.sky.view import View

HERO_ID = "dither-hero"
_MOST_CENTRED = 110  # letters, or three lines on a phone; a longer pitch is set left there


def boxed(
    document: Document,
    hero: Hero,
    fit: Fit,
    logo: list[Part],
    words: list[Part],
    spot: Spot,
    page: HeroPage,
) -> tuple[list[Edit], View]:
    """Returns the edits that make the hero, and its view. `logo` is one taken from the page."""
    image = screenshot = ""
    view = fit.view._replace(sky=hero.sky, picture=page.picture)
    if hero.image and not is_cover(hero) and is_screenshot(hero.image, page.look_at):
        screenshot = image_markup(hero.image, page.look_at, as_screenshot=True)
        if hero.align == "center":
            view = view._replace(size="stage")
    else:
        if hero.image:
            image = image_markup(hero.image, page.look_at, as_screenshot=False)
        if hero.sky == "auto":
            view = view._replace(sky=_sky_for(document, hero, fit.blocks, page))

    place = PLACES[spot.place]
    classes = f"dither-words {place.classes}".strip()
    if fit.is_beside:
        words = ['<div class="dither-beside">', *words, "</div>"]
    parts = [
        f'{place.above}<div class="dither-hero" id="{HERO_ID}"{_marks(hero, fit, spot)}>',
        view.plate(),
        f'<div class="{classes}"{place.attributes}>{image}<div class="dither-veiled">',
        *logo,
        *words,
        f"</div>{screenshot}</div>{_strut(hero)}</div>\n",
    ]
    edits = [Insert(spot.at, part) if isinstance(part, str) else part for part in parts if part]
    return edits + skip_link_edits(document, spot.place, HERO_ID), view


def _marks(hero: Hero, fit: Fit, spot: Spot) -> str:
    """Writes the attributes by which the stylesheet lays the hero out."""
    if hero.height == "screen":
        size = "screen"
    elif is_cover(hero):
        size = "cover"
    else:
        size = "fitted" if fit.is_fitted and not hero.height else "full"
    marks = f' data-place="{spot.place}" data-align="{hero.align}" data-size="{size}"'
    texts = [hero.tagline or "", *(each.text for each in fit.blocks if each.role is Role.TEXT)]
    return f"{marks} data-prose" if max(map(width_of, texts)) > _MOST_CENTRED else marks


def _strut(hero: Hero) -> str:
    """Holds the hero open by an empty drawing: a strict Content-Security-Policy forbids `style`."""
    if not isinstance(hero.height, int):
        return ""
    size = f'viewBox="0 0 1 {hero.height}" width="1"'
    return f'<svg class="dither-strut" {size} aria-hidden="true"></svg>'


def _sky_for(document: Document, hero: Hero, blocks: list[Block], page: HeroPage) -> SkyChoice:
    """Chooses the sky that a logo was drawn for, if it has only one version."""
    if image := hero.image:
        if image.light and image.dark:
            return "auto"
        return "night" if image.dark or page.look_at(image.light).is_pale else "day"
    has_single = any(block.logos and not is_pair(document, block) for block in blocks)
    return "day" if has_single else "auto"
