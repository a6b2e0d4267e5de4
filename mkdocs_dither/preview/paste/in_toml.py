"""Our table in zensical.toml or pyproject.toml."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs_dither.config.options.spelling import as_toml
from mkdocs_dither.config.options.values import key_named
from mkdocs_dither.config.project import OUR_TABLE, PYPROJECT
from mkdocs_dither.preview.paste.records import Changes, Paste, in_place_of


class _Statement(NamedTuple):
    text: str  # whole lines
    path: tuple[str, ...]  # of the table that it opens or the key that it sets; () for a comment
    is_header: bool = False


class TomlOptions:
    def __init__(self, path: Path) -> None:
        text = path.read_text("utf-8-sig").rstrip("\n") + "\n"
        every, tables = list(_statements(text)), tomllib.loads(text)
        self._table: tuple[str, ...] = ("project",) * ("project" in tables) + ("plugins", "dither")
        # A list or braces cannot be added to from elsewhere in the file.
        closed = [
            each.text for each in every if each.path == self._table[:-1] and not each.is_header
        ]
        is_inline = any("dither" in each for each in closed)
        if path.name == PYPROJECT or OUR_TABLE in tables.get("tool", ()):
            self._table = ("tool", OUR_TABLE)
        elif closed and not is_inline:
            self._table, path = ("tool", OUR_TABLE), path.with_name(PYPROJECT)
        depth = len(self._table)
        ours = [n for n, each in enumerate(every) if each.path[:depth] == self._table]
        self.is_written = bool(ours) or is_inline
        self._own = [_Statement(f"[{'.'.join(self._table)}]\n", self._table, True)]
        self._where = f"Add it to the end of {path.name}."
        if ours and every[ours[0]].is_header:
            own = every[ours[0] : ours[-1] + 1]
            first = sum(each.text.count("\n") for each in every[: ours[0]]) + 1
            last = first + sum(each.text.count("\n") for each in own) - 1
            self._where = in_place_of(path.name, first, last)
            self._own = own if self._own[0].path in (each.path for each in own) else self._own + own
        elif self.is_written:  # with dotted keys or in braces, so only the changes are given
            self._own = []
            self._where = f"Set these among the options of dither in {path.name}."

    def paste(self, changes: Changes) -> Paste:
        own = self._own
        for name, value in changes.with_backgrounds.items():
            own = self._with_option(own, name, value)
        return Paste("".join(each.text for each in own), self._where)

    def _with_option(self, own: list[_Statement], name: str, value: object) -> list[_Statement]:
        depth = len(self._table)
        new = _Statement(f"{name} = {as_toml(value)}\n", (*self._table, name))

        def is_old(each: _Statement) -> bool:
            path = each.path
            return (*path[:depth], *map(key_named, path[depth : depth + 1])) == new.path

        at, is_inside = len(own), False  # after the last key that the table itself holds
        for index, each in enumerate(own):
            is_inside = each.path == self._table if each.is_header else is_inside
            if is_inside and is_old(each):
                at, new = index, new._replace(text=new.text[:-1] + _comment(each.text))
                break
            if is_inside and each.path:
                at = index + 1
        return [each for each in [*own[:at], new, *own[at:]] if each is new or not is_old(each)]


def _statements(text: str) -> Iterator[_Statement]:
    """A statement is the fewest lines that parse."""
    lines = ""
    table: tuple[str, ...] = ()
    for line in text.split("\n")[:-1]:
        lines += f"{line}\n"
        if (parsed := _parsed(lines)) is None:
            continue
        if lines.lstrip().startswith("["):
            yield _Statement(lines, table := _path_in(parsed), True)
        else:
            key = _path_in(_parsed(lines.partition("=")[0] + "= 0") or parsed)
            yield _Statement(lines, (*table, *key) if parsed else ())
        lines = ""


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _path_in(parsed: object) -> tuple[str, ...]:
    pairs = parsed.items() if isinstance(parsed, dict) else ()
    return next(((key, *_path_in(value)) for key, value in pairs), ())


def _comment(statement: str) -> str:
    """What follows the value on its last line."""
    marks = (at for at, letter in enumerate(statement) if letter == "#")
    at = next((at for at in marks if _parsed(statement[:at])), len(statement))
    return statement[len(statement[:at].rstrip()) :]
