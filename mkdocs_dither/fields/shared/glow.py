"""The three bands of the omp.sh poster, which `horizon` and `eclipse` wrap round a circle."""

import numpy as np

from mkdocs_dither.maths import Numbers

RIM_WIDTH = 5  # px
SOLID = 1.5  # a strength that is still certain after the vignette has thinned it
STRIPE_DEPTH = 0.16


def glow(distance: Numbers, brightness: Numbers) -> Numbers:
    """Gives the bands at `distance` px outside a rim, and nothing inside it."""
    lit = distance >= 0
    outside = distance.clip(0, np.inf)
    bands = np.stack(
        [
            # Clipped where it is far below any threshold, as exp is slow when it underflows.
            np.where(lit, np.exp(outside.clip(0, 500) * (-1 / 14)), 0),
            np.exp(outside * (-1 / 120)) * (outside * (0.85 / 10)).clip(0, 0.85),
            np.exp(outside * (-1 / 600)) * (outside * (0.7 / 30)).clip(0, 0.7),
        ]
    )
    bands *= brightness
    bands[0][lit & (distance < RIM_WIDTH)] = SOLID
    return bands
