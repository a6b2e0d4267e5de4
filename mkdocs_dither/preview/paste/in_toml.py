"""Edits our table in zensical.toml or pyproject.toml, and copies the lines that hold it."""

import re
from itertools import takewhile
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Array

from mkdocs_dither.config.files import OUR_TABLE, PYPROJECT
from mkdocs_dither.config.options.values import key_named
from mkdocs_dither.preview.paste.records import Changes, Listing, Paste, in_place_of


class TomlOptions:
    def __init__(self, path: Path) -> None:
        self._name, self._text = path.name, path.read_text("utf-8-sig").rstrip("\n") + "\n"

    def paste(self, changes: Changes) -> Paste:
        edited, without_ours = tomlkit.parse(self._text), tomlkit.parse(self._text)
        holder, key = self._place_in(without_ours)
        del holder[key]
        holder, key = self._place_in(edited)
        table, options = holder[key], dict(changes.options)
        if changes.listing:
            listed = table.get(_key_in(table, "backgrounds"))
            options = {"backgrounds": _relisted(listed, changes.listing), **options}
        added = "|".join(name for name in options if _key_in(table, name) not in table)
        for name, value in options.items():
            _set(table, name, value)

        # Our lines lie between those that all three versions start with and end with.
        texts = (self._text, edited.as_string(), without_ours.as_string())
        old, new, _ = versions = [text.splitlines(keepends=True) for text in texts]
        before = _in_common(versions)
        after = _in_common([lines[before:][::-1] for lines in versions])
        text, last = "".join(new[before : len(new) - after]), len(old) - after
        # tomlkit adds a key below the comments that introduce the next table.
        text = re.sub(rf"(?m)((?:^ *(?:#.*)?\n)+)((?:(?:{added}) = .*\n)+)", r"\2\1", text)
        if before < last:
            return Paste(text, in_place_of(self._name, before + 1, last))
        place = f"{self._name}, after line {before}" if after else f"the end of {self._name}"
        return Paste(text, f"Add it to {place}.")

    def _place_in(self, document: Any) -> tuple[Any, str]:
        """Returns the table that holds our options and their key, having made them if need be."""
        if self._name == PYPROJECT or OUR_TABLE in document.get("tool", ()):
            holder, key = document.setdefault("tool", {}), OUR_TABLE
        else:
            holder, key = document.get("project", document).setdefault("plugins", {}), "dither"
        if isinstance(holder, list):  # of names, and of tables of one name each
            at = next((at for at, each in enumerate(holder) if each == key), None)
            if at is not None:
                holder[at] = {key: {}}
            elif not any(isinstance(each, dict) and key in each for each in holder):
                holder.append({key: {}})
            holder = next(each for each in holder if isinstance(each, dict) and key in each)
        if key not in holder:
            holder[key] = {}
        return holder, key


def _in_common(versions: list[list[str]]) -> int:
    """Counts the lines that all of them start with."""
    return len(list(takewhile(lambda lines: len(set(lines)) == 1, zip(*versions, strict=False))))


def _key_in(table: Any, name: str) -> str:
    return next((key for key in table if key_named(key) == name), name)


def _set(table: Any, name: str, value: object) -> None:
    table[_key_in(table, name)] = value


def _relisted(listed: Any, listing: Listing) -> object:
    """Returns `backgrounds` with its new first entry, made of the items as they were written."""
    if not (isinstance(listed, list) and listing.fits(len(listed))):
        return listing.entries
    first = listing.entries[0] if listing.position is None else listed[listing.position]
    for name, value in listing.own.items():
        _set(first, name, value)
    if listing.position == 0:
        return listed
    if isinstance(listed, Array):
        return _with_first(listed, first, listing.position)
    tables = tomlkit.aot()
    tables.append(first if isinstance(first, dict) else {"field": first})
    tables.extend(table for table in listed if table is not first)
    return tables


def _with_first(listed: Array, first: object, position: int | None) -> Array:
    """Puts an item first, as text: tomlkit drops the comment beside an item that moves."""
    item = tomlkit.array()
    item.append(first)
    spelt, comment = item.as_string()[1:-1], ""
    if position is not None:
        beside = re.search(rf"{re.escape(spelt)} *,?( *#.*)", listed.as_string())
        comment = beside[1] if beside else ""
        del listed[position]

    def opening(old: re.Match[str]) -> str:
        gap = old["gap"] if "\n" in old["gap"] else "\n  " if comment else " "
        return f"{old[0]}{spelt},{comment}{gap}"

    return tomlkit.array(re.sub(r"^\[(\s*#.*)*(?P<gap>\s*)", opening, listed.as_string()))
