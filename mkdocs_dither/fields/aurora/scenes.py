"""The aurora's light, in a strip and across a lit sky."""

from math import tau

import numpy as np

from mkdocs_dither.fields.aurora.curtains import curtains
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.emblem import clearing
from mkdocs_dither.fields.shared.land import Sky, Source, blank
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage
from mkdocs_dither.maths import Numbers, smoothstep


def strip(canvas: Canvas, stage: Stage) -> Sky:
    tone = blank(canvas) if canvas.on_paper else _airglow(canvas)
    if stage.emblem:
        tone *= clearing(stage.emblem, canvas)
    return Sky(tone)


def _airglow(canvas: Canvas) -> Numbers:
    """Gives a glow fainter than the land's haze, with swells that drift along the horizon."""
    waves = max(round(canvas.width / canvas.height / 6), 1)
    turn = tau * waves * (canvas.x / canvas.width - 0.5)
    swell = 0.5 + 0.5 * np.cos(turn + tau * canvas.phase)
    # It lies in the passes between the peaks. Higher up, its thin edge would read as noise.
    rise = smoothstep(HEADROOM, 0.85, canvas.y / canvas.height - 0.2 * (1 - swell))
    glow: Numbers = (0.07 + 0.2 * swell) * rise * rise
    return glow


def lit(canvas: Canvas, stage: Stage) -> Sky:
    return Sky(curtains(canvas), Source(stage.x, 0, strength=0.72))


SCENERY = Scenery(strip, lit, emblem_level=0.68, has_subject=False)
