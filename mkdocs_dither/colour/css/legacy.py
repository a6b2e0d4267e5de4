"""Reads the colours that an old page sets by attributes of its body."""

import re
from collections.abc import Iterator, Mapping
from math import inf

from mkdocs_dither.colour.css.stylesheets import StyleRule

# Each attribute, with the selector and the property that it stands for.
ATTRIBUTES = {
    "bgcolor": ("body", "background-color"),
    "text": ("body", "color"),
    "link": ("a", "color"),
}
_COLOUR = re.compile(r"#?(?P<digits>[0-9a-f]{6})|#[0-9a-f]{3}|[a-z]+", re.IGNORECASE)
_BELOW_EVERY_LAYER = (-inf,)


def legacy_rules(body: Mapping[str, str]) -> Iterator[StyleRule]:
    """Yields a rule for each, which any rule of a stylesheet beats."""
    for attribute, (selector, name) in ATTRIBUTES.items():
        if found := _COLOUR.fullmatch(body.get(attribute, "").strip()):
            colour = f"#{found['digits']}" if found["digits"] else found[0]
            source = f"<body {attribute}>"
            yield StyleRule(selector, f"{name}: {colour}", source, (), _BELOW_EVERY_LAYER)
