"""Gives a built page its hero and its panels."""

from fnmatch import fnmatch
from typing import NamedTuple

from mkdocs_dither.colour.schemes.scheme import Reading
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.html.document import Document, Edit
from mkdocs_dither.layouts.hero.panel import panel_edits, panels_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES


class Landing(NamedTuple):
    """What a page's hero and panels add to it."""

    edits: list[Edit]
    views: list[View]
    notes: list[str]


def landing_of(
    page: BuiltPage,
    document: Document,
    reading: Reading,
    plan: Plan,
    styling: Styling,
    cache: Cache,
) -> Landing:
    landing, theme = Landing([], list(page.kept_views), []), THEMES[reading.theme]
    if (hero := page.art.request.hero) and not page.is_kept:
        # Few pages need all that this loads.
        from mkdocs_dither.layouts.hero.edits import MadeHero, NoHero, hero_edits

        own = [
            text
            for path, text in styling.texts(document, page.path).items()
            if not any(fnmatch(path, pattern) for pattern in theme.stylesheets)
        ]
        made: MadeHero | NoHero = NoHero("it has no Markdown source")
        if page.source:
            made = hero_edits(document, hero, reading.theme, page.title, own, plan.project.name)
        if isinstance(made, NoHero):
            landing.notes.append(f"{page.name} has no hero, because {made.reason}.")
        else:
            landing.edits.extend(made.edits)
            landing.views.append(made.view)
    if panels := panels_of(document, theme.article[0]):
        with blamed_on(f"a `dither-panel` of {page.name}"):
            for name in filter(None, (panel.background for panel in panels)):
                plan.provide(name, "data-background")
        landing.edits.extend(panel_edits(panels))
        landing.views.extend(panel.view for panel in panels)
    return landing
