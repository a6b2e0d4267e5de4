"""The engine written plainly: one dot at a time, in double precision, with no lattice.

It shares a picture's composition with the fast path (where the ridges, hems and disc lie), and
works out everything from there to the dot by itself.
"""

from math import atan2, cos, exp, floor, hypot, sin, sqrt, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.aurora import window as aurora
from mkdocs_dither.fields.dunes import window as dunes
from mkdocs_dither.fields.eclipse import window as eclipse
from mkdocs_dither.fields.horizon import window as horizon
from mkdocs_dither.fields.shared.subject import edge_fade
from mkdocs_dither.fields.signal import window as signal

MASK = 2**32 - 1


def article_hash(n):
    t = n & MASK
    t = (t ^ (t >> 16)) * 2146121005 & MASK
    t = (t ^ (t >> 15)) * 2221713035 & MASK
    return t ^ (t >> 16)


def dot(bands, canvas, column, row):
    """`bands(x, y)` gives the strengths at a point. Dots are 2 px."""
    x, y = 2 * column + 1, 2 * row + 1
    radius = 1600 * hypot(canvas.width, canvas.height) / hypot(1920, 1080)
    left = max(1 - (hypot(x - canvas.width / 2, y - canvas.height / 2) / radius) ** 3, 0.2)
    a, b, c = (left * band for band in bands(x, y))
    r = article_hash(row * (canvas.width // 2) + column) / 2**32
    return 1 if r < a else 2 if r < a + b else 3 if r < a + b + c else 0


def sample(field, canvas, dots, count):
    """The dots at `count` scattered places: as `dots` has them, and as they are worked out here."""
    random, bands, (rows, columns) = Random(1), FIELDS[field](canvas), dots.shape
    places = [(random.randrange(columns), random.randrange(rows)) for _ in range(count)]
    return np.transpose([(dots[y, x], dot(bands, canvas, x, y)) for x, y in places])


def clamp(value, low=0, high=1):
    return min(max(value, low), high)


def smoothstep(start, end, value):
    t = clamp((value - start) / (end - start))
    return t * t * (3 - 2 * t)


def simplex(x, y, seed):
    skew, unskew = (sqrt(3) - 1) / 2, (3 - sqrt(3)) / 6
    i, j = floor(x + (x + y) * skew), floor(y + (x + y) * skew)
    middle = (i + 1, j) if x - i > y - j else (i, j + 1)
    total = 0
    for u, v in ((i, j), middle, (i + 1, j + 1)):
        dx, dy = x - u + (u + v) * unskew, y - v + (u + v) * unskew
        bits = (u * 501125321 ^ v * 1136930381 ^ seed) * 0x2C1B3C6D & MASK
        angle = (((bits ^ bits >> 15) * 0x297A2D39 & MASK) >> 16) * tau / 2**16
        total += max(0.5 - dx * dx - dy * dy, 0) ** 4 * (dx * cos(angle) + dy * sin(angle))
    return 99.2 * total


def fbm(x, y, seed):
    value, amplitude = 0, 0.5
    for _ in range(5):
        value += amplitude * simplex(x, y, seed)
        x, y, amplitude = x * 2.03 + 17, y * 2.03 + 17, amplitude * 0.55
    return value


def warped(x, y, seed):
    """The article's field, and the y of its second warp."""
    qx, qy = fbm(x, y, seed), fbm(x + 5.2, y + 1.3, seed)
    rx, ry = fbm(x + 1.8 * qx, y + 1.8 * qy, seed), fbm(x + 1.9 * qx, y + 1.9 * qy, seed)
    return fbm(x + 1.7 * rx, y + 1.7 * ry, seed), ry


def article_bands(distance, brightness):
    if distance < 0:
        return 0, 0, 0
    return (
        1.5 if distance < 5 else exp(-distance / 14) * brightness,
        exp(-distance / 120) * 0.85 * min(distance / 10, 1) * brightness,
        exp(-distance / 600) * 0.7 * min(distance / 30, 1) * brightness,
    )


def aurora_bands(canvas):
    hems = aurora.hems(canvas)
    hem_x, hem_y, hem_light = (
        np.hstack([getattr(hem, part) for hem in hems]).astype(float)
        for part in ("x", "y", "light")
    )
    lengths = aurora.ray_lengths(canvas).astype(float)[:, None]
    softness, size = aurora.RAY_STEP * canvas.scale, aurora.WEATHER_SIZE * canvas.scale

    def bands(x, y):
        middle = canvas.width / 2
        foot = middle + (x - middle) / (1 - aurora.FAN * (1 - y / canvas.height))
        near = np.flatnonzero(abs(hem_x - foot) < softness)
        height = hem_y[near] - y
        across = (1 - abs(hem_x[near] - foot) / softness) / softness
        upward = np.clip(1 + height / softness, 0, 1) * np.exp(-np.maximum(height, 0) / lengths)
        rim, body, haze = (hem_light[:, near] * across * upward).sum(axis=1)
        field, warp = warped(x / size + 3.7, y / (2 * size) + 8.1, canvas.seed)
        blend, highlight = smoothstep(0.15, 0.85, 0.5 + field), 0.6 * max(warp, 0) ** 2.5
        fade = smoothstep(1.15, 0.65, y / canvas.height)
        return (
            fade * clamp((1.15 + highlight) * rim - 0.4),
            fade * clamp((0.9 + 0.5 * blend) * body - 0.26),
            fade * clamp((1.5 - 0.4 * blend) * haze - 0.19),
        )

    return bands


def dunes_bands(canvas):
    ridges = dunes.ridges(canvas)

    def bands(x, y):
        for ridge in reversed(ridges):
            depth = y - ridge.crest(x)
            if depth >= 0:
                break
        else:
            return 0, 0, 0.34 * clamp(1 + depth / (0.17 * canvas.height)) ** 3
        down, turns = depth / ridge.rise, ridge.turns(x)
        snake = sin(down * (3.6 + 1.6 * ridge.shifts[3]))
        across = (turns + 0.035 * snake - 0.055 * down) % 1
        light = max(across * (1.5 - 0.52 * down) - 0.45, 0)
        if ridge.nearness > 0.5:
            light *= 1 + 0.085 * ridge.nearness * sin(down * 46 + 34 * turns + 4 * snake)
        light, strength = light**2, 0.6 + 0.4 * ridge.nearness
        edge = clamp(1 - depth / ((7 + 8 * ridge.nearness) * canvas.scale)) ** 2
        sunward = 0.45 + 0.55 * smoothstep(0.1, 0.7, turns % 1)
        return (
            strength * (clamp(light - 0.72) + 1.5 * edge * sunward),
            1.25 * strength * clamp(light - 0.2) + 0.7 * edge,
            1.9 * light + clamp(0.24 - 0.22 * down),
        )

    return bands


def horizon_bands(canvas):
    arc, shift = horizon.arc(canvas), Random(canvas.seed).random()

    def bands(x, y):
        along = (atan2(y - arc.y, x - arc.x) - arc.start) / arc.sweep
        distance = (hypot(x - arc.x, y - arc.y) - arc.radius) / canvas.scale
        return article_bands(distance, 1 + 0.16 * sin(tau * (2.2 * along + shift)))

    return bands


def eclipse_bands(canvas):
    middle_x, middle_y, radius = eclipse.disc(canvas)
    stripes, reach = eclipse.corona(canvas.seed)

    def bands(x, y):
        distance = (hypot(x - middle_x, y - middle_y) - radius) / canvas.scale
        if distance < 0:
            return 0.3 * exp(2 * distance / 9), 0.35 * exp(distance / 9), 0
        at = int((atan2(y - middle_y, x - middle_x) / tau + 0.5) * len(reach)) % len(reach)
        fade = edge_fade(x, middle_x, radius, canvas.width)
        fade *= edge_fade(y, middle_y, radius, canvas.height)
        rim, body, haze = article_bands(distance / reach[at], stripes[at] * fade)
        return rim, body, haze * fade

    return bands


def signal_bands(canvas):
    beacon_x, beacon_y, wavelength, heading = signal.wave(canvas)

    def bands(x, y):
        dx, dy = x - beacon_x, y - beacon_y
        radius = hypot(dx, dy)
        angle = tau * (radius / wavelength - 0.7)
        carry, beacon = exp(-radius / 620 / canvas.scale), exp(-radius / 34 / canvas.scale)
        born = smoothstep(0, wavelength / 2, radius)
        lean = 0.85 + 0.35 * (dx * cos(heading) + dy * sin(heading)) / (radius + wavelength)
        return (
            lean * (1.25 * exp(16 * (cos(angle) - 1)) * carry**2 + 2.2 * beacon**2),
            lean * (1.15 * exp(7 * (cos(angle + 0.35) - 1)) * carry + 1.2 * beacon),
            lean * (0.85 * exp(2.6 * (cos(angle + 0.95) - 1)) * sqrt(carry) * born + beacon),
        )

    return bands


FIELDS = {
    "aurora": aurora_bands,
    "dunes": dunes_bands,
    "eclipse": eclipse_bands,
    "horizon": horizon_bands,
    "signal": signal_bands,
}
