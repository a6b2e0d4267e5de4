"""Gives a built page its hero and features, from what it asks for and what the site states."""

import json
from collections.abc import Iterator, Mapping
from functools import cache as memoised
from html import unescape
from pathlib import PurePosixPath

from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document, Edit, Insert
from mkdocs_dither.layouts.hero.article import Article, article_of
from mkdocs_dither.layouts.hero.edits import MadeHero, hero_edits, marked_hero_edits
from mkdocs_dither.layouts.hero.features import features_markup
from mkdocs_dither.layouts.hero.images import Look, measure
from mkdocs_dither.layouts.hero.names import pitch_in, split_name
from mkdocs_dither.layouts.hero.opening import opening_of
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.icons import Icons
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES


def hero_and_features(
    page: BuiltPage, document: Document, theme: str, plan: Plan, styling: Styling, cache: Cache
) -> tuple[list[Edit], list[View], list[str]]:
    """Makes what the page's options or its markup ask for. Returns edits, views and notes."""
    request, icons = page.art.request, Icons(page, document, plan.project, styling, cache)
    facts = _facts_of(page, document, theme, plan, styling, cache, icons)
    article = article_of(document, facts)
    made = None
    if marked := document.find(".dither-hero"):
        made = marked_hero_edits(document, article, marked, request.hero or Hero(), facts)
    elif request.hero:
        made = hero_edits(document, article, request.hero, facts)

    if isinstance(made, MadeHero):
        edits, views, notes = list(made.edits), [made.view], []
        # A template of the site's own may have no article, or hide it.
        features_at = made.at if page.has_own_template else max(made.at, article.start)
    else:
        edits, views = [], []
        notes = [f"{page.name} has no hero, because {made.reason}."] if made else []
        features_at = _end_of_opening(article, facts)
    if request.features:
        edits.append(Insert(features_at, features_markup(request.features, icons.on_card)))
    return edits, views, notes


def _end_of_opening(article: Article, facts: HeroPage) -> int:
    start = article.stock.end if article.stock else article.start
    return max((block.end for block in opening_of(article.blocks, facts)), default=start)


def _facts_of(
    page: BuiltPage,
    document: Document,
    theme: str,
    plan: Plan,
    styling: Styling,
    cache: Cache,
    icons: Icons,
) -> HeroPage:
    @memoised  # each image is asked about several times
    def look_at(address: str) -> Look:
        content = styling.read_linked(document, page.path, address) if address else None
        return Look(*json.loads(cache.remember(measure, content))) if content else Look()

    config = plan.project.config
    name, motto = split_name(unescape(plan.project.name))
    description = unescape(page.description or str(config.get("site_description") or ""))
    onward = None
    if page.next_page and page.next_page.title:
        root = styling.location(document, page.path).link_to_root()
        onward = Action(page.next_page.title, root + urls.quoted(page.next_page.path))
    return HeroPage(
        theme,
        look_at,
        title=page.title,
        name=name,
        repository=PurePosixPath(str(config.get("repo_url") or "")).name,
        pitch=pitch_in(description, name) or motto,
        motto=motto,
        nav_titles=tuple(_titles_in(config.get("nav"))),
        onward=onward,
        is_home=page.is_home,
        is_translation="/" in page.path and not page.description,
        is_not_found=page.is_not_found,
        has_markdown=bool(page.source),
        has_own_template=page.has_own_template,
        has_emblem=bool(plan.settings.emblem) and page.art.request.emblem is not False,
        picture=plan.fixed_picture(page.art),
        css=styling.own_css(document, page.path, THEMES[theme].stylesheets),
        icon_markup=icons.on_button,
    )


def _titles_in(nav: object) -> Iterator[str]:
    """Yields the titles that `nav` spells out at its top level, where a home page stands."""
    for item in nav if isinstance(nav, list) else ():
        if isinstance(item, Mapping):
            yield from map(str, item)
