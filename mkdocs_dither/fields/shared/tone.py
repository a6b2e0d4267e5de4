"""Scenes are painted in one tone, from 0 on bare ground to 1 in solid rim ink."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers

# The tones between which the rim, the body and the haze each grow from no dots to all of them.
# Only neighbouring inks ever mix, which keeps the grain fine and the file small.
RAMPS = ((0.66, 1.0), (0.32, 0.66), (0.0, 0.32))
TOWARD_SOLID = (0, 0.2, 0.42, 0.54, 0.8, 0.88), (0, 0.32, 0.32, 0.66, 0.66, 1)
FAINTEST = 0.03  # dots any sparser would read as stray specks


def bands_of(tone: Numbers, faintest: float = FAINTEST) -> Numbers:
    """Splits a tone into bands. A wide glow has no `faintest`, which would give it an edge."""
    bands = np.empty((3, *tone.shape), np.float32)
    for band, (start, end) in zip(bands, RAMPS, strict=True):
        np.subtract(tone, start, out=band)
        band *= 1 / (end - start)
        band.clip(0, 1, out=band)
    if faintest:
        bands[2][tone < faintest] = 0
    bands[2] -= bands[1]
    bands[1] -= bands[0]
    return bands


def bolder(tone: Numbers, canvas: Canvas) -> Numbers:
    """In a strip or a corner, draws tones toward the nearest solid ink.

    Their inks lie close together, so fine land needs flat shapes to be read. Those weigh less, too.
    """
    if canvas.composition not in ("strip", "corners"):
        return tone
    flat: Numbers = np.interp(tone, *TOWARD_SOLID).astype(np.float32)
    return flat
