"""Folded curtains of light, bent and coloured by domain-warped noise.

Each curtain is a hem: a curve that wanders across the sky and doubles back on itself. Every
point of a hem sends a ray upward, so light piles up where a fold is seen edge on.
"""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Bands, Canvas
from mkdocs_dither.fields.maths import Numbers, lattice, resample, smoothstep
from mkdocs_dither.fields.noise import Weather, simplex, weather

STAR_COUNT = 480

# Near to far: the hem's level and swing as fractions of the height, its folds, its brightness.
LANDSCAPE = ((0.50, 0.10, 3.1, 1.0), (0.76, 0.05, 4.6, 0.55))
PORTRAIT = ((0.42, 0.075, 1.5, 1.0), (0.70, 0.05, 2.0, 0.7))

RAY_LENGTHS = (20, 72, 150)  # px in which the rim, body and haze of a ray fall to 1/e
FAN = 0.22  # how much closer together the rays are at the top than at the bottom
OVERHANG = 0.26  # of the width; hems run this far past each side
HEM_POINTS = 1500
RAY_STEP = 5  # px between the points at which rays are summed
WEATHER_STEP = 40  # px between the points at which the weather is solved
WEATHER_SIZE = 9000  # px to one unit of noise; the warp multiplies its detail many times over
DRIFT = 0.004  # the radius of the weather's loop, in units of noise


@dataclass(frozen=True)
class Hem:
    """Points along a curtain's lower edge."""

    x: Numbers  # where the point's ray would meet the bottom of the canvas
    y: Numbers
    light: Numbers  # for each band and point: strength times the px of hem that it stands for


def sky(canvas: Canvas, x: Numbers, y: Numbers) -> Weather:
    """The weather at points of the canvas."""
    turn, size = tau * canvas.phase, WEATHER_SIZE * canvas.scale
    drift = (DRIFT * sin(turn), DRIFT * (1 - cos(turn)))
    return weather(x / size + 3.7, y / (2 * size) + 8.1, canvas.seed, drift)


def hems(canvas: Canvas) -> list[Hem]:
    random = Random(canvas.seed)
    along = np.linspace(-OVERHANG, 1 + OVERHANG, HEM_POINTS, dtype=np.float32)
    spacing = canvas.width * float(along[1] - along[0])
    turn = tau * canvas.phase
    tilt = random.uniform(0.1, 0.2) * (1 if random.random() < 0.5 else -1)
    result = []
    for level, swing, folds, brightness in PORTRAIT if canvas.portrait else LANDSCAPE:
        shifts = [random.uniform(0, tau) for _ in range(5)]
        folds *= random.uniform(0.85, 1.15)
        fold = tau * folds * along + shifts[0] + 1.1 * np.sin(2.3 * folds * along + shifts[1])
        fold += 0.22 * np.sin(turn + 5 * along)
        tightness = 1.35 + 0.55 * np.sin(1.7 * folds * along + shifts[2])
        x = canvas.width * (along + tightness / (tau * folds) * np.sin(fold))
        sweep = np.sin(5.2 * along + shifts[3]) + 0.42 * np.sin(fold + 1.1 * np.sign(tilt))
        y = canvas.height * (level + tilt * brightness * (along - 0.5) + 0.6 * swing * sweep)

        distance = along * (canvas.width / canvas.scale) + 14 * sin(turn)
        fine, broad = simplex(
            np.stack([distance / 34, distance / 150]),
            np.full((2, 1), shifts[4], np.float32),
            canvas.seed,
        )
        rays = smoothstep(-0.9, 0.9, 0.7 * fine + 0.6 * broad)
        glow = brightness * spacing * (0.8 + 0.2 * np.sin(7 * along + shifts[4]))
        light = np.stack([0.6 + 0.45 * rays, 0.35 + 0.75 * rays, 0.1 + 0.8 * rays * rays]) * glow
        result.append(Hem(x, y, light))
    return result


def solve(canvas: Canvas) -> Bands:
    step = RAY_STEP * canvas.scale
    x, y = lattice(0, canvas.width, step), lattice(0, canvas.height, step)
    rim, body, haze = _curtains(canvas, x, y, step)

    coarse = WEATHER_STEP * canvas.scale
    wide_x, wide_y = lattice(0, canvas.width, coarse), lattice(0, canvas.height, coarse)
    field, _, warp = sky(canvas, wide_x[None, :], wide_y[:, None])
    tints = np.stack([smoothstep(0.15, 0.85, 0.5 + field), 0.6 * np.maximum(warp[1], 0) ** 2.5])
    blend, highlight = resample(resample(tints, wide_x, x, -1), wide_y, y, -2)

    fade = smoothstep(1.0, 0.7, y[:, None] / canvas.height)
    bands = np.stack(
        [
            rim * rim * 1.3 + highlight * body,
            body * body * (0.8 + 0.5 * blend),
            haze * (1.15 - 0.4 * blend) - 0.04,
        ]
    )
    bands = np.clip(bands, 0, 1) * fade
    rim, body, haze = resample(resample(bands, x, canvas.x, -1), y, canvas.y, -2)
    return rim, body, haze


def _curtains(canvas: Canvas, x: Numbers, y: Numbers, step: float) -> Numbers:
    """Each band's light on the lattice `x` by `y`."""
    left = -OVERHANG * canvas.width
    columns = lattice(left, canvas.width - left, step).size
    light = np.zeros((y.size, 3, columns), np.float32)
    for hem in hems(canvas):
        column = np.clip((hem.x - left) / step, 0, columns - 2)
        row = np.clip(hem.y / step, 0, y.size - 2)
        for i, share_x in _neighbours(column):
            for j, share_y in _neighbours(row):
                np.add.at(
                    light, (j, np.arange(3)[:, None], i), hem.light * (share_x * share_y / step)
                )
    decay = np.exp(-RAY_STEP / np.array(RAY_LENGTHS, np.float32))[:, None]
    for above in range(y.size - 2, -1, -1):
        light[above] += decay * light[above + 1]

    middle = canvas.width / 2
    spread = 1 / (1 - FAN * (1 - y[:, None] / canvas.height))
    column = (middle - left + (x - middle) * spread) / step
    starts = np.arange(y.size)[:, None] * columns
    flat = light.transpose(1, 0, 2).reshape(3, -1)
    fanned: Numbers = sum(flat.take(starts + i, axis=1) * share for i, share in _neighbours(column))
    return fanned


def _neighbours(position: Numbers) -> list[tuple[Numbers, Numbers]]:
    """The lattice points on either side of each position, and their shares of it."""
    floor = np.floor(position)
    index, fraction = floor.astype(np.intp), position - floor
    return [(index, 1 - fraction), (index + 1, fraction)]


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    return along * canvas.width, (1 - nearness) * 1.6 * canvas.height
