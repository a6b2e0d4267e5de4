"""How land is composed for its width: low in the middle, under the words, and rising at the sides.

A wide picture may be cropped to a box. So its far land frames the part that always shows, and its
near land frames a whole window. Heights here are px above the picture's foot.
"""

from collections.abc import Sequence
from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Sky
from mkdocs_dither.fields.shared.light import light_on_land
from mkdocs_dither.fields.shared.stage import middle_of, offset
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, smoothstep

UNDER_WORDS, BESIDE_WORDS = 0.8, 1.35  # of the room: how high land may stand
WORDS_END = (400, 680)  # px from the middle, between which it rises from one to the other
BEHIND_SCREENSHOT = 1.6  # times as wide is a valley that must show on both sides of one
OPENING = 0.28  # the slope at which land may rise beside something that it must not hide
OCTAVES = 4


def half_view(canvas: Canvas) -> float:
    """Gives the px from the middle to either side of the part that always shows."""
    half = min(middle_of(canvas).width / 2, 0.3 * canvas.width)
    return half * BEHIND_SCREENSHOT if canvas.is_backlit else half


def highest(x: Numbers, clear: Sequence[Box], canvas: Canvas) -> Numbers:
    """Gives the height that land may reach at each x, and hide neither the words nor any box."""
    most: Numbers = np.full(x.shape, canvas.room, np.float32)
    if canvas.composition == "sky":
        aside = smoothstep(*WORDS_END, np.abs(x - canvas.width / 2))
        most *= UNDER_WORDS + (BESIDE_WORDS - UNDER_WORDS) * aside
    for box in clear:
        beside = (np.abs(offset(x, box.x, canvas)) - box.width / 2).clip(0, None)
        eased = np.hypot(beside, 0.2 * canvas.room) - 0.2 * canvas.room
        most = np.minimum(most, max(canvas.height - box.bottom, 0) + OPENING * eased)
    return most


def highest_at(x: float, clear: Sequence[Box], canvas: Canvas) -> float:
    return float(highest(np.array([x], np.float32), clear, canvas)[0])


def stature_under(sky: Sky) -> float:
    """Gives what to multiply the land's height by. A light all along the sky needs more room."""
    is_wide = sky.source and not sky.source.radius
    return 0.74 if is_wide else 1


def opening(sky: Sky, canvas: Canvas) -> float:
    """Gives the x at which a valley is lowest: halfway from the middle to the light."""
    return (canvas.width / 2 + sky.source.x) / 2 if sky.source else canvas.width / 2


def squashed(heights: Numbers, most: Numbers) -> Numbers:
    """Gives what to multiply heights by to keep them under `most`, with no flat top."""
    share: Numbers = (1 + (heights / most.clip(1, None)).clip(0, 100) ** 8) ** (-1 / 8)
    return share


def shine(sky: Sky, canvas: Canvas) -> Numbers | float:
    """Gives what to multiply the land's tones by. At night it is about 1 near the light."""
    if sky.source and sky.is_night:
        return 0.42 + 0.58 * light_on_land(sky.source, canvas)
    return 1


def wander(x: Numbers, length: float, canvas: Canvas, random: Random) -> Numbers:
    """Gives an uneven line, about -1 to 1, with swells `length` px long. It joins itself."""
    line = np.zeros_like(x)
    for octave in range(OCTAVES):
        for stretch in (random.uniform(0.7, 0.95), random.uniform(1.1, 1.45)):
            waves = max(round(canvas.width / length * stretch * 2.1**octave), 1)
            turn = x * (tau * waves / canvas.width) + random.uniform(0, tau)
            line += 0.45 ** (octave + 1) * np.sin(turn)
    return line
