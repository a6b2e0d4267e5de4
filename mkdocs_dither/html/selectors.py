"""Simple CSS selectors: tag, .class, #id, [attr], [attr=value], descendants, children, lists."""

import re
from functools import cache
from typing import NamedTuple

from mkdocs_dither.html.tokens import Tag, fold

_PART = re.compile(
    r"""(?P<comma>\s*,\s*) | (?P<space>\s*>\s*|\s+) | (?P<sign>[.\#]?)(?P<name>[\w-]+)
    | \[(?P<key>[\w:-]+)(?:=(?P<value>"[^"]*"|'[^']*'|[^\]"']*))?\]""",
    re.VERBOSE,
)


class Compound(NamedTuple):
    """What one element must be."""

    name: str = ""
    classes: tuple[str, ...] = ()
    # A value of None asks only that the attribute be there.
    attributes: tuple[tuple[str, str | None], ...] = ()
    is_child: bool = False  # of the compound before it

    @property
    def word(self) -> bytes:
        """Something that every matching tag holds, and as few others as may be."""
        values = [value for _, value in self.attributes if re.fullmatch(r"[\w-]+", value or "")]
        words = [*self.classes, *filter(None, values)] or [key for key, _ in self.attributes]
        if (self.name and self.name not in ("div", "span", "a", "li")) or not words:
            return fold(f"<{self.name}")
        return fold(max(words, key=len))

    def matches(self, tag: Tag) -> bool:
        return (
            not tag.is_end
            and self.name in ("", tag.name)
            and all(name in tag.attributes.get("class", "").split() for name in self.classes)
            and all(
                key in tag.attributes and value in (None, tag.attributes[key])
                for key, value in self.attributes
            )
        )


@cache
def parse(selector: str) -> tuple[tuple[Compound, ...], ...]:
    """For each selector of the list, its compounds from the outermost in."""
    if _PART.sub("", selector) or not selector.strip():
        raise ValueError(f"Not a simple selector: {selector!r}")
    chains = [[Compound()]]
    for part in _PART.finditer(selector.strip()):
        last = chains[-1][-1]
        name, classes, attributes = last.name, last.classes, last.attributes
        if part["comma"]:
            chains.append([Compound()])
            continue
        if part["space"]:
            chains[-1].append(Compound(is_child=">" in part["space"]))
            continue
        if part["key"]:
            attributes += ((part["key"].lower(), part["value"] and part["value"].strip("\"'")),)
        elif part["sign"] == "#":
            attributes += (("id", part["name"]),)
        elif part["sign"] == ".":
            classes += (part["name"],)
        else:
            name = part["name"].lower()
        chains[-1][-1] = Compound(name, classes, attributes, last.is_child)
    return tuple(map(tuple, chains))
