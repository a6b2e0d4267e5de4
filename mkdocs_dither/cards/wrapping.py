"""Breaks a line of words into even lines, at the largest size that holds it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

MAX_CHARACTERS = 400  # far more than any card holds
PARTS = re.compile(r"[^-./_:]*[-./_:]+ ?|.+")  # of a path or a dotted name

Measure = Callable[[str], float]  # a text's width in ems


class Fit(NamedTuple):
    size: int  # px to the em
    most_lines: int


def wrap(
    text: str, measure: Measure, width: float, fits: Sequence[Fit], ellipsis: str
) -> tuple[int, list[str]]:
    """The size of the first fit that holds the text, and its lines. The last fit shortens it."""
    room = width / fits[-1].size
    pieces = [(each, measure(each)) for each in _pieces(text[:MAX_CHARACTERS], measure, room)]
    widest = max(length for _, length in pieces)
    for size, most_lines in fits:
        lines = _fill(pieces, width / size)
        if len(lines) <= most_lines and widest <= width / size:
            # The narrowest measure that needs no more lines leaves no word alone on the last.
            trials = (_fill(pieces, width / size * share / 20) for share in range(8, 21))
            return size, next((each for each in trials if len(each) == len(lines)), lines)
    *kept, last = lines[:most_lines]
    while last and measure(last + ellipsis) > room:
        start = last.rpartition(" ")[0]
        last = start if len(start) > len(last) / 2 else last[:-1]
    return size, [*kept, last.rstrip(" ,;:.-") + ellipsis]


def _pieces(text: str, measure: Measure, room: float) -> Iterator[str]:
    """Words with their spaces. One that no line holds is broken into parts, or else letters."""
    for word in re.findall(r"\S+ ?", text):
        for part in [word] if measure(word) <= room else PARTS.findall(word):
            yield from [part] if measure(part) <= room else _letters(part)


def _letters(word: str) -> list[str]:
    letters = [""]
    for character in word:
        if letters[-1] and unicodedata.category(character)[0] not in "MPZ":
            letters.append("")
        letters[-1] += character
    # Even what clings to a letter must break at some length.
    return [letter[at : at + 6] for letter in letters for at in range(0, len(letter), 6)]


def _fill(pieces: Sequence[tuple[str, float]], room: float) -> list[str]:
    lines, used = [""], 0.0
    for piece, length in pieces:
        if used and used + length > room:
            lines, used = [*lines, ""], 0
        lines[-1] += piece
        used += length
    return [line.strip() for line in lines]
