"""Decides what a hero says: its title, its pitch and its way onward.

The page's own words come first. What they lack, a home page gets from what the site states.
"""

from dataclasses import dataclass, field, replace

from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.layouts.hero.article import Article
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import is_described_as, size_of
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
        if not heading:
            title = _title_for(document, article, contents.taken, page)
            contents.hero = replace(contents.hero, title=title)
        elif kind is Heading.TITLE:
            _keep_heading(contents, heading, page)
        else:
            _give_way(contents, heading, kind, article, page)
    if page.is_not_found and not page.has_markdown and (hero.title or hero.tagline):
        contents.replaced += filter(_is_stock_message, article.blocks)
    return contents


def _is_stock_message(block: Block) -> bool:
    """Tells a theme's "Page not found" from the advice that a site's own template may give."""
    return block.role is Role.TEXT and not block.links and len(block.text.split()) <= 4


def _yield_to_title(contents: Contents, heading: Block | None, page: HeroPage) -> None:
    """Takes a heading out of the article if it would only repeat the title, or the site's name."""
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
    elif page.is_home and _repeats(heading.text, page.name, page.name):
        contents.taken.append(replace(heading, role=Role.LABEL))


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
    headline = title_among(article.blocks) or article.stock
    is_said = headline is not None and mentions(headline.text, page.pitch)
    stated = page.pitch if hero.tagline is None and not is_said else ""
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


def _keep_heading(contents: Contents, heading: Block, page: HeroPage) -> None:
    """Makes the title of a heading that is the project's name or a headline."""
    if heading.logos or not page.is_home:
        return
    name, pitch = split_name(heading.text)
    is_whole_site_name = bool(pitch) and is_same(name, page.name) and is_same(pitch, page.motto)
    is_h1 = heading.element is not None and heading.element.tag == "h1"
    wordmark = _wordmark_among(contents.taken, page)
    if wordmark and is_same(heading.text, page.name):
        # Its shape suggests that it spells the name, but only its `alt` makes that sure.
        contents.taken.remove(heading)
        if is_described_as(wordmark, page.name):
            contents.replaced.append(heading)
        else:
            contents.taken.append(replace(heading, role=Role.LABEL))
    elif is_whole_site_name or not is_h1:
        contents.taken.remove(heading)
        contents.replaced.append(heading)
        contents.hero = replace(contents.hero, title=name)
        if pitch and "tagline" not in contents.hero.chosen:
            contents.hero = replace(contents.hero, tagline=pitch)
            contents.taken = [each for each in contents.taken if each.role is not Role.TEXT]


def _give_way(
    contents: Contents, heading: Block, kind: Heading, article: Article, page: HeroPage
) -> None:
    """Makes the project's name the title, in place of a heading that only labels the page."""
    contents.taken.remove(heading)
    contents.hero = replace(contents.hero, title=_name_unless_in_logo(contents.taken, page))
    if kind is not Heading.GREETING and _still_heads_text(heading, article, contents.taken):
        return
    if kind is Heading.PHRASE:  # it may be a headline after all, so it stays in view
        contents.taken.append(replace(heading, role=Role.LABEL))
    else:
        contents.replaced.append(heading)


def _still_heads_text(heading: Block, article: Article, taken: list[Block]) -> bool:
    """Tells whether something is left under it, and its lead has not gone to the hero."""
    if any(each.role is Role.TEXT and each.start > heading.start for each in taken):
        return False
    below = (each for each in article.blocks if each.start > heading.start)
    return any(each.role not in (*ROWS, Role.RULE) and each not in taken for each in below)


def _title_for(
    document: Document, article: Article, taken: list[Block], page: HeroPage
) -> str | None:
    """Gives a title to a page whose opening shows no heading of the author's."""
    own = article.stock.text if article.stock else page.title
    if not page.is_home:
        if document.find("h1") and not article.stock:
            return None
        return page.name if own in ("", "Home", "Index") else own
    if document.find("h1", article.element) and not article.stock:
        # Its heading is hidden, most likely for a logo, or stands further down.
        return None if any(block.logos for block in taken) else page.name
    is_name = is_same(split_name(own).name, page.name)
    if kind_of(own, page.name) is Heading.TITLE and not is_name:
        return own
    return _name_unless_in_logo(taken, page)


def _name_unless_in_logo(taken: list[Block], page: HeroPage) -> str | None:
    return None if _wordmark_among(taken, page) else page.name


def _wordmark_among(taken: list[Block], page: HeroPage) -> Element | None:
    logos = (block.logos[0] for block in taken if block.logos)
    return next((logo for logo in logos if size_of(logo, page).is_wide), None)
