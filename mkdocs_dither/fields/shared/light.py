"""The light of a hero, a panel or a card: its glow in the sky, and its fall on the land.

These pictures are drawn on the canvas of a strip, which holds the land. The sky runs on above it,
where y is negative. At night a tone is brightness. On paper it is depth of ink, so there the glow
is a wash, and the faces that turn from the light are the strong ones.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Source
from mkdocs_dither.fields.shared.stage import offset
from mkdocs_dither.maths import Numbers, between, enlarge, lattice, smoothstep

SMOOTH_STEP = 5  # px between the points at which a glow is solved
BACKLIGHT = 0.19  # of the width, either way from the middle


def strip_under(canvas: Canvas) -> Canvas:
    """Measures the same points from the land's top. A tall room gets more sky than land."""
    height = min(0.8 * canvas.room, 112 + 0.2 * canvas.room)
    return replace(canvas, y=canvas.y - np.float32(canvas.height - height), height=height)


def fade_to_top(canvas: Canvas) -> Numbers:
    """Gives what to multiply a sky by, so that a hero taller than its picture shows no edge."""
    return smoothstep(0, 0.62 * max(canvas.height - canvas.room, 1), canvas.y)


def smooth(
    tone_at: Callable[[Numbers, Numbers], Numbers], canvas: Canvas, step: float = SMOOTH_STEP
) -> Numbers:
    """Gives a tone with no sharp edge, from a row and a column of points `step` px apart."""
    x, y = lattice(0, canvas.width, step), lattice(canvas.y[0, 0] - step, canvas.height, step)
    coarse = np.broadcast_to(tone_at(x[None, :], y[:, None]), (1, y.size, x.size))
    fine: Numbers = enlarge(coarse, x, y, canvas.x, canvas.y)[0]
    return fine


def afterglow(source: Source, canvas: Canvas, core: float = 1.0) -> Numbers:
    """Gives the sky round a low source, with the share `core` of a sun's bright heart."""
    # A screenshot hides the heart of the glow, so more of it must reach out round the sides.
    reach, core = (1.4 * canvas.room, 0.62) if canvas.is_backlit else (0.86 * canvas.room, core)
    # A narrow picture would show only the heart of a wide one's glow.
    squeeze = float(np.interp(canvas.width / canvas.room, (3.5, 9), (0.42, 0.26)))

    def tone_at(x: Numbers, y: Numbers) -> Numbers:
        up = (source.y - y).clip(0, None) / reach
        away = np.hypot(_across(x, source, canvas) * (squeeze / reach), up)
        glow: Numbers = 0.5 * core * np.exp(away * -5) + 0.58 * np.exp(away * -1.55)
        glow += 0.17 * np.exp(up * -1.7)
        return as_wash(glow) if canvas.on_paper else glow - 0.02

    return smooth(tone_at, canvas)


def _across(x: Numbers, source: Source, canvas: Canvas) -> Numbers:
    """Gives the px from the light to each x. Behind a screenshot, the light is as wide as that."""
    if canvas.is_backlit:
        return (np.abs(x - canvas.width / 2) - BACKLIGHT * canvas.width).clip(0, None)
    distance: Numbers = np.abs(offset(x, source.x, canvas))
    return distance


def as_wash(glow: Numbers) -> Numbers:
    """Turns a night's glow into one for paper, which must stay paler than the land."""
    wash: Numbers = 0.28 * smoothstep(0.1, 0.75, glow)
    return wash


def light_on_land(source: Source, canvas: Canvas) -> Numbers:
    """Tells how strongly the source shines on each column."""
    nearness = np.exp(_across(canvas.x, source, canvas) * (-0.42 / canvas.room))
    light: Numbers = source.strength * (0.8 + source.falloff * (0.85 * nearness - 0.3))
    return light


def paint_disc(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    """Paints a plain sun or moon that pales toward its foot, so that a ridge stands out on it."""
    rows = between(canvas.y, y - radius, y + radius)
    columns = between(canvas.x, x - radius, x + radius)
    across, down = (canvas.x[:, columns] - x) / radius, (canvas.y[rows] - y) / radius
    np.copyto(tone[rows, columns], 0.52 - 0.16 * down, where=across * across + down * down < 1)
