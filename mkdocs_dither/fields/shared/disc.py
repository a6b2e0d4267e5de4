"""A sun or a moon."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers, between


def paint_disc(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    """Paints a disc that pales toward its foot, so that a ridge stands out against it."""
    rows, columns = (
        between(canvas.y, y - radius, y + radius),
        between(canvas.x, x - radius, x + radius),
    )
    across, down = (canvas.x[:, columns] - x) / radius, (canvas.y[rows] - y) / radius
    np.copyto(tone[rows, columns], 0.52 - 0.16 * down, where=across * across + down * down < 1)
