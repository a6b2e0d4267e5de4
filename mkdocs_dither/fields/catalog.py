"""Which fields exist and where they come from. A warm build uses this, so it imports no numpy."""

from collections.abc import Mapping
from functools import partial
from os.path import isfile
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.fields.aurora import AURORA
from mkdocs_dither.fields.dunes import DUNES
from mkdocs_dither.fields.eclipse import ECLIPSE
from mkdocs_dither.fields.field import Field
from mkdocs_dither.fields.horizon import HORIZON
from mkdocs_dither.fields.photo import PHOTO
from mkdocs_dither.fields.signal import SIGNAL
from mkdocs_dither.fields.type import TYPE

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from mkdocs_dither.fields.drawing import Drawing

ENTRY_POINT_GROUP = "mkdocs_dither.fields"
BUILT_IN: Mapping[str, Field] = {
    "dunes": DUNES,
    "aurora": AURORA,
    "horizon": HORIZON,
    "eclipse": ECLIPSE,
    "type": TYPE,
    "signal": SIGNAL,
    "photo": PHOTO,
}
DEFAULTS = tuple(BUILT_IN)[:2]  # what a site shows until it chooses
# Those that can be drawn by their name alone.
SELF_CONTAINED = tuple(name for name, field in BUILT_IN.items() if not field.needs)


def default_fields(seed: int) -> tuple[str, ...]:
    """Gives the default fields in a site's order. Each of their scenes opens as many sites."""
    first = Random(f"order {seed}").choices(DEFAULTS, weights=(2, 3))[0]
    return (first, *(name for name in DEFAULTS if name != first))


def field_named(name: str) -> Field:
    """Looks up a `Recipe.field`. Any that is not built in is a user's own."""
    takes = ("text", "font", "mask", "image")
    return BUILT_IN.get(name) or Field(partial(_custom_drawing, name), takes=takes)


def _custom_drawing(name: str) -> "Drawing":
    from mkdocs_dither.fields.custom.drawing import drawing_of

    return drawing_of(name)


def resolve(field: str, base: Path) -> str:
    """Turns a field as the user typed it into `Recipe.field`. Files are relative to `base`."""
    field = field.strip()
    if field.lower() in BUILT_IN:
        return field.lower()
    if field.endswith(".py"):
        raise DitherError(f"`{field}` names no function. Write `{field}:my_function`.")
    if own := own_file(field):
        path, function = base / own[0], own[1]
        if not function.isidentifier():
            raise DitherError(f"`{field}` names no function. Write `{own[0]}:my_function`.")
        if not isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
            raise DitherError(f"`{field}`: there is no file {path}. Give a path from {base}.")
        return f"{path.resolve()}:{function}"
    entry_point(field)
    return field


def own_file(field: str) -> tuple[Path, str] | None:
    """Gives the two halves of `file.py:function`, if that is what this is."""
    path, _, function = field.rpartition(":")
    return (Path(path), function) if path.endswith(".py") else None


def entry_point(name: str) -> "EntryPoint":
    """Gives the field that an installed package offers under this name."""
    from importlib.metadata import entry_points

    installed = {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}
    if name not in installed:
        raise DitherError(f"`{name}` is not a field. {suggest(name, [*BUILT_IN, *installed])}")
    return installed[name]
