"""Gives a built page its hero, its feature cards and its panels."""

from collections.abc import Iterator
from itertools import cycle, groupby, islice
from typing import NamedTuple

from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.html.document import Document, Edit, Insert
from mkdocs_dither.layouts.hero.panel import Panel, panel_edits, panels_of, told_apart
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES

# Each has a stylesheet, which only a site with the class `dither-NAME` in some page gets.
PARTS = ("hero", "command", "tabs", "screenshot", "features")
SCRIPTS = {"command": "hero/copy", "screenshot": "hero/screenshot"}
DIFFERENT_PANELS = 4  # in a row, before a picture may come again


class Landing(NamedTuple):
    """Holds what a page's hero, features and panels add to it."""

    edits: list[Edit]
    views: list[View]
    notes: list[str]


def landing_of(
    page: BuiltPage,
    document: Document,
    colours: PageColours,
    plan: Plan,
    styling: Styling,
    cache: Cache,
) -> Landing:
    """Makes the page's landing, and tells the plan which pictures, styles and scripts it needs."""
    request = page.art.request
    landing = Landing([], list(page.kept_views), [])
    added = ""  # the markup that tells which parts the page has
    if page.is_kept:
        added = (styling.fetch(page.path) or b"").decode("latin-1")
    elif request.hero or request.features or document.find(".dither-hero"):
        from mkdocs_dither.pipeline.hero import (
            hero_and_features,  # few pages need all that it loads
        )

        landing = Landing(*hero_and_features(page, document, colours.theme, plan, styling, cache))
        added = "".join(edit.html for edit in landing.edits if isinstance(edit, Insert))
    parts = [part for part in PARTS if f'<div class="dither-{part}"' in added]
    plan.style_parts.update(parts)
    plan.loader_parts.update(SCRIPTS[part] for part in parts if part in SCRIPTS)

    if panels := _panels(page, document, colours.theme, plan):
        landing.edits.extend(panel_edits(panels))
        landing.views.extend(panel.view for panel in panels)
        plan.style_parts.add("panel")
    return landing


def _panels(page: BuiltPage, document: Document, theme: str, plan: Plan) -> list[Panel]:
    """Returns the page's panels, each with the picture that it shows."""
    found = panels_of(document, THEMES[theme].article[0])
    with blamed_on(f"a `dither-panel` of {page.name}"):
        for name in filter(None, (panel.background for panel in found)):
            plan.provide(name, "data-background")
    rows = (list(row) for _, row in groupby(found, lambda panel: panel.row))
    own = plan.fixed_picture(page.art)
    return [
        panel._replace(view=panel.view._replace(picture=panel.background or own))
        for row in rows
        for panel in told_apart(row, _backgrounds_from(page.art.background, plan, len(row)))
    ]


def _backgrounds_from(own: str, plan: Plan, count: int) -> Iterator[str]:
    """Yields at least `count`: the page's own, those after it, and new variations if need be."""
    start = plan.rotation.index(own) if own in plan.rotation else 0
    in_turn = [*plan.rotation[start:], *plan.rotation[:start]]
    names = [own, *(name for name in in_turn if name != own)]
    yield from names
    further_variations = (
        plan.picture_of(entry, plan.settings.variations + extra)
        for extra in range(DIFFERENT_PANELS)
        for entry in plan.settings.backgrounds
    )
    while len(names) < DIFFERENT_PANELS:
        picture = next(further_variations)
        plan.add(plan.pictures.get(picture.key, picture))
        names.append(picture.name)
        yield picture.name
    yield from islice(cycle(names), count)
