"""Edits the `dither` entry of mkdocs.yml, and copies the text that holds it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from mkdocs_dither.preview.paste.records import Changes, Listing, Paste, in_place_of
from mkdocs_dither.preview.paste.yaml_nodes import (
    child,
    end_of,
    is_list,
    line_end,
    parse,
    with_list_round,
    with_moved_first,
    with_new_first,
    with_option,
)


class _Plugin(NamedTuple):
    name: Node
    options: Node | None
    in_brackets: bool


class YamlOptions:
    """Our entry in mkdocs.yml. It is found once, since a long `nav` is slow to parse."""

    def __init__(self, config_file: Path) -> None:
        self._lead, self._entry = "plugins:\n  - search\n  - ", "    dither:"  # MkDocs' default
        self._where = f"Add it to the end of {config_file.name}."
        has_plugins = False
        for path, text, plugins in _plugin_lists(config_file):
            if plugin := next(_ours_among(plugins), None):
                self._cut_out(path.name, text, plugin)
                break
            if not has_plugins:
                has_plugins = True
                self._make_room(path.name, text, plugins)
            if not isinstance(plugins, MappingNode):  # only mappings are merged with a parent's
                break

    def _cut_out(self, name: str, text: str, plugin: _Plugin) -> None:
        """Makes `_entry` a document of its own. `_lead` replaces what makes it so."""
        mark, end = plugin.name.start_mark, end_of(text, plugin.options or plugin.name)
        stop = end if plugin.in_brackets else line_end(text, end)
        entry = text[mark.index : end] + ("" if plugin.options else ":") + text[end:stop]
        if plugin.in_brackets:
            self._lead, self._entry = "", f"{{{entry} }}"
            self._where = (
                f"Paste it in place of the dither entry on line {mark.line + 1} of {name}."
            )
        else:
            self._lead = text[mark.index - mark.column : mark.index]
            self._entry = " " * mark.column + entry
            self._where = in_place_of(name, mark.line + 1, text.count("\n", 0, end) + 1)

    def _make_room(self, name: str, text: str, plugins: Any) -> None:
        if isinstance(plugins, ScalarNode) or plugins.flow_style:
            self._lead, self._entry = "", "{dither: {} }"
            self._where = f"Add it, after a comma, to the plugins of {name}."
            return
        column = plugins.start_mark.column
        self._lead = " " * column + "- " * isinstance(plugins, SequenceNode)
        self._entry = " " * len(self._lead) + "dither:"
        last = text.count("\n", 0, end_of(text, plugins)) + 1
        self._where = f"Add it to the plugins of {name}, after line {last}."

    def paste(self, changes: Changes) -> Paste:
        entry = _with_listing(self._entry, changes.listing) if changes.listing else self._entry
        for name, value in changes.options.items():
            entry = with_option(entry, _options(entry), name, value)
        body = entry[1:-1].strip() if entry.startswith("{") else entry.lstrip() + "\n"
        return Paste(self._lead + body, self._where)


def _options(entry: str) -> Any:
    return parse(entry).value[0][1]


def _with_listing(entry: str, listing: Listing) -> str:
    def listed() -> Any:
        return child(_options(entry), "backgrounds")

    if isinstance(listed(), MappingNode):
        entry = with_list_round(entry, listed())
    if not (is_list(listed()) and listing.fits(len(listed().value))):
        return with_option(entry, _options(entry), "backgrounds", listing.entries)
    if listing.position is None:
        return with_new_first(entry, listed(), listing.entries[0])
    for name, value in listing.own.items():
        entry = with_option(entry, listed().value[listing.position], name, value)
    return with_moved_first(entry, listed(), listing.position) if listing.position else entry


def _plugin_lists(path: Path) -> Iterator[tuple[Path, str, Node]]:
    """Yields the `plugins` of the file and of the files that it inherits from."""
    text = path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
    root = parse(text)
    if plugins := child(root, "plugins"):
        yield path, text, plugins
    if parent := child(root, "inherit"):
        yield from _plugin_lists(path.parent / str(parent.value))


def _ours_among(node: Any, in_brackets: bool = False) -> Iterator[_Plugin]:
    """Finds us in either form that `plugins` takes, and in Material's `group`."""
    if isinstance(node, SequenceNode):
        for item in node.value:
            yield from _ours_among(item, in_brackets or bool(node.flow_style))
    elif node:
        is_mapping = isinstance(node, MappingNode)
        in_brackets |= is_mapping and bool(node.flow_style)
        for key, options in node.value if is_mapping else [(node, None)]:
            name = str(key.value).rpartition("/")[2]
            if name == "group":
                is_flow = in_brackets or bool(getattr(options, "flow_style", False))
                yield from _ours_among(child(options, "plugins"), is_flow)
            elif name == "dither":
                yield _Plugin(key, options, in_brackets)
