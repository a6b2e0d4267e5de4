"""A small, low sun, which is a moon at night."""

from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import desert_of
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.land import Sky, Source, blank
from mkdocs_dither.fields.shared.light import afterglow, paint_disc
from mkdocs_dither.fields.shared.peak import FLOOR
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.fields.shared.valley import half_view, wander
from mkdocs_dither.maths import Numbers, between, smoothstep


class CloudBar(NamedTuple):
    out: float  # half views from the sun to its middle
    up: float  # of the room, over the sun's foot
    length: float  # half views from its middle to either end


CLOUD_BARS = (
    CloudBar(0.5, 0.12, 0.3),
    CloudBar(0.6, 0.2, 0.36),
    CloudBar(0.72, 0.19, 0.34),
    CloudBar(1.55, 0.5, 0.45),
)


def strip(canvas: Canvas, stage: Stage) -> Sky:
    """Draws a plain disc, which suits a light page and a dark one alike."""
    tone, random = blank(canvas), Random(f"sun {canvas.seed}")
    if stage.emblem:
        return Sky(tone, _emblem_as_source(stage.emblem, canvas))
    if canvas.land == "sand" and not desert_of(canvas.seed).is_low:
        return Sky(tone)
    radius = min(random.uniform(0.13, 0.16) * canvas.height, stage.width / 4)
    x = stage.x + random.uniform(-0.25, 0.25) * stage.width
    y = random.uniform(0.4, 0.48) * canvas.height
    paint_disc(tone, x, y, radius, canvas)
    return Sky(tone, Source(x, y, radius=radius), clear=(Box(x, y, 2 * radius, radius),))


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Sets the sun on the far land, unless the emblem takes its place."""
    if stage.emblem:
        source = _emblem_as_source(stage.emblem, canvas)
        tone = _glow(source, canvas)
        # The light keeps low, so that the emblem stands on an even haze, and not in a hole.
        low = np.exp((canvas.y - source.y).clip(None, 0) * (3.5 / canvas.room))
        return Sky(tone - (tone - FLOOR).clip(0, None) * (1 - 0.62 * low), source)
    random = Random(f"sun {canvas.seed}")
    x = stage.x + random.uniform(-0.28, 0.28) * stage.width
    radius = random.uniform(0.16, 0.21) * min(canvas.height, 90 + 0.45 * canvas.height)
    y = random.uniform(0.33, 0.4) * canvas.height
    source = Source(x, y + 0.6 * radius, radius=radius)
    tone = _glow(source, canvas)
    _paint_sun(tone, x, y, radius, canvas)
    return Sky(tone, source, clear=(Box(x, y, 2.2 * radius, random.uniform(0.7, 1.4) * radius),))


def _emblem_as_source(emblem: Box, canvas: Canvas) -> Source:
    return Source(emblem.x, emblem.bottom, radius=min(emblem.width / 3, 0.2 * canvas.room))


def _glow(source: Source, canvas: Canvas) -> Numbers:
    """Gives the sun's glow. At night it runs all along the horizon, for dark land to stand on."""
    tone = afterglow(source, canvas, core=0.45)
    if not canvas.on_paper and not canvas.is_backlit:  # that glow is wide already
        dusk = smoothstep(source.y - 0.75 * canvas.room, source.y + 0.1 * canvas.room, canvas.y)
        tone += 0.3 * dusk * dusk * (0.9 - tone).clip(0, 1)
        if canvas.land == "coast":
            _paint_cloud_bars(tone, source, canvas)
    return tone


def _paint_cloud_bars(tone: Numbers, source: Source, canvas: Canvas) -> None:
    """Paints a few long clouds beside the sun. They are flat below, where they catch its light."""
    random, half = Random(f"clouds {canvas.seed}"), half_view(canvas)
    side = random.choice((-1, 1))
    for out, up, length in CLOUD_BARS:
        side = -side
        reach = length * half * random.uniform(0.8, 1.2)
        x = source.x + side * (out * half * random.uniform(0.9, 1.1))
        base = source.y - (up + random.uniform(-0.025, 0.025)) * canvas.room
        thickness = 0.085 * canvas.room * length**0.5
        rows = between(canvas.y, base - 2 * thickness, base)
        columns = between(canvas.x, x - reach, x + reach)
        along = (canvas.x[:, columns] - x) / reach
        billows = wander(canvas.x[:, columns], 0.8 * reach, canvas, random)
        top = (1 - along * along).clip(0, 1) ** 1.5 * (1 + 0.45 * billows)
        height, behind = (base - canvas.y[rows]) / thickness, tone[rows, columns]
        lit_edge = (1 - height).clip(0, 1) ** 1.5
        np.copyto(behind, behind + 0.09 + 0.17 * lit_edge, where=height < top)


def _paint_sun(tone: Numbers, x: float, y: float, radius: float, canvas: Canvas) -> None:
    reach = 0.8 * canvas.height  # of its ring of light
    rows = between(canvas.y, y - radius - reach, y + radius + reach)
    columns = between(canvas.x, x - radius - reach, x + radius + reach)
    out = (np.hypot(canvas.x[:, columns] - x, canvas.y[rows] - y) - radius) / reach
    around, ring = tone[rows, columns], (1 - out).clip(0, 1) ** 4
    around += 0.27 * ring if canvas.on_paper else 0.6 * ring * (0.84 - around).clip(0, 1)
    around[out < 0] = 0 if canvas.on_paper else 1


SCENERY = Scenery(strip, lit, emblem_level=0.66)
