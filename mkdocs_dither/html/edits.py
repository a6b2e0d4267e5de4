"""Changes a page, and marks each change with comments so that it can be taken out exactly.

The marks are a stored format: a page that any release has edited must come back whole.
"""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import quote, unquote


class Insert(NamedTuple):
    """Adds markup. Characters outside ASCII become references, so a script escapes its own."""

    at: int
    html: str


class Move(NamedTuple):
    """Takes a stretch of the page to `at`, with any insert that lies strictly inside it."""

    start: int
    end: int
    at: int


class Remove(NamedTuple):
    """Takes a stretch out of the page. Its source is kept in the mark."""

    start: int
    end: int


Edit = Insert | Move | Remove

_PREFIX = "<!--dither:"
_UNMARKED = r"[^<]*+(?:<(?!!--dither:)[^<]*+)*"
# A surrogate stands for a byte of the page that could not be decoded, and goes back as that byte.
_NOT_ASCII = re.compile(r"[^\x00-\x7f\udc80-\udcff]")
_ADDED = re.compile(rf"<!--dither:\+-->{_UNMARKED}<!--dither:/-->")
_REMOVED = re.compile(r"<!--dither:was ([^<>]*)-->")
_MOVED = re.compile(rf"<!--dither:to (\d++)-->({_UNMARKED})<!--dither:/-->")
_LEFT = re.compile(r"<!--dither:from (\d++)-->")


def relocated(edit: Edit, place: Callable[[int], int]) -> Edit:
    """Gives the edit with each of its offsets converted by `place`."""
    if isinstance(edit, Insert):
        return Insert(place(edit.at), edit.html)
    return type(edit)(*map(place, edit))


def apply(html: str, edits: Iterable[Edit]) -> str:
    """Makes the edits. Those that arrive at one offset keep their order."""
    # Each step is (start, end, edit's number, whether it is where a move leaves from).
    listed = list(edits)
    steps = []
    for number, edit in enumerate(listed):
        if not isinstance(edit, Remove):
            steps.append((edit.at, edit.at, number, False))
        if not isinstance(edit, Insert):
            steps.append((edit.start, edit.end, number, True))
    steps.sort()
    cuts = [(start, end) for start, end, _, is_cut in steps if is_cut]
    if any(after[0] < before[1] for before, after in pairwise(cuts)):
        raise ValueError("Two edits take the same stretch of the page.")

    def written(start: int, end: int, own: list[tuple[int, int, int, bool]]) -> str:
        parts = []
        for step_start, step_end, number, is_cut in own:
            if step_start >= start:
                parts += [html[start:step_start], mark(number, is_cut)]
                start = step_end
        return "".join(parts) + html[start:end]

    def mark(number: int, is_cut: bool) -> str:
        edit = listed[number]
        if isinstance(edit, Insert):
            if _PREFIX in edit.html:
                raise ValueError("Inserted markup holds an edit's mark.")
            added = _NOT_ASCII.sub(lambda found: f"&#{ord(found[0])};", edit.html)
            return f"{_PREFIX}+-->{added}{_PREFIX}/-->"
        if isinstance(edit, Remove):
            source = quote(html[edit.start : edit.end], safe=" =\"'/:", errors="surrogatepass")
            return f"{_PREFIX}was {source.replace('--', '-%2D')}-->"
        if is_cut:
            return f"{_PREFIX}from {number}-->"
        inner = [step for step in steps if edit.start < step[0] < edit.end]
        if not all(isinstance(listed[step[2]], Insert) for step in inner):
            raise ValueError("Only inserts may lie inside a stretch that moves.")
        return f"{_PREFIX}to {number}-->{written(edit.start, edit.end, inner)}{_PREFIX}/-->"

    return written(0, len(html), steps)


def has_marks(html: str) -> bool:
    return _PREFIX in html


def undo(html: str) -> str:
    """Gives `html` as it was before `apply`. A mark that has lost its partner stays."""
    if not has_marks(html):
        return html
    html = _ADDED.sub("", html)
    left = set(_LEFT.findall(html))
    moved = {number: source for number, source in _MOVED.findall(html) if number in left}
    html = _MOVED.sub(lambda mark: "" if mark[1] in moved else mark[0], html)
    html = _LEFT.sub(lambda mark: moved.pop(mark[1], mark[0]), html)
    return _REMOVED.sub(lambda mark: unquote(mark[1], errors="surrogatepass"), html)
