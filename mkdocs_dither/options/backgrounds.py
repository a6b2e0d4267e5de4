"""The `backgrounds` option."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields import catalog
from mkdocs_dither.options import values
from mkdocs_dither.options.pages import MAX_INTENSITY
from mkdocs_dither.recipe import Pattern

MAX_ENTRIES = 50
MAX_SEED = 2**32 - 1
KEYS = ("field", "name", "seed", "hue", "intensity", "pattern", "motion", "text", "font", "mask")
# A name goes into file names, selectors and URLs, so it is limited to what is plain in all three.
NAME = re.compile(r"[a-z0-9_][a-z0-9_-]{0,47}")


@dataclass(frozen=True)
class Entry:
    """One item of the list. None leaves a choice to the site's options."""

    field: str
    name: str
    seed: int | None = None
    hue: float | None = None
    intensity: float | None = None
    pattern: Pattern | None = None
    motion: bool | None = None
    text: str | None = None
    font: str = ""
    mask: str = ""

    def names(self, variations: int) -> list[str]:
        return [self.name, *(f"{self.name}-{number}" for number in range(2, variations + 1))]


def read_entries(value: object, base: Path) -> tuple[Entry, ...]:
    if isinstance(value, str):
        value = value.split(",")
    items = value if isinstance(value, list) else [value]
    if not items:
        fix = "List a field, such as [dunes], or set `enabled: false`."
        raise values.refuse("backgrounds", value, fix)
    if len(items) > MAX_ENTRIES:
        raise DitherError(f"`backgrounds` has {len(items)} entries. List at most {MAX_ENTRIES}.")
    entries = (_entry(f"backgrounds[{index}]", item, base) for index, item in enumerate(items))
    return tuple(dict.fromkeys(entries))


def _entry(option: str, value: object, base: Path) -> Entry:
    fix = "Use a field's name, or a mapping such as {field: dunes, seed: 7}."
    given = values.mapping(option, {"field": value} if isinstance(value, str) else value, KEYS, fix)
    typed = values.text(f"{option}.field", given.get("field"), fix)
    try:
        field = catalog.resolve(typed, base)
    except DitherError as error:
        raise DitherError(f"`{option}`: {error}") from None
    for key in ("text", "font", "mask"):
        if key in given and field in catalog.BUILT_IN and field != "type":
            fix = f"`{field}` draws no lettering. Remove it, or use the `type` field."
            raise values.refuse(f"{option}.{key}", given[key], fix)

    def read(key: str) -> tuple[str, object]:
        return f"{option}.{key}", given[key]

    return Entry(
        field,
        _name(f"{option}.name", given.get("name", field.rpartition(":")[2])),
        seed=values.whole(*read("seed"), 0, MAX_SEED) if "seed" in given else None,
        hue=values.angle(*read("hue")) if "hue" in given else None,
        intensity=(
            values.number(*read("intensity"), 0, MAX_INTENSITY) if "intensity" in given else None
        ),
        pattern=values.choice(*read("pattern"), get_args(Pattern)) if "pattern" in given else None,
        motion=values.flag(*read("motion")) if "motion" in given else None,
        text=values.text(*read("text")) if "text" in given else None,
        font=_file(*read("font"), base) if "font" in given else "",
        mask=_file(*read("mask"), base) if "mask" in given else "",
    )


def _name(option: str, value: object) -> str:
    name = values.as_word(value)
    if not NAME.fullmatch(name) or name in (*values.YES, *values.NO, "none"):
        fix = "Use up to 48 letters (a to z), digits and hyphens, and no word for yes or no."
        raise values.refuse(option, value, fix)
    return name


def _file(option: str, value: object, base: Path) -> str:
    path = values.path(option, value, base)
    try:
        path.open("rb").close()
    except OSError as error:
        fix = f"{error.strerror}. Give the path of a file, relative to mkdocs.yml."
        raise values.refuse(option, value, fix) from None
    return str(path)
