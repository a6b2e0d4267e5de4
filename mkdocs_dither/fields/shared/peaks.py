"""Land made of peaks: in rows across a strip, or as a bookend for a corner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Sky
from mkdocs_dither.fields.shared.light import light_on_land
from mkdocs_dither.fields.shared.peak import FLOOR, Form, Peak, lit_air, paint, paint_at_night
from mkdocs_dither.fields.shared.stage import joins_itself, middle_of, offset
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between, lattice

CORNER_WIDTH, CORNER_HEIGHT = 440, 240  # px; a corner of another size is scaled
SURVEY_STEP = 1 / 40  # of the height, between the points at which the skyline is measured
STANDS_CLEAR = 0.09  # of the height; a summit that shows less than this would be clutter
ELBOW_ROOM = 0.5  # of the height; summits nearer to each other than this look like twins
FOREGROUND = 0.13  # the tone that lifts a row whose foot is off the canvas, to meet a footer
FLATTEST_LIT = 3.9  # a slope
VALLEY = 0.04  # of the height; all but the far ridge stays this far below what rests on it
TRIES = 3  # places for each peak, of which it takes the most open


class Row(NamedTuple):
    foot: float  # this and `height` are shares of the canvas's height
    height: float  # of the tallest peak
    spacing: float  # between summits, in reaches
    pale: float  # the shade of each face
    strong: float


@dataclass(frozen=True)
class Terrain:
    form: Form
    slope: float  # a flank's reach, in heights
    lean: float = 1.0  # how many times longer the wind draws the pale flank
    side: int = 1  # of the strong faces
    grouping: float = 0.0  # 0 for peaks that are alike all along, 1 for massifs between plains


def rows_of(terrain: Terrain, rows: Sequence[Row], canvas: Canvas, random: Random) -> list[Peak]:
    """Lays out the rows, far to near. Each peak shows through a gap in those before it."""
    width, height = canvas.width, canvas.height
    # A phone sees little of a strip, so there the peaks stand closer.
    slope = terrain.slope * float(np.interp(width / height, (3, 6), (0.68, 1)))
    if canvas.composition == "sky":
        # Low land keeps some breadth, or it is a crowd. Lit from behind, flat land is slivers.
        slope = min(slope * max(150 / height, 1) ** 0.4, FLATTEST_LIT)
    # The two nearest rows each have their finest peak here, one to either side of the middle.
    aside = random.choice((-1, 1)) * min(0.3 * middle_of(canvas).width, 0.3 * slope * height)
    finest = [width / 2 + aside * random.uniform(*share) for share in ((0.5, 1), (-1, -0.5))]
    survey = lattice(0, width, SURVEY_STEP * height)
    skyline = np.full_like(survey, height)
    land: list[Peak] = []

    def openness(x: float) -> float:
        """Gives the y down to which a summit at `x` would show, less some beside a twin."""
        crowding = max((1 - abs(x - peak.x) / (ELBOW_ROOM * height) for peak in land), default=0)
        return float(np.interp(x, survey, skyline)) - 0.15 * height * max(crowding, 0)

    for depth, row in enumerate(reversed(rows)):
        count = max(round(width / (height * row.height * slope * row.spacing)), 1)
        start = finest[depth] if depth < len(finest) else random.uniform(0, width)
        for place in [0, *random.sample(range(1, count), count - 1)]:
            x, size = start, 1.0
            if place or depth >= len(finest):
                tries = (place + random.uniform(-0.35, 0.35) for _ in range(TRIES))
                x = max(((start + step * width / count) % width for step in tries), key=openness)
                size = random.uniform(0.68, 1)
            reach = height * row.height * size * slope * random.uniform(0.95, 1.25)
            size *= 1 - 0.55 * terrain.grouping * _remoteness(x, canvas)
            top = height * (row.foot - row.height * size)
            if openness(x) < top + STANDS_CLEAR * height:
                continue
            peak = Peak(
                x=x,
                top=top,
                foot=height * row.foot,
                pale_reach=reach * terrain.lean,
                strong_reach=reach / terrain.lean**0.5,
                side=terrain.side,
                pale=row.pale,
                strong=row.strong,
                form=terrain.form,
                seed=random.getrandbits(30),
                lift=FOREGROUND if row.foot > 1.05 else 0,
            )
            np.minimum(skyline, peak.skyline(x + offset(survey, x, canvas)), out=skyline)
            land.append(peak)
    return land[::-1]


def lowland(form: Form, slope: float, canvas: Canvas, random: Random) -> list[Peak]:
    """Lays out quiet land, for the scenes whose subject is in the sky."""
    terrain = Terrain(
        form,
        slope=slope * random.uniform(0.85, 1.2),
        lean=random.uniform(1, 1.4),
        side=random.choice((-1, 1)),
        grouping=random.uniform(0, 0.5),
    )
    rows = (Row(0.94, 0.27, 0.7, 0.36, 0.58), Row(1.1, 0.36, 1.0, 0.56, 1.0))
    return rows_of(terrain, rows, canvas, random)


def _remoteness(x: float, canvas: Canvas) -> float:
    """Gives 0 at the heart of a massif, as in the strip's middle, and 1 halfway to the next."""
    massifs = max(round(canvas.width / canvas.height / 5), 1)
    return 0.5 - 0.5 * cos(tau * massifs * (x / canvas.width - 0.5))


def paint_land(land: Sequence[Peak], sky: Sky, canvas: Canvas) -> Numbers:
    """Paints peaks, far to near, and the level ground between them."""
    land, tone = _answering(land, sky, sky.clear, canvas), sky.tone
    if sky.resting and land:
        land = _under(sky.resting, land, canvas)
    horizon = min((peak.foot for peak in land), default=canvas.height)
    plain = between(canvas.y, horizon, canvas.height)
    if sky.source and sky.is_night:
        falling = np.exp((horizon - canvas.y[plain]) * (3 / canvas.height))
        tone[plain] = lit_air(horizon, 1, canvas) * light_on_land(sky.source, canvas) * falling
    else:
        tone[plain] = FLOOR
    paint_peaks(tone, land, sky, canvas)
    return tone


def paint_peaks(tone: Numbers, land: Sequence[Peak], sky: Sky, canvas: Canvas) -> None:
    """Paints peaks in the sky's light. One that crosses a side comes back in at the other."""
    light = light_on_land(sky.source, canvas) if sky.source and sky.is_night else None
    shifts = (-canvas.width, 0, canvas.width) if joins_itself(canvas) else (0,)
    for peak in land:
        # Under a sky's wash, all land needs a little more ink to stand out.
        lift = 0.4 * peak.lift + 0.05 if canvas.composition in ("sky", "window") else peak.lift
        for shift in shifts:
            left, right = peak.span
            if right + shift < 0 or left + shift > canvas.width:
                continue
            shifted = replace(peak, x=peak.x + shift, lift=lift)
            if light is None:
                paint(tone, shifted, canvas)
            else:
                paint_at_night(tone, shifted, light, canvas)


def by_water(land: Sequence[Peak], sky: Sky, canvas: Canvas) -> Sequence[Peak]:
    """Readies peaks for `paint_peaks`, where an emblem has water to rest on and needs no ridge."""
    return _answering(land, sky, sky.showing, canvas)


def _answering(
    land: Sequence[Peak], sky: Sky, clear: Sequence[Box], canvas: Canvas
) -> Sequence[Peak]:
    """Gives the peaks turned to the sky's light, and lowered before each box."""
    if sky.source and canvas.composition in ("sky", "window"):
        land = [_turned_to(peak, sky.source.x, canvas) for peak in land]
    for box in clear:
        land = _kept_below(land, box, canvas)
    return land


def _turned_to(peak: Peak, x: float, canvas: Canvas) -> Peak:
    """Turns the lit face toward `x`. At night that is the strong one, and on paper the pale."""
    toward = 1 if offset(np.array(x), peak.x, canvas) > 0 else -1
    return replace(peak, side=-toward if canvas.on_paper else toward)


def _under(box: Box, land: Sequence[Peak], canvas: Canvas) -> list[Peak]:
    """Gives one far ridge for the box to rest on, and the other peaks lowered."""
    # Level ground begins at the farthest foot, which must not lie above the box's.
    sink = max(box.bottom - min(peak.foot for peak in land), 0)
    sunk = [replace(peak, top=peak.top + sink, foot=peak.foot + sink) for peak in land]
    valley = box._replace(y=box.y + VALLEY * canvas.height)
    return [_foothill(box, sunk[0]), *_kept_below(sunk, valley, canvas)]


def _foothill(box: Box, beside: Peak) -> Peak:
    """Makes a far rise, of a kind with `beside`, whose summit touches the box."""
    top = box.bottom
    foot = max(beside.foot, top + beside.height / 2)
    reach = max(1.4 * box.width, 5 * (foot - top))
    x = box.x + 0.2 * box.width * beside.side
    form = replace(beside.form, fullness=1, crags=0.4 * beside.form.crags)
    return replace(
        beside, x=x, top=top, foot=foot, pale_reach=1.4 * reach, strong_reach=reach, form=form
    )


def _kept_below(land: Sequence[Peak], box: Box, canvas: Canvas) -> list[Peak]:
    """Lowers the land wherever it would stand before `box`."""
    x = np.linspace(box.x - box.width / 2, box.x + box.width / 2, 64, dtype=np.float32)
    level, kept = box.bottom, []
    for peak in land:
        nearest = np.abs(offset(x, peak.x, canvas)).min()
        across = peak.x + offset(x, peak.x, canvas)
        highest = peak.top if nearest < box.width / 64 else float(peak.skyline(across).min())
        share = 1 if highest >= level else (peak.foot - level) / max(peak.foot - highest, 1e-6)
        if share > 0.45:
            kept.append(replace(peak, top=peak.foot - share * peak.height))
    return kept


class Mound(NamedTuple):
    """A peak of a right-hand corner. Lengths are px."""

    out: float  # from the inner edge to the summit
    height: float
    toe: float  # from the inner edge to where the flank meets the bottom
    pale: float
    strong: float


class Bookends(NamedTuple):
    """The peaks of both corners, far to near."""

    form: Form
    left: Sequence[Mound]
    right: Sequence[Mound]  # this one shows more often
    stature: float = 1  # what their heights are multiplied by

    def paint(self, sky: Sky, canvas: Canvas, is_right: bool) -> Numbers:
        for peak in self.peaks(canvas, is_right):
            paint(sky.tone, peak, canvas)
        return sky.tone

    def peaks(self, canvas: Canvas, is_right: bool) -> list[Peak]:
        """Lays out one corner. The strong faces look inward, to hold the silhouette."""
        across, up = canvas.width / CORNER_WIDTH, self.stature * canvas.height / CORNER_HEIGHT
        land, random = [], Random(f"{canvas.seed} {is_right}")
        for mound in self.right if is_right else self.left:
            out = across * (mound.out + random.uniform(-10, 10))
            inner = out - across * mound.toe
            land.append(
                Peak(
                    x=out,
                    top=canvas.height - up * mound.height * random.uniform(0.93, 1.07),
                    foot=canvas.height,
                    pale_reach=inner * random.uniform(1.7, 2.1),
                    strong_reach=inner,
                    side=-1,
                    pale=mound.pale,
                    strong=mound.strong,
                    form=self.form,
                    seed=random.getrandbits(30),
                    mist=0.6,
                )
            )
        return land
