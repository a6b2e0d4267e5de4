"""The `backgrounds` option."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.declare import (
    FILE,
    TEXT,
    WORDS,
    Choices,
    Option,
    one_of,
    option,
    options_of,
    read_options,
)
from mkdocs_dither.errors import DitherError, blamed_on
from mkdocs_dither.fields import catalog
from mkdocs_dither.recipe import LandName

MAX_ENTRIES = 50
# A name goes into file names, selectors and URLs, so it is limited to what is plain in all three.
NAME = re.compile(r"[a-z0-9_][a-z0-9_-]{0,47}")


@dataclass(frozen=True)
class Entry:
    """An entry is one item of `backgrounds`."""

    field: str = option(TEXT, "", "A built-in field, an installed one, or file.py:function")
    name: str = option(TEXT, "", "What pages and `?bg=` call it; by default, the field's name")
    text: str = option(WORDS, "", "The words that `type` draws; by default, `site_name`")
    font: str = option(FILE, "", "A TTF, OTF or WOFF file for `type`")
    mask: str = option(FILE, "", "An image for `type` to draw instead, such as a logo")
    image: str = option(FILE, "", "The picture that `photo` draws")
    land: LandName = option(
        one_of(LandName), "auto", "What it stands on; the seed picks for `auto`"
    )
    choices: Choices = ()  # the site's options that it sets for itself

    def names(self, variations: int) -> list[str]:
        return [self.name, *(f"{self.name}-{number}" for number in range(2, variations + 1))]


def read_entries(value: object, base: Path, shared: Mapping[str, Option]) -> tuple[Entry, ...]:
    """Reads `backgrounds`. `shared` are the site's options that an entry may set."""
    if isinstance(value, str):
        value = value.split(",")
    items = value if isinstance(value, list) else [value]
    if not items:
        fix = "List a field, such as [dunes], or set `enabled: false`."
        raise values.refuse("backgrounds", value, fix)
    if len(items) > MAX_ENTRIES:
        raise DitherError(f"`backgrounds` has {len(items)} entries. List at most {MAX_ENTRIES}.")
    entries = (_entry(f"backgrounds[{n}]", item, base, shared) for n, item in enumerate(items))
    return tuple(dict.fromkeys(entries))


def _entry(where: str, value: object, base: Path, shared: Mapping[str, Option]) -> Entry:
    fix = "Use a field's name, or a mapping such as {field: dunes, seed: 7}."
    mapping = {"field": value} if isinstance(value, str) else value
    given = read_options(where, mapping, options_of(Entry) | dict(shared), base, fix)
    typed = values.text(f"{where}.field", given.pop("field", None), fix)
    with blamed_on(f"`{where}`"):
        field = catalog.resolve(typed, base)
    name = _name(f"{where}.name", given.pop("name", field.rpartition(":")[2]))
    choices = tuple((key, given.pop(key)) for key in shared if key in given)
    if given.get("land") == "auto":
        del given["land"]  # every field can choose for itself
    for key, item in given.items():
        if key not in catalog.field_named(field).takes:
            taker = next(other for other, each in catalog.BUILT_IN.items() if key in each.takes)
            reason = "stands on no land" if key == "land" else "does not draw it"
            fix = f"`{field}` {reason}. Remove it, or use the `{taker}` field."
            raise values.refuse(f"{where}.{key}", item, fix)
    for key in catalog.field_named(field).needs:
        if key not in given:
            raise DitherError(f"`{where}` has no `{key}`. Write {{field: {field}, {key}: PATH}}.")
    return Entry(field, name, **given, choices=choices)


def _name(where: str, value: object) -> str:
    name = values.as_word(value)
    if not NAME.fullmatch(name) or name in (*values.YES, *values.NO):
        fix = "Use up to 48 letters (a to z), digits and hyphens, and no word for yes or no."
        raise values.refuse(where, value, fix)
    return name
