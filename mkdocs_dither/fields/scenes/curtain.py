"""A curtain of the aurora: a winding hem, from which rays stand up like an engraver's lines."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between, smoothstep

# In the canvas's columns, not px, so that big dots and a loop's coarse grid show rays too.
RAY_PITCH, RAY_WIDTH = 6, 2
KNOTS = 300
SHEAR = 0.62  # how tightly the folds gather; over 1 the hem would double back
FRINGE = 0.16  # of a ray's length, over which it fades below the hem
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
    on_ray = np.arange(canvas.x.size) % RAY_PITCH < RAY_WIDTH
    for shift in (-canvas.width, 0, canvas.width):
        columns = between(canvas.x, x[0] + shift, x[-1] + shift)
        if columns.start == columns.stop:
            continue
        hem, length, light, body = (
            np.interp(canvas.x[0, columns], x + shift, values).astype(np.float32)
            for values in cloth
        )
        rows = between(canvas.y, (hem - length).min(), (hem + FRINGE * length).max())
        up = (hem - canvas.y[rows]) / length
        # The rays outrun the glow between them, above the hem and below it.
        ray = np.minimum(1 - up, 1 + up * (1 / FRINGE)).clip(0, 1)
        glow = np.minimum(1 - 1.6 * up, 0.6 + up * (1.6 / FRINGE)).clip(0, 1)
        glow *= body * (0.38 + 0.4 * glow * glow)
        lit = tone[rows, columns]
        np.maximum(lit, light * np.where(on_ray[columns], ray, glow), out=lit)


def _cloth(curtain: Curtain, ceiling: float, angle: float) -> tuple[Numbers, ...]:
    """At each knot, left to right: its x and y, its ray's length and tone, and its glow."""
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
    return tuple(values[::order] for values in (x, y, length.clip(1, None), light, taper))
