"""The contract between a light and a land, so that any light can fall on any land.

A field draws its light into a `Sky`, and knows nothing of what will stand before it. A `Land` then
paints itself over that sky, and knows nothing of what shines there.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers


class Source(NamedTuple):
    """Where the light comes from. Lengths are px."""

    x: float
    y: float
    strength: float = 1.0  # on the land; 1 is a sun
    radius: float = 0.0  # of a light that lays a path on water; 0 for one that does not
    falloff: float = 1.0  # 1 if it lights the land most near `x`, and 0 if evenly


class Sky(NamedTuple):
    """All that a land is told of the light."""

    tone: Numbers  # at every point of the canvas; the land paints over it
    source: Source | None = None
    # The land is dark, and shows where the light falls. Otherwise it is drawn as on paper, where
    # what is nearer takes more ink.
    is_night: bool = False
    clear: tuple[Box, ...] = ()  # what the land must not hide
    resting: Box | None = None  # the same, for what should seem to rest on the far land
    at_rest: Callable[[], Numbers] | None = None  # in a loop, gives `tone` as the still has it

    @property
    def showing(self) -> tuple[Box, ...]:
        return (*self.clear, self.resting) if self.resting else self.clear


class Land(NamedTuple):
    """Each function paints the land over a sky, and gives the tone of the whole picture."""

    across: Callable[[Sky, Canvas], Numbers]  # from side to side, joining itself at the sides
    corner: Callable[[Sky, Canvas, bool], Numbers]  # a right-hand one; false is for the left


def blank(canvas: Canvas) -> Numbers:
    """Gives the tone of a sky with nothing in it."""
    return np.zeros((canvas.y.size, canvas.x.size), np.float32)
