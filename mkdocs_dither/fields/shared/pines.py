"""Pines, and the wooded ridges that they stand on."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers, between, smoothstep

BREADTH = 0.19  # of a pine's height: how far its lowest boughs reach
TRUNK = 0.1  # of its height, below the boughs
MOST_TIERS = 17

Outline = list[tuple[float, float]]


class Pine(NamedTuple):
    """Lengths are px."""

    x: float
    foot: float
    height: float


def outline_of(pine: Pine, random: Random) -> Outline:
    """Goes down the boughs of one side and up those of the other. No two are alike."""
    x, foot, height = pine
    tiers = min(max(round(height**0.75 / 2.4), 1), MOST_TIERS)
    top, tier = foot - height, height * (1 - TRUNK) / tiers
    breadth = BREADTH * height * random.uniform(0.85, 1.2) + 1
    sides = []
    for side in (1, -1):
        points = []
        for number in range(1, tiers + 1):
            reach = side * breadth * (number / tiers) ** 0.9 * (0.7 + 0.5 * random.random())
            y = top + tier * (number + 0.5 * random.random() - 0.25)
            points += [(x + reach, y), (x + 0.36 * reach, y - 0.12 * tier)]
        trunk = x + side * 0.012 * height
        sides.append([*points, (trunk, y), (trunk, foot + TRUNK * height)])
    return [(x, top), *sides[0], *reversed(sides[1])]


class Wood(NamedTuple):
    """A ridge and the pines on it. Lengths are px."""

    crest: Numbers  # the y of the ground, in each column of the canvas
    pines: Sequence[Outline]
    foot: float  # below this it is hidden, or ends
    tones: tuple[float, float]  # in the treetops, and in the mist below them
    mist_top: Numbers | float  # the y at which that begins, in each column
    mist_depth: float  # from there down to where it is thickest
    light: Numbers | float = 1  # what the tones are multiplied by, in each column

    def paint(self, tone: Numbers, canvas: Canvas) -> None:
        top = min([self.crest.min(initial=self.foot), *(pine[0][1] for pine in self.pines)])
        rows = between(canvas.y, top, self.foot)
        y, (clear, misty) = canvas.y[rows], self.tones
        mist = smoothstep(0, self.mist_depth, y - self.mist_top)
        covers = (y > self.crest) | _filled(self.pines, canvas.x, y)
        np.copyto(tone[rows], (clear + (misty - clear) * mist) * self.light, where=covers)


def _filled(outlines: Sequence[Outline], x: Numbers, y: Numbers) -> Numbers:
    """Marks the points of an even grid that lie inside any outline."""
    if x.size < 2 or y.size < 2:
        return np.zeros((y.size, x.size), np.bool_)
    image = Image.new("1", (x.size, y.size))
    pen = ImageDraw.Draw(image)
    across, down = (x.size - 1) / float(np.ptp(x)), (y.size - 1) / float(np.ptp(y))
    left, top = float(x.min()) - 0.5 / across, float(y.min()) - 0.5 / down
    for outline in outlines:
        pen.polygon([((px - left) * across, (py - top) * down) for px, py in outline], 1)
    return np.asarray(image)


def planted(
    x: Numbers, ground: Numbers, heights: Numbers, canvas: Canvas, random: Random
) -> list[Outline]:
    """Stands a pine at each x. One that crosses a side comes back in at the other."""
    outlines = []
    for pine in map(Pine, x.tolist(), ground.tolist(), heights.tolist()):
        if pine.height < 2:
            continue
        outlines.append(outline := outline_of(pine, random))
        is_at_side = min(pine.x, canvas.width - pine.x) < 2 * BREADTH * pine.height
        if is_at_side and canvas.composition in ("strip", "sky"):
            shift = canvas.width if pine.x < canvas.width / 2 else -canvas.width
            outlines.append([(px + shift, py) for px, py in outline])
    return outlines


def scattered(spacing: float, canvas: Canvas, random: Random) -> tuple[Numbers, Numbers]:
    """Gives places about `spacing` px apart, and a size for each, from 0.55 to 1."""
    count = max(round(canvas.width / max(spacing, 2)), 1)
    places = [(number + random.random()) * canvas.width / count for number in range(count)]
    sizes = [1 - 0.45 * random.random() ** 0.7 for _ in places]
    return np.array(places, np.float32), np.array(sizes, np.float32)
