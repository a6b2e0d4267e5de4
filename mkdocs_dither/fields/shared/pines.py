"""Pines, and the wooded ridges that they stand on."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from PIL import Image, ImageDraw

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.stage import joins_itself
from mkdocs_dither.fields.shared.tone import bolder
from mkdocs_dither.maths import Numbers, between, smoothstep

BREADTH = 0.19  # of a pine's height: how far its lowest boughs reach
TRUNK = 0.1  # of its height, below the boughs
TIERS = (1, 2, 3, 5, 8, 12, 17)  # of boughs; a pine has more from each of these heights up
HEIGHTS = (2, 6, 12, 20, 40, 72, 120)  # px

# The outlines of pines that have as many tiers as each other: (pines, corners, x and y).
Stand: TypeAlias = Numbers


class Wood(NamedTuple):
    """A ridge and the pines on it. Lengths are px."""

    crest: Numbers  # the y of the ground, in each column of the canvas
    pines: Sequence[Stand]
    foot: float  # below this it is hidden, or ends
    tones: tuple[float, float]  # in the treetops, and in the mist below them
    mist_top: Numbers | float  # the y at which that begins, in each column
    mist_depth: float  # from there down to where it is thickest
    light: Numbers | float = 1  # what the tones are multiplied by, in each column

    def paint(self, tone: Numbers, canvas: Canvas) -> None:
        top = min([self.crest.min(initial=self.foot), *(each[..., 1].min() for each in self.pines)])
        rows = between(canvas.y, top, self.foot)
        y, (clear, misty) = canvas.y[rows], self.tones
        shade: Numbers | float = clear
        if misty != clear:
            shade += (misty - clear) * smoothstep(0, self.mist_depth, y - self.mist_top)
        covers = (y > self.crest) | _filled(self.pines, canvas.x, y)
        np.copyto(tone[rows], bolder(np.asarray(shade * self.light), canvas), where=covers)


def scattered(spacing: float, canvas: Canvas, random: Random) -> tuple[Numbers, Numbers]:
    """Gives places about `spacing` px apart, and a size for each, from 0.55 to 1."""
    count = max(round(canvas.width / max(spacing, 2)), 1)
    shifts, smallness = _chances(random, 2, count)
    places = (np.arange(count, dtype=np.float32) + shifts) * (canvas.width / count)
    return places, 1 - 0.45 * smallness**0.7


def planted(
    x: Numbers, foot: Numbers, height: Numbers, canvas: Canvas, random: Random
) -> list[Stand]:
    """Stands a pine at each x. One that crosses a side comes back in at the other."""
    stands, kinds = [], np.digitize(height, HEIGHTS) - 1
    for kind, tiers in enumerate(TIERS):
        if not (own := kinds == kind).any():
            continue
        stand = _outlines(x[own, None], foot[own, None], height[own, None], tiers, random)
        if joins_itself(canvas):
            across = np.array([canvas.width, 0])
            left, right = stand[..., 0].min(axis=1) < 0, stand[..., 0].max(axis=1) > canvas.width
            stand = np.concatenate([stand, stand[left] + across, stand[right] - across])
        stands.append(stand)
    return stands


def _outlines(x: Numbers, foot: Numbers, height: Numbers, tiers: int, random: Random) -> Stand:
    """Goes down the boughs of one side and up those of the other. Each array is a column."""
    top, tier = foot - height, height * ((1 - TRUNK) / tiers)
    breadth = BREADTH * height * (0.85 + 0.35 * _chances(random, x.size, 1)) + 1
    number, sides = np.arange(1, tiers + 1), []
    for side in (1, -1):
        length, droop = _chances(random, 2, x.size, tiers)
        reach = side * breadth * (number / tiers) ** 0.9 * (0.7 + 0.5 * length)
        y = top + tier * (number + 0.5 * droop - 0.25)
        # Each bough goes out to its tip, and then back up under itself.
        boughs = np.dstack([x + reach, y, x + 0.36 * reach, y - 0.12 * tier])
        trunk_x = x + side * 0.012 * height
        trunk = np.dstack([trunk_x, y[:, -1:], trunk_x, foot + TRUNK * height])
        sides.append(np.hstack([boughs, trunk]).reshape(x.size, -1, 2))
    return np.hstack([np.dstack([x, top]), sides[0], sides[1][:, ::-1]])


def _chances(random: Random, *shape: int) -> Numbers:
    """Gives an array of numbers from 0 to 1. Importing numpy's own would cost more than a wood."""
    draws = np.frombuffer(random.randbytes(int(np.prod(shape))), np.uint8)
    return draws.reshape(shape).astype(np.float32) / 256


def _filled(pines: Sequence[Stand], x: Numbers, y: Numbers) -> Numbers:
    """Marks the points of an even grid that lie inside any outline.

    They are drawn with a pixel to each px and then sampled, as big pixels would fatten them.
    """
    if not x.size or not y.size:
        return np.zeros((y.size, x.size), np.bool_)
    corner = np.array([x.min(), y.min()]) - 0.5
    columns, rows = (x.ravel() - corner[0]).astype(np.intp), (y.ravel() - corner[1]).astype(np.intp)
    image = Image.new("1", (columns[-1] + 1, rows[-1] + 1))
    pen = ImageDraw.Draw(image)
    for stand in pines:
        for outline in (stand - corner).reshape(len(stand), -1).tolist():
            pen.polygon(outline, 1)
    sampled: Numbers = np.asarray(image)[rows].take(columns, axis=1)
    return sampled
