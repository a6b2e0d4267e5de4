"""A curtain of the aurora: a winding hem, from which pleats of light fan upward."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between, smoothstep

SWAY = 0.25  # radians that a wave of the hem moves either way in a loop
SOFT_HEM = 0.04  # of a ray's length, over which it fades below the hem
SHIMMER = 0.08  # the share by which a pleat's length changes either way in a loop


class Curtain(NamedTuple):
    """It runs from its far end, low and small, to its near end. Lengths are px."""

    far: tuple[float, float]  # the x and y of that end of the hem
    near: tuple[float, float]
    waves: float  # of the hem
    shift: float  # of those waves, in turns
    swing: float  # either way, in each wave
    rays: float  # their greatest length
    pleat: float  # the width of one
    strength: float  # a tone
    seed: int


def hang(tone: Numbers, curtain: Curtain, ceiling: float, canvas: Canvas) -> None:
    """Add a curtain's light. No ray passes the y of `ceiling`."""
    (far_x, far_y), (near_x, near_y) = curtain.far, curtain.near
    hem, length, light = _threads(curtain, ceiling, tau * canvas.phase)
    rows = between(canvas.y, (hem - length).min(), hem.max())
    y, level = canvas.y[rows], (far_y + near_y) / 2
    # The rays lean toward the near end, as if blown.
    lean = (y - level) * (0.08 * np.sign(near_x - far_x))
    margin = float(np.abs(lean).max(initial=0))
    for shift in (-canvas.width, 0, canvas.width) if canvas.composition == "strip" else (0,):
        left, right = sorted((far_x + shift, near_x + shift))
        columns = between(canvas.x, left - margin, right + margin)
        along = (canvas.x[:, columns] - (far_x + shift) + lean) * (hem.size / (near_x - far_x))
        thread = along.astype(np.intp).clip(0, hem.size - 1)
        up = (hem.take(thread) - y) / length.take(thread)
        fall = np.minimum(1 - up, 1 + up * (1 / SOFT_HEM)).clip(0, 1)
        glow, edge = light.take(thread, axis=1)
        shine = fall * (glow + edge * np.square(np.square(fall)))
        lit = tone[rows, columns]
        lit += shine * (1 - 0.8 * lit)


def _threads(curtain: Curtain, ceiling: float, angle: float) -> tuple[Numbers, Numbers, Numbers]:
    """For each px of hem: its y, the length of its ray, and the tones of the ray and the hem."""
    (far_x, far_y), (near_x, near_y) = curtain.far, curtain.near
    random, span = Random(curtain.seed), abs(near_x - far_x)
    along = np.linspace(0, 1, int(span) + 2, dtype=np.float32)
    wave = tau * (curtain.waves * along**0.8 + curtain.shift) + SWAY * np.sin(angle + 5 * along)
    hem = far_y + (near_y - far_y) * along
    hem += curtain.swing * (0.55 + 0.45 * along) * np.sin(wave + 0.45 * np.sin(wave))
    taper = (smoothstep(0, 0.42, along) * smoothstep(1, 0.6, along)) ** 0.7

    # Pleats are uneven, and crowd together toward the far end.
    cloth = along**0.85 * (span / curtain.pleat)
    cloth += 0.9 * np.sin(0.71 * cloth + random.uniform(0, tau)) + 1
    number, across = cloth.astype(np.intp), cloth % 1
    luck = np.array([random.random() for _ in range(number.max() + 1)], np.float32)[number]
    point = 1 - np.abs(2 * across - 1)
    tall = 0.74 + 0.18 * luck + SHIMMER * np.sin(angle + 40 * luck)
    tall = 0.55 + (tall - 0.55) * point
    length = np.minimum(curtain.rays * (0.1 + 0.9 * taper), hem - ceiling) * tall
    ray = 0.42 + 0.3 * point * (0.5 + 0.7 * luck) + 0.1 * np.cos(wave)
    light = curtain.strength * np.sqrt(taper) * np.stack([ray, 1.1 - ray])
    return hem, length.clip(1, None), light
