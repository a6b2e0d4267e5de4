"""Which fields exist and where they come from. A warm build uses this, so it imports no numpy."""

from collections.abc import Mapping
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "mkdocs_dither.fields"
CENTRED = Framing()


class Field(NamedTuple):
    """All that is known of a field, apart from its drawing, which `load.py` finds by its name."""

    landscape: Framing = CENTRED  # how a window crops it
    portrait: Framing = CENTRED
    star_count: int = 400  # at 1920x1080
    loop_seconds: float = 12  # of its motion, if it reads the phase
    has_paper_strip: bool = False  # its strip is another drawing where the inks are the darker
    takes: tuple[str, ...] = ()  # the keys of a background that it draws from

    def framing(self, portrait: bool) -> Framing:
        return self.portrait if portrait else self.landscape


LETTERING = ("text", "font", "mask")
OWN = Field(takes=(*LETTERING, "image"))
BUILT_IN: Mapping[str, Field] = {
    "dunes": Field(Framing((0.5, 0.85)), Framing((0.5, 0.85)), star_count=260),
    "aurora": Field(
        Framing((0.5, 0.45)),
        Framing((0.5, 0.4)),
        star_count=300,
        loop_seconds=14,
        has_paper_strip=True,
    ),
    # About 7,750 of its stars land on the sheet.
    "horizon": Field(Framing((1.0, 1.0)), Framing((1.0, 1.0)), star_count=12700),
    "eclipse": Field(
        Framing((0.72, 0.55), (0.4, 0.56)), Framing((0.5, 0.66), (0.66, 0.36)), star_count=600
    ),
    "type": Field(
        Framing((0.5, 0.66), (0.5, 0.5)),
        Framing((0.5, 0.66), (0.66, 0.4)),
        star_count=350,
        takes=LETTERING,
    ),
    "signal": Field(Framing((0.74, 0.62)), Framing((0.62, 0.7)), star_count=350, loop_seconds=9),
    "photo": Field(
        Framing((0.5, 0.55), (0.5, 0.56)),
        Framing((0.5, 0.6), (0.66, 0.4)),
        star_count=0,
        takes=("image",),
    ),
}
# Those that can be drawn by their name alone.
SELF_CONTAINED = tuple(name for name, field in BUILT_IN.items() if "image" not in field.takes)


def field_named(name: str) -> Field:
    """`name` is a `Recipe.field`."""
    return BUILT_IN.get(name, OWN)


def resolve(field: str, base: Path) -> str:
    """Turn a field as the user typed it into `Recipe.field`. Files are relative to `base`."""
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
    """The two halves of `file.py:function`, if that is what this is."""
    path, _, function = field.rpartition(":")
    return (Path(path), function) if path.endswith(".py") else None


def entry_point(name: str) -> "EntryPoint":
    """The field that an installed package offers under this name."""
    from importlib.metadata import entry_points

    installed = {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}
    if name not in installed:
        raise DitherError(f"`{name}` is not a field. {suggest(name, [*BUILT_IN, *installed])}")
    return installed[name]
