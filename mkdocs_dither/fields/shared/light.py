"""The light of a hero, a panel or a card: its source, its glow, and land that answers it.

These pictures are drawn on the canvas of a strip, which holds the land. The sky runs on above it,
where y is negative. At night a tone is brightness. On paper it is depth of ink, so there the glow
is a wash, and the faces that turn from the light are the strong ones.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.peak import FLOOR, Peak, faces_of, paint
from mkdocs_dither.fields.shared.stage import offset
from mkdocs_dither.maths import Numbers, between, enlarge, lattice, smoothstep

SMOOTH_STEP = 5  # px between the points at which a glow is solved
BRIGHTEST_FACE = 0.8  # a tone short of the source's, so that the two never merge
BACKLIGHT = 0.19  # of the width, either way from the middle
RIM_WIDTH = 1.6  # px of a crest that catch the light


class Source(NamedTuple):
    """Where the light comes from. Lengths are px."""

    x: float
    y: float
    strength: float = 1.0  # on the land; 1 is a sun


class LitScene(NamedTuple):
    """A sky's tone at every point of the canvas, and the land before it, far to near."""

    land: Sequence[Peak]
    sky: Numbers
    source: Source


def strip_under(canvas: Canvas) -> Canvas:
    """Measures the same points from the land's top. A tall room gets more sky than land."""
    height = min(0.8 * canvas.room, 112 + 0.2 * canvas.room)
    return replace(canvas, y=canvas.y - np.float32(canvas.height - height), height=height)


def fade_to_top(canvas: Canvas) -> Numbers:
    """Gives what to multiply a sky by, so that a hero taller than its picture shows no edge."""
    return smoothstep(0, 0.62 * max(canvas.height - canvas.room, 1), canvas.y)


def smooth(
    tone_at: Callable[[Numbers, Numbers], Numbers], canvas: Canvas, step: float = SMOOTH_STEP
) -> Numbers:
    """Gives a tone with no sharp edge, from a row and a column of points `step` px apart."""
    x, y = lattice(0, canvas.width, step), lattice(canvas.y[0, 0] - step, canvas.height, step)
    coarse = np.broadcast_to(tone_at(x[None, :], y[:, None]), (1, y.size, x.size))
    fine: Numbers = enlarge(coarse, x, y, canvas.x, canvas.y)[0]
    return fine


def afterglow(source: Source, canvas: Canvas, core: float = 1.0) -> Numbers:
    """Gives the sky round a low source, with the share `core` of a sun's bright heart."""
    # A screenshot hides the heart of the glow, so more of it must reach out round the sides.
    reach, core = (1.4 * canvas.room, 0.62) if canvas.is_backlit else (0.86 * canvas.room, core)
    # A narrow picture would show only the heart of a wide one's glow.
    squeeze = float(np.interp(canvas.width / canvas.room, (3.5, 9), (0.42, 0.26)))

    def tone_at(x: Numbers, y: Numbers) -> Numbers:
        up = (source.y - y).clip(0, None) / reach
        away = np.hypot(_across(x, source, canvas) * (squeeze / reach), up)
        glow: Numbers = 0.5 * core * np.exp(away * -5) + 0.58 * np.exp(away * -1.55)
        glow += 0.17 * np.exp(up * -1.7)
        return as_wash(glow) if canvas.on_paper else glow - 0.02

    return smooth(tone_at, canvas)


def _across(x: Numbers, source: Source, canvas: Canvas) -> Numbers:
    """Gives the px from the light to each x. Behind a screenshot, the light is as wide as that."""
    if canvas.is_backlit:
        return (np.abs(x - canvas.width / 2) - BACKLIGHT * canvas.width).clip(0, None)
    distance: Numbers = np.abs(offset(x, source.x, canvas))
    return distance


def as_wash(glow: Numbers) -> Numbers:
    """Turns a night's glow into one for paper, which must stay paler than the land."""
    wash: Numbers = 0.28 * smoothstep(0.1, 0.75, glow)
    return wash


def skyline_of(land: Sequence[Peak], x: Numbers, canvas: Canvas) -> Numbers:
    """Gives the y at which the land meets the sky."""
    line = np.full_like(x, min(canvas.height, *(peak.foot for peak in land)))
    for peak in land:
        np.minimum(line, peak.skyline(peak.x + offset(x, peak.x, canvas)), out=line)
    return line


def lit(scene: LitScene, canvas: Canvas) -> Numbers:
    """Gives the scene's tone: its sky, with the land painted into it."""
    tone, source = scene.sky, scene.source
    nearness = np.exp(_across(canvas.x, source, canvas) * (-0.42 / canvas.room))
    light = source.strength * (0.5 + 0.85 * nearness)
    horizon = min((peak.foot for peak in scene.land), default=canvas.height)
    plain = between(canvas.y, horizon, canvas.height)
    tone[plain] = FLOOR if canvas.on_paper else _air(horizon, 1, canvas) * light
    if not canvas.on_paper:
        tone[plain] *= np.exp((horizon - canvas.y[plain]) * (3 / canvas.height))
    for peak in scene.land:
        for shift in (-canvas.width, 0, canvas.width):
            if canvas.on_paper:
                paint(tone, replace(peak, x=peak.x + shift, lift=0.4 * peak.lift + 0.05), canvas)
            else:
                _paint_at_night(tone, replace(peak, x=peak.x + shift), light, canvas)
    return tone


def turned_to(land: Sequence[Peak], x: float, canvas: Canvas) -> list[Peak]:
    """Turns each lit face toward a source at `x`."""
    toward = [1 if offset(np.array(x), peak.x, canvas) > 0 else -1 for peak in land]
    sign = -1 if canvas.on_paper else 1
    return [replace(peak, side=sign * side) for peak, side in zip(land, toward, strict=True)]


def _air(foot: float, down: Numbers | float, canvas: Canvas) -> Numbers | float:
    """Gives the lit air before far land. It is thickest at the foot, to part the rows."""
    distance = max(1.1 - foot / canvas.height, 0)  # 0 in the foreground, up to about 0.6
    return 0.02 + distance * (0.16 + 0.3 * down**2)


def _paint_at_night(tone: Numbers, peak: Peak, light: Numbers, canvas: Canvas) -> None:
    """Paints a peak. `light` is how strongly the source shines on each column."""
    if not (faces := faces_of(peak, canvas)):
        return
    light = light[:, faces.where[1]]
    face = np.where(
        faces.is_strong, 1.12 * faces.shade + 0.17 * (1 - faces.down), 0.5 * faces.shade
    )
    face += _air(peak.foot, faces.down, canvas)
    face *= light
    face.clip(0, BRIGHTEST_FACE, out=face)
    on_crest = faces.below < RIM_WIDTH / peak.height
    np.maximum(face, 0.8 * light * (1 - faces.down) ** 0.5, out=face, where=on_crest)
    np.copyto(tone[faces.where], face, where=faces.below > 0)
