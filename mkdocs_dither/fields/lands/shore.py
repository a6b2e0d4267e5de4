"""Dunes that run down to a bay: the coast of a desert."""

from dataclasses import replace
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import corner, desert_of
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import FLOOR, Peak
from mkdocs_dither.fields.shared.peaks import answering, paint_peaks
from mkdocs_dither.fields.shared.valley import half_view, highest_at, opening, shine
from mkdocs_dither.fields.shared.water import Water
from mkdocs_dither.maths import Numbers, between, smoothstep


class Row(NamedTuple):
    nearness: float  # of its foot: 0 on the horizon, and 1 at the picture's foot
    height: float  # of the room
    pale: float  # the shade of each face
    strong: float


WATER = Water(level=0.44, swell=1)
ROWS = (Row(0.07, 0.25, 0.36, 0.6), Row(0.55, 0.44, 0.48, 0.84), Row(1.12, 0.5, 0.6, 1.05))
# How many half views from the middle each side of the bay lies, at each nearness.
NEARNESS = (0, 0.1, 0.3, 0.55, 0.8, 1.12)
NEAR_SIDE, FAR_SIDE = (0.1, 0.16, 0.55, 0.42, -0.05, -0.45), (1.3, 1.5, 2.3, 2.4, 2.1, 1.6)
BEACH = 0.45  # half views from the water to the dunes, at the picture's foot
SURF = 0.5  # half views out to sea


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, half = Random(f"shore {canvas.seed}"), half_view(canvas)
    line, middle = WATER.line(sky, canvas), opening(sky, canvas)
    side = 1 if middle < canvas.width / 2 else -1  # the sand lies across from the light
    sides = {side: NEAR_SIDE, -side: FAR_SIDE}
    tone = WATER.paint(sky, [], canvas)

    rows = between(canvas.y, line, canvas.height)
    nearness = (canvas.y[rows] - line) / max(canvas.height - line, 1)
    out, wiggle = (
        (canvas.x - middle) / half,
        0.07 * np.sin(tau * (2.2 * nearness**0.7 + random.random())),
    )
    inland = (
        np.maximum(*(way * out - _curve(nearness, shore) for way, shore in sides.items())) + wiggle
    )
    _paint_beach(tone[rows], inland / (0.3 + nearness), nearness, sky, canvas)

    for row in ROWS:
        foot, peaks = line + row.nearness * (canvas.height - line), []
        for way, shore in sides.items():
            toe = middle + way * half * (
                float(np.interp(row.nearness, NEARNESS, shore)) + BEACH * row.nearness
            )
            peaks += _dunes(row, toe, foot, way, sky, canvas, random)
        paint_peaks(
            tone,
            answering(peaks, sky._replace(clear=sky.showing, resting=None), canvas),
            sky,
            canvas,
        )
    return tone


def _curve(nearness: Numbers, shore: tuple[float, ...]) -> Numbers:
    """Gives a side of the bay at each nearness, with its corners rounded."""
    samples = [np.interp(nearness + step, NEARNESS, shore) for step in np.linspace(-0.1, 0.1, 7)]
    curve: Numbers = np.mean(samples, axis=0, dtype=np.float32)
    return curve


def _paint_beach(
    tone: Numbers, inland: Numbers, nearness: Numbers, sky: Sky, canvas: Canvas
) -> None:
    """Paints flat sand where `inland` is over 0, and lines of surf before it."""
    out = (-inland / SURF).clip(0, 1)
    foam = (1 - (2.6 * out**0.8) % 1) ** 2.5 * (1 - out) * smoothstep(1.05, 0.7, nearness)
    if sky.is_night:
        tone += (0.95 * shine(sky, canvas) - tone) * foam
        sand = (0.2 + 0.18 * np.exp(-3 * inland.clip(0, None))) * (1 - 0.6 * nearness)
    else:
        tone += 0.4 * tone  # the sea is deeper than the sand
        tone += (0.03 - tone) * foam
        sand = FLOOR + 0.04 + 0.16 * np.exp(-7 * inland.clip(0, None))
    np.copyto(tone, sand, where=inland > 0)


def _dunes(
    row: Row, toe: float, foot: float, way: int, sky: Sky, canvas: Canvas, random: Random
) -> list[Peak]:
    """Lays out dunes from the water's edge to one side of the picture, growing as they go."""
    form = replace(desert_of(canvas.seed).terrain.form, hollow=1.9)
    narrowness = min(half_view(canvas) / canvas.room / 1.6, 1)
    dunes, size = [], 0.72 * narrowness**0.6
    while abs(toe - canvas.width / 2) < canvas.width / 2 - 0.2 * half_view(canvas):
        height = canvas.room * row.height * size * random.uniform(0.85, 1.1)
        x = min(
            max(toe + way * height * random.uniform(3.6, 4.4) * narrowness**0.4, 0), canvas.width
        )
        reach = max(abs(x - toe), 8)
        height = min(height, reach / 2.4)
        height = min(height, highest_at(sky, x, canvas) - (canvas.height - foot))
        if height > 1:
            seed = random.getrandbits(30)
            dunes.append(
                Peak(
                    x,
                    foot - height,
                    foot,
                    reach,
                    reach,
                    -way,
                    row.pale,
                    row.strong,
                    form,
                    seed,
                    mist=0.9,
                )
            )
        toe, size = toe + way * reach * random.uniform(0.85, 1.2), min(1.3 * size, 1.25)
    return dunes[::-1]


SHORE = Land(across, corner)
