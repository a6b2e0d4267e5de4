"""How an option is declared: as a field of a record, with its kind, default, help and scope.

Reading, schema.json and the manual's tables all come from these.
"""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from mkdocs_dither.config.options import values
from mkdocs_dither.errors import DitherError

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
    """Returns the clean values of the mapping named `where`. Paths start from `base`."""
    return {
        name: declared[name].kind.read(f"{where}.{name}".removeprefix("."), item, base)
        for name, item in values.mapping(where, value, declared, fix).items()
    }


def plain(read: Callable[[str, object], object], takes: str, **schema: Any) -> Kind:
    """Returns a kind whose values name no file."""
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


def or_blank(kind: Kind, nothing: object) -> Kind:
    """Returns a kind that may be left blank, which reads as `nothing`."""

    def read(where: str, value: object, base: Path) -> object:
        return nothing if values.is_blank(value) else kind.read(where, value, base)

    return kind._replace(read=read)


def record_of(record: type, example: str, *required: str) -> Kind:
    """Returns the kind of a mapping whose keys are the record's own options."""
    declared = options_of(record)

    def read(where: str, value: object, base: Path) -> object:
        given = read_options(where, value, declared, base, f"Write it as {example}.")
        for key in required:
            if key not in given:
                raise DitherError(f"`{where}` has no `{key}`. Write it as {example}.")
        return record(**given)

    keys = {name: {"description": each.help, **each.kind.schema} for name, each in declared.items()}
    takes = ", ".join(f"`{name}`" for name in declared)
    schema = {"type": "object", "properties": keys, "required": required}
    return Kind(read, schema | {"additionalProperties": False}, takes)


def list_of(item: Kind, most: int) -> Kind:
    def read(where: str, value: object, base: Path) -> tuple[object, ...]:
        if not isinstance(value, list | tuple):
            raise values.refuse(where, value, f"Use a list of mappings of {item.takes}.")
        if len(value) > most:
            raise DitherError(f"`{where}` has {len(value)} entries. List at most {most}.")
        return tuple(item.read(f"{where}[{n}]", each, base) for n, each in enumerate(value))

    schema = {"type": "array", "items": item.schema, "maxItems": most}
    return Kind(read, schema, f"Up to {most} mappings of {item.takes}")


FLAG = plain(values.flag, "true, false", type="boolean")
STRENGTH = plain(values.strength, "0 to 1", type=["boolean", "number"], minimum=0, maximum=1)
ANGLE = plain(values.angle, "Degrees", type=["number", "string"])
TEXT = plain(values.text, "Text", type="string")
WORDS = plain(values.words, "Text", type="string")
LINK = plain(values.link, "A path or an address", type="string")
FOLDER = Kind(values.path, {"type": "string"}, "A path")
FILE = Kind(values.file, {"type": "string"}, "A path")
