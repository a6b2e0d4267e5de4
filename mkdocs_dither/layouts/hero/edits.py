"""Makes a built page's hero: from its options, from its opening, or from a block marked as one."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from mkdocs_dither.colour.css.hiding import hides_itself
from mkdocs_dither.colour.schemes.scheme import SkyChoice
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document, Edit, Element, Insert, Move, Remove
from mkdocs_dither.layouts.hero import markup
from mkdocs_dither.layouts.hero.article import Article
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of, can_move
from mkdocs_dither.layouts.hero.images import Look, LookAt, image_markup, is_screenshot
from mkdocs_dither.layouts.hero.moves import Part, emptied_wrappers, is_pair, moved
from mkdocs_dither.layouts.hero.opening import opening_of, title_among
from mkdocs_dither.layouts.hero.places import (
    IN_ARTICLE,
    IN_TEMPLATE,
    place_for,
    skip_link_edits,
    start_tag,
)
from mkdocs_dither.layouts.hero.room import is_cover, view_for
from mkdocs_dither.layouts.hero.title import is_stock, title_markup, worth_showing
from mkdocs_dither.layouts.sky.view import View

_UNDER_ACTIONS = (Role.VERSION, Role.LINKS, Role.BADGES, Role.RULE)


class HeroPage(NamedTuple):
    """Holds what a hero needs to know of its page, besides the markup."""

    theme: str
    title: str = ""
    site_name: str = ""
    description: str = ""  # the tagline, if its opening has no lead
    has_markdown: bool = True
    has_own_template: bool = False
    has_emblem: bool = False
    picture: str = ""  # the key of the one picture that it shows; empty if that rotates
    look_at: LookAt = lambda _: Look()


@dataclass(frozen=True)
class MadeHero:
    edits: list[Edit]
    view: View
    at: int  # where it stands


@dataclass(frozen=True)
class NoHero:
    reason: str  # completes "The page has no hero, because ..."


def hero_edits(
    document: Document, article: Article, hero: Hero, page: HeroPage
) -> MadeHero | NoHero:
    """Makes the hero that the options ask for. Its links must be addresses already."""
    if not hero.has_content and (reason := _why_empty(document, article.element, page)):
        return NoHero(reason)
    place, at = place_for(document, page.theme, article.element, article.start)
    stock = _stock_heading(document, article.blocks, hero, page)
    blocks = [block for block in article.blocks if block is not stock]
    if hero.has_content or is_cover(hero):
        title = title_among(blocks)
        taken = [title] if title and hero.title in (None, title.text) else []
    else:
        taken = opening_of(blocks, hero.command)
        hero = _completed(hero, taken, article, page)

    # There is never a second h1. Beside the author's, a given title is only large text.
    may_be_heading = len(document.find_all("h1")) == bool(stock)
    if any(block.role is Role.TITLE for block in taken):
        hero = replace(hero, title=None)
    elif may_be_heading and not hero.title:
        has_logo = any(block.logos for block in taken)
        title_text = worth_showing(stock.text if stock else page.title, page.site_name, has_logo)
        hero = replace(hero, title=title_text)
    if not (taken or hero.has_content):
        return NoHero("it opens with no title, logo or lead. Give `hero` a `title`")

    def moves(*roles: Role) -> list[Part]:
        chosen = (block for block in taken if block.role in roles)
        return [part for block in chosen for part in moved(document, block, at, page.look_at)]

    parts = [
        *moves(Role.PICTURE),
        *_title(hero.title, may_be_heading, stock, at),
        *moves(Role.TITLE, Role.TEXT),
        markup.tagline_markup(hero.tagline),
        *_actions(document, hero, moves(Role.BUTTONS), moves(Role.CAPTION)),
        *(part for role in _UNDER_ACTIONS for part in moves(role)),
        *(Remove(block.start, block.end) for block in taken if block.role is Role.COMMAND),
    ]
    made = _assembled(document, hero, page, taken, parts, place, at)
    return replace(made, edits=made.edits + emptied_wrappers(document, taken))


def marked_hero_edits(
    document: Document, article: Article, marked: Element, hero: Hero, page: HeroPage
) -> MadeHero | NoHero:
    """Makes a hero of the block of class `dither-hero`, whatever it holds."""
    if not marked.is_closed or not can_move(document, marked.start, marked.end):
        return NoHero("its `dither-hero` block does not end where it should. Check its end tags")
    stock = _stock_heading(document, article.blocks, hero, page)
    if marked.start <= article.element.start < marked.end:
        return NoHero("its `dither-hero` block holds the whole article. Mark a block inside that")
    above = [each for each in article.blocks if each is not stock and each.end <= marked.start]
    if not article.element.start < marked.start < article.element.end:  # it is a template's own
        place, at, stock = IN_TEMPLATE, marked.start, None
    elif above or document.find_between("h2, h3", article.start, marked.start):
        place, at, stock = IN_ARTICLE, marked.start, None
    else:
        place, at = place_for(document, page.theme, article.element, marked.start)
    classes = " ".join("dither-own" if name == "dither-hero" else name for name in marked.classes)
    parts = [
        *_title(hero.title, len(document.find_all("h1")) == bool(stock), stock, at),
        markup.tagline_markup(hero.tagline),
        start_tag(marked, **{"class": classes}),
        Remove(marked.start, marked.inner_start),
        Move(marked.inner_start, marked.end, at),
        *_actions(document, hero, [], []),
    ]
    inside = [block for block in blocks_of(document, marked) if block.role is not Role.UNSEEN]
    return _assembled(document, hero, page, inside, parts, place, at)


def _assembled(
    document: Document,
    hero: Hero,
    page: HeroPage,
    blocks: list[Block],
    words: list[Part],
    place: str,
    at: int,
) -> MadeHero:
    """Puts the words, which show `blocks` of the page, in a box with the image and the picture."""
    logo = screenshot = ""
    if hero.image and not is_cover(hero) and is_screenshot(hero.image, page.look_at):
        screenshot = image_markup(hero.image, page.look_at, as_screenshot=True)
    elif hero.image:
        logo = image_markup(hero.image, page.look_at, as_screenshot=False)
    has_emblem = page.has_emblem and not hero.image and not any(block.logos for block in blocks)
    view = view_for(hero, blocks, place == IN_ARTICLE, has_emblem, page.look_at)
    if screenshot and hero.align == "center":
        view = view._replace(size="stage")
    elif hero.sky == "auto" and not screenshot:
        view = view._replace(sky=_sky_for(document, hero, blocks, page))
    view = view._replace(picture=page.picture)
    before, after = markup.box_markup(hero, place, view, logo, screenshot)
    parts = filter(None, [before, *words, after])
    edits = [Insert(at, part) if isinstance(part, str) else part for part in parts]
    return MadeHero(edits + skip_link_edits(document, place, markup.HERO_ID), view, at)


def _sky_for(document: Document, hero: Hero, blocks: list[Block], page: HeroPage) -> SkyChoice:
    """Chooses the sky that a logo was drawn for, if it has only one version."""
    if image := hero.image:
        if image.light and image.dark:
            return "auto"
        return "night" if image.dark or page.look_at(image.light).is_pale else "day"
    has_single = any(block.logos and not is_pair(document, block) for block in blocks)
    return "day" if has_single else "auto"


def _why_empty(document: Document, article: Element, page: HeroPage) -> str:
    """Says why an article that shows nothing is to have no hero, if that is so."""
    if any(block.role is not Role.UNSEEN for block in blocks_of(document, article)):
        return ""
    if any(child.text.strip() for child in article.children if hides_itself(child)):
        return "a script reveals its text, as on an encrypted page. Give `hero` a `title`"
    if page.has_own_template:
        return 'its template shows no Markdown. Give `hero` a `title`, or use class="dither-hero"'
    return ""


def _stock_heading(
    document: Document, blocks: list[Block], hero: Hero, page: HeroPage
) -> Block | None:
    """Returns the heading that the theme wrote, which the hero's title replaces."""
    if hero.title and not page.has_markdown:
        return title_among(blocks)
    return blocks[0] if blocks and is_stock(document, blocks[0], page.theme) else None


def _completed(hero: Hero, taken: list[Block], article: Article, page: HeroPage) -> Hero:
    """Adds the opening's command, and the description if the opening does not say it already."""
    command = next((block.text for block in taken if block.role is Role.COMMAND), hero.command)
    has_lead = any(block.role is Role.TEXT for block in taken)
    said = " ".join(block.text for block in article.blocks).casefold()
    is_said = " ".join(page.description.split()).rstrip(".").casefold() in said
    return replace(hero, command=command, tagline=None if has_lead or is_said else page.description)


def _title(text: str | None, may_be_heading: bool, stock: Block | None, at: int) -> list[Part]:
    if text:
        title = title_markup(text, "h1" if may_be_heading else "p", stock)
        return [title, Remove(stock.start, stock.end)] if stock else [title]
    if stock:
        return ['<div class="dither-unseen">', Move(stock.start, stock.end, at), "</div>\n"]
    return []


def _actions(
    document: Document, hero: Hero, buttons: list[Part], caption: list[Part]
) -> list[Part]:
    command = markup.command_markup(hero.command, document)
    row = [*buttons, markup.buttons_markup(hero), *caption, command]
    return ['<div class="dither-actions">', *row, "</div>"] if any(row) else []
