"""A banded planet that rises over a plain, with a small moon."""

from math import cos, sin, sqrt, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import BOOKENDS
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.glow import STRIPE_DEPTH
from mkdocs_dither.fields.shared.land import Land, Sky, Source, blank
from mkdocs_dither.fields.shared.light import paint_disc
from mkdocs_dither.fields.shared.peak import Form
from mkdocs_dither.fields.shared.peaks import lowland, paint_land
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage, offset
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between

PLAIN = Form(fullness=0.5, hook=0.22, crags=0.3, hollow=1.8)
CORNERS = BOOKENDS._replace(form=PLAIN)
PLAIN_LEVEL = 0.94  # of the height: where the plain meets the sky
# The rim's, the body's and the haze's band: its depth as a share of the room, and its tone.
AIR = ((0.05, 0.3), (0.3, 0.46), (0.8, 0.36))


def strip(canvas: Canvas, stage: Stage) -> Sky:
    random, sky, height = Random(canvas.seed), blank(canvas), canvas.height
    half = min(random.uniform(0.4, 0.48) * stage.width, 1.8 * height)
    # A small planet stands higher, or the land would hide it.
    level = height * float(np.interp(half / height, (0.3, 0.8), (0.72, PLAIN_LEVEL)))
    rise = min(random.uniform(0.72, 0.78) * height, 1.2 * half, level - HEADROOM * height)
    radius = (half * half + rise * rise) / (2 * rise)
    light = random.choice((-1, 1))
    _paint_planet(sky, stage.x, level - rise + radius, radius, light, canvas)
    moon = min(0.07 * height, 0.08 * half)
    paint_disc(sky, stage.x - 0.92 * light * half, level - 0.84 * rise, moon, canvas)
    return Sky(sky, clear=(Box(stage.x, level - 0.7 * rise, 1.6 * half, 0.6 * rise),))


def right_corner(canvas: Canvas) -> Numbers:
    tone = blank(canvas)
    _paint_planet(tone, 0.39 * canvas.width, 0.88 * canvas.height, 0.3 * canvas.height, -1, canvas)
    return tone


def _paint_planet(
    tone: Numbers, x: float, y: float, radius: float, light: int, canvas: Canvas
) -> None:
    """Paints a planet whose limb is strongest toward `light`: 1 for the right, -1 the left."""
    random = Random(f"planet {canvas.seed}")
    rows, columns = (
        between(canvas.y, y - radius, y + radius),
        between(canvas.x, x - radius, x + radius),
    )
    across, up = (canvas.x[:, columns] - x) * (light / radius), (y - canvas.y[rows]) / radius
    squared = across * across + up * up
    facing = np.sqrt((1 - squared).clip(0, 1))
    tilt = random.uniform(0.15, 0.4)
    latitude = up * cos(tilt) - across * sin(tilt) + 0.1 * facing
    belts = (
        latitude * sqrt(radius / canvas.height) * random.uniform(6, 8)
        + 0.3 * np.sin(11 * latitude + random.uniform(0, tau))
    ) % 1
    lit = (0.6 * across + 0.7 * up - 0.5 * facing + 0.1).clip(0, 1)
    shade = 0.32 + lit * (0.46 + 0.24 * belts) + 0.1 * belts + 0.3 * (1 - facing) ** 4
    np.copyto(tone[rows, columns], shade, where=squared < 1)


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Draws the planet's limb from side to side, with the sun about to rise over it."""
    random, room = Random(canvas.seed), canvas.room
    top = (0.55 if stage.emblem else 0.3) * canvas.height
    sagitta, half = 1.04 * canvas.height - top, canvas.width / 2
    radius = (half * half + sagitta * sagitta) / (2 * sagitta)
    across = canvas.x - half
    limb = top + radius - np.sqrt((radius * radius - across * across).clip(0, None))
    out = (limb - canvas.y) / room  # near enough the distance, on so flat an arc
    sun = stage.emblem.x if stage.emblem else stage.x + random.uniform(-0.4, 0.4) * stage.width
    dawn = np.exp(np.abs(offset(canvas.x, sun, canvas)) * (-0.5 / room))
    stripes = 1 + 0.5 * STRIPE_DEPTH * np.sin(tau * (5 * canvas.x / canvas.width + random.random()))
    height = out.clip(0, None) / ((0.62 + 0.6 * dawn) * stripes)
    air = sum(share * np.exp(height * (-1 / depth)) for depth, share in AIR) * (0.8 + 0.3 * dawn)
    ground = np.exp(out.clip(None, 0) * 9) * (0.24 + 0.3 * dawn)
    if canvas.on_paper:
        air, ground = 0.52 * air**1.4, 0.3 + (0.75 - 0.3 * dawn) * np.exp(out.clip(None, 0) * 3.2)
    sky = np.where(out > 0, air, ground)
    sky[(out <= 0) & (out > -2 / room)] = 0 if canvas.on_paper else 1
    return Sky(sky, Source(sun, top), clear=(Box(half, top, stage.width, 0.4 * canvas.height),))


def _plain(sky: Sky, canvas: Canvas) -> Numbers:
    """Paints a plain under a strip's planet. Under a lit sky, the planet is the only ground."""
    if canvas.composition == "sky":
        return sky.tone
    return paint_land(lowland(PLAIN, 6.5, canvas, Random(canvas.seed)), sky, canvas)


SCENERY = Scenery(
    strip,
    lit,
    emblem_level=0.74,
    right_corner=right_corner,
    own_lands={"auto": Land(_plain, CORNERS.paint)},
    keeps_subject=("strip",),
)
