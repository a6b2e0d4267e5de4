"""Seeded noise, as functions of coordinates."""

from math import sqrt, tau
from typing import NamedTuple

import numpy as np

from mkdocs_dither.maths import Numbers

SKEW = (sqrt(3) - 1) / 2
UNSKEW = (3 - sqrt(3)) / 6
PEAK = 99.2  # brings simplex noise with unit gradients to -1..1
OCTAVES = 5


def simplex(x: Numbers, y: Numbers, seed: int) -> Numbers:
    """Gives two-dimensional simplex noise, -1 to 1, with features about one unit across."""
    skew = (x + y) * SKEW
    i, j = np.floor(x + skew), np.floor(y + skew)
    unskew = (i + j) * UNSKEW
    x, y = x - i + unskew, y - j + unskew
    across = (x > y).astype(np.float32)
    total: Numbers = np.zeros_like(x)
    for di, dj, steps in ((0, 0, 0), (across, 1 - across, 1), (1, 1, 2)):
        dx, dy = x - di + steps * UNSKEW, y - dj + steps * UNSKEW
        reach = np.square(np.square(np.maximum(0.5 - dx * dx - dy * dy, 0)))
        angle = _gradient_angle(i + di, j + dj, seed)
        total += reach * (dx * np.cos(angle) + dy * np.sin(angle))
    total *= PEAK
    return total


def _gradient_angle(i: Numbers, j: Numbers, seed: int) -> Numbers:
    # Odd multipliers spread a corner's coordinates over 32 bits; the products wrap.
    bits = (i.astype(np.int32) * 501125321 ^ j.astype(np.int32) * 1136930381).view(np.uint32)
    bits ^= np.uint32(seed % 2**32)
    bits *= np.uint32(0x2C1B3C6D)
    bits ^= bits >> 15
    bits *= np.uint32(0x297A2D39)
    return (bits >> 16).astype(np.float32) * (tau / 2**16)


def fbm(x: Numbers, y: Numbers, seed: int) -> Numbers:
    """Sums five octaves of simplex noise, to about -1 to 1."""
    octaves = [np.stack(np.broadcast_arrays(x, y))]
    while len(octaves) < OCTAVES:
        octaves.append(octaves[-1] * 2.03 + 17)
    # One call for all octaves: on small grids, numpy's overhead outweighs the arithmetic.
    xs, ys = np.stack(octaves, axis=1)
    layers = simplex(xs, ys, seed)
    total: Numbers = np.sum([layer * (0.5 * 0.55**n) for n, layer in enumerate(layers)], axis=0)
    return total


class Weather(NamedTuple):
    """Domain-warped noise, and the two stages of its warp as (x, y) pairs."""

    field: Numbers
    q: Numbers
    r: Numbers


def weather(x: Numbers, y: Numbers, seed: int, drift: tuple[float, float] = (0, 0)) -> Weather:
    """Feeds fBm its own output twice, dragged by `drift`: iquilezles.org/articles/warp/."""
    x, y = np.broadcast_arrays(x, y)
    dx, dy = drift
    q = fbm(np.stack([x + dx, x + 5.2]), np.stack([y + dy, y + 1.3]), seed)
    r = fbm(
        np.stack([x + 1.8 * q[0] + 1.5 * dx, x + 1.9 * q[0]]),
        np.stack([y + 1.8 * q[1] + 1.5 * dy, y + 1.9 * q[1]]),
        seed,
    )
    return Weather(fbm(x + 1.7 * r[0], y + 1.7 * r[1], seed), q, r)
