"""Edits YAML as text, at the places that the parser reports, so comments and tags survive.

ruamel.yaml's round trip drops comments between brackets, and respells lines that did not change.
"""

import re
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from mkdocs_dither.config.options.values import key_named

_ALIAS = "alias"  # in place of a tag


class _Composer(yaml.SafeLoader):
    """Leaves each alias where it is written, since its anchor may be outside the text."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return ScalarNode(_ALIAS, f"*{alias.anchor}", alias.start_mark, alias.end_mark)


class _OneLine(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> ScalarNode:
        return super().represent_scalar(tag, value, style if value.isprintable() else '"')


def parse(text: str) -> Any:
    return yaml.compose(text, _Composer)


def spelt(value: object) -> str:
    """Spells a value on one line, safely both in a block and between brackets."""
    style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True}
    return str(yaml.dump([value], Dumper=_OneLine, width=2**16, **style))[1:-2]


def child(node: Node | None, name: str) -> Any:
    pairs = node.value if isinstance(node, MappingNode) else []
    return next((value for key, value in pairs if key_named(key.value) == name), None)


def is_list(node: Node | None) -> bool:
    """Tells a list from the brackets of a tag such as `!ENV`, which hold its arguments."""
    return isinstance(node, SequenceNode) and not node.tag.startswith("!")


def end_of(text: str, node: Node) -> int:
    """Finds a node's end. The parser lets a block run on over comments and blank lines."""
    if isinstance(node, ScalarNode) or node.flow_style:  # type: ignore[attr-defined]
        return len(text[: node.end_mark.index].rstrip())
    return end_of(text, node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def line_end(text: str, index: int) -> int:
    return f"{text}\n".index("\n", index)


def with_option(text: str, node: Node, name: str, value: object) -> str:
    """Sets an option in a mapping, an alias of one, or the empty value of the only key."""
    pair, start, end = f"{name}: {spelt(value)}", node.start_mark.index, end_of(text, node)
    if node.tag == _ALIAS:
        return f"{text[:start]}{{<<: {node.value}, {pair}}}{text[end:]}"
    if not isinstance(node, MappingNode):
        if text.startswith("{"):
            return f"{text[:start].rstrip()} {{{pair}}}{text[end:]}"
        indent = len(text) - len(text.lstrip()) + 2
        return f"{text[:start].rstrip()}{text[end:]}\n{' ' * indent}{pair}"
    for key, old in node.value:
        if key_named(key.value) == name:
            anchor = re.match(r"(&\S+)?", text[old.start_mark.index :])[0]  # type: ignore[index]
            new = f"{anchor} {spelt(value)}".lstrip()
            return f"{text[: key.end_mark.index]}: {new}{text[end_of(text, old) :]}"
    if not node.flow_style:
        at, added = line_end(text, end), f"\n{' ' * node.value[0][0].start_mark.column}{pair}"
    elif node.value:
        at, added = end_of(text, node.value[-1][1]), f", {pair}"
    else:
        at, added = end - 1, pair
    return text[:at] + added + text[at:]


def with_list_round(text: str, node: MappingNode) -> str:
    first = node if node.flow_style else node.value[0][0]
    start, end = first.start_mark.index, end_of(text, node)
    old = text[start:end]
    new = f"[{old}]" if node.flow_style else "- " + old.replace("\n", "\n  ")
    return text[:start] + new + text[end:]


def with_new_first(text: str, node: SequenceNode, value: object) -> str:
    at, column = _list_start(text, node)
    added = f"{spelt(value)}, " if node.flow_style else f"\n{' ' * column}- {spelt(value)}"
    return text[:at] + added + text[at:]


def with_moved_first(text: str, node: SequenceNode, position: int) -> str:
    """Moves an item to the front of its list, with its comments."""
    start, end = (end_of(text, item) for item in node.value[position - 1 : position + 1])
    own_start, (at, _) = node.value[position].start_mark.index, _list_start(text, node)
    after: Any = re.match(r"(?:\s*,)?( *#.*)?", text[end:])
    if not node.flow_style:
        start, end = line_end(text, start), line_end(text, end)
        moved = text[start:end]
    elif after[1] or "#" in text[start:own_start]:
        moved = f"{text[own_start:end]},{after[1] or ''}\n{' ' * node.value[0].start_mark.column}"
        end += after.end()
        start = len(text[:own_start].rstrip()) if text[end] == "\n" else own_start
    else:
        moved = f"{text[own_start:end]}, "
    return text[:at] + moved + text[at:start] + text[end:]


def _list_start(text: str, node: SequenceNode) -> tuple[int, int]:
    """Returns where a new first item goes, and the column of a block's dashes."""
    first = node.value[0].start_mark.index
    if node.flow_style:
        return first, 0
    dash = text.rindex("-", 0, first)
    line = text.rindex("\n", 0, dash)
    return line, dash - line - 1
