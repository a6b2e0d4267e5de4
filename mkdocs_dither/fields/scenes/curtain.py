"""A curtain of the aurora: one unbroken ribbon, with a clean hem and a glow that fades upward."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between, smoothstep
from mkdocs_dither.fields.scenes.stage import HEADROOM

SWAY = 0.3  # radians that a wave of the hem moves either way in a loop
HEM = 0.04  # of a ray's length, over which it fades below the hem
RAY_DEPTH = 0.09  # the share by which rays vary the glow; more reads as a smear on paper


class Curtain(NamedTuple):
    """Lengths are shares of the strip's height."""

    level: float  # of the hem, on average
    swing: float  # either way from that
    wavelength: float  # of the hem's greatest wave
    summit: float  # how far right of the strip's middle that wave is highest
    rays: float  # their greatest length
    strength: float  # a tone
    seed: int


def hang(tone: Numbers, curtain: Curtain, canvas: Canvas) -> None:
    """Add a curtain's light to a strip."""
    random, height, angle = Random(curtain.seed), canvas.height, tau * canvas.phase
    turn = (canvas.x - curtain.summit * height) * (tau / canvas.width) - tau / 2

    def wave(length: float, shift: float | Numbers) -> Numbers:
        """A whole number of them fit the strip, so that it repeats."""
        cycles = max(round(canvas.width / height / length), 1)
        return np.asarray(np.cos(cycles * turn + shift))

    sway = SWAY * np.sin(angle + turn) - SWAY * np.sin(turn)
    swell = wave(curtain.wavelength, 0)
    folds = 0.3 * wave(curtain.wavelength / 2.4, random.uniform(0, tau) + sway)
    folds += 0.1 * wave(curtain.wavelength / 4.3, random.uniform(0, tau) - sway)
    hem = height * (curtain.level - curtain.swing * (0.75 * swell + folds))
    rays = 0.6 * wave(0.31, random.uniform(0, tau) + angle) + 0.4 * wave(0.19, -angle)
    # The ribbon turns as it goes, so it is broad in places and narrow in others.
    breadth = 0.62 + 0.38 * wave(0.8 * curtain.wavelength, random.uniform(-1.5, 1.5))
    length = np.minimum(height * curtain.rays * breadth, hem - HEADROOM * height).clip(1e-3, None)

    rows = between(canvas.y, (hem - length).min(), (hem + HEM * length).max())
    up = (hem - canvas.y[rows]) / length
    glow = (1 - up).clip(0, 1) * smoothstep(-HEM, 0, up)
    glow *= curtain.strength * (0.4 + 0.6 * breadth) * (1 + RAY_DEPTH * rays)
    tone[rows] += glow * (1 - tone[rows])
