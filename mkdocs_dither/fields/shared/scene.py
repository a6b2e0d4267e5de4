"""A scene is a sky, and the land that stands before it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.peak import FLOOR, Peak, paint
from mkdocs_dither.maths import Numbers, between


class Scene(NamedTuple):
    land: Sequence[Peak]  # far to near
    sky: Numbers  # its tone at every point of the canvas


def clear_sky(canvas: Canvas) -> Numbers:
    return np.zeros((canvas.y.size, canvas.x.size), np.float32)


def painted(scene: Scene, canvas: Canvas) -> Numbers:
    """Gives the scene's tone: its sky, with the land painted into it."""
    tone, shifts = scene.sky, [0.0]
    if canvas.composition == "strip":
        horizon = min((peak.foot for peak in scene.land), default=canvas.height)
        tone[between(canvas.y, horizon, canvas.height)] = FLOOR
        shifts = [-canvas.width, 0, canvas.width]
    for peak in scene.land:
        for shift in shifts:
            paint(tone, replace(peak, x=peak.x + shift), canvas)
    return tone
