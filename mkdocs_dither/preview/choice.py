"""Turns the page's address into the picture that it shows, and changes to the site's options."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from os.path import relpath
from pathlib import Path
from typing import Any

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.options.declare import FILE, options_of, read_options
from mkdocs_dither.config.options.settings import OPTIONS, Settings
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import suggest
from mkdocs_dither.fields.catalog import own_file
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.preview.paste.records import Changes, Listing
from mkdocs_dither.preview.studio import Studio

# The only options that a request may set, as the page groups them. None of them names a file.
GROUPS = {
    "Picture": ("layout", "hue", "intensity", "seed", "pattern", "dot_size", "contrast", "motion"),
    "Passes": ("grain", "stars", "vignette", "scanlines"),
}
CONTROLS = {name: OPTIONS[name] for names in GROUPS.values() for name in names}


@dataclass(frozen=True)
class Choice:
    project: Project  # of one background, with all that decides its picture and nothing else
    changes: Changes
    rotation: tuple[str, ...]  # the names of the entries that the site will have

    @property
    def controls(self) -> dict[str, object]:
        settings = self.project.settings
        shown = settings.in_layout(settings.layout)
        return {"field": settings.names[0]} | {name: getattr(shown, name) for name in CONTROLS}


def choose(studio: Studio, query: Mapping[str, str]) -> Choice:
    """Reads `query`, which has the controls that were touched, and `field` if one was picked."""
    project, site = studio.project, studio.project.settings
    given = dict(query)
    name = given.pop("field", site.backgrounds[0].name)
    if name not in studio.offers:
        raise values.refuse("field", name, suggest(name, studio.offers))
    entry = studio.offers[name]
    start = Plan(project).picture_of(entry).settings
    changed = _departures(read_options("", given, CONTROLS, project.base, ""), start)
    if project.is_inferred and site.adjusted(entry.choices).seed is None:
        changed.setdefault("seed", start.seed)  # or the real name would pick another picture

    # An entry's own value stands over the site's, so that is the one to change.
    own = {key: changed[key] for key, _ in entry.choices if key in changed}
    options = {key: _as_typed(key, value) for key, value in changed.items() if key not in own}
    first = replace(entry, choices=tuple((dict(entry.choices) | own).items()))
    kept = studio.kept_entries if "field" in query else site.backgrounds
    entries = (first, *(each for each in kept if each != entry))
    listing = Listing(
        [_as_option(each, project.base) for each in entries],
        site.backgrounds.index(entry) if entry in site.backgrounds else None,
        {key: _as_typed(key, value) for key, value in own.items()},
    )
    alone = replace(
        start.adjusted(tuple(changed.items())),
        backgrounds=(replace(entry, choices=()),),
        variations=1,
        rotate="none",
        interval=0,
        pages=(),
        cards=None,
    )
    return Choice(
        Project(project.base, alone, config={"site_name": project.name}),
        Changes(options, None if entries == site.backgrounds else listing),
        tuple(each.name for each in entries),
    )


def _departures(touched: dict[str, Any], start: Settings) -> dict[str, Any]:
    """Keeps the options that differ from what the site would have anyway, in the chosen layout."""
    layout = touched.get("layout", start.layout)
    untouched = start.in_layout(layout)
    changed = {
        name: touched[name]
        for name in CONTROLS
        if name in touched and touched[name] != getattr(untouched, name)
    }
    if layout != "wallpaper":
        changed.pop("contrast", None)
    return changed


def _as_typed(name: str, value: object) -> object:
    if name in GROUPS["Passes"] and value in (0, 1):
        return bool(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _as_option(entry: Entry, base: Path) -> object:
    """Spells the entry as a user writes it."""
    field = entry.field
    if own := own_file(field):
        field = f"{_from(base.resolve(), own[0])}:{own[1]}"
    given: dict[str, object] = {
        name: _from(base, Path(value)) if option.kind is FILE else value
        for name, option in options_of(Entry).items()
        if (value := getattr(entry, name))
    }
    given |= {"field": field} | {name: _as_typed(name, value) for name, value in entry.choices}
    if entry.name == field.rpartition(":")[2].lower():
        del given["name"]
    return given if len(given) > 1 else field


def _from(base: Path, path: Path) -> str:
    with suppress(ValueError):  # on another drive
        path = Path(relpath(path, base))
    return path.as_posix()
