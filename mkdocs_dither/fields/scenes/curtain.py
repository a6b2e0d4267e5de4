"""A curtain of the aurora: a winding hem, from which rays stand up like an engraver's lines."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between, smoothstep

# In the canvas's columns, not px, so that big dots and a loop's coarse grid show rays too.
RAY_PITCH, RAY_WIDTH = 6, 2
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
    far, near = curtain.far[0], curtain.near[0]
    on_ray = np.arange(canvas.x.size) % RAY_PITCH < RAY_WIDTH
    for shift in (-canvas.width, 0, canvas.width):
        columns = between(canvas.x, min(far, near) + shift, max(far, near) + shift)
        x = canvas.x[:, columns]
        if not x.size:
            continue
        along = ((x - shift - far) / (near - far)).clip(0, 1)
        hem, length, light, pleats = _cloth(curtain, along, tau * canvas.phase)
        length = np.minimum(length, hem - ceiling).clip(1, None)
        rows = between(canvas.y, (hem - length).min(), hem.max())
        up = (hem - canvas.y[rows]) / length
        glow = (1 - 1.5 * up).clip(0, 1)
        glow *= 0.28 + 0.2 * pleats + 0.46 * glow * glow * glow
        ray = (1 - up / (0.8 + 0.2 * pleats)).clip(0, 1) ** 0.8 * (0.8 + 0.2 * pleats)
        glow += (ray - glow).clip(0, 1) * on_ray[columns]
        lit = tone[rows, columns]
        np.maximum(lit, glow * light * (up > 0), out=lit)


def _cloth(curtain: Curtain, along: Numbers, angle: float) -> tuple[Numbers, ...]:
    """From end to end: the hem's y, the rays' length, their tone, and the pleats from 0 to 1."""
    (far_x, far_y), (near_x, near_y) = curtain.far, curtain.near
    random = Random(curtain.seed)
    wave = tau * (curtain.waves * along**0.8 + random.random()) + SWAY * np.sin(angle + 5 * along)
    hem = far_y + (near_y - far_y) * along - 4 * curtain.arch * along * (1 - along)
    hem += curtain.swing * (0.55 + 0.45 * along) * np.sin(wave + 0.45 * np.sin(wave))
    taper = (smoothstep(0, 0.4, along) * smoothstep(1, 0.62, along)) ** 0.7
    pleat = along * (tau * abs(near_x - far_x) / curtain.pleat)
    pleats = 0.3 * np.sin(pleat + angle) + 0.2 * np.sin(
        0.43 * pleat - angle + random.random() * tau
    )
    length = curtain.rays * (0.08 + 0.92 * taper)
    return hem, length, curtain.strength * taper**0.3, 0.5 + pleats
