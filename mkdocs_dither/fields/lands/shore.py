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
from mkdocs_dither.fields.shared.peaks import by_water, paint_peaks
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
    # The bay closes before the picture's sides, so that they join.
    widest = (canvas.width / 2 - abs(middle - canvas.width / 2)) / half - 0.1
    bay = {
        side: np.array(NEAR_SIDE) + random.uniform(-0.1, 0.2),
        -side: np.minimum(FAR_SIDE, widest),
    }
    tone = WATER.paint(sky, [], canvas)

    rows = between(canvas.y, line, canvas.height)
    nearness = (canvas.y[rows] - line) / max(canvas.height - line, 1)
    out = (canvas.x - middle) / half
    inland = np.maximum(out - _rounded(bay[1], nearness), -out - _rounded(bay[-1], nearness))
    inland += 0.07 * np.sin(tau * (2.2 * nearness**0.7 + random.random()))
    _paint_beach(tone[rows], inland / (0.3 + nearness), nearness, sky, canvas)

    for row in ROWS:
        foot, dunes = line + row.nearness * (canvas.height - line), []
        for way, edge in bay.items():
            toe = float(np.interp(row.nearness, NEARNESS, edge)) + BEACH * row.nearness
            dunes += _dunes(row, middle + way * half * toe, foot, way, canvas, random)
        paint_peaks(tone, by_water(dunes, sky, canvas), sky, canvas)
    return tone


def _rounded(edge: Numbers, nearness: Numbers) -> Numbers:
    """Gives a side of the bay at each nearness, without its corners."""
    samples = [np.interp(nearness + step, NEARNESS, edge) for step in np.linspace(-0.1, 0.1, 7)]
    return np.asarray(np.mean(samples, axis=0), np.float32)


def _paint_beach(
    tone: Numbers, inland: Numbers, nearness: Numbers, sky: Sky, canvas: Canvas
) -> None:
    """Paints flat sand where `inland` is over 0, and lines of surf before it."""
    out = (-inland / SURF).clip(0, 1)
    foam = (1 - (2.6 * out**0.8) % 1) ** 2.5 * (1 - out) * smoothstep(1, 0.55, nearness)
    if sky.is_night:
        tone += (0.95 * shine(sky, canvas) - tone) * foam
        sand = (0.2 + 0.18 * np.exp(-3 * inland.clip(0, None))) * (1 - 0.6 * nearness)
    else:
        tone += 0.42 * np.minimum(tone, 0.42)  # the sea is deeper than the sand
        tone += (0.03 - tone) * foam
        sand = FLOOR + 0.03 + 0.24 * np.exp(-7 * inland.clip(0, None))
    np.copyto(tone, sand, where=inland > 0)


def _dunes(
    row: Row, toe: float, foot: float, way: int, canvas: Canvas, random: Random
) -> list[Peak]:
    """Lays out ever larger dunes from `toe` to the right side or, if `way` is -1, to the left."""
    form, half = replace(desert_of(canvas.seed).terrain.form, hollow=1.9), half_view(canvas)
    breadth = min(half / canvas.room / 1.6, 1)  # a narrow picture has smaller, steeper dunes
    dunes, size = [], 0.72 * breadth**0.6
    while abs(toe - canvas.width / 2) < canvas.width / 2 - 0.2 * half:
        height = canvas.room * row.height * size * random.uniform(0.85, 1.1)
        reach = height * random.uniform(3.6, 4.4) * breadth**0.4
        to_side = canvas.width - toe if way > 0 else toe
        reach = max(min(reach, to_side), 8)
        x = toe + way * reach
        height = min(height, reach / 2.4, highest_at(x, (), canvas) - (canvas.height - foot))
        dune = Peak(
            x=x,
            top=foot - height,
            foot=foot,
            pale_reach=reach,
            strong_reach=reach,
            side=-way,
            pale=row.pale,
            strong=row.strong,
            form=form,
            seed=random.getrandbits(30),
            mist=0.9,
        )
        if height > 1:
            dunes.append(dune)
        toe += way * reach * random.uniform(0.85, 1.2)
        size = min(1.3 * size, 1.25)
    return dunes[::-1]


SHORE = Land(across, corner)
