"""A mast on a summit. Its rings travel outward, by one wavelength in each loop."""

from dataclasses import replace
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.dunes.scenes import BOOKENDS
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.land import bookend
from mkdocs_dither.fields.shared.light import (
    LitScene,
    Source,
    afterglow,
    smooth,
    turned_to,
)
from mkdocs_dither.fields.shared.lowland import lowland
from mkdocs_dither.fields.shared.peak import Form, Peak
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage, offset
from mkdocs_dither.maths import Numbers, between, smoothstep

HILLS = Form(fullness=0.2, hollow=1.8, hook=0.12, sweep=-0.15, crags=0.5)


def _hills(x: float, canvas: Canvas, random: Random) -> tuple[list[Peak], Peak]:
    """Gives the land, and its summit at `x`."""
    land, height = lowland(HILLS, 5, canvas, random), canvas.height
    reach = height * random.uniform(1.1, 1.5)
    summit = Peak(
        x,
        0.6 * height,
        1.02 * height,
        1.2 * reach,
        reach,
        land[0].side,
        0.46,
        0.95,
        HILLS,
        canvas.seed,
    )
    far = sum(peak.foot < summit.foot for peak in land)
    return [*land[:far], summit, *land[far:]], summit


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random, sky, height = Random(canvas.seed), clear_sky(canvas), canvas.height
    land, summit = _hills(stage.x, canvas, random)
    # With an emblem beside it, the signal keeps to its own room.
    carry = stage.width / 2 if stage.emblem else min(2.3 * height, 0.48 * canvas.width)
    _paint_beacon(
        sky,
        summit,
        0.17 * height,
        carry,
        min(height, 0.7 * carry) * random.uniform(0.2, 0.3),
        canvas,
    )
    return Scene(land, sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    sky = clear_sky(canvas)
    land = bookend(HILLS, BOOKENDS[is_right], canvas, is_right)
    if is_right:
        height = canvas.height
        still = replace(canvas, phase=0)  # beside text, nothing should catch the eye
        _paint_beacon(sky, land[-1], 0.11 * height, 0.29 * height, 0.085 * height, still)
    return Scene(land, sky)


def _paint_beacon(
    tone: Numbers, summit: Peak, mast: float, carry: float, wavelength: float, canvas: Canvas
) -> None:
    """Paints a mast of that height, whose rings die out at `carry`. Lengths are px."""
    y = summit.top - mast
    columns = between(canvas.x, summit.x - carry, summit.x + carry)
    across, down = canvas.x[:, columns] - summit.x, canvas.y - y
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
    is_pole = (down > 0) & (down < 1.3 * height) & (np.abs(across) < 0.03 * height + 0.11 * down)
    is_mast: Numbers = is_pole | (np.hypot(across, down) < 0.15 * height)
    return is_mast


def lit(canvas: Canvas, stage: Stage) -> LitScene:
    """Sends rings across the whole sky, from the mast or else from the emblem."""
    random, room, mast = Random(canvas.seed), canvas.room, 0.22 * canvas.height
    x = stage.emblem.x if stage.emblem else stage.x + random.uniform(-0.2, 0.2) * stage.width
    land, summit = _hills(x, canvas, random)
    source = Source(x, stage.emblem.y if stage.emblem else summit.top - mast)
    wavelength = random.uniform(0.4, 0.54)

    def rings(x: Numbers, y: Numbers) -> Numbers:
        radius = np.hypot(offset(x, source.x, canvas), y - source.y) / room
        turn = (radius / wavelength - canvas.phase) % 1
        # Each ring has a sharp front, and trails away behind it.
        ring = turn**4 * smoothstep(1, 0.96, turn) * smoothstep(0, wavelength, radius)
        carry: Numbers = np.exp(radius * -0.36) * smoothstep(canvas.width / 2 / room, 1, radius)
        strength: Numbers = (0.85 * ring * carry) + 0.7 * np.exp(radius * -7)
        return strength

    sky = 0.75 * afterglow(source._replace(y=summit.top), canvas, core=0)
    sky += smooth(rings, canvas, step=2) * (1.1 - sky)
    if not stage.emblem:
        near = between(canvas.x, x - mast, x + mast)
        sky[:, near][_is_mast(canvas.x[:, near] - x, canvas.y - source.y, mast)] = 1
    return LitScene(turned_to(land, x, canvas), sky, source)


SCENERY = Scenery(strip, corner, lit, emblem_level=0.72, lights_emblem=True)
