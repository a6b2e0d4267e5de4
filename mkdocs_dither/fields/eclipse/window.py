"""The horizon's bands round a closed disc, with a thin rim leaking inside."""

from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.shared.glow import STRIPE_DEPTH, glow
from mkdocs_dither.fields.shared.subject import Box, edge_fade, stars_round, subject_box
from mkdocs_dither.maths import Numbers, between, enlarge, lattice

LEAK = 9  # px in which the light inside the disc falls to 1/e
ANGLES = 2048  # steps round the corona
SHARP_REACH = 30  # px from the rim within which every dot is solved
SMOOTH_STEP = 10  # px between the points solved beyond that


def disc(canvas: Canvas) -> tuple[float, float, float]:
    """Gives the disc's x, y and radius."""
    box = subject_box(BUILT_IN["eclipse"], canvas)
    fill = Random(canvas.seed).uniform(0.68, 0.8)
    return box.x, box.y, fill * min(box.width, box.height) / 2


def solve(canvas: Canvas) -> Numbers:
    step = SMOOTH_STEP * canvas.scale
    wide_x, wide_y = lattice(0, canvas.width, step), lattice(0, canvas.height, step)
    smooth = _bands_at(canvas, wide_x[None, :], wide_y[:, None])
    bands = enlarge(smooth, wide_x, wide_y, canvas.x, canvas.y)

    x, y, radius = disc(canvas)
    reach = radius + SHARP_REACH * canvas.scale
    rows, columns = between(canvas.y, y - reach, y + reach), between(canvas.x, x - reach, x + reach)
    bands[:, rows, columns] = _bands_at(canvas, canvas.x[:, columns], canvas.y[rows])
    return bands


def _bands_at(canvas: Canvas, x: Numbers, y: Numbers) -> Numbers:
    middle_x, middle_y, radius = disc(canvas)
    dx, dy = x - middle_x, y - middle_y
    distance = (np.sqrt(dx * dx + dy * dy) - radius) * (1 / canvas.scale)
    angle = ((np.arctan2(dy, dx) + tau / 2) * (ANGLES / tau)).astype(np.intp)
    stripes, reach = (values.take(angle, mode="clip") for values in corona(canvas.seed))
    fade = edge_fade(x, middle_x, radius, canvas.width)
    fade = fade * edge_fade(y, middle_y, radius, canvas.height)
    bands = glow(distance / reach, stripes * fade)
    bands[2] *= fade  # twice: the haze carries farthest, and would show the sheet's corners
    leak = np.where(distance < 0, np.exp(distance.clip(-20 * LEAK, 0) * (1 / LEAK)), 0)
    bands[0] += 0.3 * leak * leak
    bands[1] += 0.35 * leak
    return bands


def corona(seed: int) -> tuple[Numbers, Numbers]:
    """Gives the brightness at each angle, and how far the bands reach against the horizon's."""
    random = Random(f"corona {seed}")
    angle = np.linspace(0, tau, ANGLES, endpoint=False, dtype=np.float32)

    def wave(cycles: int) -> Numbers:
        return np.asarray(np.sin(cycles * angle + random.uniform(0, tau)))

    streamers = 0.2 * wave(2) + 0.1 * wave(5) + 0.07 * wave(13) + 0.05 * wave(29) + 0.03 * wave(47)
    return 1 + STRIPE_DEPTH * wave(7), 0.5 * np.exp(0.45 * wave(1) + streamers)


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    x, y, radius = disc(canvas)
    return stars_round(Box(x, y, 2 * radius, 2 * radius), canvas, along, nearness)
