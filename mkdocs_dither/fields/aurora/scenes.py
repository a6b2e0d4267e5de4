"""Curtains of light over a low range of mountains."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.compose import Scenery
from mkdocs_dither.fields.shared.curtain import Curtain, hang
from mkdocs_dither.fields.shared.land import Mound, Row, Terrain, bookend, rows_of
from mkdocs_dither.fields.shared.peak import ROCK
from mkdocs_dither.fields.shared.scene import Scene, clear_sky
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage

# Mountains, needles and broad volcanoes. The seed picks one.
RANGES = (
    Terrain(ROCK, slope=3.1, grouping=0.5),
    Terrain(replace(ROCK, hollow=1.9, crags=1.15), slope=2.3, grouping=0.85),
    Terrain(replace(ROCK, hollow=2.1, hook=0.1, crags=0.7), slope=4.2, lean=1.2, grouping=0.3),
)
ROWS = (Row(0.98, 0.4, 0.62, 0.44, 0.7), Row(1.1, 0.46, 1.2, 0.56, 1.0))
ROWS_ON_PAPER = (
    Row(0.8, 0.52, 0.6, 0.4, 0.6),
    Row(0.98, 0.52, 0.8, 0.48, 0.8),
    Row(1.1, 0.5, 1.1, 0.56, 1.04),
)
BOOKENDS = (
    (Mound(384, 90, 30, 0.34, 0.48), Mound(164, 56, 0, 0.54, 0.98)),
    (Mound(400, 126, 20, 0.34, 0.48), Mound(188, 74, 0, 0.56, 1.0)),
)


def strip(canvas: Canvas, stage: Stage) -> Scene:
    """On paper, anything drawn in the sky reads as a fault, so a taller range stands alone."""
    random, sky = Random(canvas.seed), clear_sky(canvas)
    side = random.choice((-1, 1))
    terrain = replace(RANGES[canvas.seed % len(RANGES)], side=side)
    land = rows_of(terrain, ROWS_ON_PAPER if canvas.on_paper else ROWS, canvas, random)
    if not canvas.on_paper:
        for curtain in _curtains(side, stage, canvas, random):
            hang(sky, curtain, HEADROOM * canvas.height, canvas)
    return Scene(land, sky)


def corner(canvas: Canvas, is_right: bool) -> Scene:
    """The range alone. So small a curtain would pass for a smear, and a moon for a button."""
    random = Random(f"{canvas.seed} {is_right}")
    form = replace(RANGES[canvas.seed % len(RANGES)].form, hollow=1.7)
    return Scene(bookend(form, BOOKENDS[is_right], canvas, random), clear_sky(canvas))


def _curtains(side: int, stage: Stage, canvas: Canvas, random: Random) -> Iterator[Curtain]:
    """The finest hangs in the middle, or beside an emblem, and fainter ones follow it round."""
    width, height = canvas.width, canvas.height
    count = max(round(width / height / random.uniform(3, 4.6)), 1)
    span = width / count
    wavelength, pleat = height * random.uniform(1.5, 2.2), height * random.uniform(0.24, 0.4)
    climb = random.uniform(0.1, 0.3)  # of the height; the less it climbs, the more it arches
    for place in range(count):
        middle = (stage.x + span * (place + (0.5 if stage.emblem else 0))) % width
        size = 1 if place == 0 else random.uniform(0.66, 0.82)
        reach = 0.6 * span * size if count > 1 else 0.45 * span
        yield Curtain(
            far=(middle - side * reach, height * 0.68),
            near=(middle + side * reach, height * (0.68 - climb * size)),
            arch=height * (0.2 - 0.45 * climb) * size,
            waves=2 * reach / wavelength / size,
            swing=height * random.uniform(0.06, 0.08) * size,
            rays=height * 0.46 * size,
            pleat=pleat,
            strength=1.1 * size,
            seed=random.getrandbits(30),
        )


SCENERY = Scenery(strip, corner, emblem_level=0.68, has_subject=False, parts_sky=True)
