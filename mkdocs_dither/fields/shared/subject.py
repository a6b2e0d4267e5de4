"""Where a field with a subject may draw it, so that no window cuts it off."""

from math import tau
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.field import Field
from mkdocs_dither.maths import Numbers, smoothstep


class Box(NamedTuple):
    x: float  # of the middle
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2


def subject_box(field: Field, canvas: Canvas) -> Box:
    """Gives the part of the canvas that is always in view."""
    framing = field.framing(canvas.portrait)
    (anchor_x, anchor_y), (width, height) = framing.anchor, framing.subject or (1, 1)
    return Box(
        canvas.width * (anchor_x + width * (0.5 - anchor_x)),
        canvas.height * (anchor_y + height * (0.5 - anchor_y)),
        canvas.width * width,
        canvas.height * height,
    )


def edge_fade(position: Numbers, middle: float, solid: float, length: float) -> Numbers:
    """Gives 1 within `solid` of `middle` on one axis, easing to 0 just short of either edge."""
    margin = 0.01 * length
    rising = smoothstep(margin, middle - solid, position)
    fade: Numbers = rising * smoothstep(length - margin, middle + solid, position)
    return fade


def stars_round(
    box: Box, canvas: Canvas, along: Numbers, nearness: Numbers
) -> tuple[Numbers, Numbers]:
    """Stars between the oval that fills `box` and one that just touches the canvas's edges."""
    dx, dy = np.cos(tau * along), np.sin(tau * along)
    edge_x = np.where(dx < 0, box.x, canvas.width - box.x)
    edge_y = np.where(dy < 0, box.y, canvas.height - box.y)
    return (
        box.x + dx * (edge_x + (box.width / 2 - edge_x) * nearness),
        box.y + dy * (edge_y + (box.height / 2 - edge_y) * nearness),
    )
