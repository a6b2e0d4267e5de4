"""Writes what a draft changes, in the syntax of each file, and says where it goes."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from mkdocs_dither.config.files import OUR_TABLE, PYPROJECT, options_among
from mkdocs_dither.config.project import Project
from mkdocs_dither.preview.draft import Draft

MERGE = "A key that is there already takes the new value, and the others stay."


class Snippet(NamedTuple):
    file: str
    text: str
    instruction: str


def snippets_of(draft: Draft) -> Iterator[Snippet]:
    site, project = draft.site, draft.site.project
    if draft.options != project.options:
        yield _for_options(project, _changes(project.options, draft.options))
    for source, after in draft.front_matter.items():
        if after != (before := site.front_matter.get(source)):
            yield _for_front_matter(source, before, after)


def _changes(before: object, after: Any) -> Any:
    """Gives the keys that differ, down through whatever is a mapping on both sides."""
    if not (isinstance(before, Mapping) and isinstance(after, Mapping)):
        # By way of JSON, a tuple becomes a list, a path becomes text, and 40.0 becomes 40.
        return json.loads(json.dumps(after, default=os.fspath), parse_float=_plain_number)
    return {
        key: _changes(before.get(key), new) for key, new in after.items() if before.get(key) != new
    }


def _plain_number(text: str) -> float:
    return int(text.removesuffix(".0")) if text.endswith(".0") else float(text)


def _for_options(project: Project, changes: dict[str, Any]) -> Snippet:
    path = project.options_file or project.config_file or project.base / PYPROJECT
    written = path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
    if path.suffix == ".py":
        text, instruction = _in_python(project, changes, written)
    elif path.suffix == ".toml":
        text, instruction = _in_toml(path, changes, written)
    else:
        text, instruction = _in_yaml(project, changes, written)
    return Snippet(path.name, text, instruction)


def _for_front_matter(source: str, before: object, after: Any) -> Snippet:
    if source.endswith(".rst"):
        text = f":dither: {after['background']}\n"
        return Snippet(source, text, "Make this the page's first line, with a blank one after it.")
    text = _yaml({"dither": _changes(before, after)})
    if before is None:
        instruction = "Add this to the front matter, between two lines of `---` at the page's top."
    elif isinstance(before, Mapping):
        instruction = f"Merge this into the page's front matter. {MERGE}"
    else:
        instruction = "Put this in place of the `dither` line of the page's front matter."
    return Snippet(source, text, instruction)


def _in_yaml(project: Project, changes: dict[str, Any], written: str) -> tuple[str, str]:
    plugins = project.config.get("plugins")
    if plugins is None:  # a site that lists none has search
        text = "plugins:\n  - search\n  - dither:\n" + indent(_yaml(changes), " " * 6)
        return text, "Add this at the end of the file."
    if re.search(r"^plugins: *\[", written, re.MULTILINE):
        text = f"{_yaml_flow({'dither': changes})}\n"
    else:
        # It starts as the first of the plugins does.
        first = re.search(r"^plugins:.*\n(?: *(?:#.*)?\n)*( *- +| +)", written, re.MULTILINE)
        start = first[1] if first else "  - "
        text = f"{start}dither:\n" + indent(_yaml(changes), " " * (len(start) + 2))
    where = "`plugins`" if "plugins:" in written else "`plugins`, in the file that `INHERIT` names"
    entry = next(options_among(plugins, "dither"), None)
    if entry is None:
        return text, f"Add this to {where}."
    if not entry:
        return text, f"Put this in place of `dither` in {where}."
    return text, f"Merge this into the `dither` entry of {where}. {MERGE}"


def _yaml(changes: Mapping[str, Any]) -> str:
    """Writes mappings as blocks, and each entry of a list on a line of its own."""
    lines = []
    for key, value in changes.items():
        if isinstance(value, Mapping):
            lines += [f"{_yaml_flow(key)}:\n", indent(_yaml(value), "  ")]
        elif isinstance(value, list):
            lines += [f"{_yaml_flow(key)}:\n", *(f"  - {_yaml_flow(each)}\n" for each in value)]
        else:
            lines.append(f"{_yaml_flow(key)}: {_yaml_flow(value)}\n")
    return "".join(lines)


def _yaml_flow(value: object) -> str:
    # In a list, since PyYAML would end a lone word with `...`.
    options: Any = {"allow_unicode": True, "sort_keys": False, "width": 10_000}
    return str(yaml.safe_dump([value], default_flow_style=True, **options)).strip()[1:-1]


def _in_toml(path: Path, changes: dict[str, Any], written: str) -> tuple[str, str]:
    if path.name == PYPROJECT or f"tool.{OUR_TABLE}" in written:
        table = f"tool.{OUR_TABLE}"
    else:
        table = "project.plugins.dither" if "[project" in written else "plugins.dither"
    text = "\n".join(_toml_tables(table, changes))
    if not re.search(r"^[^#\n]*\bdither *[].=]", written, re.MULTILINE):
        return text, "Add this at the end of the file."
    return text, f"Merge each table into the one of its name, or else add it at the end. {MERGE}"


def _toml_tables(name: str, table: Mapping[str, Any]) -> Iterator[str]:
    inner = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    lines = [f"{_toml_key(key)} = {_toml(table[key])}\n" for key in table if key not in inner]
    if lines:
        yield f"[{name}]\n{''.join(lines)}"
    for key, value in inner.items():
        yield from _toml_tables(f"{name}.{_toml_key(key)}", value)


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{_toml_key(key)} = {_toml(value[key])}' for key in value)} }}"
    if isinstance(value, list):
        return "[\n" + "".join(f"  {_toml(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)


def _toml_key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _toml(key)


def _in_python(project: Project, changes: dict[str, Any], written: str) -> tuple[str, str]:
    if project.options or re.search(r"^dither\s*[:=]", written, re.MULTILINE):
        text = "".join(_assignments("dither", project.options, changes))
    else:
        text = f"dither = {changes!r}\n"
    return text, "Add this at the end of the file."


def _assignments(target: str, before: object, change: object) -> Iterator[str]:
    if isinstance(before, Mapping) and isinstance(change, Mapping):
        for key, value in change.items():
            yield from _assignments(f"{target}[{key!r}]", before.get(key), value)
    else:
        yield f"{target} = {change!r}\n"
