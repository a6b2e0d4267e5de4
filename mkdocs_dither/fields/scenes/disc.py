"""A sun or a moon."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between


def paint_disc(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    """It pales toward its foot, as if seen through haze, so that a ridge stands out against it."""
    rows, columns = (
        between(canvas.y, y - radius, y + radius),
        between(canvas.x, x - radius, x + radius),
    )
    across, down = (canvas.x[:, columns] - x) / radius, (canvas.y[rows] - y) / radius
    np.copyto(tone[rows, columns], 0.42 - 0.22 * down, where=across * across + down * down < 1)


def paint_crescent(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    rows = between(canvas.y, y - radius, y + radius)
    across, down = (canvas.x - x) / radius, (canvas.y[rows] - y) / radius
    lit = (np.hypot(across, down) < 1) & (np.hypot(across - 0.42, down + 0.24) > 0.86)
    np.copyto(tone[rows], 0.62 - 0.2 * across, where=lit)
