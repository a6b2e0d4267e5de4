"""Folded curtains of light, bent and coloured by domain-warped noise.

Each curtain is a hem: a curve that wanders across the sky and doubles back on itself. Every
point of a hem sends a ray upward, so light piles up where a fold is seen edge on.
"""

from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil, cos, sin, sqrt, tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.noise import Weather, simplex, weather
from mkdocs_dither.maths import Numbers, enlarge, lattice, resample, smoothstep


class Curtain(NamedTuple):
    level: float  # of the hem; this and the next two are fractions of the height
    slope: float  # from one side to the other
    swing: float  # either way, in each fold
    folds: float  # from one side to the other
    brightness: float


LANDSCAPE = (Curtain(0.46, 0.22, 0.085, 2.1, 0.95), Curtain(0.79, 0.08, 0.04, 2.9, 0.62))
PORTRAIT = (Curtain(0.42, 0.16, 0.06, 1.15, 1.08), Curtain(0.74, 0.1, 0.035, 1.5, 0.88))

SHEAR = 2.3  # a hem doubles back where this is over 1
BEND = 0.4  # of a hem's swing, for each unit of the weather's warp
RAY_LENGTHS = (30, 88, 175)  # px at 1920x1080; see `ray_lengths`
FAN = 0.22  # how much closer together the rays are at the top than at the bottom
OVERHANG = 0.45  # of the width; hems run this far past each side
HEM_KNOTS, HEM_POINTS = 600, 4000
RAY_WIDTH = 25  # px of unfolded curtain
SWAY = 0.14  # radians that a fold moves either way in a loop
RAY_STEP = 6  # px between the points at which rays are summed
WEATHER_STEP = 40  # px between the points at which the weather is solved
WEATHER_SIZE = 12000  # px to one unit of noise; the warp multiplies its detail many times over
DRIFT = 0.003  # the radius of the weather's loop, in units of noise


@dataclass(frozen=True)
class HemPoints:
    """Points along a curtain's lower edge."""

    x: Numbers  # where the point's ray would meet the bottom of the canvas
    y: Numbers
    light: Numbers  # for each band and point: strength times the px of hem that it stands for


def sky(canvas: Canvas, x: Numbers, y: Numbers) -> Weather:
    """Gives the weather at points of the canvas, stretched upward as the rays are."""
    angle, size = tau * canvas.phase, WEATHER_SIZE * canvas.scale
    drift = (DRIFT * sin(angle), DRIFT * (1 - cos(angle)))
    return weather(x / size + 3.7, y / (2 * size) + 8.1, canvas.seed, drift)


def hems(canvas: Canvas) -> list[HemPoints]:
    random = Random(canvas.seed)
    side = 1 if random.random() < 0.5 else -1
    curtains = PORTRAIT if canvas.portrait else LANDSCAPE
    return [_hem(canvas, curtain, side, random) for curtain in curtains]


def _hem(canvas: Canvas, curtain: Curtain, side: int, random: Random) -> HemPoints:
    along = np.linspace(-OVERHANG, 1 + OVERHANG, HEM_KNOTS, dtype=np.float32)
    angle = tau * canvas.phase

    def wave(cycles: float) -> Numbers:
        return np.sin(tau * (cycles * along + random.random()))

    # A banner gets more folds, not longer ones.
    stretch = max(canvas.width / canvas.height / 2, 1)
    folds = curtain.folds * random.uniform(0.85, 1.15) * sqrt(stretch)
    fold = tau * (folds * along + random.random()) + 0.8 * wave(0.43 * folds)
    fold += SWAY * np.sin(angle + 5 * along)
    # A sine wave sheared so far that it doubles back, as a winding ribbon does in perspective.
    depth = (1 + 0.22 * wave(0.31 * folds)) * np.sin(fold)
    x = canvas.width * (along + SHEAR / (tau * folds) * depth)
    slope = side * curtain.slope * random.uniform(0.6, 1.2)
    y = curtain.level + slope * (along - 0.5) + curtain.swing * (0.55 * wave(0.8) - side * depth)
    y += 0.09 * curtain.swing * wave(3.4 * folds) * (0.7 + 0.3 * wave(folds))
    y *= canvas.height
    y += BEND * curtain.swing * canvas.height * sky(canvas, x, y).r[0]

    # Rays are fixed to the cloth, so they sway with it, and crowd together in its folds.
    cloth = along * (canvas.width / canvas.scale / RAY_WIDTH)
    thread = np.full_like(cloth, random.uniform(0, 50))
    fine, broad = simplex(np.stack([cloth, cloth / 5]), thread, canvas.seed)
    rays = smoothstep(-0.85, 0.85, 0.62 * fine + 0.6 * broad)
    # Brighter toward the sides, which are all that a page shows at full strength.
    outward = smoothstep(0.2, 0.5, np.abs(x / canvas.width - 0.5))
    glow = curtain.brightness * (0.86 + 0.08 * wave(1.3) + 0.2 * outward)
    light = np.stack([0.8 + 0.32 * rays, 0.52 + 0.62 * rays, 0.3 + 0.72 * rays * rays]) * glow

    # Knots lie too far apart to pass for a continuous hem.
    knots = np.arange(HEM_KNOTS)
    points = resample(np.vstack([x, y, light]), knots, np.linspace(0, knots[-1], HEM_POINTS))
    x, y, light = points[0], points[1], points[2:]
    return HemPoints(x, y, light * np.hypot(np.gradient(x), 0.6 * np.gradient(y)))


def ray_lengths(canvas: Canvas) -> Numbers:
    """Gives the px in which the rim, body and haze of a ray fall to 1/e."""
    return np.array(RAY_LENGTHS, np.float32) * sqrt(canvas.scale * canvas.height / 1080)


def solve(canvas: Canvas) -> Numbers:
    step = RAY_STEP * canvas.scale
    x, y = lattice(0, canvas.width, step), lattice(0, canvas.height, step)
    rim, body, haze = _curtains(canvas, x, y, step)

    wide_x, wide_y = (lattice(0, axis[-1], WEATHER_STEP * canvas.scale) for axis in (x, y))
    field, _, warp = sky(canvas, wide_x[None, :], wide_y[:, None])
    tints = np.stack([smoothstep(0.15, 0.85, 0.5 + field), 0.6 * np.maximum(warp[1], 0) ** 2.5])
    blend, highlight = enlarge(tints, wide_x, wide_y, x, y)

    # The weather picks between haze and body. Taking a little off each band ends the rays,
    # whose faint tails would cost many bytes.
    bands = np.stack(
        [
            (1.15 + highlight) * rim - 0.4,
            (0.9 + 0.5 * blend) * body - 0.26,
            (1.5 - 0.4 * blend) * haze - 0.19,
        ]
    )
    bands = np.clip(bands, 0, 1) * smoothstep(1.15, 0.65, y[:, None] / canvas.height)
    return enlarge(bands, x, y, canvas.x, canvas.y)


def _curtains(canvas: Canvas, x: Numbers, y: Numbers, step: float) -> Numbers:
    """Sums each band's light on the lattice `x` by `y`."""
    # Rays are summed where they are parallel, on a sky wide enough to fan in from.
    middle = canvas.width / 2
    left = middle - middle / (1 - FAN) - 2 * step
    columns = ceil(2 * (middle - left) / step) + 1
    light = np.zeros((3, y.size * columns), np.float32)
    for hem in hems(canvas):
        column, row = (hem.x - left) / step, np.clip(hem.y / step, 0, y.size - 2)
        seen = (column >= 0) & (column < columns - 1)
        for (i, share_x), (j, share_y) in product(
            _neighbours(column[seen]), _neighbours(row[seen])
        ):
            for band, strength in zip(light, hem.light, strict=True):
                np.add.at(band, j * columns + i, strength[seen] * share_x * share_y / step)

    rows = light.reshape(3, y.size, columns).swapaxes(0, 1)
    decay = np.exp(-step / ray_lengths(canvas))[:, None]
    for below, above in pairwise(rows[::-1]):
        above += decay * below

    spread = 1 / (1 - FAN * (1 - y[:, None] / canvas.height))
    column = np.minimum((middle - left + (x - middle) * spread) / step, columns - 2)
    starts = np.arange(y.size)[:, None] * columns
    before, after = (light.take(starts + i, axis=1) * share for i, share in _neighbours(column))
    fanned: Numbers = before + after
    return fanned


def _neighbours(position: Numbers) -> list[tuple[Numbers, Numbers]]:
    """Gives the lattice points on either side of each position, and their shares of it."""
    floor = np.floor(position)
    index, fraction = floor.astype(np.intp), position - floor
    return [(index, 1 - fraction), (index + 1, fraction)]


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    return along * canvas.width, (1 - nearness) * 1.6 * canvas.height
