"""Small float32 helpers for pictures."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Numbers = NDArray[Any]  # numpy's annotations lose track of float32 in arithmetic

STRIP_ROWS = 64


def smoothstep(start: float, end: float, value: Numbers) -> Numbers:
    """Gives 0 at `start`, easing to 1 at `end`, which may be the smaller of the two."""
    t: Numbers = np.clip((value - start) * (1 / (end - start)), 0, 1)
    eased: Numbers = t * t * (3 - 2 * t)
    return eased


def centres(length: float, count: int) -> Floats:
    """Gives the middles of `count` equal cells that cover `length`."""
    return ((np.arange(count) + 0.5) * (length / count)).astype(np.float32)


def lattice(start: float, end: float, step: float) -> Floats:
    """Points `step` apart from `start`, up to the first at or past `end`."""
    return np.arange(start, end + step, step).astype(np.float32)


def between(axis: Numbers, start: float, end: float) -> slice:
    """Gives the part of an ascending axis that lies from `start` to `end`."""
    first, last = np.searchsorted(axis.ravel(), [start, end])
    return slice(first, last)


def strips(start: int, stop: int) -> list[slice]:
    """Rows in runs whose temporaries are small enough for the allocator to reuse.

    Those of a whole sheet come fresh from the system, which costs more than the arithmetic.
    """
    return [slice(row, min(row + STRIP_ROWS, stop)) for row in range(start, stop, STRIP_ROWS)]


def resample(values: Numbers, known: Numbers, wanted: Numbers) -> Numbers:
    """Interpolates the last axis from its `known` positions."""
    before, fraction = _locate(known, wanted)
    result: Numbers = np.diff(values).take(before, axis=-1)
    result *= fraction
    result += values.take(before, axis=-1)
    return result


def enlarge(planes: Numbers, known_x: Numbers, known_y: Numbers, x: Numbers, y: Numbers) -> Numbers:
    """Interpolates (planes, rows, columns) from the lattice of known points to `x` by `y`."""
    before, fraction = _locate(known_y, y)
    result = np.zeros((len(planes), y.size, x.size), np.float32)
    for plane, out in zip(planes, result, strict=True):
        if not plane.any():
            continue
        wide = resample(plane, known_x, x)
        np.diff(wide, axis=0).take(before, axis=0, out=out, mode="clip")  # unbuffered in this mode
        out *= fraction[:, None]
        out += wide[before]
    return result


def _locate(known: Numbers, wanted: Numbers) -> tuple[Numbers, Numbers]:
    """Gives the known position before each wanted one, and how far that lies toward the next."""
    position = np.interp(wanted.ravel(), known.ravel(), np.arange(known.size))
    before = np.minimum(position.astype(np.intp), known.size - 2)
    return before, (position - before).astype(np.float32)
