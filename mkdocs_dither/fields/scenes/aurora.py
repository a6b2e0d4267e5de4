"""Curtains of light over a low range of mountains."""

from dataclasses import replace
from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenes.curtain import Curtain, hang
from mkdocs_dither.fields.scenes.land import Mound, Row, Terrain, bookend, rows_of
from mkdocs_dither.fields.scenes.peak import ROCK
from mkdocs_dither.fields.scenes.scene import Scene, clear_sky
from mkdocs_dither.fields.scenes.stage import Stage

# Mountains, needles and broad volcanoes. The seed picks one.
RANGES = (
    Terrain(ROCK, slope=3.1, grouping=0.5),
    Terrain(replace(ROCK, hollow=1.9, crags=1.15), slope=2.3, grouping=0.85),
    Terrain(replace(ROCK, hollow=2.1, hook=0.1, crags=0.7), slope=4.2, lean=1.2, grouping=0.3),
)
ROWS = (Row(0.96, 0.48, 0.62, 0.44, 0.7), Row(1.1, 0.54, 1.2, 0.56, 1.04))
BOOKENDS = (
    (Mound(384, 90, 30, 0.34, 0.48), Mound(164, 56, 0, 0.54, 0.98)),
    (Mound(400, 126, 20, 0.34, 0.48), Mound(188, 74, 0, 0.56, 1.0)),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random, sky = Random(canvas.seed), clear_sky(canvas)
    side = random.choice((-1, 1))
    bright = Curtain(
        level=random.uniform(0.36, 0.4),
        swing=random.uniform(0.11, 0.14),
        wavelength=random.uniform(3.6, 5.5),
        summit=side * random.uniform(0, 0.8),
        rays=0.36,
        strength=0.66,
        seed=random.getrandbits(30),
    )
    # A fainter one winds the other way, and crosses it.
    faint = bright._replace(
        summit=bright.summit + 0.42 * bright.wavelength,
        level=bright.level + 0.02,
        rays=0.24,
        strength=0.38,
        seed=random.getrandbits(30),
    )
    for curtain in (faint, bright):
        hang(sky, curtain, canvas)
    terrain = replace(RANGES[canvas.seed % len(RANGES)], side=side)
    return Scene(rows_of(terrain, ROWS, canvas, random), sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """The range alone. So small a curtain would pass for a smear, and a moon for a button."""
    random = Random(f"{canvas.seed} {is_right}")
    form = replace(RANGES[canvas.seed % len(RANGES)].form, hollow=1.7)
    return Scene(bookend(form, BOOKENDS[is_right], canvas, random), clear_sky(canvas))
