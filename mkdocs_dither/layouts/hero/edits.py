"""Makes a built page's hero, from the front matter and from the page's own opening."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document, Edit, Element, Insert, Move, Remove
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of, can_move
from mkdocs_dither.layouts.hero.hiding import hides_itself, is_hidden
from mkdocs_dither.layouts.hero.markup import is_cover, land_for, surround
from mkdocs_dither.layouts.hero.opening import first_blocks, opening_of, title_among
from mkdocs_dither.layouts.hero.places import spanning_place
from mkdocs_dither.layouts.hero.title import is_stock, title_markup, worth_showing
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.themes import THEMES

_ROW_CLASSES = {Role.BUTTONS: "dither-actions", Role.BADGES: "dither-badges"}


@dataclass(frozen=True)
class MadeHero:
    edits: list[Edit]
    view: View


@dataclass(frozen=True)
class NoHero:
    reason: str  # completes "The page has no hero, because ..."


def hero_edits(
    document: Document,
    hero: Hero,
    theme: str,
    title: str = "",
    stylesheets: Iterable[str] = (),
    site_name: str = "",
) -> MadeHero | NoHero:
    """The links of `hero` must be addresses already.

    The page's `title` or the `site_name` is shown if the author wrote no heading. `stylesheets`
    is the text of the site's own, which may hide the heading.
    """
    marked = document.first_of(THEMES[theme].article)
    article = marked or document.whole_body()
    heading = document.find("h1", article)
    hidden = heading if heading and is_hidden(heading, document, stylesheets) else None
    shown = (b for b in blocks_of(document, article) if not hidden or b.start != hidden.start)
    if heading and not marked:  # what stands above it may be the site's header
        shown = (replace(b, wrappers=()) for b in shown if b.start >= heading.start)
    blocks = first_blocks(shown)
    in_place = blocks[0].start if blocks and not marked else article.inner_start
    place, at = spanning_place(document, theme, article) or (None, in_place)

    stock = blocks.pop(0) if blocks and is_stock(document, blocks[0], theme) else None
    taken = _taken(hero, blocks)
    is_empty = all(block.role is Role.UNSEEN for block in blocks_of(document, article))
    # There is never a second h1. Beside the author's, a given title is only large text.
    may_be_heading = len(document.find_all("h1")) == bool(stock)
    if any(block.role is Role.TITLE for block in taken):
        text = ""
    elif hero.title or not may_be_heading or (is_empty and not hero.has_content):
        text = hero.title or ""
    else:
        has_logo = any(block.logo for block in taken)
        text = worth_showing(stock.text if stock else title, site_name, has_logo)
    if not (text or taken or hero.has_content):
        return NoHero(_why_none(article, is_empty))

    made: list[str | Edit] = []
    if text:
        made.append(title_markup(text, "h1" if may_be_heading else "p", stock))
    if stock and text:
        made.append(Remove(stock.start, stock.end))
    elif stock:
        made += ['<div class="dither-unseen">', Move(stock.start, stock.end, at), "</div>"]
    logos = _leading_logos(taken)
    view = View(land_for(hero, text, taken, place))
    before, after = surround(hero, place, theme, view)
    parts = [
        before,
        *_moves(document, logos, at, hidden),
        *made,
        *_moves(document, taken[len(logos) :], at, hidden),
        after,
    ]
    return MadeHero([Insert(at, part) if isinstance(part, str) else part for part in parts], view)


def _why_none(article: Element, is_empty: bool) -> str:
    if not is_empty:
        return "it opens with no title, logo or lead. Give `hero` a `title`"
    if any(child.text.strip() for child in article.children if hides_itself(child)):
        return "a script reveals its text, as on an encrypted page. Give `hero` a `title`"
    return "its template shows no Markdown. Give `hero` a `title`, or use `dither-panel` there"


def _taken(hero: Hero, blocks: list[Block]) -> list[Block]:
    if not hero.has_content and not is_cover(hero):
        return opening_of(blocks)
    title = title_among(blocks)
    return [title] if title and hero.title in (None, title.text) else []


def _leading_logos(taken: list[Block]) -> list[Block]:
    """They stand above a title that the page did not give, unless that would split a wrapper."""
    logos = list(takewhile(lambda block: block.role is Role.PICTURE, taken))
    rest = taken[len(logos) :]
    wrappers = [{each.start for block in part for each in block.wrappers} for part in (logos, rest)]
    return logos if wrappers[0].isdisjoint(wrappers[1]) else []


def _moves(
    document: Document, taken: list[Block], at: int, hidden: Element | None
) -> list[str | Edit]:
    """A wrapper that would be left empty goes along, as styles and anchors may depend on it."""
    starts = {block.start for block in taken}

    def is_emptied(wrapper: Element) -> bool:
        inside = blocks_of(document, wrapper)
        return (
            all(block.start in starts or block.role is Role.UNSEEN for block in inside)
            and wrapper.inner_end < wrapper.end
            and can_move(document, wrapper.start, wrapper.end)
            and not (hidden and wrapper.start < hidden.start < wrapper.end)
        )

    parts: list[str | Edit] = []
    moved = set()
    for block in taken:
        opening = f'<div class="{_classes(block)}">'
        wrapper = next(filter(is_emptied, block.wrappers), None)
        if not wrapper:
            parts += [opening, Move(block.start, block.end, at), "</div>"]
            continue
        if wrapper.start not in moved:
            moved.add(wrapper.start)
            parts.append(Move(wrapper.start, wrapper.end, at))
        parts += [Insert(block.start, opening), Insert(block.end, "</div>")]
    return parts


def _classes(block: Block) -> str:
    if block.role is Role.RULE:  # the ridge divides the page now
        return "dither-unseen"
    names = ["dither-part", _ROW_CLASSES.get(block.role), "dither-logo" if block.logo else None]
    return " ".join(name for name in names if name)
