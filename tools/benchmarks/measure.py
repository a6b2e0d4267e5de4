"""What every benchmark shares."""

from statistics import median
from time import process_time
from typing import NamedTuple

import numpy as np


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None
    detail: str = ""

    def __str__(self):
        verdict = ""
        if self.most is not None:
            verdict = f"{'ok' if self.value <= self.most else 'MISS'}, at most {self.most:g}"
        if self.least is not None:
            verdict = f"{'ok' if self.value >= self.least else 'MISS'}, at least {self.least:g}"
        return f"{self.what:<58}{self.value:8.3g} {self.unit:<4}{verdict:<22}{self.detail}".rstrip()


def milliseconds(work):
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def in_rounds(rounds, *runs):
    """Each run's results, as arrays. The order turns round, so that drift falls on all alike."""
    results = [[] for _ in runs]
    for number in range(rounds):
        for index in range(len(runs))[:: -1 if number % 2 else 1]:
            results[index].append(runs[index]())
    return [np.array(result) for result in results]


def ratio(what, ours, theirs, unit="ms", **bound):
    """The median of the ratios within each round."""
    detail = f"{median(ours):.4g} against {median(theirs):.4g} {unit}"
    return Figure(what, median(ours / theirs), "x", detail=detail, **bound)
