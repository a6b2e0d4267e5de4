"""Names options that were meant for us, but stand where nothing reads them.

These are notes and never errors, since a site builds with them as it would without.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mkdocs_dither.config.options.declare import options_of
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import OPTIONS, PAGE_OPTIONS
from mkdocs_dither.config.options.values import key_named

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
    notes = []
    for key in meta:
        found = _JOINED_KEY.fullmatch(key_named(key))
        if not found or found[0] == "dither" or found["joined"] not in (None, *_OF_A_PAGE):
            continue
        inner = (found["dotted"] or found["joined"] or "").split(".")
        nested = ["dither", *filter(None, inner)]
        notes.append(
            f"front matter of {source}: `{key}` has no effect, as only the key `dither` is read. "
            f"Write `{': {'.join(nested)}: ...{'}' * (len(nested) - 1)}`."
        )
    return notes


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
