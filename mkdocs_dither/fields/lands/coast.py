"""A sea between headlands, with stacks off their tips and often a lighthouse."""

from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.valley import half_view, highest, opening, shine, squashed, wander
from mkdocs_dither.fields.shared.water import Shore, Water
from mkdocs_dither.maths import Numbers, between, smoothstep


class Cape(NamedTuple):
    """A pair of headlands, one to either side. Each pair of tones is in light, and in shade."""

    tip: float  # half views from the middle
    nearness: float  # 0 on the horizon, and 1 at the picture's foot
    height: float  # of the room
    at_night: tuple[float, float]
    on_paper: tuple[float, float]


WATER = Water(level=0.44, swell=1)
CAPES = (
    Cape(0.52, 0.02, 0.13, (0.44, 0.33), (0.42, 0.54)),
    Cape(0.84, 0.16, 0.32, (0.62, 0.16), (0.32, 0.72)),
    Cape(1.42, 0.46, 0.72, (0.76, 0.0), (0.34, 1.0)),
)
# A cliff in profile: how far inland, and how high, each as a share of its height.
WALL = (0, 0.1, 0.2, 0.27, 0.36, 0.46), (0, 0.16, 0.24, 0.62, 0.94, 1)
STACK = (0, 0.3, 0.55, 0.75, 1), (1, 0.92, 0.4, 0.16, 0)  # likewise, outward from its middle
STACKS = ((0.2, 0.46), (0.55, 0.22))  # how far out to sea each stands, and its height
LEDGES = 12  # in a cliff's height


class Cliff(NamedTuple):
    """Headlands in their place. Each array has a value for each column. Lengths are px."""

    top: Numbers  # the y of the skyline
    brink: Numbers  # the y at which turf gives way to rock
    buttress: Numbers  # counts the buttresses, inland from the tip
    foot: float
    height: float
    lit: Numbers | float  # the tone in full light
    shaded: Numbers | float
    seed: int

    def paint(self, tone: Numbers, canvas: Canvas) -> None:
        rows = between(canvas.y, float(self.top.min(initial=self.foot)), self.foot)
        y, random = canvas.y[rows], Random(self.seed)
        up = (self.foot - y) / self.height
        steps = [random.uniform(-1, 1) for _ in range(2 * LEDGES)]
        ledges = np.interp(up * LEDGES, range(len(steps)), steps).astype(np.float32)
        buttress = self.buttress - 0.95 * up
        buttress += 0.07 * ledges * np.sin(2.3 * buttress + 1)
        round_it = buttress - np.floor(buttress)  # 0 at the edge that faces the sea
        down = (y - self.brink) / self.height
        rock = (1 - round_it / (0.5 + 0.5 * down.clip(0, 1))).clip(0, 1) ** 0.55 * (1 - 0.7 * down)
        under_top = (y - self.top) / self.height
        turf = 0.12 + 0.34 * (1 - 3.5 * under_top).clip(0, 1) ** 2
        turf[under_top * self.height < 1.6] = 0.8
        light = np.where(down > 0.14 * round_it, rock, turf).clip(0, 1)
        np.copyto(tone[rows], self.shaded + (self.lit - self.shaded) * light, where=under_top > 0)


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, half = Random(f"coast {canvas.seed}"), half_view(canvas)
    line, side = WATER.line(sky, canvas), random.choice((-1, 1))
    shores = []
    for cape in CAPES:
        side = -side  # the headland that reaches further is on each side in turn
        middle = opening(sky, canvas) - side * random.uniform(0.06, 0.2) * half
        gap = cape.tip * half * random.uniform(0.92, 1.08)
        left, right = middle - gap, middle + gap
        for box in sky.showing:
            margin = box.width / 2 + 0.6 * cape.height * canvas.room
            left, right = min(left, box.x - margin), max(right, box.x + margin)
        # Both run on to the picture's sides, where they meet.
        meeting = (canvas.width - right + left) / 2
        at_sides = smoothstep(0.4, 0.5, np.abs(canvas.x / canvas.width - 0.5))
        inland = np.maximum(left - canvas.x, canvas.x - right)
        inland += at_sides * (meeting - inland)
        has_stacks = (canvas.x - middle) * side < 0
        cliff = _cliff(cape, inland, has_stacks, line, sky, canvas, random)
        shores.append(Shore(cliff.foot, cliff.paint))
        if cape is CAPES[1] and random.random() < 0.7:
            tip = right if side > 0 else left
            shores += _lighthouse(tip + side * 0.72 * cliff.height, cliff, sky, canvas)
    return WATER.paint(sky, shores, canvas)


def _cliff(cape: Cape, inland: Numbers, has_stacks: Numbers | bool, line: float, sky: Sky, canvas: Canvas, random: Random) -> Cliff:
    """Raises a cape. `inland` is the px from its tip to each column, and negative over the sea."""
    x, height = canvas.x, cape.height * canvas.room
    foot, inland = line + cape.nearness * (canvas.height - line), inland / height
    rough = wander(x, 0.6 * height, canvas, random)
    wall = np.interp(inland + 0.035 * rough, *WALL).astype(np.float32)
    downs = smoothstep(0.5, 6, inland) * 0.55 + 0.16 * wander(x, 5 * height, canvas, random)
    top = wall * (0.7 + downs + 0.008 * rough)
    # The rock is tallest at the tip. Inland the turf comes down toward the water.
    brink = np.minimum(top - 0.03, 0.76 - 0.15 * inland + 0.12 * wander(x, 2 * height, canvas, random))
    for out, size in STACKS[: random.randint(1, 2)]:
        away = np.abs(inland + out) / (0.1 + 0.16 * size) + 0.14 * rough
        stack = np.where(has_stacks, size * np.interp(away, *STACK), 0).astype(np.float32)
        top = np.maximum(top, stack)
    brink = np.where(inland < 0.36, top + 0.2, brink)
    most = highest(sky._replace(clear=(), resting=None), x, canvas) - (canvas.height - foot)
    scale = height * squashed(height * top, most)
    buttress = 2.3 * inland + 0.5 * wander(x, 1.7 * height, canvas, random)
    lit, shaded = cape.at_night if sky.is_night else cape.on_paper
    light = shine(sky, canvas)
    return Cliff(foot - scale * top, foot - scale * brink, buttress, foot, height, lit * light, shaded * light, random.getrandbits(30))


def _lighthouse(x: float, cliff: Cliff, sky: Sky, canvas: Canvas) -> list[Shore]:
    """Stands a banded tower on the cliff, if there is room for one."""
    ground, height = float(np.interp(x, canvas.x[0], cliff.top[0])), 0.17 * canvas.room
    if height < 14 or canvas.height - ground + height > 1.1 * highest(sky, np.array([x]), canvas)[0]:
        return []

    def paint(tone: Numbers, at: Canvas) -> None:
        rows, columns = between(at.y, ground - height, ground + 2), between(at.x, x - height, x + height)
        up, aside = (ground - at.y[rows]) / height, (at.x[:, columns] - x) / height
        half_width = np.interp(up, (0, 0.62, 0.63, 0.68, 0.69, 0.84, 0.85, 1), (0.14, 0.085, 0.14, 0.14, 0.075, 0.075, 0.115, 0))
        is_lamp, is_band = (up > 0.69) & (up < 0.84), (up > 0.2) & (up < 0.42)
        if sky.is_night:
            tower = np.select([is_lamp, is_band], [1, 0.66], 0)
        else:
            tower = np.where((is_lamp | is_band) & (np.abs(aside) < half_width - 0.035), 0.05, 1)
        np.copyto(tone[rows, columns], tower, where=np.abs(aside) < half_width)

    return [Shore(cliff.foot, paint)]


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    """Paints two headlands over a sliver of sea."""
    random, water = Random(f"coast {canvas.seed} {is_right}"), WATER._replace(level=0.2)
    stature, shores = 1 if is_right else 0.76, []
    for cape, tip, height in ((CAPES[1], 0.27, 0.4), (CAPES[2], 0.52, 0.8)):
        cape = cape._replace(height=stature * height)
        inland = canvas.x - tip * canvas.width
        cliff = _cliff(cape, inland, tip < 0.5, water.line(sky, canvas), sky, canvas, random)
        shores.append(Shore(cliff.foot, cliff.paint))
    return water.paint(sky, shores, canvas)


COAST = Land(across, corner)
