"""A sea between headlands, with stacks off their tips and often a lighthouse."""

from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import RIM_WIDTH
from mkdocs_dither.fields.shared.tone import bolder
from mkdocs_dither.fields.shared.valley import (
    half_view,
    highest,
    highest_at,
    opening,
    shine,
    squashed,
    stature_under,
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
    Cape(0.5, 0.02, 0.12, (0.52, 0.34), (0.48, 0.62)),
    Cape(0.76, 0.12, 0.25, (0.68, 0.24), (0.34, 0.82)),
    Cape(1.12, 0.28, 0.44, (0.82, 0.12), (0.3, 0.94)),
    Cape(1.62, 0.52, 0.76, (0.92, 0.0), (0.36, 1.06)),
)
# A cliff in profile: how far inland, and how high, each as a share of its height.
WALL = (0, 0.1, 0.2, 0.27, 0.36, 0.46), (0, 0.16, 0.24, 0.62, 0.94, 1)
STACK = (0, 0.3, 0.55, 0.75, 1), (1, 0.92, 0.4, 0.16, 0)  # likewise, outward from its middle
STACKS = ((0.2, 0.46), (0.55, 0.22))  # how far out to sea each stands, and its height
WITH_STACKS, WITH_LIGHTHOUSE = (1, 2), 1  # places in CAPES
TOWER = 0.21  # of the room
# Its profile: how far up, and how far out from its middle, each as a share of its height.
TOWER_SIDE = (
    (0, 0.62, 0.63, 0.68, 0.69, 0.84, 0.85, 1),
    (0.14, 0.085, 0.14, 0.14, 0.075, 0.075, 0.115, 0),
)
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
        shade = self.shaded + (self.lit - self.shaded) * light
        np.copyto(tone[rows], bolder(shade, canvas), where=down > 0)


class Lighthouse(NamedTuple):
    """A tower, banded by day. Lengths are px."""

    x: float
    ground: float
    height: float
    is_night: bool

    def fits(self, sky: Sky, canvas: Canvas) -> bool:
        """Tells whether it is large enough to read, and low enough for the words."""
        top = canvas.height - self.ground + self.height
        return self.height >= 14 and top <= 1.1 * highest_at(self.x, sky.showing, canvas)

    def paint(self, tone: Numbers, canvas: Canvas) -> None:
        x, ground, height, is_night = self
        rows = between(canvas.y, ground - 1.2 * height, ground + 2)
        columns = between(canvas.x, x - height, x + height)
        up = (ground - canvas.y[rows]) / height
        inside = np.interp(up, *TOWER_SIDE) - np.abs(canvas.x[:, columns] - x) / height
        is_lamp, is_band = (up > 0.69) & (up < 0.84), (up > 0.2) & (up < 0.42)
        if is_night:
            from_lamp = np.hypot((canvas.x[:, columns] - x) / height, 2.4 * (up - 0.77))
            tone[rows, columns] += 0.4 * (1 - from_lamp).clip(0, 1) ** 2
            tower = np.where(is_lamp & (inside > 0.025), 1, 0)
        else:  # its pale parts keep an outline
            tower = np.where((is_lamp | is_band) & (inside * height > 1.5), 0.05, 1)
        np.copyto(tone[rows, columns], tower, where=inside > 0)


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, half = Random(f"coast {canvas.seed}"), half_view(canvas)
    line, side = WATER.line(sky, canvas), random.choice((-1, 1))
    # One coast may close in while the other draws back, and all the cliffs are high or low.
    closing_in, stature = (
        random.uniform(-0.27, 0.27),
        random.uniform(0.78, 1.25) * stature_under(sky),
    )
    shores = []
    for number, cape in enumerate(CAPES):
        side = -side  # the headland that reaches further is on each side in turn
        cape = cape._replace(height=stature * cape.height)
        aside = closing_in * cape.tip - side * random.uniform(0.05, 0.17)
        middle = opening(sky, canvas) + half * aside
        gap = half * cape.tip * random.uniform(0.92, 1.08)
        left, right = middle - gap, middle + gap
        for box in sky.showing:
            margin = box.width / 2 + 0.6 * cape.height * canvas.room
            left, right = min(left, box.x - margin), max(right, box.x + margin)
        has_stacks = (canvas.x - middle) * side < 0 if number in WITH_STACKS else False
        cliff = _cliff(cape, _inland(left, right, canvas), has_stacks, line, sky, canvas, random)
        shores.append(Shore(cliff.foot, cliff.paint))
        if number == WITH_LIGHTHOUSE and random.random() < 0.8:
            x = (right if side > 0 else left) + side * 0.72 * cliff.height
            ground = float(np.interp(x, canvas.x[0], cliff.top[0]))
            tower = Lighthouse(x, ground, TOWER * canvas.room, sky.is_night)
            if tower.fits(sky, canvas):  # it is so thin that ripples would break up its image
                shores.append(Shore(canvas.height, tower.paint))
    return WATER.paint(sky, shores, canvas)


def _inland(left: float, right: float, canvas: Canvas) -> Numbers:
    """Gives the px inland from two tips, which is negative over the sea between them."""
    inland: Numbers = np.maximum(left - canvas.x, canvas.x - right)
    # Both headlands run on to the picture's sides, where they must meet.
    meeting = (canvas.width - right + left) / 2
    inland += (meeting - inland) * smoothstep(0.4, 0.5, np.abs(canvas.x / canvas.width - 0.5))
    return inland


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
    most = highest(x, (), canvas) - (canvas.height - foot)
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


def corner(sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
    """Paints two headlands over a sliver of sea."""
    random, water = Random(f"coast {canvas.seed} {is_right}"), WATER._replace(level=0.2)
    line, stature = water.line(sky, canvas), 1 if is_right else 0.76
    far, near = CAPES[1]._replace(height=0.4 * stature), CAPES[-1]._replace(height=0.8 * stature)
    cliffs = (
        _cliff(far, canvas.x - 0.27 * canvas.width, True, line, sky, canvas, random),
        _cliff(near, canvas.x - 0.52 * canvas.width, False, line, sky, canvas, random),
    )
    return water.paint(sky, [Shore(cliff.foot, cliff.paint) for cliff in cliffs], canvas)


COAST = Land(across, corner)
