"""A sea between headlands."""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.range import corner
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.light import light_on_land
from mkdocs_dither.fields.shared.valley import half_view, highest, wander
from mkdocs_dither.fields.shared.water import Shore, paint_water, waterline
from mkdocs_dither.maths import Numbers, between, smoothstep


class Cape(NamedTuple):
    """A pair of headlands, one to either side. Each pair of tones is in light, and in shade."""

    tip: float  # half views from the middle
    foot: float  # this and `height` are shares of the room; it is measured down from the horizon
    height: float
    at_night: tuple[float, float]
    on_paper: tuple[float, float]


CAPES = (
    Cape(0.55, 0.004, 0.15, (0.40, 0.27), (0.34, 0.46)),
    Cape(0.88, 0.05, 0.33, (0.56, 0.13), (0.34, 0.68)),
    Cape(1.45, 0.15, 0.70, (0.66, 0.0), (0.40, 0.96)),
)
SEA_LEVEL = 0.43  # of the room


class Cliff(NamedTuple):
    top: Numbers
    brink: Numbers
    along: Numbers
    foot: float
    height: float
    lit: Numbers | float
    shaded: Numbers | float
    is_night: bool
    seed: int


def _paint_cliff(cliff: Cliff, tone: Numbers, canvas: Canvas) -> None:
    rows = between(canvas.y, float(cliff.top.min(initial=cliff.foot)), cliff.foot)
    y = canvas.y[rows]
    up = (cliff.foot - y) / cliff.height
    random = Random(cliff.seed)
    ledges = np.interp(
        up, np.linspace(0, 1.6, 14), [random.uniform(-1, 1) for _ in range(14)]
    ).astype(np.float32)
    along = cliff.along - 0.55 * up
    along += 0.085 * ledges * np.sin(2.3 * along + 1)
    facet = along - np.floor(along)
    down = (y - cliff.brink) / (cliff.foot - cliff.brink).clip(1, None)
    face = (1 - facet / (0.42 + 0.4 * down.clip(0, 1))).clip(0, 1) ** 0.6 * (1 - 0.55 * down)
    is_turf = down < 0.16 * (1 - facet) - 0.06
    turf = 0.3 + 0.6 * (1 - (y - cliff.top) / (0.09 * cliff.height)).clip(0, 1) ** 2
    np.copyto(face, turf, where=is_turf)
    np.copyto(
        tone[rows], cliff.shaded + (cliff.lit - cliff.shaded) * face.clip(0, 1), where=y > cliff.top
    )


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, room, x = Random(f"coast {canvas.seed}"), canvas.room, canvas.x
    half, line = half_view(canvas), waterline(sky, SEA_LEVEL, canvas)
    middle = (canvas.width / 2 + sky.source.x) / 2 if sky.source else canvas.width / 2
    most = highest(sky._replace(clear=(), resting=None), x, canvas)
    light = light_on_land(sky.source, canvas) if sky.source and sky.is_night else None
    shores, turn = [], random.choice((-1, 1))
    for cape in CAPES:
        turn = -turn
        foot, height = line + cape.foot * (canvas.height - line) / SEA_LEVEL, cape.height * room
        shift = turn * random.uniform(0.08, 0.25)
        left, right = (
            middle + half * (side * cape.tip * random.uniform(0.9, 1.1) + shift) for side in (-1, 1)
        )
        for box in sky.showing:
            margin = box.width / 2 + 0.5 * height
            left, right = min(left, box.x - margin), max(right, box.x + margin)
        inland = np.maximum(left - x, x - right) / height
        seam = smoothstep(0.5, 0.42, np.abs(x / canvas.width - 0.5))
        inland = inland + (1 - seam) * ((canvas.width - right + left) / 2 / height - inland) * (
            inland > 0
        )
        rough = wander(x, 0.5 * height, canvas, random)
        wall = np.interp(
            inland + 0.05 * rough, (0, 0.1, 0.17, 0.26, 0.34), (0, 0.3, 0.36, 0.86, 1)
        ).astype(np.float32)
        brink = 0.6 + 0.1 * wander(x, 3 * height, canvas, random) + 0.02 * rough
        hill = (1 - np.exp(-0.45 * inland.clip(0, None))) * (
            0.42 + 0.2 * wander(x, 5 * height, canvas, random)
        )
        up = height * wall * (brink + hill)
        allowed = (most - (canvas.height - foot)).clip(1, None)
        squash = (1 + (up / allowed) ** 6) ** (-1 / 6)
        brink = height * wall * (brink + 0.35 * hill) * squash
        up *= squash
        if cape is not CAPES[0]:
            tip = left if turn > 0 else right
            for out, size in ((0.3, 0.5), (0.62, 0.26))[: random.randint(1, 2)]:
                away = (
                    np.abs(x - tip - turn * out * height) / (height * (0.07 + 0.14 * size))
                    + 0.12 * rough
                )
                stack = (
                    height
                    * size
                    * np.interp(away, (0, 0.35, 0.6, 1), (1, 0.9, 0.35, 0)).astype(np.float32)
                )
                up, brink = np.maximum(up, stack), np.maximum(brink, stack)
        along = 2.1 * inland + 0.42 * wander(x, 1.7 * height, canvas, random)
        lit, shaded = (
            cape.on_paper
            if light is None
            else (each * (0.5 + 0.6 * light) for each in cape.at_night)
        )
        cliff = Cliff(
            foot - up,
            foot - brink,
            along,
            foot,
            height,
            lit,
            shaded,
            sky.is_night,
            random.getrandbits(30),
        )
        shores.append(Shore(foot, partial(_paint_cliff, cliff)))
    return paint_water(sky, line, shores, 1, canvas)


COAST = Land(across, corner)
