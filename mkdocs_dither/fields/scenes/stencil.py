"""A word or a logo, placed on a canvas."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between, centres, enlarge
from mkdocs_dither.fields.subject import Box


class Stencil(NamedTuple):
    shape: Image.Image  # white where inked, with a pixel to each px
    x: float  # of its middle
    bottom: float

    @property
    def box(self) -> Box:
        """On whole px, which keeps the edges crisp."""
        width, height = self.shape.size
        left, top = round(self.x - width / 2), round(self.bottom - height)
        return Box(left + width / 2, top + height / 2, width, height)

    def paint(self, tone: Numbers, at_top: float, at_bottom: float, canvas: Canvas) -> None:
        """Ink the shape in a tone that runs from top to bottom."""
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
