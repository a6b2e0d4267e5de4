"""A mast on a summit. Its rings travel outward, by one wavelength in each loop."""

from dataclasses import replace
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import BOOKENDS
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.land import Land, Sky, Source, blank
from mkdocs_dither.fields.shared.light import afterglow, smooth
from mkdocs_dither.fields.shared.peak import Form, Peak
from mkdocs_dither.fields.shared.peaks import lowland, paint_land
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage, offset
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between, smoothstep

HILLS = Form(fullness=0.2, hollow=1.8, hook=0.12, sweep=-0.15, crags=0.5)
CORNERS = BOOKENDS._replace(form=HILLS)
SUMMIT = 0.6  # of the height: where the mast stands


def strip(canvas: Canvas, stage: Stage) -> Sky:
    tone, height = blank(canvas), canvas.height
    # With an emblem beside it, the signal keeps to its own room.
    carry = stage.width / 2 if stage.emblem else min(2.3 * height, 0.48 * canvas.width)
    wavelength = min(height, 0.7 * carry) * Random(canvas.seed).uniform(0.2, 0.3)
    mast = 0.17 * height
    source = Source(stage.x, SUMMIT * height - mast)
    _paint_beacon(tone, source, mast, carry, wavelength, canvas)
    return Sky(tone, source, clear=(Box(source.x, source.y, 2 * mast, 2 * mast),))


def right_corner(canvas: Canvas) -> Numbers:
    tone, height = blank(canvas), canvas.height
    summit, mast = CORNERS.peaks(canvas, is_right=True)[-1], 0.11 * height
    still = replace(canvas, phase=0)  # beside text, nothing should catch the eye
    source = Source(summit.x, summit.top - mast)
    _paint_beacon(tone, source, mast, 0.29 * height, 0.085 * height, still)
    return tone


def _paint_beacon(
    tone: Numbers, source: Source, mast: float, carry: float, wavelength: float, canvas: Canvas
) -> None:
    """Paints a mast of that height, whose rings die out at `carry`. Lengths are px."""
    x, y = source.x, source.y
    columns = between(canvas.x, x - carry, x + carry)
    across, down = canvas.x[:, columns] - x, canvas.y - y
    radius = np.sqrt(across * across + down * down)
    # Each ring has a sharp front, and trails away behind it.
    ring = (radius / wavelength - canvas.phase) % 1
    ring *= ring * ring
    ring *= smoothstep(0, 0.7 * wavelength, radius) * (1 - radius / carry).clip(0, 1) ** 0.9
    # The rings taper to points under a dome, where the top of the canvas would cut them off.
    dome = np.hypot(across / carry, down.clip(None, 0) / min(y - HEADROOM * canvas.height, carry))
    ring = (ring - np.square(dome * dome * dome)).clip(0, 1)
    tone[:, columns] = np.where(_is_mast(across, down, mast), 1, 0.95 * ring)


def _is_mast(across: Numbers, down: Numbers, height: float) -> Numbers:
    """Tells whether each point, measured from the beacon, is part of it or of its mast."""
    is_pole = (down > 0) & (np.abs(across) < 0.03 * height + 0.11 * down)
    is_mast: Numbers = is_pole | (np.hypot(across, down) < 0.15 * height)
    return is_mast


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """Sends rings across the whole sky, from the mast or else from the emblem."""
    random, room, mast = Random(canvas.seed), canvas.room, 0.22 * canvas.height
    x = stage.emblem.x if stage.emblem else stage.x + random.uniform(-0.2, 0.2) * stage.width
    summit = SUMMIT * canvas.height
    source = Source(x, stage.emblem.y if stage.emblem else summit - mast)
    wavelength = random.uniform(0.4, 0.54)

    def rings(x: Numbers, y: Numbers) -> Numbers:
        radius = np.hypot(offset(x, source.x, canvas), y - source.y) / room
        turn = (radius / wavelength - canvas.phase) % 1
        # Each ring has a sharp front, and trails away behind it.
        ring = turn**4 * smoothstep(1, 0.96, turn) * smoothstep(0, wavelength, radius)
        carry: Numbers = np.exp(radius * -0.36) * smoothstep(canvas.width / 2 / room, 1, radius)
        strength: Numbers = (0.85 * ring * carry) + 0.7 * np.exp(radius * -7)
        return strength

    sky = 0.75 * afterglow(source._replace(y=summit), canvas, core=0)
    sky += smooth(rings, canvas, step=2) * (1.1 - sky)
    if not stage.emblem:
        near = between(canvas.x, x - mast, x + mast)
        sky[:, near][_is_mast(canvas.x[:, near] - x, canvas.y - source.y, mast)] = 1
    return Sky(sky, source, clear=(Box(x, summit - mast, 2 * mast, 2 * mast),))


def _hills(sky: Sky, canvas: Canvas) -> Numbers:
    """Paints low hills, with a summit under the mast."""
    random, height = Random(f"hills {canvas.seed}"), canvas.height
    land = lowland(HILLS, 5, canvas, random)
    reach = height * random.uniform(1.1, 1.5)
    summit = Peak(
        x=sky.source.x if sky.source else canvas.width / 2,
        top=SUMMIT * height,
        foot=1.02 * height,
        pale_reach=1.2 * reach,
        strong_reach=reach,
        side=land[0].side,
        pale=0.46,
        strong=0.95,
        form=HILLS,
        seed=canvas.seed,
    )
    return paint_land(sorted([*land, summit], key=lambda peak: peak.foot), sky, canvas)


SCENERY = Scenery(
    strip,
    lit,
    emblem_level=0.72,
    right_corner=right_corner,
    own_lands={"auto": Land(_hills, CORNERS.paint)},
    keeps_subject=("strip",),
)
