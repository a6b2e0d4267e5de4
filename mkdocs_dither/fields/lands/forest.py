"""Wooded ridges in mist, which fold into a valley between tall pines."""

from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.pines import Stand, Wood, planted, scattered
from mkdocs_dither.fields.shared.stage import offset
from mkdocs_dither.fields.shared.valley import (
    half_view,
    highest,
    opening,
    shine,
    squashed,
    stature_under,
    wander,
)
from mkdocs_dither.maths import Numbers, lattice, resample, smoothstep


class Ridge(NamedTuple):
    """Lengths are shares of the room. Each pair of tones is in the treetops, and in the mist."""

    level: float  # where it is lowest
    rise: float  # from there to the sides
    pines: float  # the height of the tallest
    at_night: tuple[float, float]
    on_paper: tuple[float, float]


RIDGES = (
    BARE := Ridge(0.50, 0.34, 0, (0.23, 0.48), (0.48, 0.3)),
    Ridge(0.38, 0.28, 0.05, (0.18, 0.47), (0.58, 0.32)),
    Ridge(0.26, 0.25, 0.095, (0.1, 0.43), (0.66, 0.32)),
    Ridge(0.12, 0.2, 0.16, (0.02, 0.37), (0.8, 0.6)),
    NEAREST := Ridge(-0.04, 0.2, 0.22, (0, 0), (0.98, 0.86)),
)
MIST_DEPTH = 0.18  # of the room, from a crest down to the thickest mist
SURVEY_STEP = 3  # px between the points at which a crest is solved
SUNK = 0.22  # of a pine's height; in a thick wood no trunks show


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, room = Random(f"forest {canvas.seed}"), canvas.room
    survey = lattice(0, canvas.width, SURVEY_STEP)
    valleys, heights = _heights(survey, sky, canvas, random)
    treetops = heights + room * np.array([[ridge.pines] for ridge in RIDGES], np.float32)
    stature = stature_under(sky)
    squash = stature * squashed(
        stature * treetops.max(axis=0), highest(survey, sky.showing, canvas)
    )
    crests = canvas.height - heights * squash
    # Mist lies more level than the ground. If it followed every summit, it would pass for smoke.
    mists = canvas.height - (0.65 * valleys + 0.35 * heights) * squash
    for number, (ridge, crest, mist) in enumerate(zip(RIDGES, crests, mists, strict=True)):
        pines = _wood(room * ridge.pines * squash, crest, survey, canvas, random)
        if ridge is NEAREST:
            pines += _tall_pines(crest, survey, sky, canvas, random)
        wood = Wood(
            crest=resample(crest, survey, canvas.x),
            pines=pines,
            foot=crests[number + 1 :].max(axis=1).min(initial=canvas.height) + 1,
            tones=ridge.at_night if sky.is_night else ridge.on_paper,
            mist_top=resample(mist, survey, canvas.x) - 0.3 * ridge.pines * room,
            mist_depth=(MIST_DEPTH + 0.3 * ridge.pines) * room,
            light=shine(sky, canvas),
        )
        wood.paint(sky.tone, canvas)
    return sky.tone


def _heights(x: Numbers, sky: Sky, canvas: Canvas, random: Random) -> tuple[Numbers, Numbers]:
    """Gives a row for each ridge: first as a smooth valley, and then with its swells.

    Each is lowest across from the last, so that their spurs overlap.
    """
    half, valleys, swells = half_view(canvas), [], []
    tilt, side = random.uniform(-0.45, 0.45), random.choice((-1, 1))
    length = max(half, 1.3 * canvas.room)  # or a narrow picture would have steep, busy hills
    for ridge in RIDGES:
        side = -side
        lowest = opening(sky, canvas) + side * random.uniform(0.25, 0.7) * half
        if ridge is BARE and sky.source:
            lowest = sky.source.x
        out = offset(x, lowest, canvas)
        slope = 1 - np.exp(0.2 - np.hypot(0.2, 0.8 * out / half))
        lean = 1 + (tilt - 0.3 * side) * np.sin(out * (tau / canvas.width))
        valleys.append(ridge.level + ridge.rise * slope * lean)
        swell = wander(x, 1.5 * length, canvas, random) * (0.04 + 0.09 * slope)
        if ridge is BARE:  # a folded line has sharp summits
            summits = 0.45 - np.abs(wander(x, random.uniform(2, 3.2) * length, canvas, random))
            swell += summits * random.uniform(0.6, 1.6) * (0.08 + 0.22 * slope)
        swells.append(swell)
    smooth = canvas.room * np.stack(valleys)
    return smooth, smooth + canvas.room * np.stack(swells)


def _wood(
    tallest: Numbers, crest: Numbers, survey: Numbers, canvas: Canvas, random: Random
) -> list[Stand]:
    """Plants a ridge from side to side. Both arrays have a value for each x of the survey."""
    if not tallest.any():
        return []
    x, sizes = scattered(0.22 * float(tallest.max()) + 1.8, canvas, random)
    sizes *= np.interp(x, survey, tallest) * (1 + 0.25 * wander(x, canvas.room, canvas, random))
    return planted(x, np.interp(x, survey, crest) + SUNK * sizes, sizes, canvas, random)


def _tall_pines(
    crest: Numbers, survey: Numbers, sky: Sky, canvas: Canvas, random: Random
) -> list[Stand]:
    """Plants stands of them to either side: low where a box would end, and taller beyond."""
    x, sizes = scattered(0.18 * canvas.room, canvas, random)
    out = np.abs(x - canvas.width / 2) / half_view(canvas)
    stand = np.interp(out, (0.55, 0.95, 1.25, 1.5, 1.95), (0, 0.62, 0.66, 0.45, 1))
    stand *= 0.25 + 0.75 * smoothstep(-0.45, 0.05, wander(x, 1.6 * canvas.room, canvas, random))
    ground = np.interp(x, survey, crest) + 0.06 * canvas.room
    most = highest(x, sky.showing, canvas) - (canvas.height - ground)
    return planted(x, ground, np.minimum(most, 1.4 * canvas.room * stand) * sizes, canvas, random)


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    """Paints two wooded slopes, whose pines dwindle toward the page's middle."""
    random, room = Random(f"forest {canvas.seed} {is_right}"), canvas.room
    hill = 0.74 if is_right else 0.52
    for ridge, rise, tallest in (
        (RIDGES[1], hill, 0.14),
        (NEAREST._replace(on_paper=(0.88, 0.88)), 0.12, hill + 0.08),
    ):
        x, sizes = scattered(0.2 * tallest * room + 1.5, canvas, random)
        sizes *= tallest * room * smoothstep(0.04, 0.42, x / canvas.width)
        ground = canvas.height - rise * room * _slope(x / canvas.width) + 0.14 * sizes
        crest = canvas.height - rise * room * _slope(canvas.x / canvas.width)
        pines = planted(x, ground, sizes, canvas, random)
        Wood(crest, pines, canvas.height, ridge.on_paper, crest, MIST_DEPTH * room).paint(
            sky.tone, canvas
        )
    return sky.tone


def _slope(out: Numbers) -> Numbers:
    """Rises from 0, just inside a corner, to 1 at its outer edge."""
    return 0.5 * smoothstep(0.02, 0.55, out) + 0.5 * smoothstep(0.3, 1.05, out)


FOREST = Land(across, corner)
