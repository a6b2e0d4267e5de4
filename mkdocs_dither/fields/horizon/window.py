"""The planet of the omp.sh poster: a huge circle whose arc crosses the bottom right corner."""

from math import atan2, hypot, tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.glow import STRIPE_DEPTH, glow
from mkdocs_dither.maths import Numbers, between, strips

STAR_REACH = 500  # px inside the rim
STAR_OVERRUN = 0.7  # of the visible arc, past each end, so that the stars reach the edges
SAGITTA = 0.062  # of the chord
STRIPES = 2.2  # cycles across the visible arc

# Where the arc meets the edges, as fractions of the canvas. The original solves it at the top
# right and then flips it; these are its points after the flip.
LANDSCAPE = ((776 / 1920, 1.0), (1.0, 1 - 0.585))
PORTRAIT = ((0.0, 0.92), (1.0, 0.58))


class Arc(NamedTuple):
    x: float  # of the centre
    y: float
    radius: float
    start: float  # radians, at the left end of the visible arc
    sweep: float  # radians, from there to the right end


def _ends(canvas: Canvas) -> list[tuple[float, float]]:
    ends = PORTRAIT if canvas.portrait else LANDSCAPE
    return [(x * canvas.width, y * canvas.height) for x, y in ends]


def arc(canvas: Canvas) -> Arc:
    """Gives the circle through both edge points that bulges toward the corner by the sagitta."""
    (x0, y0), (x1, y1) = _ends(canvas)
    chord = hypot(x1 - x0, y1 - y0)
    sagitta = SAGITTA * chord
    radius = chord**2 / (8 * sagitta) + sagitta / 2
    back = (radius - sagitta) / chord
    x, y = (x0 + x1) / 2 + (y1 - y0) * back, (y0 + y1) / 2 - (x1 - x0) * back
    start = atan2(y0 - y, x0 - x)
    return Arc(x, y, radius, start, atan2(y1 - y, x1 - x) - start)


def solve(canvas: Canvas) -> Numbers:
    planet = arc(canvas)
    # Everything above or to the left of the arc's ends is inside the planet.
    (left, _), (_, top) = _ends(canvas)
    rows, columns = between(canvas.y, top, canvas.height), between(canvas.x, left, canvas.width)
    shift = Random(canvas.seed).random()
    bands = np.zeros((3, canvas.y.size, canvas.x.size), np.float32)
    for strip in strips(rows.start, rows.stop):
        dx, dy = canvas.x[:, columns] - planet.x, canvas.y[strip] - planet.y
        distance = (np.sqrt(dx * dx + dy * dy) - planet.radius) * (1 / canvas.scale)
        turns = (np.arctan2(dy, dx) - planet.start) * (STRIPES / planet.sweep)
        bands[:, strip, columns] = glow(distance, 1 + STRIPE_DEPTH * np.sin(tau * (turns + shift)))
    return bands


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    planet = arc(canvas)
    angle = planet.start + planet.sweep * (along * (1 + 2 * STAR_OVERRUN) - STAR_OVERRUN)
    radius = planet.radius - STAR_REACH * canvas.scale * (1 - nearness)
    return planet.x + radius * np.cos(angle), planet.y + radius * np.sin(angle)
