"""A blank disc in a ring of rays, over a low range."""

from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.maths import Numbers, between
from mkdocs_dither.fields.scenes.aurora import BOOKENDS
from mkdocs_dither.fields.scenes.land import bookend, kept_below
from mkdocs_dither.fields.scenes.lowland import lowland
from mkdocs_dither.fields.scenes.peak import ROCK
from mkdocs_dither.fields.scenes.scene import Scene, clear_sky
from mkdocs_dither.fields.scenes.stage import HEADROOM, Stage
from mkdocs_dither.fields.subject import Box

LEVEL = 0.45  # of the height, at the disc's middle


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random, sky = Random(canvas.seed), clear_sky(canvas)
    y = LEVEL * canvas.height
    radius = min(random.uniform(0.2, 0.24) * canvas.height, stage.width / 4.5)
    tall = min(2 * (y - HEADROOM * canvas.height), stage.width)
    _paint_corona(sky, Box(stage.x, y, min(stage.width, 2.6 * tall), tall), radius, canvas)
    land = lowland(ROCK, 4.2, canvas, random)
    return Scene(kept_below(land, Box(stage.x, y, 2 * radius, 2.2 * radius), canvas), sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    sky, size = clear_sky(canvas), 0.42 * canvas.height
    if is_right:
        _paint_corona(
            sky, Box(0.36 * canvas.width, 0.47 * canvas.height, size, size), size / 4, canvas
        )
    random = Random(f"{canvas.seed} {is_right}")
    return Scene(bookend(ROCK, BOOKENDS[is_right], canvas, random), sky)


def _paint_corona(tone: Numbers, box: Box, radius: float, canvas: Canvas) -> None:
    """The rays end on the oval that fills `box`."""
    random, wide, tall = Random(f"corona {canvas.seed}"), box.width / 2, box.height / 2
    rows, columns = (
        between(canvas.y, box.y - tall, box.y + tall),
        between(canvas.x, box.x - wide, box.x + wide),
    )
    across, down = canvas.x[:, columns] - box.x, canvas.y[rows] - box.y
    distance, angle = np.hypot(across, down), np.arctan2(down, across)
    oval = wide * tall / np.hypot(tall * np.cos(angle), wide * np.sin(angle))
    count = random.randrange(36, 60, 4)
    ray = (angle / tau * count + 0.25 * np.sin(7 * angle + random.uniform(0, tau))) % 1
    point = 1 - np.abs(2 * ray - 1)
    out = distance - radius
    streamers = (1 - out / ((oval - radius) * (0.7 + 0.3 * point))).clip(0, 1)
    ring = np.exp(out.clip(0, None) * (-5 / radius))
    tone[rows, columns] = (out > 0) * streamers * (0.3 + 0.26 * point + 0.7 * ring)
