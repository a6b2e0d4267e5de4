"""The thresholds that dots roll against. They depend on position alone, never on seed or phase."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from mkdocs_dither.maths import Floats
from mkdocs_dither.recipe import Pattern, Sheet

BLUE_SIDE = 64
BLUE_SPREAD = 1.7  # dots; the sigma of the crowding that each dot casts on its neighbours


def integer_hash(numbers: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Hashes as the omp.sh poster does, bit for bit."""
    bits = numbers ^ (numbers >> 16)
    bits *= np.uint32(2146121005)
    bits ^= bits >> 15
    bits *= np.uint32(2221713035)
    bits ^= bits >> 16
    return bits.astype(np.uint32, copy=False)


def uniform(count: int, start: int = 0) -> Floats:
    """Gives the hashes of `count` numbers from `start`, scaled to 0 <= value < 1."""
    bits = integer_hash(np.arange(count, dtype=np.uint32) + np.uint32(start % 2**32))
    # The top 24 bits are exact in float32, here and in a shader.
    return (bits >> 8).astype(np.float32) * np.float32(2**-24)


@lru_cache(maxsize=2)  # a build's two sheets
def thresholds(pattern: Pattern, sheet: Sheet) -> Floats:
    """Gives each dot's threshold, read-only. `noise` hashes `row * columns + column`."""
    if pattern == "noise":
        values = uniform(sheet.rows * sheet.columns).reshape(sheet.rows, sheet.columns)
    else:
        ranks = tile_ranks(pattern)
        tile = ((ranks + 0.5) / ranks.size).astype(np.float32)
        values = np.pad(tile, ((0, sheet.rows), (0, sheet.columns)), "wrap")
        values = values[: sheet.rows, : sheet.columns]
    values.flags.writeable = False
    return values


@cache
def tile_ranks(pattern: Pattern) -> NDArray[np.intp]:
    """Gives the order in which the dots of a `blue` or `bayer` tile are inked."""
    return _blue_ranks() if pattern == "blue" else _bayer_ranks()


def _bayer_ranks() -> NDArray[np.intp]:
    ranks = np.zeros((1, 1), np.intp)
    while len(ranks) < 8:
        ranks = np.block([[4 * ranks, 4 * ranks + 2], [4 * ranks + 3, 4 * ranks + 1]])
    return ranks


def _blue_ranks() -> NDArray[np.intp]:
    """Inks the emptiest place, again and again: the second half of Ulichney's void-and-cluster."""
    side = BLUE_SIDE
    offsets = np.minimum(np.arange(side), side - np.arange(side))
    bell = np.exp(-(offsets**2) / (2 * BLUE_SPREAD**2))
    # Whole numbers, so that ties break alike on every machine.
    crowd = np.tile(np.rint(2**24 * bell * bell[:, None]).astype(np.int64), (2, 2))
    # Without this unevenness the first dots would fall on a grid.
    crowding = (uniform(side * side) * 2**17).astype(np.int64).reshape(side, side)
    ranks = np.empty((side, side), np.intp)
    for rank in range(ranks.size):
        row, column = divmod(int(crowding.argmin()), side)
        ranks[row, column] = rank
        crowding += crowd[side - row : 2 * side - row, side - column : 2 * side - column]
        crowding[row, column] = 2**60
    return ranks
