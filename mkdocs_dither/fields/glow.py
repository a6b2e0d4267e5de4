"""The three bands of the omp.sh poster, which `horizon` and `eclipse` wrap round a circle."""

import numpy as np

from mkdocs_dither.fields.maths import Numbers

RIM_WIDTH = 5  # px
SOLID = 1.5  # a strength that is still certain after the vignette has thinned it
STRIPE_DEPTH = 0.16


def glow(distance: Numbers, brightness: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """The bands at `distance` px outside a rim, and nothing inside it."""
    lit = brightness * (distance >= 0)
    outside = np.maximum(distance, 0)
    # Past 500 px the rim band is far below any threshold, and exp is slow where it underflows.
    rim = np.exp(np.minimum(outside, 500) * (-1 / 14)) * lit
    np.copyto(rim, SOLID, where=(distance >= 0) & (distance < RIM_WIDTH))
    body = np.exp(outside * (-1 / 120)) * np.minimum(outside * (0.85 / 10), 0.85) * lit
    haze = np.exp(outside * (-1 / 600)) * np.minimum(outside * (0.7 / 30), 0.7) * lit
    return rim, body, haze
