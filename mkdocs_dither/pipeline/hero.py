"""Gives a built page its hero and its feature cards, with the images and icons that they name."""

import json
from dataclasses import replace
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mkdocs_dither.colour.css.hiding import is_hidden
from mkdocs_dither.config.emblem import icon_file
from mkdocs_dither.config.options.hero import Feature, Hero
from mkdocs_dither.errors import DitherError, blamed_on
from mkdocs_dither.html.document import Document, Edit, Element, Insert
from mkdocs_dither.layouts.hero.article import Article, article_of
from mkdocs_dither.layouts.hero.edits import HeroPage, NoHero, hero_edits, marked_hero_edits
from mkdocs_dither.layouts.hero.features import draw_icon, features_markup
from mkdocs_dither.layouts.hero.images import Look, measure
from mkdocs_dither.layouts.hero.opening import opening_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES


class HeroMaker:
    """Collects the edits, the hero's view and any note for one page."""

    def __init__(
        self,
        page: BuiltPage,
        document: Document,
        theme: str,
        plan: Plan,
        styling: Styling,
        cache: Cache,
    ) -> None:
        self.edits: list[Edit] = []
        self.views: list[View] = []
        self.notes: list[str] = []
        self.features_at = 0  # where feature cards are to go
        self._page, self._document, self._theme = page, document, theme
        self._plan, self._styling, self._cache = plan, styling, cache

    def make(self, marked: Element | None) -> None:
        """Adds what the page asks for. `marked` is its block of class `dither-hero`, if any."""
        request = self._page.art.request
        article = article_of(self._document, self._theme, self._is_hidden)
        at = self._add_hero(article, marked) if request.hero or marked else None
        if at is None:  # they follow the heading and the lead
            at = max((each.end for each in opening_of(article.blocks)), default=article.start)
        self.features_at = at
        if request.features:
            icons = [self._icon(n, feature) for n, feature in enumerate(request.features)]
            self.edits.append(Insert(at, features_markup(request.features, icons)))

    def _add_hero(self, article: Article, marked: Element | None) -> int | None:
        """Returns where what follows the hero is to go, or None if the page can have none."""
        page, project, request = self._page, self._plan.project, self._page.art.request
        description = project.config.get("site_description") if page.is_home else ""
        facts = HeroPage(
            self._theme,
            page.title,
            project.name,
            str(description or ""),
            has_markdown=bool(page.source),
            has_own_template=page.has_own_template,
            has_emblem=bool(self._plan.settings.emblem) and request.emblem is not False,
            picture=self._plan.fixed_picture(page.art),
            look_at=lru_cache(self._look_at),  # each image is asked about several times
        )
        hero = request.hero or Hero()
        if marked:
            made = marked_hero_edits(self._document, article, marked, hero, facts)
        else:
            made = hero_edits(self._document, article, hero, facts)
        if isinstance(made, NoHero):
            self.notes.append(f"{page.name} has no hero, because {made.reason}.")
            return None
        self.edits.extend(made.edits)
        self.views.append(made.view)
        # A template of the site's own may have no article, or hide it.
        return made.at if page.has_own_template else max(made.at, article.start)

    def _is_hidden(self, heading: Element) -> bool:
        own = [
            text
            for path, text in self._styling.texts(self._document, self._page.path).items()
            if not any(fnmatch(path, pattern) for pattern in THEMES[self._theme].stylesheets)
        ]
        return is_hidden(heading, self._document, own)

    def _look_at(self, address: str) -> Look:
        content = self._styling.read_linked(self._document, self._page.path, address)
        return Look(*json.loads(self._cache.remember(measure, content))) if content else Look()

    def _icon(self, number: int, feature: Feature) -> str:
        if not feature.icon:
            return ""
        option = f"features[{number}].icon"
        with blamed_on(self._page.name):
            content = (
                self._styling.read_linked(self._document, self._page.path, feature.icon)
                if feature.has_image
                else Path(icon_file(feature.icon, self._plan.project, option)).read_bytes()
            )
            if content is None:
                fix = "Give the path of an image in the site, as in Markdown, or an icon's name."
                raise DitherError(f"`{option}`: the site has no file `{feature.icon}`. {fix}")
            return self._cache.remember(draw_icon, content, feature.icon).decode()


class PageHero(NamedTuple):
    """Holds what a hero adds to a page. A page that has none gets no edits and no views."""

    edits: list[Edit]
    views: list[View]
    notes: list[str]
    features_at: int  # where feature cards are to go, after these edits


def hero_of(
    page: BuiltPage, document: Document, theme: str, plan: Plan, styling: Styling, cache: Cache
) -> PageHero:
    """Makes the hero that the page's options or its markup ask for."""
    art = replace(page.art, request=replace(page.art.request, features=()))
    maker = HeroMaker(page._replace(art=art), document, theme, plan, styling, cache)
    maker.make(document.find(".dither-hero"))
    return PageHero(maker.edits, maker.views, maker.notes, maker.features_at)
