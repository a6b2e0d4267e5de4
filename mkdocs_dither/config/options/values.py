"""Readers of single values. Each gives a clean value, or an error with the option and the fix."""

import json
import math
import os
import re
import reprlib
from collections.abc import Collection, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from mkdocs_dither.errors import DitherError, suggest

Word = TypeVar("Word", bound=str)

YES, NO = ("true", "yes", "on"), ("false", "no", "off")
DEGREES_PER = {"deg": 1.0, "°": 1.0, "turn": 360.0}
UNWRITABLE = re.compile(r"[\0\ud800-\udfff]")  # YAML's escapes can spell these; no file can
# What YAML makes of some text that has no quotes.
_NOT_WORDS = (
    (bool, "true or false, as are yes, no, on and off"),
    (int | float, "a number"),
    (date, "a date"),
    (list, "a list, because of its [ ] or its -"),
    (Mapping, "a mapping, because of its { } or its colon"),
)


class UnknownKeyError(DitherError):
    """A mapping has a key that is not its own. A caller may know where it belongs."""

    def __init__(self, where: str, key: str, hint: str) -> None:
        super().__init__(f"`{where}` is not an option. {hint}")
        self.where, self.key, self.hint = where, key, hint


def otherwise(fix: str) -> str:
    """Words a fix as the second of two."""
    return f"Otherwise, {fix[0].lower()}{fix[1:]}"


def refuse(option: str, value: object, fix: str) -> DitherError:
    if value is None:
        return DitherError(f"`{option}` is empty. {fix}")
    shown = str(value).lower() if isinstance(value, bool | date) else _shorten(value)
    return DitherError(f"`{option}` cannot be {shown}. {fix}")


def mapping(option: str, value: object, keys: Collection[str], fix: str) -> dict[str, object]:
    """Reads a mapping whose keys are all known, in any letter case."""
    if not isinstance(value, Mapping):
        raise refuse(option, value, fix)
    found: dict[str, object] = {}
    for typed, item in value.items():
        key = key_named(typed)
        where = f"{option}.{typed}" if option else str(typed)
        if key not in keys:
            hint = suggest(key, keys)
            may_be_text = item is None or " " in key
            if may_be_text and (advice := advice_on_comma(value, typed)):
                hint = f"{advice} {otherwise(hint)}"
            raise UnknownKeyError(where, key, hint)
        if key in found:
            raise DitherError(f"`{where}` is given twice. Remove one.")
        found[key] = item
    return found


def advice_on_comma(entries: Mapping[Any, object], stray: object) -> str:
    """Gives the fix if the key `stray` may be the rest of the text before it, cut at a comma.

    YAML reads `{text: Fast, small, free}` as the three keys `text`, `small` and `free`.
    """
    keys = list(entries)
    before = [key for key in keys[: keys.index(stray)] if entries[key] is not None]
    if not before or isinstance(entries[before[-1]], Mapping | list | bool):
        return ""
    cut, *later = keys[keys.index(before[-1]) :]
    pieces = [str(entries[cut])]
    for key in later:
        if entries[key] is None:
            pieces.append(str(key))
        elif key == stray:  # the text had a colon too
            pieces.append(f"{key}: {entries[key]}")
        else:
            break
    quoted = json.dumps(", ".join(pieces), ensure_ascii=False)
    return f"Between {{ and }}, text with a comma needs quotes: `{cut}: {quoted}`."


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def key_named(typed: object) -> str:
    """Returns an option's name, which may be typed in any letter case and with hyphens."""
    return str(typed).strip().lower().replace("-", "_")


def flag(option: str, value: object) -> bool:
    word = as_word(value)
    if word not in (*YES, *NO, "0", "1"):
        raise refuse(option, value, "Use true or false.")
    return word in (*YES, "1")


def choice(option: str, value: object, choices: Collection[Word]) -> Word:
    word = as_word(value)
    if word in NO:  # YAML reads `rotate: off` as false
        word = "none"
    for known in choices:
        if known == word:
            return known
    raise refuse(option, value, suggest(word, choices))


def number(option: str, value: object, low: float, high: float, unit: str = "") -> float:
    found = _as_float(value, unit)
    if not low <= found <= high:  # NaN fails this too
        raise refuse(option, value, f"Use a number from {low:g} to {high:g}.")
    return found


def whole(option: str, value: object, low: int, high: int, unit: str = "") -> int:
    found = _as_float(value, unit)
    if not (low <= found <= high and found.is_integer()):
        raise refuse(option, value, f"Use a whole number from {low} to {high}.")
    return int(found)


def strength(option: str, value: object) -> float:
    word = as_word(value)
    found = float(word in YES) if word in (*YES, *NO) else _as_float(value)
    if not 0 <= found <= 1:
        raise refuse(option, value, "Use true, false or a strength from 0 to 1.")
    return found


def angle(option: str, value: object) -> float:
    """Reads an angle as degrees, from 0 up to 360."""
    unit = next((unit for unit in DEGREES_PER if as_word(value).endswith(unit)), "deg")
    degrees = _as_float(value, unit) * DEGREES_PER[unit]
    if not math.isfinite(degrees):
        raise refuse(option, value, "Use a number of degrees, such as 41.")
    return round(degrees, 2) % 360


def text(option: str, value: object, fix: str = "Use some text, in quotes.") -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise refuse(option, value, fix)
    found = str(value).strip()
    if not found or UNWRITABLE.search(found):
        raise refuse(option, value, fix)
    return found


def words(option: str, value: object) -> str:
    """Reads text that readers will see. YAML has already turned 3.10 into 3.1, and 010 into 8."""
    for kinds, read_as in _NOT_WORDS:
        if isinstance(value, kinds):
            fix = f"It was read as {read_as}. Put it in quotes, to show as typed."
            raise refuse(option, value, fix)
    return text(option, value)


def link(option: str, value: object) -> str:
    # YAML takes a bare `#install` for a comment, and leaves the value empty.
    fix = 'Use a path or an address, as in Markdown. Put an anchor in quotes: "#install".'
    found = text(option, value, fix)
    try:
        urlsplit(found)
    except ValueError:
        raise refuse(option, value, fix) from None
    return found


def path(option: str, value: object, base: Path) -> Path:
    if isinstance(value, os.PathLike):  # MkDocs' `!relative $config_dir/...`
        value = os.fspath(value)
    typed = text(option, value, "Use a path, relative to the configuration file.")
    return base / os.path.expanduser(typed)  # noqa: PTH111 - Path's raises on an unknown user


def file(option: str, value: object, base: Path) -> str:
    found = path(option, value, base)
    try:
        found.open("rb").close()
    except OSError as error:
        fix = f"{error.strerror}. Give the path of a file, relative to the configuration file."
        raise refuse(option, value, fix) from None
    return str(found)


def as_word(value: object) -> str:
    """Returns a scalar in lower case, or nothing for any other value."""
    return str(value).strip().lower() if isinstance(value, str | int | float) else ""


def _as_float(value: object, unit: str = "") -> float:
    try:
        return float(as_word(value).removesuffix(unit))
    except ValueError:
        return math.nan


def _shorten(value: object) -> str:
    short = reprlib.Repr()
    short.maxstring = short.maxother = 80
    return short.repr(value)
