"""Reads a page's colour schemes as a browser would compute them.

The page is put in every state that a reader can reach, under both system preferences. Views that
look alike become one scheme, and each scheme is told apart by a selector and a media query.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mkdocs_dither.colour.css.stylesheets import Fetch
from mkdocs_dither.colour.inks.brand import with_borrowed_brands
from mkdocs_dither.colour.scheme import Overrides, PageColours, Rgb, Scheme
from mkdocs_dither.colour.schemes.column import column_is_stock
from mkdocs_dither.colour.schemes.fallbacks import fallbacks_of
from mkdocs_dither.colour.schemes.obstacles import obstacles
from mkdocs_dither.colour.schemes.page import Attributes, Page
from mkdocs_dither.colour.schemes.roles import check_overrides, scheme_of
from mkdocs_dither.colour.schemes.states import (
    State,
    any_of,
    declared_states,
    find_switches,
    switched_states,
)

_SYSTEMS = ("(prefers-color-scheme: light)", "(prefers-color-scheme: dark)")
# Remote fonts, icons, highlighters and maths are on most sites, and leave the page's colours alone.
_HARMLESS_REMOTE = re.compile(r"font|typekit|icon|highlight|prism|katex|mathjax", re.IGNORECASE)
# A published package cannot know of the theme's column; a site's own remote stylesheet may.
_PACKAGE = re.compile(r"@\d|/npm/|unpkg\.com|cdnjs\.")
_SET_COLORS = "If it changes the site's colours, set `colors`."


class _Sighting(NamedTuple):
    state: State
    system: str
    scheme: Scheme


def read_page(
    html: str, fetch: Fetch, overrides: Overrides, leaves_out_indigo: bool = False
) -> PageColours:
    """Reads a page that stands at the site's root. `fetch` takes a file's path from there.

    `leaves_out_indigo` says that the site's configuration is known, and has no `primary: indigo`.
    """
    page = Page(html, fetch)
    states = declared_states(page)
    switches = [] if states else find_switches(page)

    def schemes_with(attributes: Attributes) -> list[Scheme]:
        return [scheme_of(view, page.theme, {}).scheme for view in page.views(attributes)]

    states = states or switched_states(page, switches, schemes_with)
    views = [page.views(state.attributes) for state in states]
    check_overrides(overrides, [view for pair in views for view in pair])

    sightings = []
    notes: list[str] = []
    for state, pair in zip(states, views, strict=True):
        for system, view in zip(_SYSTEMS, pair, strict=True):
            scheme, more_notes = scheme_of(view, page.theme, overrides)
            sightings.append(_Sighting(state, system, replace(scheme, name=state.name)))
            notes += more_notes

    built = next((s.scheme for s in sightings if s.state.attributes == page.as_built), None)
    built = built or scheme_of(page.views(page.as_built)[0], page.theme, overrides).scheme
    schemes = sorted(_merge(sightings, built), key=lambda scheme: scheme.mode == "dark")
    schemes = [
        replace(scheme, fallbacks=fallbacks_of(scheme, page.theme, leaves_out_indigo))
        for scheme in schemes
    ]

    remote = [url for url in page.css.remote if not _HARMLESS_REMOTE.search(url)]
    refused = page.css.refused + page.cascade.refused
    notes += _unread(remote, "is not on this site, so it was not read")
    notes += _unread(page.css.missing, "was not found")
    if refused:
        notes.append(f"CSS was skipped: {refused[0]}. {_SET_COLORS}")
    all_read = not refused and all(map(_PACKAGE.search, remote))
    return PageColours(
        schemes=with_borrowed_brands(schemes),
        theme=page.theme_name,
        column_is_stock=all_read and column_is_stock(page),
        obstacles=obstacles(page, [view for pair in views for view in pair]),
        notes=tuple(" ".join(note.split()) for note in dict.fromkeys(notes)),
    )


def _distance(one: Scheme, other: Scheme) -> tuple[int, ...]:
    """Compares role by role, the ground first."""
    return tuple(
        sum(abs(x - y) for x, y in zip(a, b, strict=True)) if a and b else 0
        for a, b in zip(one.colours, other.colours, strict=True)
    )


def _merge(sightings: list[_Sighting], built: Scheme) -> Iterator[Scheme]:
    groups: dict[tuple[Rgb | None, ...], list[_Sighting]] = {}
    for sighting in sightings:
        groups.setdefault(sighting.scheme.colours, []).append(sighting)
    catch_all = min(groups.values(), key=lambda group: _distance(group[0].scheme, built))

    for group in groups.values():
        if group is catch_all:
            yield group[0].scheme
            continue
        # A selector cannot hold a media query, so colours that are reached both by a switch and by
        # the system's preference take one scheme for each.
        selectors: dict[str, list[str]] = {}
        for state, system, _ in group:
            systems = {other.system for other in group if other.state.selector == state.selector}
            selectors.setdefault(system if len(systems) == 1 else "", []).append(state.selector)
        named = next((s.scheme for s in group if s.state.name != "default"), group[0].scheme)
        for media, alternatives in selectors.items():
            yield replace(named, selector=any_of(alternatives), media=media)


def _unread(sources: list[str], reason: str) -> list[str]:
    unique = list(dict.fromkeys(sources))
    if not unique:
        return []
    others = f" (like {len(unique) - 1} more)" if len(unique) > 1 else ""
    return [f"The stylesheet {unique[0][:200]}{others} {reason}. {_SET_COLORS}"]
