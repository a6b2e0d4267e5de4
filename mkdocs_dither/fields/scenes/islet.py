"""One whole little landscape, like a printer's tailpiece. It comes down to nothing at both ends."""

from random import Random
from typing import NamedTuple

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenes.peak import Form, Peak

LOW = 0.75  # of each knoll's height; any taller, and it draws the eye from the text beside it


class Knoll(NamedTuple):
    """Lengths are shares of the canvas's width, but `height` of its height."""

    toe: float  # where the pale flank meets the base
    summit: float
    heel: float  # where the strong flank does
    height: float
    pale: float  # the shade of each face
    strong: float
    lift: float = 0  # only the nearest has any


# Far to near. The seed picks one.
GROUPS = (
    (
        Knoll(0.30, 0.72, 0.99, 0.44, 0.42, 0.6),
        Knoll(0.05, 0.47, 0.88, 0.62, 0.54, 0.96),
        Knoll(0.01, 0.27, 0.62, 0.27, 0.62, 1.05, 0.05),
    ),
    (
        Knoll(0.01, 0.30, 0.62, 0.46, 0.42, 0.6),
        Knoll(0.12, 0.55, 0.94, 0.64, 0.54, 0.96),
        Knoll(0.38, 0.74, 0.99, 0.24, 0.62, 1.05, 0.05),
    ),
    (
        Knoll(0.01, 0.27, 0.56, 0.40, 0.42, 0.6),
        Knoll(0.42, 0.74, 0.99, 0.46, 0.42, 0.62),
        Knoll(0.06, 0.50, 0.92, 0.60, 0.58, 1.05, 0.03),
    ),
    (
        Knoll(0.16, 0.60, 0.99, 0.62, 0.46, 0.72),
        Knoll(0.01, 0.38, 0.80, 0.43, 0.60, 1.05, 0.04),
    ),
)


def islet_land(form: Form, canvas: Canvas, stature: float = 1) -> list[Peak]:
    """Far to near. `stature` multiplies the heights."""
    random, land = Random(f"islet {canvas.seed}"), []
    side = random.choice((-1, 1))
    for knoll in GROUPS[canvas.seed % len(GROUPS)]:
        summit = knoll.summit + random.uniform(-0.015, 0.015)
        land.append(
            Peak(
                x=canvas.width * (0.5 + side * (summit - 0.5)),
                top=canvas.height * (1 - knoll.height * LOW * stature * random.uniform(0.96, 1.04)),
                foot=canvas.height,
                pale_reach=canvas.width * (summit - knoll.toe),
                strong_reach=canvas.width * (knoll.heel - summit),
                side=side,
                pale=knoll.pale,
                strong=knoll.strong,
                form=form,
                seed=random.getrandbits(30),
                mist=0.35 if knoll.lift else 0.9,
                lift=knoll.lift,
            )
        )
    return land
