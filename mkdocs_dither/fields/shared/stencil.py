"""A word or a logo, placed on a canvas."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between, centres, enlarge

SPARE = 0.25  # of a plain foot; what still shows then tells how the rest goes on
UNEVEN = 0.15  # of a row's ink; less is the blur of an edge, or noise


class Stencil(NamedTuple):
    shape: Image.Image  # white where inked, with a pixel to each px
    x: float  # of its middle
    bottom: float

    @property
    def box(self) -> Box:
        """Gives its box on whole px, which keeps the edges crisp."""
        width, height = self.shape.size
        left, top = round(self.x - width / 2), round(self.bottom - height)
        return Box(left + width / 2, top + height / 2, width, height)

    def spare_foot(self, most: float) -> float:
        """Gives the px that land may hide with no detail lost, up to `most` of the height."""
        rows = np.asarray(self.shape, np.float32)[::-1]
        if not rows.any():
            return 0
        # A row through one solid part rises once and falls once. Letters do so many times.
        swings = np.abs(np.diff(rows, prepend=0, append=0)).sum(axis=1)
        is_split = swings > 2 * (rows.max(axis=1) + UNEVEN * rows.max())
        # A plain foot bulges or runs straight. Above a tail, a bar or a gap, the outline caves in.
        ink = rows.sum(axis=1)
        halfway = ink[(np.arange(len(ink)) + 1) // 2]
        caves_in = halfway < (1 - UNEVEN) * (ink[0] + ink) / 2
        plain = min(np.flatnonzero(is_split | caves_in), default=len(rows))
        return min(SPARE * float(plain), most * len(rows))

    def paint(self, tone: Numbers, at_top: float, at_bottom: float, canvas: Canvas) -> None:
        """Inks the shape in a tone that runs from top to bottom."""
        box = self.box
        # With a blank pixel all round, for the edges to fade into.
        ink = np.pad(np.asarray(self.shape, np.float32) * (1 / 255), 1)
        ink_x = centres(box.width + 2, ink.shape[1]) + (box.x - box.width / 2 - 1)
        ink_y = centres(box.height + 2, ink.shape[0]) + (box.y - box.height / 2 - 1)
        rows, columns = (
            between(canvas.y, ink_y[0], ink_y[-1]),
            between(canvas.x, ink_x[0], ink_x[-1]),
        )
        x, y = canvas.x[:, columns], canvas.y[rows]
        wanted = at_top + (at_bottom - at_top) * (0.5 + (y - box.y) / box.height)
        behind = tone[rows, columns]
        behind += (wanted - behind) * enlarge(ink[None], ink_x, ink_y, x, y)[0]
