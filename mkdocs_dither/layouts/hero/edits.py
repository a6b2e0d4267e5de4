"""Makes a built page's hero, from the front matter and from the page's own opening."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of, can_move
from mkdocs_dither.layouts.hero.hiding import is_hidden
from mkdocs_dither.layouts.hero.land import LandSize
from mkdocs_dither.layouts.hero.opening import first_blocks, opening_of, title_among
from mkdocs_dither.layouts.hero.places import PLACES, spanning_place
from mkdocs_dither.layouts.hero.surround import is_cover, land_for, surround
from mkdocs_dither.markup.document import Document, Edit, Element, Insert, Move, Remove
from mkdocs_dither.options.hero import Hero
from mkdocs_dither.themes import THEMES

# What MkDocs calls a home page that has no title. Beside a logo it says nothing.
_PLACEHOLDER_TITLES = ("Home", "Index")
_ROW_CLASSES = {Role.BUTTONS: "dither-actions", Role.BADGES: "dither-badges"}


@dataclass(frozen=True)
class MadeHero:
    edits: list[Edit]
    land: LandSize


@dataclass(frozen=True)
class NoHero:
    reason: str  # completes "The page has no hero, because ..."


def hero_edits(
    document: Document, hero: Hero, theme: str, title: str = "", stylesheets: Iterable[str] = ()
) -> MadeHero | NoHero:
    """The links of `hero` must be addresses already.

    `title` is shown if the page has no heading at all. `stylesheets` is the text of the site's
    own, which may hide the heading.
    """
    marked = next(filter(None, map(document.find, THEMES[theme].article)), None)
    article = marked or document.whole_body()
    heading = document.find("h1", article)
    hidden = heading if heading and is_hidden(heading, document, stylesheets) else None
    shown = (b for b in blocks_of(document, article) if not hidden or b.start != hidden.start)
    if heading and not marked:  # what stands above it may be the site's header
        shown = (replace(b, wrappers=()) for b in shown if b.start >= heading.start)
    blocks = first_blocks(shown)
    in_place = blocks[0].start if blocks and not marked else article.inner_start
    place, at = spanning_place(document, theme, article) or (None, in_place)
    own_title = title_among(blocks)
    is_stock = bool(own_title and _is_stock(document, own_title, theme))

    if hero.has_content or is_cover(hero):
        taken = [own_title] if own_title and hero.title in (None, own_title.text) else []
    else:
        taken = opening_of(blocks)
    has_logo = any(block.has_logo for block in taken)
    is_empty = all(block.role is Role.UNSEEN for block in blocks_of(document, article))
    has_h1 = document.find("h1") is not None

    parts: list[str | Edit] = []
    if hero.title and not taken:
        if own_title and own_title.element and is_stock:
            parts += [Remove(own_title.start, own_title.end), _title(hero.title, own_title.element)]
        else:
            parts.append(_title(hero.title, None, "p" if has_h1 else "h1"))
    elif title and not has_h1 and not has_logo and (hero.has_content or not is_empty):
        parts.append(_title(title, None))
    if own_title in taken and is_stock and has_logo:
        taken = _logo_first(taken)
    parts += _moves(document, taken, at, hidden, own_title if is_stock and has_logo else None)
    if not parts and not hero.has_content:
        opens = "shows no Markdown" if is_empty else "opens with no title, logo or lead"
        return NoHero(f"it {opens}. Give `hero` a `title`, or use `dither-panel` in a template")

    land = land_for(hero, taken, place)
    before, after = surround(hero, place, theme, land)
    listed = [before, *parts, after]
    return MadeHero([Insert(at, part) if isinstance(part, str) else part for part in listed], land)


def _is_stock(document: Document, title: Block, theme: str) -> bool:
    """Whether the theme made this heading, for a page whose Markdown has none."""
    selector = PLACES[theme].page_title if theme in PLACES else ""
    repeated = document.find(selector) if selector else None
    assert title.element
    return bool(
        repeated
        and not title.wrappers
        and not title.element.children
        and title.element.attributes in ({}, {"id": "__skip"})  # the id is Zensical's
        and " ".join(repeated.text.split()) == title.text
    )


def _logo_first(taken: list[Block]) -> list[Block]:
    """The theme puts its heading above everything, where the author had put the logo."""
    title, *rest = taken
    return [rest[0], title, *rest[1:]] if rest and rest[0].role is Role.PICTURE else taken


def _title(text: str, replaced: Element | None, tag: str = "h1") -> str:
    anchor = replaced.attributes.get("id") if replaced else None
    named = f' id="{escape(anchor)}"' if anchor else ""
    return f'<{tag} class="dither-title"{named}>{escape(text)}</{tag}>'


def _moves(
    document: Document, taken: list[Block], at: int, hidden: Element | None, stock: Block | None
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
        unspoken = block is stock and block.text in _PLACEHOLDER_TITLES
        opening = f'<div class="{"dither-unseen" if unspoken else _classes(block)}">'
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
    names = ["dither-part", _ROW_CLASSES.get(block.role), block.has_logo and "dither-logo"]
    return " ".join(name for name in names if name)
