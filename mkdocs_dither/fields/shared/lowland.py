"""Quiet land, for the scenes whose subject is in the sky."""

from random import Random

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Row, Terrain, rows_of
from mkdocs_dither.fields.shared.peak import Form, Peak

ROWS = (Row(0.94, 0.27, 0.7, 0.36, 0.58), Row(1.1, 0.36, 1.0, 0.56, 1.0))


def lowland(form: Form, slope: float, canvas: Canvas, random: Random) -> list[Peak]:
    terrain = Terrain(
        form,
        slope=slope * random.uniform(0.85, 1.2),
        lean=random.uniform(1, 1.4),
        side=random.choice((-1, 1)),
        grouping=random.uniform(0, 0.5),
    )
    return rows_of(terrain, ROWS, canvas, random)
