"""A blank disc in a ring of rays, over a low range."""

from math import cos, sin, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.eclipse.window import ANGLES, corona
from mkdocs_dither.fields.lands.range import BOOKENDS
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.emblem import FILLS_DISC
from mkdocs_dither.fields.shared.land import Land, Sky, Source, blank
from mkdocs_dither.fields.shared.light import afterglow
from mkdocs_dither.fields.shared.peak import ROCK
from mkdocs_dither.fields.shared.peaks import (
    Row,
    Terrain,
    paint_land,
    rows_of,
)
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between, smoothstep

ROWS = (Row(0.9, 0.6, 0.62, 0.28, 0.48), Row(1.1, 0.5, 1.1, 0.5, 1.0))
TOP = 0.79  # of the room: how high the disc reaches in a lit sky
LEVEL = 0.5  # of the height, at the disc's middle


def disc_round_emblem(canvas: Canvas) -> Box:
    """Gives the disc at the size that holds an emblem. It then sinks a little behind the land."""
    if canvas.composition == "sky":
        radius = min(0.28 * canvas.room, 0.3 * canvas.width)
        y = canvas.height - TOP * canvas.room + radius
    else:
        radius, y = 0.29 * canvas.height, 0.57 * canvas.height
    return Box(canvas.width / 2, y, 2 * radius, 2 * radius)


def strip(canvas: Canvas, stage: Stage) -> Sky:
    tone = blank(canvas)
    if not stage.emblem:
        y = LEVEL * canvas.height
        reach = min(y - HEADROOM * canvas.height, stage.width / 2)
        radius = reach * Random(canvas.seed).uniform(0.44, 0.52)
        _paint_corona(tone, stage.x, y, radius, reach, canvas)
        return Sky(tone, clear=(Box(stage.x, y, 1.6 * reach, 1.3 * reach),))
    if not stage.holds_emblem:  # a wordmark takes the disc's place
        return Sky(tone)
    disc = disc_round_emblem(canvas)
    _paint_corona(tone, disc.x, disc.y, disc.width / 2, disc.y - HEADROOM * canvas.height, canvas)
    return Sky(tone, clear=(disc._replace(height=FILLS_DISC * disc.height),))


def right_corner(canvas: Canvas) -> Numbers:
    tone, reach = blank(canvas), 0.24 * canvas.height
    _paint_corona(tone, 0.34 * canvas.width, 0.66 * canvas.height, 0.45 * reach, reach, canvas)
    return tone


def _paint_corona(
    tone: Numbers, x: float, y: float, radius: float, reach: float, canvas: Canvas
) -> None:
    """Paints a ring of rays. The longest end `reach` px from the middle."""
    random = Random(f"corona {canvas.seed}")
    rows, columns = between(canvas.y, y - reach, y + reach), between(canvas.x, x - reach, x + reach)
    across, down = canvas.x[:, columns] - x, canvas.y[rows] - y
    out = (np.hypot(across, down) - radius) / (reach - radius)
    rays = np.arctan2(down, across) * (random.randrange(28, 44, 4) / tau) + 0.5
    point = 1 - np.abs(2 * (rays % 1) - 1)
    length = 0.55 + point * np.where(rays % 2 < 1, 0.45, 0.22)
    fall = (1 - out / length).clip(0, 1)
    tone[rows, columns] = np.where(out > 0, fall * (0.38 + 0.25 * point + 0.6 * fall**3), 0)


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Draws the poster's corona, with a bead of light on the disc's edge."""
    random, room = Random(canvas.seed), canvas.room
    if stage.emblem and not stage.holds_emblem:  # a wordmark takes the disc's place
        source = Source(stage.emblem.x, stage.emblem.bottom)
        return Sky(afterglow(source, canvas, core=0.5), source)
    radius = (
        disc_round_emblem(canvas).width / 2 if stage.emblem else min(0.205 * room, stage.width / 4)
    )
    source = Source(stage.x, canvas.height - TOP * room + radius, strength=0.85)
    sky = 0.8 * afterglow(source._replace(y=0.7 * canvas.height), canvas, core=0)
    columns = between(canvas.x, source.x - 7 * radius, source.x + 7 * radius)
    across, down = canvas.x[:, columns] - source.x, canvas.y - source.y
    out, angle = np.hypot(across, down) / radius - 1, np.arctan2(down, across)
    step = ((angle + tau / 2) * (ANGLES / tau)).astype(np.intp)
    stripes, reach = (values.take(step, mode="clip") for values in corona(canvas.seed))
    # It streams out sideways, clear of the words and of the land.
    far = out.clip(0, None) / (reach**0.6 * (1 + 0.9 * np.cos(angle) ** 2))
    light = (0.5 * np.exp(-7 * far) + 0.6 * stripes * np.exp(-0.7 * far)) * smoothstep(6, 3, out)
    bead = random.choice((-1, 1)) * random.uniform(0.6, 1.1)
    from_bead = np.hypot(across - radius * sin(bead), down + radius * cos(bead)) / radius
    around = sky[:, columns]
    around += light * (1 - around) * (0.85 if canvas.on_paper else 1)
    around[:] = np.where(out > 0, around, 0.4 * np.exp(14 * out.clip(None, 0)))
    if not canvas.on_paper and not stage.emblem:
        around += 1.6 * np.exp(-7 * from_bead)
    return Sky(
        sky,
        source,
        clear=(Box(source.x, source.y, 1.6 * radius, (1.8 if stage.emblem else 2.1) * radius),),
    )


def _low_range(sky: Sky, canvas: Canvas) -> Numbers:
    random = Random(canvas.seed)
    slope = random.uniform(2.8, 4)
    terrain = Terrain(ROCK, slope, side=random.choice((-1, 1)), grouping=0.3)
    return paint_land(rows_of(terrain, ROWS, canvas, random), sky, canvas)


SCENERY = Scenery(
    strip,
    lit,
    emblem_level=0.74,
    right_corner=right_corner,
    own_lands={"auto": Land(_low_range, BOOKENDS.paint)},
    disc=disc_round_emblem,
)
