"""Water, which mirrors the sky and whatever stands in it, and glitters under a light."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Sky, Source
from mkdocs_dither.fields.shared.peak import FLOOR
from mkdocs_dither.maths import Numbers, between, smoothstep

SKY_STRETCH = 1.8  # the water is shallow in the picture, so it mirrors this many times its depth
ROWS_OF_RIPPLES = 17  # in each e-fold of the distance


class Shore(NamedTuple):
    """Something that stands in the water."""

    foot: float  # the y of its waterline
    paint: Callable[[Numbers, Canvas], None]  # over a tone, at the points of any canvas


def waterline(sky: Sky, level: float, canvas: Canvas) -> float:
    """Gives the y at which water begins: `level` of the room up, or below what must show."""
    return max([canvas.height - level * canvas.room, *(box.bottom for box in sky.showing)])


def paint_water(
    sky: Sky, line: float, shores: Sequence[Shore], swell: float, canvas: Canvas
) -> Numbers:
    """Paints water from `line` down, and the shores, far to near. `swell` is 1 for a sea."""
    tone, rows = sky.tone, between(canvas.y, line, canvas.height)
    below = replace(canvas, y=canvas.y[rows])
    if below.y.size:
        depth = (below.y - line) / canvas.room
        ripples = _ripples(depth, below)
        open_water = _mirrored_sky(sky, line, below, canvas)
        water = open_water.copy()
        for shore in shores:
            _paint_upside_down(water, shore, below)
        if sky.is_night:
            water *= 0.86
        else:
            water += 0.42 * (open_water - water)
        water = _displaced(water, swell * ripples * (0.012 + 0.11 * depth) * canvas.room, canvas)
        if sky.is_night:
            water *= 1 + swell * 0.26 * ripples
            water *= 1 - 0.9 * depth
        else:
            water -= (water - 0.14) * smoothstep(0.62, 0.75, ripples) * 0.8
        if sky.source and sky.source.radius:
            _glitter(water, sky.source, sky.is_night, depth, below)
        tone[rows] = water
    for shore in shores:
        shore.paint(tone, canvas)
    return tone


def _mirrored_sky(sky: Sky, line: float, below: Canvas, canvas: Canvas) -> Numbers:
    depth = below.y - line
    above = np.searchsorted(canvas.y.ravel(), line - SKY_STRETCH * depth.ravel()) - 1
    mirrored: Numbers = sky.tone.take(above, axis=0, mode="clip")
    if sky.is_night:
        return np.minimum(0.1 + 0.9 * mirrored, 0.66)
    far = np.exp(depth * (-14 / canvas.room))
    return FLOOR + 0.14 * far + 0.25 * (mirrored - FLOOR).clip(0, None)


def _paint_upside_down(water: Numbers, shore: Shore, below: Canvas) -> None:
    """A reflection is the shore itself, painted on a canvas that is turned over at its foot."""
    rows = between(below.y, shore.foot, below.height)
    shore.paint(water[rows][::-1], replace(below, y=2 * shore.foot - below.y[rows][::-1]))


def _ripples(depth: Numbers, canvas: Canvas, phase: float = 0, length: float = 1) -> Numbers:
    """Gives waves, -1 to 1, that lengthen and draw apart toward the viewer."""
    random, nearest = Random(f"ripples {canvas.seed} {length}"), 0.16
    place = ROWS_OF_RIPPLES * np.log1p(depth.ravel() / nearest) * (canvas.room / 190) ** 0.5
    count = int(place[-1]) + 2
    lengths = length * canvas.room * (0.22 + 0.26 * np.expm1(np.arange(count) / count * 1.3))
    lines = np.zeros((count, canvas.x.size), np.float32)
    for size, stretch, way in ((0.45, 1, 1), (0.3, 0.43, -1), (0.4, 2.7, 0)):
        draws = np.array([(random.uniform(0.75, 1.3), random.random()) for _ in range(count)])
        waves = np.ceil(canvas.width / (lengths * stretch * draws[:, 0])).astype(np.float32)
        start = (draws[:, 1] + way * phase).astype(np.float32)
        lines += size * np.sin(tau * (waves[:, None] * (canvas.x / canvas.width) + start[:, None]))
    before = place.astype(np.intp)
    share = smoothstep(0, 1, place - before)[:, None].astype(np.float32)
    ripples: Numbers = lines[before] * (1 - share) + lines[before + 1] * share
    return ripples


def _displaced(water: Numbers, shift: Numbers, canvas: Canvas) -> Numbers:
    """Moves each point sideways by `shift` px."""
    rows, columns = water.shape
    taken = np.arange(columns) + np.rint(shift * (columns / canvas.width)).astype(np.intp)
    return water.take(taken % columns + columns * np.arange(rows)[:, None])


def _glitter(
    water: Numbers, source: Source, is_night: bool, depth: Numbers, canvas: Canvas
) -> None:
    """Lays a path of light toward the viewer. It dies out before the page begins."""
    spread = 1.15 * source.radius + 0.62 * depth * canvas.room
    reach = 2.2 * float(spread.max())
    columns = between(canvas.x, source.x - reach, source.x + reach)
    near = replace(canvas, x=canvas.x[:, columns])
    aside = np.abs(near.x - source.x) / spread
    fading = smoothstep(0.2, 1, depth / float(depth.max()))
    path = np.exp(-aside * aside) * (1 - 0.62 * fading)
    glints = smoothstep(0, 0.22, _ripples(depth, near, canvas.phase, 0.5) + 1.5 * path - 1.12)
    bright = 0.6 + 0.42 * path.clip(0, 0.7) / 0.7 - 0.2 * fading if is_night else 0.04
    water[:, columns] += (bright - water[:, columns]) * glints
