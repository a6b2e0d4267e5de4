"""Curtains of light over a low range of mountains."""

from collections.abc import Iterator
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
    random = Random(canvas.seed)
    side = random.choice((-1, 1))
    terrain = Terrain(ROCK, random.uniform(2.6, 3.8), side=side, grouping=random.uniform(0.3, 0.8))
    sky = clear_sky(canvas)
    for curtain in _curtains(side, canvas, random):
        hang(sky, curtain, HEADROOM * canvas.height, canvas)
    return Scene(rows_of(terrain, ROWS, canvas, random), sky)


def _curtains(side: int, canvas: Canvas, random: Random) -> Iterator[Curtain]:
    """A bright curtain in the middle and more to either side, with faint far ones between."""
    width, height = canvas.width, canvas.height
    count = max(round(width / height / random.uniform(3.4, 5.4)), 1)
    waves = width / count / height / random.uniform(1.35, 1.9)
    pleat = height * random.uniform(0.05, 0.07)
    for place in range(count):
        middle = width * (0.5 + (place + random.uniform(-0.04, 0.04)) / count)
        reach = side * width / count * random.uniform(0.42, 0.47)
        bright = Curtain(
            far=(middle % width - reach, height * random.uniform(0.62, 0.68)),
            near=(middle % width + reach, height * random.uniform(0.26, 0.34)),
            waves=waves * random.uniform(0.9, 1.1),
            shift=random.random(),
            swing=height * random.uniform(0.08, 0.105),
            rays=height * 0.66,
            pleat=pleat,
            strength=1,
            seed=random.getrandbits(30),
        )
        yield bright
        beyond = (middle + reach * random.uniform(0.9, 1.05)) % width
        yield bright._replace(
            far=(beyond - 0.5 * reach, height * 0.64),
            near=(beyond + 0.5 * reach, height * 0.42),
            waves=0.6 * waves,
            shift=random.random(),
            swing=0.45 * bright.swing,
            rays=height * 0.3,
            pleat=pleat,
            strength=0.6,
        )


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """The range alone: so small a curtain would pass for a smudge."""
    random = Random(f"{canvas.seed} {is_right}")
    return Scene(bookend(ROCK, BOOKENDS[is_right], canvas, random), clear_sky(canvas))
