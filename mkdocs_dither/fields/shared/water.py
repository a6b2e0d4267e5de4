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

SKY_STRETCH = 1.6  # water is shallow in the picture, so it mirrors this many times its depth of sky
ROWS_OF_RIPPLES = 1.25  # in each e-fold of their distance, for each root of the room in px
WIDENING = 0.2  # of the room: how far down the rows are twice as far apart as at the horizon
# Each row of ripples sums these waves: a height, a length, and the turns that it travels in a loop.
WAVES = ((0.45, 1, 1), (0.28, 0.41, -1), (0.4, 2.7, 0))
SHALLOWEST = 0.05  # the tone of a glint on paper; bare ground would merge with the page


class Shore(NamedTuple):
    """Something that stands in the water."""

    foot: float  # the y of its waterline
    paint: Callable[[Numbers, Canvas], None]  # over a tone, at the points of any canvas


class Water(NamedTuple):
    level: float  # of the room: about how far up it reaches
    swell: float  # 0 for a mirror, and 1 for a sea

    def line(self, sky: Sky, canvas: Canvas) -> float:
        """Gives the y at which it begins, which is below all that must show."""
        level = self.level * Random(f"level {canvas.seed}").uniform(0.84, 1.08)
        return max([canvas.height - level * canvas.room, *(box.bottom for box in sky.showing)])

    def paint(self, sky: Sky, shores: Sequence[Shore], canvas: Canvas) -> Numbers:
        """Paints the water, and then its shores, far to near."""
        line = self.line(sky, canvas)
        rows = between(canvas.y, line, canvas.height)
        below = replace(canvas, y=canvas.y[rows])
        if below.y.size:
            depth = (below.y - line) / canvas.room
            surface = self._reflection(
                _mirrored(sky, line, below, canvas), depth, shores, sky, below
            )
            sky.tone[rows] = self._rippled(surface, depth, sky, below)
        for shore in shores:
            shore.paint(sky.tone, canvas)
        return sky.tone

    def _reflection(
        self, above: Numbers, depth: Numbers, shores: Sequence[Shore], sky: Sky, below: Canvas
    ) -> Numbers:
        """Gives still water. A shore's image is that shore, on a canvas turned over at its foot."""
        if sky.is_night:
            open_water = np.minimum(0.14 + 0.9 * above, 0.62)
        else:
            far = np.exp(-7 * depth)
            open_water = (
                FLOOR
                + 0.02 * self.swell
                + (0.04 + 0.26 * self.swell) * far
                + 0.3 * (above - FLOOR).clip(0, 1)
            )
        surface: Numbers = open_water.copy()
        for shore in shores:
            rows = between(below.y, shore.foot, below.height)
            shore.paint(surface[rows][::-1], replace(below, y=2 * shore.foot - below.y[rows][::-1]))
        surface += (0.16 + 0.22 * self.swell if sky.is_night else 0.4) * (open_water - surface)
        return surface

    def _rippled(self, surface: Numbers, depth: Numbers, sky: Sky, below: Canvas) -> Numbers:
        ripples, crests = _ripples(depth, 1, 0, below)
        shift = self.swell * ripples * (0.012 + 0.13 * depth) * below.room
        surface = _displaced(surface, shift, below)
        streaks = smoothstep(0.42, 0.56, crests - 0.35 * (1 - self.swell))
        streaks *= _twinkle(depth, below)
        if sky.is_night:
            surface *= 1 - 1.15 * depth + 0.16 * self.swell * ripples
            surface += streaks * (0.13 + 0.24 * surface)
        elif below.composition in ("strip", "corners"):
            # These are drawn in flat inks, so a reflection is a few strokes on plain water.
            surface = np.where(surface + 0.13 * crests > 0.53 + 0.25 * depth, 0.66, FLOOR)
        else:
            surface += streaks * 0.9 * (0.14 - surface)
        if sky.source and below.composition != "corners":
            _glitter(surface, depth, sky.source, sky.is_night, below)
        if below.composition == "corners":  # it runs out in ripples, toward the page's middle
            edge = (0.6 - 2.6 * depth + 0.1 * ripples).clip(0.08, None)
            surface[below.x < edge * below.room] = 0
        return surface.clip(0, 1)


def _mirrored(sky: Sky, line: float, below: Canvas, canvas: Canvas) -> Numbers:
    """Gives the tone of the sky that each point of the water faces.

    It holds still. A loop is stored on a coarse grid, which would blur the shores' images.
    """
    tone = sky.at_rest() if sky.at_rest else sky.tone
    faced = line - SKY_STRETCH * (below.y.ravel() - line)
    return tone.take(np.searchsorted(canvas.y.ravel(), faced) - 1, axis=0, mode="clip")


def _ripples(depth: Numbers, length: float, phase: float, below: Canvas) -> tuple[Numbers, Numbers]:
    """Gives waves, about -1 to 1, that lengthen and draw apart toward the viewer.

    The second array is the same waves, lowered between their rows. Cut at a height, it is dashes.
    """
    random = Random(f"ripples {below.seed} {length}")
    rows_to_a_fold = ROWS_OF_RIPPLES * below.room**0.5
    place = rows_to_a_fold * np.log1p(depth / WIDENING)
    row = place.astype(np.intp).ravel()
    count = row[-1] + 1
    lengths = 0.42 * length * below.room * np.exp(np.arange(count) / rows_to_a_fold)
    lines = np.zeros((count, below.x.size), np.float32)
    for height, stretch, turns in WAVES:
        own = Random(random.random())  # so that a row is the same however many there are
        sizes, starts = np.array([(own.uniform(0.7, 1.4), own.random()) for _ in lengths]).T
        waves = np.ceil(below.width / (lengths * stretch * sizes)).astype(np.float32)[:, None]
        starts = (starts + turns * phase).astype(np.float32)[:, None]
        lines += height * np.sin(tau * (waves * (below.x / below.width) + starts))
    ripples = lines[row]
    return ripples, ripples - 3.2 * np.square(place % 1 - 0.5)


def _twinkle(depth: Numbers, below: Canvas) -> Numbers:
    """Gives light, 0.2 to 1, that passes over the water. What it lights keeps its sharp edges."""
    waves = max(round(below.width / below.room / 1.3), 1)
    turn = 2 * below.phase + waves * below.x / below.width + 5 * depth
    light: Numbers = 0.6 + 0.4 * np.sin(tau * turn)
    return light


def _displaced(surface: Numbers, shift: Numbers, below: Canvas) -> Numbers:
    """Moves each point sideways by `shift` px."""
    rows, columns = surface.shape
    taken = np.arange(columns) + np.rint(shift * (columns / below.width)).astype(np.intp)
    moved: Numbers = surface.take(taken % columns + columns * np.arange(rows)[:, None])
    return moved


def _glitter(
    surface: Numbers, depth: Numbers, source: Source, is_night: bool, below: Canvas
) -> None:
    """Lays a path of light toward the viewer. It dies out before the page begins."""
    if source.radius:
        spread, strength = 1.25 * source.radius + 0.95 * depth * below.room, 1.0
    else:  # a light that fills the sky scatters glints far and wide
        spread, strength = np.full_like(depth, 0.2 * below.width), 0.5
    reach = 1.9 * float(spread.max())
    columns = between(below.x, source.x - reach, source.x + reach)
    near = replace(below, x=below.x[:, columns])
    fading = smoothstep(0.15, 1, depth / (depth[-1] + 0.01))
    path = strength * np.exp(-np.square((near.x - source.x) / spread)) * (1 - 0.6 * fading)
    _, crests = _ripples(depth, 0.6, below.phase if source.radius else 0, near)
    glints = smoothstep(0, 0.14, crests + 1.65 * path - 1.16)
    if not source.radius:
        glints *= _twinkle(depth, near)
    if is_night:
        tone = 0.56 + 0.75 * path.clip(0, 0.6) - 0.3 * fading
    elif below.composition == "strip":  # its sun is inked, and so is the path
        tone = 0.9 - 0.24 * fading
    else:
        tone = SHALLOWEST + 0.12 * fading
    surface[:, columns] += (tone - surface[:, columns]) * glints
