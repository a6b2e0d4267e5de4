"""Names options that were meant for us, but stand where nothing reads them.

These are notes and never errors, since a site builds with them as it would without.
"""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mkdocs_dither.config.options.declare import options_of
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request, read_request
from mkdocs_dither.config.options.settings import OPTIONS, PAGE_OPTIONS
from mkdocs_dither.config.options.values import key_named
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import SELF_CONTAINED

Place = tuple[str, ...]  # the keys that lead to a table

_OUR_NAMES = ("dither", "mkdocs_dither")
_LIKELY_PLACES: tuple[Place, ...] = (
    (),
    ("plugins",),
    ("project",),
    ("project", "plugins"),
    ("tool",),
    ("tool", "mkdocs"),
)
_OF_A_PAGE = (*options_of(Request), *PAGE_OPTIONS)
_ONLY_OF_A_HERO = ("tagline", "actions", "command", "sky")  # a page has its own `title` and `image`
_JOINED_KEY = re.compile(r"(?:mkdocs_)?dither(?:\.(?P<dotted>.+)|_(?P<joined>.+))?")


def notes_on_config(
    path: Path, config: Mapping[str, Any], right: Place, used: Mapping[str, Any]
) -> list[str]:
    """Names stray options in a whole file. `right` is their place, and `used` were read there."""
    if path.suffix == ".toml":
        fix = f"Put the options under [{'.'.join(right)}]."
    else:
        fix = "Indent the options under `dither:` in `plugins`, as in `plugins: {dither: {...}}`."
    names = [
        f"`{'.'.join((*place, str(key)))}`"
        for place in _LIKELY_PLACES
        for table in _tables_at(config, place)
        for key, value in table.items()
        if (*place, key) != right
        and _is_meant_for_us(key, value, table, place)
        and not _is_used(key, value, used)
    ]
    if not names:
        return []
    verb = "has" if len(names) == 1 else "have"
    return [f"{path.name}: {', '.join(names)} {verb} no effect, as no option is read there. {fix}"]


def notes_on_front_matter(source: str, meta: Mapping[str, object]) -> list[str]:
    """Names the keys of a page's front matter that belong under `dither`, or misspell it."""
    ours = next((meta[key] for key in meta if key_named(key) == "dither"), None)
    has_hero = isinstance(ours, Mapping) and "hero" in map(key_named, ours)
    notes = []
    for key, value in meta.items():
        if place := _right_place(key_named(key), value, has_hero):
            notes.append(
                f"front matter of {source}: `{key}` has no effect, as only the key `dither` is "
                f"read. Write `{': {'.join(place)}: ...{'}' * (len(place) - 1)}`."
            )
    return notes


def _right_place(key: str, value: object, has_hero: bool) -> Place:
    """Gives the keys that would lead to this value, if it was meant for us and is not read."""
    if key == "dither":
        return ()
    joined = _JOINED_KEY.fullmatch(key)
    if joined and joined["joined"] in (None, *_OF_A_PAGE):
        inner = (joined["dotted"] or joined["joined"] or "").split(".")
        return ("dither", *filter(None, inner))
    if key in _OF_A_PAGE and _looks_like_ours(key, value):
        return ("dither", key)
    if key in _ONLY_OF_A_HERO and has_hero:
        return ("dither", "hero", key)
    # A ratio of 0.8 takes a letter more, fewer or wrong, and two that have changed places.
    is_misspelt = not joined and get_close_matches(key, ["dither"], cutoff=0.8)
    could_be_ours = isinstance(value, Mapping | bool) or _looks_like_ours("background", value)
    return ("dither",) if is_misspelt and could_be_ours else ()


def _looks_like_ours(key: str, value: object) -> bool:
    """Tells it from a theme's key of the same name, such as a `hero` that is a line of text."""
    if key == "background":
        return str(value).lower() in SELF_CONTAINED
    if key == "hero" and isinstance(value, Mapping):
        return any(key_named(inner) in options_of(Hero) for inner in value)
    try:
        read_request("dither", {key: value}, PAGE_OPTIONS)
    except DitherError:
        return False
    return bool(value)


def _is_meant_for_us(key: object, value: object, table: Mapping[str, Any], place: Place) -> bool:
    if key_named(key).partition(".")[0] in _OUR_NAMES:
        return value not in (None, {})
    if place[-1:] == ("plugins",):  # indented too little, so it stands beside the plugin's name
        return key_named(key) in OPTIONS and table.get("dither", True) is None
    return key_named(key) in OPTIONS and place[:1] != ("tool",)


def _is_used(key: str, value: object, used: Mapping[str, Any]) -> bool:
    """Tells options under a YAML anchor that are repeated where they are read."""
    given = value if key_named(key) in _OUR_NAMES and isinstance(value, Mapping) else {key: value}
    return all(name in used and used[name] == given[name] for name in given if name != "enabled")


def _tables_at(value: object, place: Place) -> Iterator[Mapping[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _tables_at(item, place)
    elif isinstance(value, Mapping):
        yield from _tables_at(value.get(place[0]), place[1:]) if place else [value]
