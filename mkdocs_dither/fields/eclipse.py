"""The horizon's bands round a closed disc, with a thin rim leaking inside."""

from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Bands, Canvas
from mkdocs_dither.fields.glow import STRIPE_DEPTH, glow
from mkdocs_dither.fields.maths import Numbers
from mkdocs_dither.fields.subject import Box, edge_fade, stars_round, subject_box

STAR_COUNT = 900
LEAK = 9  # px in which the light inside the disc falls to 1/e
ANGLES = 2048  # steps round the corona


def disc(canvas: Canvas) -> tuple[float, float, float]:
    """Its centre's x and y, and its radius."""
    box = subject_box("eclipse", canvas)
    fill = Random(canvas.seed).uniform(0.68, 0.8)
    return box.x, box.y, fill * min(box.width, box.height) / 2


def solve(canvas: Canvas) -> Bands:
    x, y, radius = disc(canvas)
    dx, dy = canvas.x - x, canvas.y - y
    distance = (np.sqrt(dx * dx + dy * dy) - radius) * (1 / canvas.scale)
    step = ((np.arctan2(dy, dx) + tau / 2) * (ANGLES / tau)).astype(np.intp)
    stripes, reach = (values.take(step, mode="wrap") for values in _corona(canvas.seed))
    fade = edge_fade(canvas.x, x, radius, canvas.width) * edge_fade(
        canvas.y, y, radius, canvas.height
    )
    rim, body, haze = glow(distance / reach, stripes * fade)
    leak = np.exp(np.clip(distance, -40 * LEAK, 0) * (1 / LEAK)) * (distance < 0)
    return rim + 0.3 * leak * leak, body + 0.35 * leak, haze * fade


def _corona(seed: int) -> tuple[Numbers, Numbers]:
    """At each angle: the brightness, and how far the bands reach compared with the horizon's."""
    random = Random(f"corona {seed}")
    angle = np.linspace(0, tau, ANGLES, endpoint=False, dtype=np.float32)

    def wave(cycles: int) -> Numbers:
        return np.sin(cycles * angle + random.uniform(0, tau))

    streamers = 0.2 * wave(2) + 0.1 * wave(5) + 0.07 * wave(13) + 0.05 * wave(29) + 0.03 * wave(47)
    return 1 + STRIPE_DEPTH * wave(7), 0.5 * np.exp(0.45 * wave(1) + streamers)


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    x, y, radius = disc(canvas)
    return stars_round(Box(x, y, 2 * radius, 2 * radius), canvas, along, nearness)
