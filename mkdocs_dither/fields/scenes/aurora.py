"""Curtains of light over a low range of mountains."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenes.curtain import Curtain, hang
from mkdocs_dither.fields.scenes.disc import paint_crescent
from mkdocs_dither.fields.scenes.land import Mound, Row, Terrain, bookend, rows_of
from mkdocs_dither.fields.scenes.peak import ROCK
from mkdocs_dither.fields.scenes.scene import Scene, clear_sky
from mkdocs_dither.fields.scenes.stage import HEADROOM, Stage

# Mountains, needles and broad volcanoes. The seed picks one.
RANGES = (
    Terrain(ROCK, slope=3.1, grouping=0.5),
    Terrain(replace(ROCK, hollow=1.9, crags=1.15), slope=2.3, grouping=0.85),
    Terrain(replace(ROCK, hollow=2.1, hook=0.1, crags=0.7), slope=4.2, lean=1.2, grouping=0.3),
)
ROWS = (Row(0.96, 0.44, 0.6, 0.36, 0.64), Row(1.1, 0.52, 1.25, 0.54, 1.08))
BOOKENDS = (
    (Mound(392, 156, 90, 0.30, 0.50), Mound(178, 108, 8, 0.50, 1.0)),
    (
        Mound(394, 160, 110, 0.30, 0.50),
        Mound(104, 58, 6, 0.30, 0.46),
        Mound(186, 118, 40, 0.54, 1.05),
    ),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    random = Random(canvas.seed)
    side = random.choice((-1, 1))
    terrain = replace(RANGES[canvas.seed % len(RANGES)], side=side)
    sky = clear_sky(canvas)
    for curtain in _curtains(side, stage, canvas, random):
        hang(sky, curtain, HEADROOM * canvas.height, canvas)
    return Scene(rows_of(terrain, ROWS, canvas, random), sky)


def _curtains(side: int, stage: Stage, canvas: Canvas, random: Random) -> Iterator[Curtain]:
    """The finest hangs in the middle, or beside an emblem, and fainter ones follow it round."""
    width, height = canvas.width, canvas.height
    count = max(round(width / height / random.uniform(3, 4.6)), 1)
    span = width / count
    wavelength, pleat = height * random.uniform(1.15, 1.7), height * random.uniform(0.24, 0.4)
    climb = random.uniform(0.1, 0.42)  # of the height; the less it climbs, the more it arches
    for place in range(count):
        middle = (stage.x + span * (place + (0.5 if stage.emblem else 0))) % width
        size = 1 if place == 0 else random.uniform(0.66, 0.82)
        reach = 0.6 * span * size if count > 1 else 0.45 * span
        yield Curtain(
            far=(middle - side * reach, height * 0.66),
            near=(middle + side * reach, height * (0.66 - climb * size)),
            arch=height * (0.26 - 0.45 * climb) * size,
            waves=2 * reach / wavelength / size,
            swing=height * random.uniform(0.08, 0.105) * size,
            rays=height * 0.46 * size,
            pleat=pleat,
            strength=size,
            seed=random.getrandbits(30),
        )


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """The range under a new moon. So small a curtain would pass for a printing fault."""
    random, sky = Random(f"{canvas.seed} {is_right}"), clear_sky(canvas)
    if is_right:
        x, y = canvas.width * random.uniform(0.26, 0.3), canvas.height * random.uniform(0.46, 0.5)
        paint_crescent(sky, x, y, 0.075 * canvas.height, canvas)
    form = RANGES[canvas.seed % len(RANGES)].form
    return Scene(bookend(form, BOOKENDS[is_right], canvas, random), sky)
