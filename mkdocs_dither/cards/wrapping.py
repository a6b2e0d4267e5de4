"""Breaks words into even lines as a typesetter would, at the largest size that holds them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple
from unicodedata import category, east_asian_width, name

MAX_CHARACTERS = 400  # far more than any card holds
# The kinds of break, from the best. Those inside a word are only for one that no line holds.
BETWEEN_WORDS, AFTER_SIGN, BEFORE_CAPITAL, BETWEEN_LETTERS, ANYWHERE = range(5)
OPENERS = "([{«‹“‘„¿¡เแโใไ"  # with Unicode's opening brackets, these never end a line
# With its closing brackets, these never start one.
CLOSERS = "»›”’–—…‥·・ー〜々ゝゞヽヾ、。，．：；！？％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
LOOSE_SIGNS = re.compile(r"[-:;,.!?%/|&+]+(\s|$)")  # as French spaces them, and as in "A / B"
LEANING_WORD = re.compile(r"\b([a-zа-я]{1,2}|the|and|for|with) $")  # it belongs with the next
PAUSES = ",;:.!?–—、。，：；！？）」"

Measure = Callable[[str], float]  # a text's width in ems


class Fit(NamedTuple):
    """A size of type to try, and how many lines it may take."""

    size: int  # px to the em
    most_lines: int


def wrap(
    text: str, measure: Measure, width: float, fits: Sequence[Fit], ellipsis: str
) -> tuple[int, list[str]]:
    """Gives the size of the first fit that holds the text, and its lines. The last shortens it."""
    room = width / fits[-1].size
    pieces = list(_pieces(text[:MAX_CHARACTERS], measure, room, BETWEEN_WORDS))
    ends = [0, *accumulate(map(measure, pieces))]
    space = measure(" ")

    def length(start: int, end: int) -> float:
        whole = ends[end] - ends[start]
        return whole - space if pieces[end - 1].endswith(" ") else whole

    for size, most_lines in fits:
        cuts = [0]
        for end in range(2, len(pieces) + 1):
            if length(cuts[-1], end) > width / size:
                cuts.append(end - 1)
        spans = list(pairwise((*cuts, len(pieces))))
        if len(spans) <= most_lines and all(length(*span) <= width / size for span in spans):
            spans = _evenest(pieces, length, len(spans), width / size)
            return size, ["".join(pieces[start:end]).strip() for start, end in spans]
    *kept, last = ("".join(pieces[start:end]).strip() for start, end in spans[:most_lines])
    while last and measure(last + ellipsis) > room:
        start = last.rpartition(" ")[0]
        last = start if len(start) > len(last) / 2 else last[:-1]
    return size, [*kept, last.rstrip(" ,;:.-–—、，(（「") + ellipsis]


def _evenest(
    pieces: list[str], length: Callable[[int, int], float], count: int, room: float
) -> list[tuple[int, int]]:
    """Chooses the span of each line, weighing even lengths against breaks that read well."""
    costs = [0.0, *(_cost("".join(pieces[:at]), pieces[at]) for at in range(1, len(pieces)))]

    def badness(spans: list[tuple[int, int]]) -> tuple[bool, float]:
        slack = [1 - length(*span) / room for span in spans]
        return min(slack) < 0, sum(each**2 for each in slack) + sum(costs[at] for at, _ in spans)

    choices = combinations(range(1, len(pieces)), count - 1)
    return min((list(pairwise((0, *cuts, len(pieces)))) for cuts in choices), key=badness)


def _cost(before: str, after: str) -> float:
    """Says how badly a break reads. A line that is a third too short costs about 0.1."""
    last = before.rstrip()[-1:]
    kinds = [category(each) for each in before]
    is_in_brackets = kinds.count("Ps") > kinds.count("Pe")
    cost = 0.2 if is_in_brackets else 0.0
    if last in PAUSES or category(after[0]) == "Ps":
        return cost - 0.07
    if before.endswith(" "):
        return cost + 0.06 if LEANING_WORD.search(before) else cost
    # A Japanese phrase ends with its hiragana.
    kana = [name(each, "").startswith("HIRAGANA") for each in (last, after[0])]
    return cost + (0 if kana == [True, False] else 0.12)


def _pieces(text: str, measure: Measure, room: float, worst: int) -> Iterator[str]:
    """Cuts at every break up to `worst`, and at worse ones in a piece that no line holds."""
    cuts = [at for at in range(1, len(text)) if _break_at(text, at) <= worst]
    for piece in (text[start:end] for start, end in pairwise((0, *cuts, len(text)))):
        if worst == ANYWHERE or measure(piece.rstrip()) <= room:
            yield piece
        else:
            yield from _pieces(piece, measure, room, worst + 1)


def _break_at(text: str, at: int) -> int:
    """Gives the kind of break before `text[at]`, after the rules of Unicode's UAX 14."""
    before, after = text[at - 1], text[at]
    last = text[at - 2] if before == " " else before
    if after in " \u200b" or category(after)[0] == "M" or "\u00a0" in (before, after):
        return ANYWHERE
    if last in OPENERS or after in CLOSERS or category(last) == "Ps" or category(after) == "Pe":
        return ANYWHERE
    if LOOSE_SIGNS.match(text, at):
        return ANYWHERE
    if before in " \u200b—" or (after not in ".,:;!?" and any(map(_is_unspaced, before + after))):
        return BETWEEN_WORDS
    if before in "-–./\\_:" and after.isalpha() and text[: at - 1].strip("-./_"):
        return AFTER_SIGN
    starts_word = before.isalnum() and (not before.isupper() or text[at + 1 : at + 2].islower())
    return BEFORE_CAPITAL if after.isupper() and starts_word else BETWEEN_LETTERS


def _is_unspaced(character: str) -> bool:
    """Tells the scripts that may break between any two characters. Korean has spaces."""
    return east_asian_width(character) in "WF" and not name(character, "").startswith("HANGUL")
