"""Fits a field that has no scene of its own, such as a user's, to a strip or to corners."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, smoothstep
from mkdocs_dither.fields.scenes.stage import HEADROOM

SIDE_FADE = 0.08  # of a strip's width
FAINTEST = 0.03  # the share of dots under which they would read as stray specks


def faded(bands: Numbers, canvas: Canvas) -> Numbers:
    """The bands, in place: clear at a strip's top and sides, or under a hill in each corner."""
    up, out = 1 - canvas.y / canvas.height, np.abs(2 * canvas.x / canvas.width - 1)
    # Bands that add up to more than 1 would stay solid far into the fade.
    bands[0].clip(0, 1, out=bands[0])
    np.minimum(bands[1], 1 - bands[0], out=bands[1])
    np.minimum(bands[2], (1 - bands[0] - bands[1]).clip(0, 1), out=bands[2])
    if canvas.composition == "strip":
        bands *= smoothstep(1 - HEADROOM, 0.6, up) * smoothstep(1, 1 - 2 * SIDE_FADE, out)
    else:
        hill = 0.5 * smoothstep(0.02, 0.5, out) + 0.25 * out * out
        bands *= smoothstep(0, 0.16, hill - up)
    bands *= bands.sum(axis=0) >= FAINTEST
    return bands
