"""Spells a value for the user to paste. The standard library reads TOML, but does not write it."""

import json
from collections.abc import Mapping


def as_toml(value: object) -> str:
    """On one line."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)
