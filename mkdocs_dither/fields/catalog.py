"""Which fields exist and where they come from. A warm build uses this, so it imports no numpy."""

from collections.abc import Mapping
from os.path import isfile
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.fields.field import Field
from mkdocs_dither.recipe import Composition, Framing, LandName, Recipe

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "mkdocs_dither.fields"
LOW = Framing((0.5, 0.85))  # a window keeps the land, and crops the sky
GLITTER = 5  # seconds in a loop of water
LIT: tuple[Composition, ...] = ("sky", "window")
BUILT_IN: Mapping[str, Field] = {
    "dunes": Field(
        "dunes", LOW, LOW, star_count=260, loop_seconds=GLITTER, lands=("sand", "coast")
    ),
    "aurora": Field(
        "aurora",
        Framing((0.5, 0.45)),
        Framing((0.5, 0.4)),
        star_count=300,
        loop_seconds=14,
        lands=("range", "forest", "lake", "coast"),
        is_all_glow=True,
        by_day={"range": "lake"},
        paper_forms=("sky", "strip"),
    ),
    "forest": Field(
        "sun", LOW, LOW, star_count=260, loop_seconds=GLITTER, lands=("forest",), paper_forms=LIT
    ),
    "coast": Field(
        "sun", LOW, LOW, star_count=260, loop_seconds=GLITTER, lands=("coast",), paper_forms=LIT
    ),
    "horizon": Field(
        "horizon",
        Framing((1.0, 1.0)),
        Framing((1.0, 1.0)),
        star_count=12700,  # about 7,750 land on the sheet
    ),
    "eclipse": Field(
        "eclipse",
        Framing((0.72, 0.55), (0.4, 0.56)),
        Framing((0.5, 0.66), (0.66, 0.36)),
        star_count=600,
    ),
    "type": Field(
        "type",
        Framing((0.5, 0.66), (0.5, 0.5)),
        Framing((0.5, 0.66), (0.66, 0.4)),
        star_count=350,
        takes=("land", "text", "font", "mask"),
        overrides={"mask": ("text", "font")},
        spells_site_name=True,
    ),
    "signal": Field(
        "signal", Framing((0.74, 0.62)), Framing((0.62, 0.7)), star_count=350, loop_seconds=9
    ),
    "photo": Field(
        "photo",
        Framing((0.5, 0.55), (0.5, 0.56)),
        Framing((0.5, 0.6), (0.66, 0.4)),
        star_count=0,
        takes=("image",),
        needs=("image",),
        overrides={"image": ("seed",)},
    ),
}
USERS_OWN = Field("custom", takes=("text", "font", "mask", "image"))
DEFAULTS = ("dunes", "aurora")  # what a site shows until it chooses
# Those that can be drawn by their name alone.
SELF_CONTAINED = tuple(name for name, field in BUILT_IN.items() if not field.needs)


def default_fields(seed: int) -> tuple[str, ...]:
    """Gives the default fields in a site's order. Each of their scenes opens as many sites."""
    scenes = [name for name in DEFAULTS for _ in BUILT_IN[name].lands]
    first = Random(f"order {seed}").choice(scenes)
    return (first, *(name for name in DEFAULTS if name != first))


def field_named(name: str) -> Field:
    """Looks up a `Recipe.field`. Any that is not built in is a user's own."""
    return BUILT_IN.get(name, USERS_OWN)


def land_of(recipe: Recipe, under_day_sky: bool = False) -> LandName:
    """Gives the land that a picture stands on. It stays `auto` for a field that has its own."""
    field = field_named(recipe.field)
    if recipe.land != "auto" or not field.lands:
        return recipe.land
    land = Random(f"land {recipe.seed}").choice(field.lands)
    return field.by_day.get(land, land) if under_day_sky else land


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
