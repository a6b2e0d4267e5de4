"""The aurora as it is drawn on paper: a slim ribbon with clean edges, which twists as it goes."""

from math import pi, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between

LEVEL, SWING, BREADTH = 0.32, 0.07, 0.04  # of the height
WAIST = 0.018  # of the height; what is left of the breadth where it turns over
LENGTH = 5.4  # in heights
SOLID_HAZE = 0.32  # a tone
SWAY = 0.25  # radians that a wave moves either way in a loop


def draw_ribbon(tone: Numbers, canvas: Canvas) -> None:
    """Add it over the middle of a strip."""
    random, half = Random(f"ribbon {canvas.seed}"), min(LENGTH * canvas.height, canvas.width) / 2
    columns = between(canvas.x, canvas.width / 2 - half, canvas.width / 2 + half)
    rows = between(canvas.y, 0, (LEVEL + SWING + 2 * BREADTH) * canvas.height)
    along = (canvas.x[:, columns] - canvas.width / 2) * (random.choice((-1, 1)) / half)
    wave = along * (pi * half / canvas.height / random.uniform(1.5, 1.9)) + random.uniform(
        -0.6, 0.6
    )
    wave += SWAY * np.sin(tau * canvas.phase + 3 * along)
    middle = LEVEL - SWING * np.cos(wave) + 0.06 * along * along
    # Blunt ends and a waist: a taper thinner than a dot would break up into specks.
    taper = np.sqrt(np.maximum(1 - along * along, 0))
    face = np.cos(0.5 * wave + 0.9)  # where this changes sign, the ribbon turns over
    off = np.abs(canvas.y[rows] / canvas.height - middle)
    shade = SOLID_HAZE + 0.25 * (1 - np.abs(face)) * taper
    np.copyto(tone[rows, columns], shade, where=off < (WAIST + BREADTH * np.abs(face)) * taper)
