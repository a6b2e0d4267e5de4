"""Writes what comes from the options' declarations: `python -m tools.schema`.

That is schema.json, and each table of docs/options.md that follows a `<!-- RECORD -->` line.
"""

import json
import re

from mkdocs_dither.colour.scheme import ROLES
from mkdocs_dither.config.options.backgrounds import MAX_ENTRIES, Entry
from mkdocs_dither.config.options.declare import FLAG, Option, options_of
from mkdocs_dither.config.options.hero import Action, Feature, Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import BACKGROUND_OPTIONS, OPTIONS, PAGE_OPTIONS
from mkdocs_dither.fields.catalog import BUILT_IN
from tests.support.sites import ROOT

SCHEMA, MANUAL = ROOT / "mkdocs_dither" / "schema.json", ROOT / "docs" / "options.md"
SITE = {"enabled": Option(FLAG, True, "False turns the plugin off"), **OPTIONS}
TABLES = {
    "site": SITE,
    "background": options_of(Entry),
    "page": options_of(Request),
    "hero": options_of(Hero),
    "action": options_of(Action),
    "feature": options_of(Feature),
}


def as_typed(default):
    """Returns the default as a user would write it, or None if there is nothing to write."""
    if default in (None, "", (), {}):
        return None
    if isinstance(default, tuple):
        return [entry.name for entry in default]
    return default if isinstance(default, int | float) else str(default).replace("\\", "/")


def in_yaml(value):
    return json.dumps(value).replace('"', "")


def ref(name):
    return {"$ref": f"#/definitions/{name}"}


def mapping(own, shared=(), **more):
    properties = {name: ref(name if name in SITE else f"own-{name}") for name in (*own, *shared)}
    return {"type": "object", "additionalProperties": False, "properties": properties, **more}


def described(option):
    kind = option.kind.schema
    if "$ref" in kind:  # draft 7 ignores whatever stands beside a reference
        kind = {"allOf": [kind]}
    description = {"description": f"{option.help}.", **kind}
    if (default := as_typed(option.default)) is not None:
        description["default"] = default
    return description


def schema():
    roles = {"propertyNames": {"enum": ROLES}, "additionalProperties": {"type": "string"}}
    entry = {"anyOf": [{"enum": list(BUILT_IN)}, {"type": "string"}, ref("entry")]}
    own = TABLES["background"] | TABLES["page"]
    definitions = {
        **{name: described(option) for name, option in SITE.items()},
        **{f"own-{name}": described(option) for name, option in own.items()},
        "entry": mapping(TABLES["background"], BACKGROUND_OPTIONS, required=["field"]),
        "entries": {
            "anyOf": [
                entry,
                {"type": "array", "minItems": 1, "maxItems": MAX_ENTRIES, "items": entry},
            ]
        },
        "page": mapping(TABLES["page"], PAGE_OPTIONS, type=["boolean", "string", "object"]),
        "rules": {"type": "object", "additionalProperties": ref("page")},
        "roles": {
            "type": "object",
            **roles,
            "propertyNames": {"enum": [*ROLES, "light", "dark"]},
            "properties": {mode: {"type": "object", **roles} for mode in ("light", "dark")},
        },
        "options": mapping(SITE, type=["object", "null"]),
    }
    item = mapping([], required=["dither"], properties={"dither": ref("options")})
    head = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Dithered artwork in the site's own colours",
        "oneOf": [{"const": "dither"}, item],
    }

    def lines(data, indent):
        return ",\n".join(f'{indent}"{key}": {json.dumps(value)}' for key, value in data.items())

    body = f'{lines(head, "  ")},\n  "definitions": {{\n{lines(definitions, "    ")}\n  }}'
    return f"{{\n{body}\n}}\n"


def table(options):
    """Writes a table of two columns, so that it wraps well on a narrow page."""
    rows = ["| Option | Does |", "| --- | --- |"]
    for name, option in options.items():
        facts = [option.kind.takes]
        if (default := as_typed(option.default)) is not None:
            facts.append(f"default `{in_yaml(default)}`")
        if (default := as_typed(option.in_wallpaper)) is not None:
            facts[-1] += f", in `wallpaper` `{in_yaml(default)}`"
        if option.scopes:
            facts.append(f"per {' or '.join(option.scopes)}")
        rows.append(f"| `{name}` | {option.help}.<br>{'; '.join(facts)}. |")
    return "\n".join(rows) + "\n"


def manual():
    return re.sub(
        r"(<!-- (\w+) -->\n\n)(?:\|.*\n)*",
        lambda found: found[1] + table(TABLES[found[2]]),
        MANUAL.read_text("utf-8"),
    )


if __name__ == "__main__":
    SCHEMA.write_text(schema(), "utf-8")
    MANUAL.write_text(manual(), "utf-8")
