"""Curtains of light over a low range of mountains."""

from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenes.curtain import Curtain, hang
from mkdocs_dither.fields.scenes.land import Mound, Row, Terrain, bookend, rows_of
from mkdocs_dither.fields.scenes.peak import ROCK
from mkdocs_dither.fields.scenes.scene import Scene, clear_sky
from mkdocs_dither.fields.scenes.stage import HEADROOM, Stage

ROWS = (Row(1.0, 0.40, 0.62, 0.34, 0.62), Row(1.1, 0.50, 1.5, 0.50, 1.05))
BOOKENDS = (
    (Mound(318, 112, 60, 0.30, 0.52), Mound(180, 68, 10, 0.50, 1.0)),
    (
        Mound(400, 150, 150, 0.26, 0.42),
        Mound(268, 128, 50, 0.36, 0.64),
        Mound(168, 80, 10, 0.54, 1.05),
    ),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random, width, height = Random(canvas.seed), canvas.width, canvas.height
    side = random.choice((-1, 1))
    terrain = Terrain(ROCK, random.uniform(2.6, 3.8), side=side, grouping=random.uniform(0.3, 0.8))
    sky = clear_sky(canvas)
    count = max(round(width / height / random.uniform(3.2, 4.6)), 1)
    waves, pleat = random.uniform(2.2, 3.2), height * random.uniform(0.04, 0.065)
    for place in range(count):
        middle = width * ((0.5 + (place + random.uniform(-0.06, 0.06)) / count) % 1)
        reach = side * width / count * random.uniform(0.6, 0.7)
        curtain = Curtain(
            far=(middle - reach, height * random.uniform(0.72, 0.8)),
            near=(middle + reach, height * random.uniform(0.34, 0.42)),
            waves=waves * random.uniform(0.85, 1.15),
            shift=random.random(),
            swing=height * random.uniform(0.09, 0.12),
            rays=height * 0.8,
            pleat=pleat,
            strength=random.uniform(0.85, 1),
            seed=random.getrandbits(30),
        )
        hang(sky, curtain, HEADROOM * height, canvas)
    return Scene(rows_of(terrain, ROWS, canvas, random), sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """The range alone: so small a curtain would pass for a smudge."""
    random = Random(f"{canvas.seed} {is_right}")
    return Scene(bookend(ROCK, BOOKENDS[is_right], canvas, random), clear_sky(canvas))
