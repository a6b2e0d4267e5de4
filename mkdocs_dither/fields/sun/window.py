"""A whole window of any land, under the same sun as a hero's."""

from dataclasses import replace

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenery import LANDS
from mkdocs_dither.fields.shared.stage import middle_of
from mkdocs_dither.fields.shared.tone import bands_of
from mkdocs_dither.fields.sun.scenes import lit
from mkdocs_dither.maths import Numbers, smoothstep


def solve(canvas: Canvas) -> Numbers:
    room = min(0.62 * canvas.height, 0.8 * canvas.width)
    height = 0.8 * room
    strip = replace(
        canvas, y=canvas.y - np.float32(canvas.height - height), height=height, room=room
    )
    sky = lit(strip, middle_of(strip))._replace(is_night=not canvas.on_paper)
    sky.tone[:] *= smoothstep(-0.6 * room, 0.2 * room, strip.y)
    return bands_of(LANDS[canvas.land].across(sky, strip), faintest=0)


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    """Keeps them above the highest land."""
    return along * canvas.width, (1 - nearness) * 0.38 * canvas.height
