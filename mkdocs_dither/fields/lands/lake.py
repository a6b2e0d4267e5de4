"""Mountains mirrored in still water, between wooded shores."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.range import BOOKENDS
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import ROCK, Peak
from mkdocs_dither.fields.shared.peaks import by_water, paint_peaks
from mkdocs_dither.fields.shared.pines import Wood, planted, scattered
from mkdocs_dither.fields.shared.valley import (
    half_view,
    highest,
    highest_at,
    opening,
    shine,
    wander,
)
from mkdocs_dither.fields.shared.water import Shore, Water
from mkdocs_dither.maths import Numbers, smoothstep


class Spit(NamedTuple):
    """A wooded shore, which reaches in from both sides."""

    tip: float  # half views from the middle; below 0 its two sides meet
    nearness: float  # 0 at the far side of the water, and 1 at the picture's foot
    pines: float  # of the room: the height of the tallest
    at_night: tuple[float, float]  # its tones, in the treetops and at the water
    on_paper: tuple[float, float]


WATER = Water(level=0.38, swell=0.4)
SPITS = (
    Spit(-0.3, 0.02, 0.06, (0.14, 0.14), (0.7, 0.7)),
    Spit(0.5, 0.14, 0.3, (0.04, 0.24), (0.92, 0.72)),
    Spit(1.25, 0.4, 0.8, (0, 0), (1, 0.92)),
)
# Each row of mountains has its offset in their spacing, its size, and the shade of each face.
ROWS = ((0.5, 0.75, 0.36, 0.6), (0, 1, 0.48, 0.92))
MOONLIT = 0.85  # the even light on the mountains; with more, they would melt into a glow behind


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, line = Random(f"lake {canvas.seed}"), WATER.line(sky, canvas)
    peaks = _mountains(sky, line, random.uniform(0.28, 0.35) * canvas.room, canvas, random)
    light = sky._replace(source=sky.source and sky.source._replace(strength=MOONLIT, falloff=0))
    shores = [Shore(line, lambda tone, at: paint_peaks(tone, peaks, light, at))]
    for spit in SPITS:
        aside = random.choice((-1, 1)) * random.uniform(0.05, 0.25) * half_view(canvas)
        middle = opening(sky, canvas) + aside
        shores.append(_wooded(spit, middle, half_view(canvas), line, sky, canvas, random))
    return WATER.paint(sky, shores, canvas)


def _mountains(sky: Sky, foot: float, tallest: float, canvas: Canvas, random: Random) -> list[Peak]:
    """Lays out two rows on one level. They are `tallest` px in the middle, and grow outward."""
    half, form = half_view(canvas), replace(ROCK, hollow=random.uniform(1.35, 1.8))
    side = random.choice((-1, 1))
    if sky.source and sky.source.radius:  # the finest peak stands across the middle from a sun
        side = 1 if sky.source.x < canvas.width / 2 else -1
    finest = canvas.width / 2 + side * random.uniform(0.3, 0.65) * half
    count = max(round(canvas.width / min(3.6 * tallest, 1.3 * half)), 2)
    peaks = []
    for start, size, pale, strong in ROWS:
        for number in random.sample(range(count), count):
            place, height = start + number, size * tallest
            if place:
                place += random.uniform(-0.3, 0.3)
                height *= random.uniform(0.5, 0.88)
            x = (finest + place * canvas.width / count) % canvas.width
            height *= float(np.interp(abs(x - canvas.width / 2) / half, (0.7, 2), (1, 1.6)))
            reach = height * random.uniform(2.1, 2.9)
            height = min(height, highest_at(x, (), canvas) - (canvas.height - foot))
            top, seed = foot - height, random.getrandbits(30)
            peaks.append(
                Peak(x, top, foot, 1.1 * reach, reach, 1, pale, strong, form, seed, mist=0.7)
            )
    standing = [peak for peak in peaks if peak.height > 0]
    lowered = by_water(standing, sky, canvas)
    return [peak for peak in lowered if peak.height > 0.3 * tallest]


def _wooded(
    spit: Spit, middle: float, half: float, line: float, sky: Sky, canvas: Canvas, random: Random
) -> Shore:
    """Plants a spit that lies round the x of `middle`, at a scale of `half` px to a half view."""
    foot, tallest = line + spit.nearness * (canvas.height - line), spit.pines * canvas.room

    def inland(x: Numbers) -> Numbers:
        """Gives 0 over the water, rising to 1 where the wood is full grown."""
        return smoothstep(0, 1, (np.abs(x - middle) / half - spit.tip).clip(0, 1) ** 0.55)

    x, sizes = scattered(0.13 * tallest + 1.2, canvas, random)
    bank = 0.12 * tallest
    ground = foot - 0.3 * bank * inland(x)
    grown = tallest * inland(x) * (0.9 + 0.35 * wander(x, canvas.room, canvas, random))
    sizes *= np.minimum(grown, highest(x, sky.showing, canvas) - (canvas.height - ground))
    tones = spit.at_night if sky.is_night else spit.on_paper
    pines = planted(x, ground, sizes, canvas, random)
    crest, mist = foot - bank * inland(canvas.x) ** 0.7, 0.6 * tallest
    wood = Wood(
        crest, pines, foot, tones, mist_top=foot - mist, mist_depth=mist, light=shine(sky, canvas)
    )
    return Shore(foot, wood.paint)


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    """Paints mountains and a few pines, over a sliver of water."""
    random, water = Random(f"lake {canvas.seed} {is_right}"), WATER._replace(level=0.2)
    line, inset = water.line(sky, canvas), 0.14 * canvas.width
    # They are laid out on the part of the canvas that lies beyond the water.
    beyond = replace(canvas, width=0.92 * canvas.width - inset, height=line)
    peaks = [replace(peak, x=peak.x + inset) for peak in BOOKENDS.peaks(beyond, is_right)]
    spit = SPITS[-1]._replace(tip=0.55, nearness=0.15, pines=0.36)
    shores = [
        Shore(line, lambda tone, at: paint_peaks(tone, peaks, sky, at)),
        _wooded(spit, 0, 0.62 * canvas.width, line, sky, canvas, random),
    ]
    return water.paint(sky, shores, canvas)


LAKE = Land(across, corner)
