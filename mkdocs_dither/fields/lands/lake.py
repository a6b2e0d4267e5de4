"""Mountains mirrored in still water, between wooded shores."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.range import corner
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import ROCK, Peak
from mkdocs_dither.fields.shared.peaks import answering, paint_peaks
from mkdocs_dither.fields.shared.pines import Wood, planted, scattered
from mkdocs_dither.fields.shared.valley import half_view, highest, wander
from mkdocs_dither.fields.shared.water import Shore, paint_water, waterline
from mkdocs_dither.maths import Numbers, smoothstep

WATER_LEVEL = 0.36  # of the room


def _mountains(sky: Sky, line: float, canvas: Canvas, random: Random) -> list[Peak]:
    room, half = canvas.room, half_view(canvas)
    form = replace(ROCK, hollow=random.uniform(1.4, 1.8))
    peaks = []
    main = canvas.width / 2 + random.choice((-1, 1)) * random.uniform(0.25, 0.6) * half
    for tall, pale, strong, start in ((0.26, 0.36, 0.62, 0.5), (0.36, 0.48, 0.95, 0)):
        count = max(round(canvas.width / (room * 1.15)), 2)
        for number in random.sample(range(count), count):
            x = (
                main
                + (number + start + (random.uniform(-0.3, 0.3) if number else 0))
                * canvas.width
                / count
            ) % canvas.width
            out = abs(x - canvas.width / 2) / half
            size = random.uniform(0.5, 0.85) if number or start else 1.05
            height = room * tall * size * (1 + 0.9 * float(smoothstep(0.7, 2, np.array(out))))
            most = float(highest(sky, np.array([x]), canvas)[0]) - (canvas.height - line)
            reach = height * random.uniform(2.1, 2.8)
            height = min(height, most)
            if height > 0.04 * room:
                peaks.append(
                    Peak(
                        x,
                        line - height,
                        line,
                        reach * 1.1,
                        reach,
                        1,
                        pale,
                        strong,
                        form,
                        random.getrandbits(30),
                        mist=0.7,
                    )
                )
    return list(answering(peaks, sky._replace(resting=None, clear=sky.showing), canvas))


def _paint_wood(wood: Wood, shade: float, tone: Numbers, canvas: Canvas) -> None:
    rows, covers = wood.cover(canvas)
    tone[rows][covers] = shade


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, room = Random(f"lake {canvas.seed}"), canvas.room
    half, line = half_view(canvas), waterline(sky, WATER_LEVEL, canvas)
    peaks = _mountains(sky, line, canvas, random)
    bright = sky._replace(source=sky.source and sky.source._replace(strength=1.05))
    shores = [Shore(line, lambda tone, at: paint_peaks(tone, peaks, bright, at))]
    turn = random.choice((-1, 1))
    for tip, down, tall, night, paper in ((0.55, 0.025, 0.15, 0.1, 0.7), (1.15, 0.13, 0.62, 0, 1)):
        turn = -turn
        foot = line + down * (canvas.height - line) / WATER_LEVEL
        middle = canvas.width / 2 + turn * random.uniform(0.1, 0.3) * half

        def inland(x: Numbers, middle: float = middle, tip: float = tip) -> Numbers:
            return smoothstep(0, 1, ((np.abs(x - middle) / half - tip) / 0.9).clip(0, 1) ** 0.6)

        x, sizes = scattered(0.13 * tall * room + 1.5, canvas, random)
        sizes *= tall * room * inland(x) * (0.9 + 0.3 * wander(x, room, canvas, random))
        bank = 0.12 * tall * room
        ground = foot - bank * inland(x)
        sizes = np.minimum(sizes, highest(sky, x, canvas) - (canvas.height - ground))
        wood = Wood(
            foot - bank * inland(canvas.x) ** 0.6,
            planted(x, ground + 0.1 * sizes, sizes, canvas, random),
            foot,
        )
        shores.append(Shore(foot, partial(_paint_wood, wood, night if sky.is_night else paper)))
    return paint_water(sky, line, shores, 0.5, canvas)


LAKE = Land(across, corner)
