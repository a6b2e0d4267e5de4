"""A sea between headlands, with stacks off their tips and often a lighthouse."""

from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import RIM_WIDTH
from mkdocs_dither.fields.shared.valley import (
    half_view,
    highest,
    highest_at,
    opening,
    shine,
    squashed,
    wander,
)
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
    Cape(0.5, 0.02, 0.12, (0.52, 0.34), (0.42, 0.56)),
    Cape(0.76, 0.12, 0.25, (0.68, 0.24), (0.3, 0.68)),
    Cape(1.12, 0.28, 0.44, (0.82, 0.12), (0.26, 0.84)),
    Cape(1.62, 0.52, 0.76, (0.92, 0.0), (0.3, 1.02)),
)
# A cliff in profile: how far inland, and how high, each as a share of its height.
WALL = (0, 0.1, 0.2, 0.27, 0.36, 0.46), (0, 0.16, 0.24, 0.62, 0.94, 1)
STACK = (0, 0.3, 0.55, 0.75, 1), (1, 0.92, 0.4, 0.16, 0)  # likewise, outward from its middle
STACKS = ((0.2, 0.46), (0.55, 0.22))  # how far out to sea each stands, and its height
LEDGES = 9  # in a cliff's height


class Cliff(NamedTuple):
    """Headlands in their place. Each array has a value for each column. Lengths are px."""

    top: Numbers  # the y of the skyline
    buttress: Numbers  # counts the buttresses, from the tip
    exposure: Numbers  # 1 for bare rock at the tip, less inland, and little for a stack
    turf: Numbers  # its depth, as a share of the height
    surf: Numbers  # the height of the foam at its foot
    rim: float  # the depth of the skyline that catches the light
    foot: float
    height: float
    lit: Numbers | float  # the tone in full light
    shaded: Numbers | float
    seed: int

    def paint(self, tone: Numbers, canvas: Canvas) -> None:
        rows = between(canvas.y, float(self.top.min(initial=self.foot)), self.foot)
        y, random = canvas.y[rows], Random(self.seed)
        up, down = (self.foot - y) / self.height, (y - self.top) / self.height
        steps = [random.uniform(-1, 1) for _ in range(2 * LEDGES)]
        ledges = np.interp(up * LEDGES, range(len(steps)), steps).astype(np.float32)
        # Each buttress is brightest at its edge toward the sea, and leans as the tip does.
        buttress = self.buttress - 1.25 * up + 0.45 * up * up
        buttress += 0.075 * ledges * np.sin(2.1 * np.floor(self.buttress + 0.3) + 0.6)
        across = np.maximum(buttress, 0) % 1
        face = (1 - across / (0.55 + 0.5 * down)).clip(0, 1) ** 0.6
        face *= self.exposure * (1 - 0.35 * down + 0.07 * np.sin(34 * up + 2 * buttress))
        face[self.turf * (0.4 + across) > down] = 0.08
        light = np.maximum(face, 0.36 * (1 - up / 0.5).clip(0, 1) ** 2)  # spray hangs at its foot
        light[self.foot - y < self.surf] = 0.9
        light[y - self.top < self.rim] = 0.6
        np.copyto(tone[rows], self.shaded + (self.lit - self.shaded) * light, where=down > 0)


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
        has_stacks = ((canvas.x - middle) * side < 0) & (cape in CAPES[1:3])
        cliff = _cliff(cape, inland, has_stacks, line, sky, canvas, random)
        shores.append(Shore(cliff.foot, cliff.paint))
        if cape is CAPES[1] and random.random() < 0.8:
            tip = right if side > 0 else left
            shores += _lighthouse(tip + side * 0.72 * cliff.height, cliff, sky, canvas)
    return WATER.paint(sky, shores, canvas)


def _cliff(
    cape: Cape,
    inland: Numbers,
    has_stacks: Numbers | bool,
    line: float,
    sky: Sky,
    canvas: Canvas,
    random: Random,
) -> Cliff:
    """Raises a cape. `inland` is the px from its tip to each column, and negative over the sea."""
    x, height = canvas.x, cape.height * canvas.room
    foot, inland = line + cape.nearness * (canvas.height - line), inland / height
    rough = wander(x, 0.6 * height, canvas, random)
    wall = np.interp(inland + 0.035 * rough, *WALL).astype(np.float32)
    downs = smoothstep(0.3, 4, inland) * 0.4 + 0.16 * wander(x, 5 * height, canvas, random)
    top = wall * (0.7 + downs + 0.008 * rough)
    for out, size in STACKS[: random.randint(1, 2)]:
        away = np.abs(inland + out) / (0.1 + 0.16 * size) + 0.14 * rough
        stack = np.where(has_stacks, size * np.interp(away, *STACK), 0).astype(np.float32)
        top = np.maximum(top, stack)
    most = highest(sky._replace(clear=(), resting=None), x, canvas) - (canvas.height - foot)
    scale = height * squashed(height * top, most)
    lit, shaded = cape.at_night if sky.is_night else cape.on_paper
    crooked = 0.5 * smoothstep(0.3, 1, inland) * wander(x, 2 * height, canvas, random)
    return Cliff(
        top=foot - scale * top,
        buttress=2.1 * inland + 0.1 + crooked,
        exposure=np.where(inland > 0, np.exp(-0.36 * np.abs(inland)), np.float32(0.1)),
        turf=0.11 * smoothstep(0.3, 0.6, inland) + 0.3 * smoothstep(1, 5, inland),
        surf=0.012 * height * (1 + 3 * rough),
        rim=RIM_WIDTH if sky.is_night else 0,
        foot=foot,
        height=height,
        lit=lit * shine(sky, canvas),
        shaded=shaded * shine(sky, canvas),
        seed=random.getrandbits(30),
    )


def _lighthouse(x: float, cliff: Cliff, sky: Sky, canvas: Canvas) -> list[Shore]:
    """Stands a banded tower on the cliff, if there is room for one."""
    ground, height = float(np.interp(x, canvas.x[0], cliff.top[0])), 0.19 * canvas.room
    if height < 14 or canvas.height - ground + height > 1.1 * highest_at(sky, x, canvas):
        return []

    def paint(tone: Numbers, at: Canvas) -> None:
        rows, columns = (
            between(at.y, ground - height, ground + 2),
            between(at.x, x - height, x + height),
        )
        up, aside = (ground - at.y[rows]) / height, (at.x[:, columns] - x) / height
        half_width = np.interp(
            up,
            (0, 0.62, 0.63, 0.68, 0.69, 0.84, 0.85, 1),
            (0.14, 0.085, 0.14, 0.14, 0.075, 0.075, 0.115, 0),
        )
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
    for cape, tip, height in ((CAPES[1], 0.27, 0.4), (CAPES[3], 0.52, 0.8)):
        cape = cape._replace(height=stature * height)
        inland = canvas.x - tip * canvas.width
        cliff = _cliff(cape, inland, tip < 0.5, water.line(sky, canvas), sky, canvas, random)
        shores.append(Shore(cliff.foot, cliff.paint))
    return water.paint(sky, shores, canvas)


COAST = Land(across, corner)
