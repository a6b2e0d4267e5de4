"""Wooded ridges in mist, which fold into a valley, between tall pines."""

from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.range import corner
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.light import light_on_land
from mkdocs_dither.fields.shared.pines import Wood, planted, scattered
from mkdocs_dither.fields.shared.stage import offset
from mkdocs_dither.fields.shared.valley import half_view, highest, wander
from mkdocs_dither.maths import Numbers, lattice, smoothstep


class Ridge(NamedTuple):
    """Lengths are shares of the room. Each pair of tones is at the crest, and in the mist below."""

    level: float  # where it is lowest
    rise: float  # from there to the sides
    pines: float  # the height of the tallest
    at_night: tuple[float, float]
    on_paper: tuple[float, float]


RIDGES = (
    Ridge(0.50, 0.34, 0, (0.36, 0.60), (0.36, 0.20)),
    Ridge(0.39, 0.34, 0.045, (0.27, 0.56), (0.48, 0.28)),
    Ridge(0.27, 0.30, 0.085, (0.17, 0.50), (0.62, 0.34)),
    Ridge(0.14, 0.24, 0.15, (0.06, 0.40), (0.78, 0.48)),
    Ridge(0.00, 0.16, 0.22, (0.0, 0.0), (1.0, 0.9)),
)
MIST_DEPTH = 0.2  # of the room, from a crest down to the thickest mist
SURVEY_STEP = 3  # px between the points at which a crest is solved


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, room = Random(f"forest {canvas.seed}"), canvas.room
    survey = lattice(0, canvas.width, SURVEY_STEP)
    half = half_view(canvas)
    middle = (canvas.width / 2 + sky.source.x) / 2 if sky.source else canvas.width / 2
    tilt, turn = random.uniform(-0.45, 0.45), random.choice((-1, 1))
    heights = []
    for ridge in RIDGES:
        # Each ridge is lowest to the other side from the one before, so that their spurs overlap.
        turn = -turn
        lowest = middle + turn * random.uniform(0.25, 0.7) * half
        if not ridge.pines and sky.source:
            lowest = sky.source.x
        out = offset(survey, lowest, canvas) / half
        slope = 1 - np.exp(0.2 - np.hypot(0.2, 0.8 * out))
        lean = 1 + (tilt - 0.3 * turn) * np.sin(out * (2 * np.pi * half / canvas.width))
        swell = wander(survey, 1.5 * half, canvas, random) * (0.04 + 0.09 * slope)
        if not ridge.pines:
            swell += (0.35 - np.abs(wander(survey, 2 * half, canvas, random))) * (
                0.05 + 0.22 * slope
            )
        heights.append(room * (ridge.level + ridge.rise * slope * lean + swell))
    most = highest(sky, survey, canvas)
    skyline = np.max(
        [up + room * ridge.pines for up, ridge in zip(heights, RIDGES, strict=True)], axis=0
    )
    squash = (1 + (skyline / most.clip(1, None)) ** 10) ** -0.1
    crests = [canvas.height - up * squash for up in heights]

    light = light_on_land(sky.source, canvas) if sky.source and sky.is_night else None
    for number, (ridge, crest) in enumerate(zip(RIDGES, crests, strict=True)):
        pines = []
        if ridge.pines:
            x, sizes = scattered(0.2 * room * ridge.pines + 1.5, canvas, random)
            sizes *= (
                room
                * ridge.pines
                * np.interp(x, survey, squash)
                * (0.9 + 0.25 * wander(x, room, canvas, random))
            )
            pines = planted(
                x, np.interp(x, survey, crest) + 0.2 * sizes, sizes * 1.1, canvas, random
            )
        if ridge is RIDGES[-1]:
            x, sizes = scattered(0.17 * room, canvas, random)
            out = np.abs(x - canvas.width / 2) / half
            stand = smoothstep(0.6, 1.15, out) * (0.5 + 0.5 * smoothstep(1.2, 2, out))
            stand *= smoothstep(-0.5, 0.1, wander(x, 1.6 * room, canvas, random))
            ground = np.interp(x, survey, crest)
            tall = np.interp(x, survey, most) - (canvas.height - ground)
            tall = np.minimum(tall, 1.35 * room * stand) * sizes
            pines += planted(x, ground, tall, canvas, random)
        foot = min(
            (float(nearer.max()) + 1 for nearer in crests[number + 1 :]), default=canvas.height
        )
        wood = Wood(np.interp(canvas.x, survey, crest).astype(np.float32), pines, foot)
        rows, covers = wood.cover(canvas)
        mist = smoothstep(-0.5 * ridge.pines * room, MIST_DEPTH * room, canvas.y[rows] - wood.crest)
        top, bottom = ridge.on_paper if light is None else ridge.at_night
        tone = top + (bottom - top) * mist
        if light is not None:
            tone *= 0.42 + 0.62 * light
        np.copyto(sky.tone[rows], tone, where=covers)
    return sky.tone


FOREST = Land(across, corner)
