"""How an option is declared: as a field of a record, with its kind, default, help and scope.

Reading, schema.json, the preview's controls and the manual's tables all come from these.
"""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from mkdocs_dither.config.options import values

Scope = Literal["background", "page"]  # where a site's option may be set again
Choices = tuple[tuple[str, Any], ...]  # the options that someone set, as names and clean values


class Kind(NamedTuple):
    read: Callable[[str, object, Path], object]  # from a name, a value and the project's folder
    schema: Mapping[str, Any]  # JSON Schema
    takes: str  # the same, in words


class Option(NamedTuple):
    kind: Kind
    default: Any
    help: str
    scopes: tuple[Scope, ...] = ()
    in_wallpaper: Any = None  # its default there, if that is another


def option(kind: Kind, default: Any, help: str, *scopes: Scope, in_wallpaper: Any = None) -> Any:
    declared = Option(kind, default, help, scopes, in_wallpaper)
    return field(default_factory=lambda: default, metadata={"option": declared})


def options_of(record: type, scope: Scope | None = None) -> dict[str, Option]:
    declared = {each.name: each.metadata["option"] for each in fields(record) if each.metadata}
    return {name: each for name, each in declared.items() if scope in (None, *each.scopes)}


def read_options(
    where: str, value: object, declared: Mapping[str, Option], base: Path, fix: str
) -> dict[str, Any]:
    """The clean values of the mapping named `where`. Paths start from `base`."""
    return {
        name: declared[name].kind.read(f"{where}.{name}".removeprefix("."), item, base)
        for name, item in values.mapping(where, value, declared, fix).items()
    }


def plain(read: Callable[[str, object], object], takes: str, **schema: Any) -> Kind:
    """A kind that names no file."""
    return Kind(lambda name, value, _: read(name, value), schema, takes)


def whole(low: int, high: int, unit: str = "") -> Kind:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return plain(partial(values.whole, low=low, high=high, unit=unit), f"{low} to {high}", **schema)


def number(low: float, high: float) -> Kind:
    schema = {"type": "number", "minimum": low, "maximum": high}
    return plain(partial(values.number, low=low, high=high), f"{low} to {high}", **schema)


def one_of(literal: object) -> Kind:
    words = get_args(literal)
    takes = ", ".join(f"`{word}`" for word in words)
    return plain(partial(values.choice, choices=words), takes, enum=words)


FLAG = plain(values.flag, "true, false", type="boolean")
STRENGTH = plain(
    values.strength, "true, false, 0 to 1", type=["boolean", "number"], minimum=0, maximum=1
)
ANGLE = plain(values.angle, "Degrees", type=["number", "string"])
TEXT = plain(values.text, "Text", type="string")
FOLDER = Kind(values.path, {"type": "string"}, "A path")
FILE = Kind(values.file, {"type": "string"}, "A path")
