"""A curtain of the aurora: a winding hem, from which rays stand up."""

from collections.abc import Iterator
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers, between, smoothstep

KNOTS = 300
SHEAR = 0.62  # how tightly the folds gather; over 1 the hem would double back
FRINGE = 0.12  # of a ray's length, over which it fades below the hem
SWAY = 0.3  # radians that a wave of the hem moves either way in a loop


class Curtain(NamedTuple):
    """It runs from its far end, low and small, to its near end. Lengths are px."""

    far: tuple[float, float]  # the x and y of that end of the hem
    near: tuple[float, float]
    arch: float  # how far the middle of the hem is lifted
    waves: float  # of the hem
    swing: float  # either way, in each wave
    rays: float  # their greatest length
    pleat: float  # the width of a bundle of rays
    strength: float  # a tone
    seed: int


def hang(tone: Numbers, curtain: Curtain, ceiling: float, canvas: Canvas) -> None:
    """Add a curtain's light to a strip. No ray passes the y of `ceiling`."""
    x, *cloth = _cloth(curtain, ceiling, tau * canvas.phase)
    for columns, (hem, length, light) in _columns(x, cloth, canvas):
        rays = _rays(canvas.x[0, columns] / canvas.height, tau * canvas.phase)
        length *= 0.82 + 0.18 * rays
        rows = between(canvas.y, (hem - length).min(), (hem + FRINGE * length).max())
        up = (hem - canvas.y[rows]) / length
        fall = np.minimum(1 - up, 1 + up * (1 / FRINGE)).clip(0, 1)
        shaft = 0.52 + 0.3 * rays
        lit = tone[rows, columns]
        np.maximum(lit, light * fall * (shaft + (1.05 - shaft) * fall**3), out=lit)


def _columns(
    x: Numbers, cloth: list[Numbers], canvas: Canvas
) -> Iterator[tuple[slice, list[Numbers]]]:
    """The runs of a repeating strip's columns that the knots cover, and their values there."""
    for shift in (-canvas.width, 0, canvas.width):
        columns = between(canvas.x, x[0] + shift, x[-1] + shift)
        if columns.start < columns.stop:
            here = canvas.x[0, columns] - shift
            yield columns, [np.interp(here, x, values).astype(np.float32) for values in cloth]


def _rays(x: Numbers, angle: float) -> Numbers:
    """How strong the ray is at each x, in strip heights: 0 to 1, with no pattern to see."""
    uneven = 0.3 * np.sin(97 * x + 2.2 * np.sin(23 * x) + angle) + 0.2 * np.sin(41 * x - angle)
    strength: Numbers = 0.5 + uneven
    return strength


def _cloth(curtain: Curtain, ceiling: float, angle: float) -> tuple[Numbers, ...]:
    """At each knot, left to right: its x and y, and its ray's length and tone."""
    (far_x, far_y), (near_x, near_y) = curtain.far, curtain.near
    random, along = Random(curtain.seed), np.linspace(0, 1, KNOTS)
    taper = smoothstep(0, 0.3, along) * smoothstep(1, 0.72, along)
    fold = tau * (curtain.waves * along + random.random()) + SWAY * np.sin(angle + 5 * along)
    x = far_x + (near_x - far_x) * (along + SHEAR / (tau * curtain.waves) * taper * np.sin(fold))
    y = far_y + (near_y - far_y) * along - 4 * curtain.arch * along * (1 - along)
    y += curtain.swing * (0.55 + 0.45 * along) * np.sin(fold + 0.8)
    pleat = x * (tau / curtain.pleat)
    pleats = 0.6 * np.sin(pleat + angle) + 0.4 * np.sin(
        0.43 * pleat - angle + random.random() * tau
    )
    length = np.minimum(curtain.rays * (0.25 + 0.75 * taper), y - ceiling) * (0.9 + 0.1 * pleats)
    # Light piles up in a fold, where the cloth is seen edge on.
    light = curtain.strength * taper**0.3 * (0.9 + 0.08 * pleats - 0.14 * np.cos(fold))
    order = 1 if near_x > far_x else -1
    return tuple(values[::order] for values in (x, y, length.clip(1, None), light))
