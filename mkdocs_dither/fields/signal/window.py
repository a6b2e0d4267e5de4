"""Rings that travel outward from a beacon, by one wavelength in each loop."""

from math import cos, hypot, sin, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.maths import Numbers, smoothstep, strips

BEACON_RADIUS = 34  # px


def wave(canvas: Canvas) -> tuple[float, float, float, float]:
    """Gives the beacon's x and y, the wavelength, and the heading of the strongest signal."""
    random = Random(canvas.seed)
    # At the anchor, the beacon is in the same part of every window.
    x, y = BUILT_IN["signal"].framing(canvas.portrait).anchor
    return (
        canvas.width * (x + random.uniform(-0.03, 0.03)),
        canvas.height * (y + random.uniform(-0.04, 0.04)),
        canvas.scale * random.uniform(190, 250),
        random.uniform(0, tau),
    )


def solve(canvas: Canvas) -> Numbers:
    x, y, wavelength, heading = wave(canvas)
    # The bands depend on the radius alone, so they are solved along one ray, a pixel at a time.
    ray = np.arange(hypot(canvas.width, canvas.height) + 2, dtype=np.float32) + 0.5
    profiles = _profiles(ray, wavelength, canvas)
    bands = np.empty((3, canvas.y.size, canvas.x.size), np.float32)
    for strip in strips(0, canvas.y.size):
        dx, dy = canvas.x - x, canvas.y[strip] - y
        radius = np.sqrt(dx * dx + dy * dy)
        lean = dx * (0.35 * cos(heading)) + dy * (0.35 * sin(heading))
        rings = profiles.take(radius.astype(np.intp), axis=1, mode="clip")
        np.multiply(rings, lean / (radius + wavelength) + 0.85, out=bands[:, strip])
    return bands


def _profiles(radius: Numbers, wavelength: float, canvas: Canvas) -> Numbers:
    angle = tau * (radius / wavelength - canvas.phase - 0.7)

    def ring(lag: float, sharpness: float) -> Numbers:
        crest: Numbers = np.exp(sharpness * (np.cos(angle + lag) - 1))
        return crest

    # Each ring is born out of the beacon's glow, and trails the body and then the haze.
    carry = np.exp(radius * (-1 / (620 * canvas.scale)))
    beacon = np.exp(-radius / (BEACON_RADIUS * canvas.scale))
    born = smoothstep(0, wavelength / 2, radius)
    return np.stack(
        [
            1.25 * ring(0, 16) * carry * carry + 2.2 * beacon * beacon,
            1.15 * ring(0.35, 7) * carry + 1.2 * beacon,
            0.85 * ring(0.95, 2.6) * np.sqrt(carry) * born + beacon,
        ]
    )


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    x, y, _, _ = wave(canvas)
    radius = 1.6 * hypot(canvas.width, canvas.height) * (1.03 - nearness)
    return x + radius * np.cos(tau * along), y + radius * np.sin(tau * along)
