"""Curtains of light over a low range of mountains."""

from collections.abc import Sequence
from dataclasses import replace
from math import tau
from random import Random

import numpy as np

from mkdocs_dither.fields.aurora.curtains import curtains
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.emblem import clearing
from mkdocs_dither.fields.shared.land import Mound, Row, Terrain, bookend, rows_of
from mkdocs_dither.fields.shared.light import (
    LitScene,
    Source,
    turned_to,
)
from mkdocs_dither.fields.shared.peak import ROCK, Peak
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage
from mkdocs_dither.maths import Numbers, smoothstep

# Mountains, needles and broad volcanoes. The seed picks one.
RANGES = (
    Terrain(ROCK, slope=3.1, grouping=0.5),
    Terrain(replace(ROCK, hollow=1.9, crags=1.15), slope=2.3, grouping=0.85),
    Terrain(replace(ROCK, hollow=2.1, hook=0.1, crags=0.7), slope=4.2, lean=1.2, grouping=0.3),
)
FOOTHILLS = (Row(0.95, 0.6, 0.62, 0.44, 0.7), Row(1.1, 0.54, 1.2, 0.56, 1.0))  # under curtains
PEAKS = (Row(0.86, 0.72, 0.5, 0.42, 0.66), Row(1.1, 0.66, 0.8, 0.56, 1.04))  # under them by day
ROWS = (
    Row(0.8, 0.52, 0.6, 0.4, 0.6),
    Row(0.98, 0.52, 0.8, 0.48, 0.8),
    Row(1.1, 0.5, 1.1, 0.56, 1.04),
)
BOOKENDS = (
    (Mound(384, 90, 30, 0.34, 0.48), Mound(164, 56, 0, 0.54, 0.98)),
    (Mound(400, 126, 20, 0.34, 0.48), Mound(188, 74, 0, 0.56, 1.0)),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    """Draws the range, under a faint glow at night. So low a curtain would read as noise."""
    sky = clear_sky(canvas) if canvas.on_paper else _airglow(canvas)
    if stage.emblem:
        sky *= clearing(stage.emblem, canvas)
    return Scene(_range(ROWS, canvas), sky)


def _range(rows: Sequence[Row], canvas: Canvas) -> list[Peak]:
    random = Random(canvas.seed)
    terrain = replace(RANGES[canvas.seed % len(RANGES)], side=random.choice((-1, 1)))
    return rows_of(terrain, rows, canvas, random)


def _airglow(canvas: Canvas) -> Numbers:
    """Gives a glow fainter than the land's haze, with swells that drift along the horizon."""
    waves = max(round(canvas.width / canvas.height / 6), 1)
    turn = tau * waves * (canvas.x / canvas.width - 0.5)
    swell = 0.5 + 0.5 * np.cos(turn + tau * canvas.phase)
    # It lies in the passes between the peaks. Higher up, its thin edge would read as noise.
    rise = smoothstep(HEADROOM, 0.85, canvas.y / canvas.height - 0.2 * (1 - swell))
    glow: Numbers = (0.07 + 0.2 * swell) * rise * rise
    return glow


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """Draws the range alone. So small a curtain would pass for a smear."""
    form = replace(RANGES[canvas.seed % len(RANGES)].form, hollow=1.7)
    return Scene(bookend(form, BOOKENDS[is_right], canvas, is_right), clear_sky(canvas))


def lit(canvas: Canvas, stage: Stage) -> LitScene:
    source = Source(stage.x, 0, strength=0.72)
    return LitScene(
        turned_to(_range(PEAKS if canvas.on_paper else FOOTHILLS, canvas), source.x, canvas),
        curtains(canvas),
        source,
    )


SCENERY = Scenery(strip, corner, lit, emblem_level=0.68, has_subject=False)
