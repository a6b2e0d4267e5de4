"""Where things may stand in a strip. Windows crop its sides, so only the middle is sure to show."""

from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers

# Widths of strips in px, and how much of each is always in view. Only a card's is 1200 wide,
# and nothing crops that.
WIDTHS, MIDDLES = (0, 320, 720, 1200, 1920), (0, 300, 300, 1000, 680)
IN_A_WINDOW = 0.56  # of its width
HEADROOM = 0.15  # of the height; nothing is drawn above it


class Stage(NamedTuple):
    x: float  # the middle of the room for a scene's subject
    width: float  # of that room
    emblem: Box | None = None
    holds_emblem: bool = False  # the emblem lies inside the subject, which so lights it


def middle_of(canvas: Canvas) -> Stage:
    if canvas.composition == "window":
        return Stage(canvas.width / 2, IN_A_WINDOW * canvas.width)
    return Stage(canvas.width / 2, 0.96 * float(np.interp(canvas.width, WIDTHS, MIDDLES)))


def joins_itself(canvas: Canvas) -> bool:
    """Tells whether the picture repeats sideways, in a window that is wider than it is."""
    return canvas.composition in ("strip", "sky")


def offset(x: Numbers, origin: float, canvas: Canvas) -> Numbers:
    """Measures from `origin` to each x, the short way round a strip that repeats."""
    half = canvas.width / 2
    wrapped: Numbers = (x - origin + half) % canvas.width - half
    return wrapped


def outside(box: Box, canvas: Canvas) -> Numbers:
    """Gives the px from each point of the canvas to the box; 0 within it."""
    across = (np.abs(canvas.x - box.x) - box.width / 2).clip(0, None)
    down = (np.abs(canvas.y - box.y) - box.height / 2).clip(0, None)
    distance: Numbers = np.sqrt(across * across + down * down)
    return distance
