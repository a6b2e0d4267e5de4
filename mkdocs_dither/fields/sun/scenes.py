"""A small, low sun, which is a moon at night."""

from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import desert_of
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.disc import paint_disc
from mkdocs_dither.fields.shared.land import Sky, Source, blank
from mkdocs_dither.fields.shared.light import afterglow
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between


def strip(canvas: Canvas, stage: Stage) -> Sky:
    tone, random = blank(canvas), Random(f"sun {canvas.seed}")
    if stage.emblem:
        return Sky(tone, Source(stage.emblem.x, stage.emblem.bottom, radius=stage.emblem.width / 3))
    if canvas.land == "sand" and not desert_of(canvas.seed).is_low:
        return Sky(tone)
    radius = min(random.uniform(0.11, 0.14) * canvas.height, stage.width / 4)
    x = stage.x + random.uniform(-0.25, 0.25) * stage.width
    y = random.uniform(0.32, 0.42) * canvas.height
    paint_disc(tone, x, y, radius, canvas)
    return Sky(tone, Source(x, y, radius=radius), clear=(Box(x, y, 2 * radius, radius),))


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Sets the sun just over the land, unless the emblem takes its place."""
    if stage.emblem:
        source = Source(
            stage.emblem.x,
            stage.emblem.bottom,
            radius=min(stage.emblem.width / 3, 0.2 * canvas.room),
        )
        return Sky(afterglow(source, canvas, 0.5), source)
    random = Random(f"sun {canvas.seed}")
    x = stage.x + random.uniform(-0.28, 0.28) * stage.width
    radius = random.uniform(0.11, 0.16) * canvas.height
    y = random.uniform(0.24, 0.34) * canvas.height
    source = Source(x, y + radius, radius=radius)
    tone = afterglow(source, canvas, core=0.45)
    _paint_sun(tone, x, y, radius, canvas)
    return Sky(tone, source, clear=(Box(x, y, 2 * radius, random.uniform(0.6, 1.6) * radius),))


def _paint_sun(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    reach = 0.6 * canvas.height  # of its ring of light
    rows = between(canvas.y, y - radius - reach, y + radius + reach)
    columns = between(canvas.x, x - radius - reach, x + radius + reach)
    down = canvas.y[rows] - y
    out = (np.hypot(canvas.x[:, columns] - x, down) - radius) / reach
    around, ring = tone[rows, columns], (1 - out).clip(0, 1) ** 4
    if canvas.on_paper:
        around *= 1 - 0.85 * ring
        np.copyto(around, 0.7 - 0.14 * down / radius, where=out < 0)
    else:
        around += 0.6 * ring * (0.84 - around).clip(0, 1)
        around[out < 0] = 1


SCENERY = Scenery(strip, lit, emblem_level=0.66, has_subject=False)
