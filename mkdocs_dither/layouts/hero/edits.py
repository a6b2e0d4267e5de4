"""Makes a built page's hero: from its options, from its opening, or from a block marked as one."""

from html import escape
from typing import NamedTuple

from mkdocs_dither.colour.css.hiding import hides_itself
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document, Edit, Element, Move, Remove
from mkdocs_dither.layouts.hero.article import Article
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of, can_move
from mkdocs_dither.layouts.hero.box import boxed
from mkdocs_dither.layouts.hero.contents import contents_of
from mkdocs_dither.layouts.hero.markup import buttons_markup, command_markup, tagline_markup
from mkdocs_dither.layouts.hero.measures import title_classes
from mkdocs_dither.layouts.hero.moves import (
    PRIMARY,
    Part,
    button_tags,
    emptied_wrappers,
    logo_tags,
    moved,
)
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.hero.places import IN_ARTICLE, IN_TEMPLATE, Spot, spot_for, start_tag
from mkdocs_dither.layouts.hero.room import Fit, fit, is_taken, view_for
from mkdocs_dither.layouts.sky.view import View


class MadeHero(NamedTuple):
    edits: list[Edit]
    view: View
    at: int  # where it stands


class NoHero(NamedTuple):
    reason: str  # completes "The page has no hero, because ..."


def hero_edits(
    document: Document, article: Article, asked: Hero, page: HeroPage
) -> MadeHero | NoHero:
    """Makes the hero that the options ask for. Its links must be addresses already."""
    if not asked.has_content and (reason := _why_empty(document, article.element, page)):
        return NoHero(reason)
    contents = contents_of(document, article, asked, page)
    hero = contents.hero
    if not (contents.taken or hero.has_content):
        return NoHero("it opens with no title, logo or lead. Give `hero` a `title`")
    spot = spot_for(document, page.theme, article.element, article.start)
    is_box = spot.place == IN_ARTICLE
    if is_taken(asked):
        fitted = fit(hero, contents.taken, is_box, page)
    else:
        fitted = Fit(contents.taken, view_for(hero, contents.taken, is_box, page))
    taken = fitted.blocks
    tags = {**button_tags(taken), **logo_tags(document, taken, fitted.logo)}

    def moves(*roles: Role) -> list[Part]:
        blocks = (block for block in taken if block.role in roles)
        return [part for block in blocks for part in moved(block, spot.at, tags)]

    buttons = [*moves(Role.BUTTONS), buttons_markup(hero, icon_markup=page.icon_markup)]
    command = command_markup(hero.command, document)
    actions = [*buttons, command]
    if caption := moves(Role.CAPTION):  # after a button, it would seem to be that button's
        actions = ['<div class="dither-captioned">', *caption, command, "</div>", *buttons]
    words = [
        *moves(Role.LABEL),
        *_title(document, hero.title, contents.replaced, spot.at),
        *moves(Role.TITLE, Role.TEXT),
        tagline_markup(hero.tagline),
        *_row(*actions),
        *moves(Role.VERSION, Role.LINKS),
        *moves(Role.BADGES, Role.RULE),
        *(Remove(block.start, block.end) for block in taken if block.role is Role.COMMAND),
    ]
    edits, view = boxed(document, hero, fitted, moves(Role.PICTURE), words, spot, page)
    return MadeHero(edits + emptied_wrappers(document, taken + contents.replaced), view, spot.at)


def marked_hero_edits(
    document: Document, article: Article, marked: Element, hero: Hero, page: HeroPage
) -> MadeHero | NoHero:
    """Makes a hero of the block of class `dither-hero`, whatever it holds."""
    if not marked.is_closed or not can_move(document, marked.start, marked.end):
        return NoHero("its `dither-hero` block does not end where it should. Check its end tags")
    if marked.start <= article.element.start < marked.end:
        return NoHero("its `dither-hero` block holds the whole article. Mark a block inside that")
    replaced = []
    is_below_text = any(block.end <= marked.start for block in article.blocks)
    if not article.element.start < marked.start < article.element.end:  # it is a template's own
        spot = Spot(IN_TEMPLATE, marked.start)
    elif is_below_text or document.find_between("h2, h3", article.start, marked.start):
        spot = Spot(IN_ARTICLE, marked.start)
    else:
        spot = spot_for(document, page.theme, article.element, marked.start)
        replaced = [article.stock] if article.stock else []

    classes = " ".join("dither-own" if name == "dither-hero" else name for name in marked.classes)
    words = [
        *_title(document, hero.title, replaced, spot.at),
        tagline_markup(hero.tagline),
        start_tag(marked, {"class": classes}),
        Remove(marked.start, marked.inner_start),
        Move(marked.inner_start, marked.end, spot.at),
        *_row(
            buttons_markup(hero, not document.find(PRIMARY, marked), page.icon_markup),
            command_markup(hero.command, document),
        ),
    ]
    inside = [block for block in blocks_of(document, marked) if block.role is not Role.UNSEEN]
    fitted = Fit(inside, view_for(hero, inside, spot.place == IN_ARTICLE, page))
    return MadeHero(*boxed(document, hero, fitted, [], words, spot, page), spot.at)


def _why_empty(document: Document, article: Element, page: HeroPage) -> str:
    """Says why an article that shows nothing is to have no hero, if that is so."""
    if any(block.role is not Role.UNSEEN for block in blocks_of(document, article)):
        return ""
    if any(child.text.strip() for child in article.children if hides_itself(child)):
        return "a script reveals its text, as on an encrypted page. Give `hero` a `title`"
    if page.has_own_template:
        return 'its template shows no Markdown. Give `hero` a `title`, or use class="dither-hero"'
    return ""


def _title(document: Document, text: str | None, replaced: list[Block], at: int) -> list[Part]:
    """Writes a title in place of `replaced`. With none, a logo speaks, and they are only heard."""
    if not text:
        moves = [Move(block.start, block.end, at) for block in replaced]
        return ['<div class="dither-unseen">', *moves, "</div>\n"] if moves else []
    elements = [block.element for block in replaced if block.element]
    # There is never a second h1. Beside the author's, a title is only large text.
    is_heading = any(each.tag == "h1" for each in elements) or not document.find("h1")
    tag = "h1" if is_heading else "p"
    classes = " ".join(["dither-title", *title_classes(text)])
    anchors = [each.attributes["id"] for each in elements if "id" in each.attributes]
    anchor = f' id="{escape(anchors[-1])}"' if anchors else ""
    title = f'<{tag} class="{classes}"{anchor}>{escape(text)}</{tag}>\n'
    return [title, *(Remove(block.start, block.end) for block in replaced)]


def _row(*parts: Part) -> list[Part]:
    return ['<div class="dither-actions">', *parts, "</div>"] if any(parts) else []
