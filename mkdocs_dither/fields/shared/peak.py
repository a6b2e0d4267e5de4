"""One landform: two flanks, and a spine that parts its strong face from its pale one."""

from dataclasses import dataclass
from functools import lru_cache
from math import pi
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers, between

# Land lies on solid haze ink, which holds its silhouette and keeps its grain fine.
FLOOR = 0.32  # the tone of the level ground between peaks
LIGHTEST = 0.2  # the shade of a face that matches the floor; one of 1 reaches solid rim ink
CREST = 0.09  # of the canvas's height
BRIGHTEST_FACE = 0.8  # at night; a tone short of the source's, so that the two never merge
RIM_WIDTH = 1.6  # px of a crest that catch the light
RIPPLES = 190  # radians of ripple in the canvas's height


@dataclass(frozen=True)
class Form:
    """What the peaks of one place have in common."""

    fullness: float = 0.3  # 0 for a pointed summit, 1 for a round-shouldered one
    hollow: float = 2.2  # 1 for straight flanks; more lets them flow out into the ground
    hook: float = 0.18  # how far the spine swings, as a share of the strong side's reach
    bends: float = 2.1  # half waves of the spine, from summit to foot
    sweep: float = 0.0  # how far across the strong side the spine ends
    crags: float = 0.0  # 0 for sand, 1 for rock
    ripples: float = 0.0  # 0 to 1; the wind's lines on the pale face


ROCK = Form(fullness=0, hollow=1.55, hook=0.08, sweep=-0.2, crags=1)


@dataclass(frozen=True)
class Peak:
    """A dune or a mountain, in its place. Lengths are px."""

    x: float
    top: float
    foot: float
    pale_reach: float  # from the summit to where that flank meets the foot
    strong_reach: float
    side: int  # of the strong face: 1 for the right, -1 for the left
    pale: float  # the shade of each face
    strong: float
    form: Form
    seed: int
    mist: float = 1.0  # 0 to 1; how fully the faces melt into the floor at the foot
    lift: float = 0.0  # a tone added to both faces, which brings the peak forward

    @property
    def height(self) -> float:
        return self.foot - self.top

    @property
    def span(self) -> tuple[float, float]:
        if self.side > 0:
            return self.x - self.pale_reach, self.x + self.strong_reach
        return self.x - self.strong_reach, self.x + self.pale_reach

    def outline(self, x: Numbers) -> Numbers:
        """Tells how far down the silhouette is at each x: 0 at the summit, 1 at the foot."""
        across = (x - self.x) * self.side
        is_strong = across > 0
        out = np.where(is_strong, across / self.strong_reach, across / -self.pale_reach).clip(0, 1)
        # The wind rounds the pale flank's shoulder, and scoops out the strong one.
        shoulder = (
            self.form.fullness * np.where(is_strong, np.float32(0.08), np.float32(0.3)) + 0.01
        )
        out = (np.hypot(out, shoulder) - shoulder) / (np.hypot(1, shoulder) - shoulder)
        down: Numbers = 1 - (1 - out).clip(0, 1) ** self.form.hollow
        if self.form.crags:
            rock = _jagged(across / self.height, self.seed) * self.form.crags
            down += 0.3 * rock * np.sqrt(down) * (1 - down)
        return down

    def skyline(self, x: Numbers) -> Numbers:
        """Gives the y of the silhouette, or infinity past its ends."""
        down = self.outline(x)
        return np.where(down < 1, self.top + self.height * down, np.inf)

    def spine(self, down: Numbers) -> Numbers:
        """Gives the px from the summit toward the strong side, at each depth."""
        form, random = self.form, Random(self.seed)
        bends, hook, sweep = (
            value * random.uniform(0.8, 1.2) for value in (form.bends, form.hook, form.sweep)
        )
        swing = hook * np.sin(pi * bends * down**0.8) * (0.12 + down)
        across: Numbers = self.strong_reach * (swing + sweep * down * down)
        if form.crags:
            rock = _jagged(1.7 * down, self.seed + 1) * form.crags
            across += 0.4 * self.height * rock * np.sqrt(down)
        return across


def _jagged(position: Numbers, seed: int) -> Numbers:
    """Gives straight facets of two sizes, about -1 to 1."""
    places, heights = _facets(seed)
    rock: Numbers = np.interp(position, places, heights).astype(np.float32)
    return rock


@lru_cache(maxsize=256)  # a peak's outline is asked for as it is placed, and again as it is painted
def _facets(seed: int) -> tuple[Numbers, Numbers]:
    """Gives the corners of the rock's profile, from -10 to 10."""
    random, sizes = Random(seed), []
    for length, size in ((0.42, 0.7), (0.15, 0.16)):
        knots = np.array([(n + random.uniform(-0.35, 0.35)) * length for n in range(24)])
        heights = [(-1) ** n * size * random.uniform(0.1, 1) for n in range(24)]
        repeats = np.arange(-3, 3)[:, None] * (24 * length)
        sizes.append(((knots + repeats).ravel(), np.tile(heights, len(repeats))))
    places = np.sort(np.concatenate([knots for knots, _ in sizes]))
    return places, np.interp(places, *sizes[0]) + np.interp(places, *sizes[1])


def _depth(shade: float) -> float:
    """Gives the tone that a face adds to the floor's."""
    return (shade - LIGHTEST) * (1 - FLOOR) / (1 - LIGHTEST)


class Faces(NamedTuple):
    """A peak, at each point of the part of a canvas that it spans."""

    where: tuple[slice, slice]  # rows and columns
    down: Numbers  # a column, from 0 at the summit to 1 at the foot
    below: Numbers  # the same from the silhouette, and negative in the sky
    is_strong: Numbers
    shade: Numbers  # the tone that each face adds to the floor's


def faces_of(peak: Peak, canvas: Canvas) -> Faces | None:
    """Shades a peak's two faces, or gives None if it is off the canvas."""
    rows, columns = between(canvas.y, peak.top, peak.foot), between(canvas.x, *peak.span)
    x, down = canvas.x[:, columns], (canvas.y[rows] - peak.top) / peak.height
    if not x.size or not down.size:
        return None
    outline = peak.outline(x)
    below = down - outline
    across = (x - peak.x) * peak.side - peak.spine(down)

    # The faces differ most where they meet, as in a mezzotint.
    away = np.abs(across)
    strong = 1 / (1 + away * (1.5 / peak.strong_reach))
    strong *= _depth(peak.strong) * (1 - peak.mist * down**2)
    pale = (1 - 1.5 * below).clip(0, 1)
    pale *= pale
    pale *= (0.3 + away * (2.6 / peak.pale_reach)).clip(0, 1)
    # A deeper tone under the crest parts it from a pale face behind.
    pale += 0.3 * np.square((1 - below * (peak.height / (CREST * canvas.height))).clip(0, 1))
    pale *= _depth(peak.pale) * (1 - peak.mist * down**4)
    if peak.form.ripples:
        wander = 0.035 * np.sin((x - peak.x) * (9 / peak.pale_reach) + 7 * down)
        lines = np.sin((down - 0.55 * outline + wander) * (RIPPLES * peak.height / canvas.height))
        pale += peak.form.ripples * lines * (0.03 + 0.2 * pale) * (1 - down * down)
    is_strong = across > 0
    np.copyto(pale, strong, where=is_strong)
    return Faces((rows, columns), down, below, is_strong, pale)


def paint(tone: Numbers, peak: Peak, canvas: Canvas) -> None:
    """Draws a peak over whatever lies behind it."""
    if faces := faces_of(peak, canvas):
        np.copyto(tone[faces.where], faces.shade + (FLOOR + peak.lift), where=faces.below > 0)


def paint_at_night(tone: Numbers, peak: Peak, light: Numbers, canvas: Canvas) -> None:
    """Paints a peak. `light` is how strongly the source shines on each column."""
    if not (faces := faces_of(peak, canvas)):
        return
    light = light[:, faces.where[1]]
    face = np.where(
        faces.is_strong, 1.12 * faces.shade + 0.17 * (1 - faces.down), 0.5 * faces.shade
    )
    face += lit_air(peak.foot, faces.down, canvas)
    face *= light
    face.clip(0, BRIGHTEST_FACE, out=face)
    on_crest = faces.below < RIM_WIDTH / peak.height
    np.maximum(face, 0.8 * light * (1 - faces.down) ** 0.5, out=face, where=on_crest)
    np.copyto(tone[faces.where], face, where=faces.below > 0)


def lit_air(foot: float, down: Numbers | float, canvas: Canvas) -> Numbers | float:
    """Gives the lit air before far land. It is thickest at the foot, to part the rows."""
    distance = max(1.1 - foot / canvas.height, 0)  # 0 in the foreground, up to about 0.6
    return 0.02 + distance * (0.16 + 0.3 * down**2)
