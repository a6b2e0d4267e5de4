"""The `colors` option. Only a page's CSS can tell whether each value is a colour."""

from collections.abc import Mapping
from typing import Any, get_args

from mkdocs_dither.colour.scheme import ROLES, Mode, Overrides
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.declare import plain


def _read(where: str, value: object) -> Overrides:
    modes = get_args(Mode)
    fix = 'Use a mapping of roles, such as {primary: "#38bdf8"}.'
    roles = values.mapping(where, {} if value is None else value, (*ROLES, *modes), fix)
    by_mode = {}
    for mode in modes:
        if mode in roles:
            inner = f"{where}.{mode}"
            by_mode[mode] = _roles(inner, values.mapping(inner, roles.pop(mode), ROLES, fix))
    return {"any": _roles(where, roles), **by_mode}


def _roles(where: str, roles: dict[str, object]) -> dict[str, str]:
    fix = 'Use a CSS colour, and quote it if it starts with #, or YAML reads a comment: "#38bdf8".'
    return {role: values.text(f"{where}.{role}", colour, fix) for role, colour in roles.items()}


def leaves_out_indigo(config: Mapping[str, Any]) -> bool:
    """Tells whether a generator's configuration has a theme, with no `primary: indigo`."""
    theme = config.get("theme")
    palette = theme.get("palette") if isinstance(theme, Mapping) else None
    entries = palette if isinstance(palette, list) else [palette]
    primaries = (entry.get("primary") for entry in entries if isinstance(entry, Mapping))
    return bool(theme) and "indigo" not in (str(each).strip().lower() for each in primaries)


COLOURS = plain(_read, "A mapping of roles", **{"$ref": "#/definitions/roles"})
