"""Decides what a hero says: its title, its pitch and its way onward.

The page's own words come first. What they lack, a home page gets from what the site states.
"""

from dataclasses import dataclass, field, replace

from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.article import Article
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import size_of
from mkdocs_dither.layouts.hero.names import Heading, is_same, kind_of, mentions, split_name
from mkdocs_dither.layouts.hero.opening import ROWS, opening_of, title_among
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.hero.pitch import with_pitch
from mkdocs_dither.layouts.hero.room import is_taken


@dataclass
class Contents:
    hero: Hero  # the options, with whatever they leave open filled in
    taken: list[Block] = field(default_factory=list)  # these move into the hero
    replaced: list[Block] = field(default_factory=list)  # `hero.title` stands in for these


def contents_of(document: Document, article: Article, hero: Hero, page: HeroPage) -> Contents:
    heading = title_among(article.blocks)
    contents = Contents(hero, replaced=[article.stock] if article.stock else [])
    if hero.title:
        _yield_to_title(contents, heading, page)
    else:
        kind = _kind(heading, article, page)
        if is_taken(hero):
            _take_opening(contents, document, article, kind, page)
        elif heading:
            contents.taken.append(heading)
        if heading:
            _settle_heading(contents, heading, kind, article, page)
        else:
            _make_title(contents, document, article, page)
    if page.is_not_found and not page.has_markdown and (hero.title or hero.tagline):
        contents.replaced += [each for each in article.blocks if each.role is Role.TEXT]
    return contents


def _yield_to_title(contents: Contents, heading: Block | None, page: HeroPage) -> None:
    """Takes a heading out of the article if it would only say the given title again."""
    if not heading:
        return
    title = contents.hero.title or ""
    name, pitch = split_name(heading.text)
    if heading.logos or heading.text == title:
        if is_same(heading.text, title):
            contents.taken.append(heading)
            contents.hero = replace(contents.hero, title=None)
    elif page.is_not_found or not page.has_markdown or _repeats(heading.text, title, page.name):
        contents.replaced.append(heading)
    elif is_same(name, title) and contents.hero.tagline is None:
        contents.replaced.append(heading)
        contents.hero = replace(contents.hero, tagline=pitch)


def _repeats(heading: str, title: str, name: str) -> bool:
    """Tells whether it says no more than the title does, as "Kiln documentation" under "Kiln"."""
    if mentions(title, heading):
        return True
    shared = (each for each in (title, name) if mentions(title, each) and mentions(heading, each))
    return any(kind_of(heading, each) is Heading.GREETING for each in shared)


def _kind(heading: Block | None, article: Article, page: HeroPage) -> Heading:
    if not heading or heading.logos or not page.is_home:
        return Heading.TITLE
    if page.repository and is_same(heading.text, page.repository):
        return Heading.TITLE
    lead = next((each.text for each in article.blocks if each.role is Role.TEXT), page.pitch)
    return kind_of(heading.text, page.name, lead, page.nav_titles)


def _take_opening(
    contents: Contents, document: Document, article: Article, kind: Heading, page: HeroPage
) -> None:
    hero = contents.hero
    taken = opening_of(article.blocks, page, hero.commands)
    has_buttons = any(block.role is Role.BUTTONS for block in taken)
    # What stands under "Installation" is no pitch, unless buttons show that it was meant as one.
    is_labelled = kind in (Heading.LABEL, Heading.PHRASE) and not has_buttons
    stated = page.pitch if hero.tagline is None else ""
    contents.taken, pitch = with_pitch(document, article.blocks, taken, stated, is_labelled, page)
    actions = hero.actions
    if actions is None and page.is_home and not has_buttons:
        onward = page.onward or _first_section(document, article)
        actions = (onward,) if onward else None
    found = (block.text for block in taken if block.role is Role.COMMAND)
    command = hero.command or next(found, None)
    contents.hero = replace(hero, tagline=pitch, actions=actions, command=command)


def _first_section(document: Document, article: Article) -> Action | None:
    """Gives the way onward on a site of one page."""
    for heading in document.find_all("h2", article.element):
        section = heading if "id" in heading.attributes else heading.parent  # as in Sphinx
        permalink = document.find(".headerlink", heading)
        text = heading.text.removesuffix(permalink.text if permalink else "").strip()
        is_below = all(block.start < heading.start for block in article.blocks)
        if is_below and text and section and section.matches("h2[id], section[id]"):
            return Action(text, f"#{section.attributes['id']}")
    return None


def _settle_heading(
    contents: Contents, heading: Block, kind: Heading, article: Article, page: HeroPage
) -> None:
    """Leaves the name or a headline as the title. Anything else gives way to the name."""
    name, pitch = split_name(heading.text)
    is_site_name = bool(pitch) and is_same(name, page.name) and is_same(pitch, page.motto)
    is_h1 = bool(heading.element and heading.element.tag == "h1")
    others = [each for each in contents.taken if each is not heading]
    has_wordmark = _has_wordmark(others, page)
    is_said_by_logo = has_wordmark and page.is_home and is_same(heading.text, page.name)
    if heading.logos or (kind is Heading.TITLE and is_h1 and not (is_site_name or is_said_by_logo)):
        return

    contents.taken = others
    title = None if has_wordmark else page.name
    if is_said_by_logo:
        contents.taken.append(replace(heading, role=Role.LABEL))
    elif kind is Heading.TITLE:
        title = name
        contents.replaced.append(heading)
        contents.hero = replace(contents.hero, tagline=contents.hero.tagline or pitch)
    elif kind is not Heading.GREETING and _still_heads_text(heading, article, contents.taken):
        pass  # it is the heading of what stays in the article
    elif kind is Heading.PHRASE:
        contents.taken.append(replace(heading, role=Role.LABEL))
    else:
        contents.replaced.append(heading)
    contents.hero = replace(contents.hero, title=title)


def _still_heads_text(heading: Block, article: Article, taken: list[Block]) -> bool:
    below = (each for each in article.blocks if each.start > heading.start)
    first = next((each for each in below if each.role not in (*ROWS, Role.RULE)), None)
    return first is not None and first not in taken


def _make_title(contents: Contents, document: Document, article: Article, page: HeroPage) -> None:
    """Gives a title to a page that shows no heading of its own."""
    has_logo = any(block.logos for block in contents.taken)
    # A theme's own h1 may name any other page, but a home page needs the name in its hero.
    if not article.stock and document.find("h1", article.element if page.is_home else None):
        # Its heading is hidden, most likely for a logo, or stands further down.
        title = page.name if page.is_home and not has_logo else None
    else:
        own = article.stock.text if article.stock else page.title
        kind = kind_of(own, page.name)
        if not page.is_home:
            title = page.name if own in ("", "Home", "Index") else own
        elif kind is Heading.TITLE and not is_same(split_name(own).name, page.name):
            title = own
        else:
            title = None if _has_wordmark(contents.taken, page) else page.name
    contents.hero = replace(contents.hero, title=title)


def _has_wordmark(taken: list[Block], page: HeroPage) -> bool:
    """Tells whether a logo says the name already."""
    return any(size_of(block.logos[0], page).is_wide for block in taken if block.logos)
