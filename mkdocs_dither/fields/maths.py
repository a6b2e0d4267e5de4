"""Small float32 helpers that fields share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mkdocs_dither.fields.canvas import Floats

Numbers = NDArray[Any]  # numpy's annotations lose track of float32 in arithmetic


def smoothstep(start: float, end: float, value: Numbers) -> Numbers:
    """0 at `start`, easing to 1 at `end`, which may be the smaller of the two."""
    t: Numbers = np.clip((value - start) * (1 / (end - start)), 0, 1)
    eased: Numbers = t * t * (3 - 2 * t)
    return eased


def centres(length: float, count: int) -> Floats:
    """The middles of `count` equal cells that cover `length`."""
    return ((np.arange(count) + 0.5) * (length / count)).astype(np.float32)


def lattice(start: float, end: float, step: float) -> Floats:
    """Points `step` apart from `start`, up to the first at or past `end`."""
    return np.arange(start, end + step, step).astype(np.float32)


def resample(values: Numbers, known: Numbers, wanted: Numbers, axis: int) -> Numbers:
    """Interpolate along the last axis (-1) or the one before (-2), from `known` positions."""
    position = np.interp(wanted.ravel(), known.ravel(), np.arange(known.size))
    before = np.minimum(position.astype(np.intp), known.size - 2)
    fraction = (position - before).astype(np.float32)
    result: Numbers = np.diff(values, axis=axis).take(before, axis=axis)
    result *= fraction if axis == -1 else fraction[:, None]
    result += values.take(before, axis=axis)
    return result
