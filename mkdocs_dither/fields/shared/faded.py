"""Fits a field that has no scene of its own, such as a user's, to the low compositions."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.stage import HEADROOM
from mkdocs_dither.fields.shared.tone import FAINTEST
from mkdocs_dither.maths import Numbers, smoothstep

SIDE_FADE = 0.08  # of a strip's width


def faded(bands: Numbers, canvas: Canvas) -> Numbers:
    """Fades the bands out at a strip's top and sides, or else above a hill."""
    up, out = 1 - canvas.y / canvas.height, np.abs(2 * canvas.x / canvas.width - 1)
    if canvas.composition != "corners":
        return thinned(
            bands, smoothstep(1 - HEADROOM, 0.55, up) * smoothstep(1, 1 - 2 * SIDE_FADE, out)
        )
    hill = 0.5 * smoothstep(0.02, 0.5, out) + 0.25 * out * out
    return thinned(bands, smoothstep(0, 0.16, hill - up))


def thinned(bands: Numbers, left: Numbers) -> Numbers:
    """Keeps a share `left` of the bands' dots. Strong inks go first, to leave no specks."""
    rim = bands[0].clip(0, 1)
    body = (rim + bands[1]).clip(0, 1)
    haze = (body + bands[2]).clip(0, 1) * left
    rim *= (3 * left - 2).clip(0, 1)
    body *= (1.5 * left - 0.5).clip(0, 1)
    kept: Numbers = np.stack([rim, body - rim, haze - body]).clip(0, 1)
    kept[:, haze < FAINTEST * (1 - left)] = 0
    return kept
