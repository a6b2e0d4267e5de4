"""Writes out an SVG's CSS variables, which resvg does not read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from mkdocs_dither.colour.css.conditions import media_holds
from mkdocs_dither.colour.css.declarations import Declaration, parse_declarations
from mkdocs_dither.colour.css.limits import LimitError
from mkdocs_dither.colour.css.outline import outline
from mkdocs_dither.colour.css.tokens import serialise

USE = re.compile(r"\bvar\(", re.IGNORECASE)
# A fallback may hold one level of brackets. Deeper ones are reached from the inside out.
CALL = re.compile(r"\bvar\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*+\))*+))?\)", re.IGNORECASE)
MAX_ROUNDS = 16
MAX_WRITTEN = 2**20  # characters, as variables that repeat each other grow exponentially


class VariableError(ValueError):
    """Its text is the cause."""


def resolve_variables(root: Element) -> None:
    """Those that have one value for the whole drawing, in a light scheme, and fallbacks."""
    sheets = [each for each in root.iter("style") if USE.search(each.text or "")]
    uses = [
        (each, key) for each in root.iter() for key in each.attrib if USE.search(each.attrib[key])
    ]
    if not (sheets or uses):
        return
    try:
        variables = _Variables(root)
        for sheet in sheets:
            rules = _rules(sheet.text or "")
            sheet.text = "".join(f"{head}{{{variables.in_block(block)}}}" for head, block in rules)
        for element, key in uses:
            resolve = variables.in_block if key == "style" else variables.in_value
            element.set(key, resolve(element.attrib[key]))
    except LimitError as error:
        raise VariableError(f"its CSS {error}") from None


class _Variables:
    def __init__(self, root: Element) -> None:
        self._written = 0
        # None stands for a value that holds in only part of the drawing.
        self._values: dict[str, set[str | None]] = defaultdict(set)
        whole = {":root", "svg", "svg:root", "*", f"#{root.get('id')}"}
        blocks = [(each is root, each.get("style", "")) for each in root.iter()]
        for sheet in root.iter("style"):
            for head, block in _rules(sheet.text or ""):
                blocks.append((not whole.isdisjoint(map(str.strip, head.split(","))), block))
        for is_whole, block in blocks:
            for each in parse_declarations(block):
                self._values[each.name].add(_text(each) if is_whole else None)

    def in_block(self, block: str) -> str:
        return ";".join(
            f"{each.name}:{self.in_value(_text(each))}{' !important' * each.important}"
            for each in parse_declarations(block)
            if not each.name.startswith("--")
        )

    def in_value(self, text: str) -> str:
        for _ in range(MAX_ROUNDS):
            if not USE.search(text):
                return text
            text = CALL.sub(self._value, text)
        raise VariableError("a CSS `var()` in it is faulty, circular or nested too deep")

    def _value(self, call: re.Match[str]) -> str:
        name, fallback = call.groups()
        values = self._values[name]
        if len(values) > 1 or None in values:
            raise VariableError(f"its CSS variable `{name}` is set twice, or not on `:root`")
        value: str | None = next(iter(values), fallback)
        if value is None:
            raise VariableError(f"its CSS variable `{name}` has no value and no fallback")
        self._written += len(value)
        if self._written > MAX_WRITTEN:
            raise VariableError(f"its CSS variables come to over {MAX_WRITTEN >> 20} MB")
        return value.strip()


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """The selector and the block of each that holds in a light scheme."""
    for head, block in outline(sheet):
        if block and not head.startswith("@"):
            yield head, block
        elif (
            block and head.startswith("@media") and media_holds(head.removeprefix("@media"), False)
        ):
            yield from _rules(block)


def _text(declaration: Declaration) -> str:
    return serialise(declaration.value).strip()
