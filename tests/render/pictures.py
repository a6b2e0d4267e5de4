"""What the tests of the engine and the fields share."""

from io import BytesIO

import numpy as np
from PIL import Image

from mkdocs_dither.fields.catalog import BUILT_IN, SELF_CONTAINED
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import BODY, HAZE, RIM, solve_bands

LANDSCAPE, PORTRAIT = SHEETS = Sheet(960, 540), Sheet(240, 480)
INKS = ((56, 189, 248), (192, 132, 252), (70, 15, 85))
# Each field on each land that the seed may give it.
PLACES = [(name, land) for name in SELF_CONTAINED for land in BUILT_IN[name].lands or ["auto"]]


def tone(recipe, sheet, phase=0.0, grid=None):
    rim, body, haze = solve_bands(recipe, sheet, phase, grid)
    return rim + 2 / 3 * body + haze / 3


def decode(data):
    with Image.open(BytesIO(data)) as image:
        return np.asarray(image.convert("RGBA"))


def least_overlap(dots, others):
    """Of the dots that either gives an ink, the share that both do, for the ink that fares worst.

    Most dots are bare ground, so the share of all dots that agree would hide a missing band.
    An ink that both lack counts as 0.
    """
    pairs = ((dots == ink, others == ink) for ink in (RIM, BODY, HAZE))
    return min((one & other).sum() / max((one | other).sum(), 1) for one, other in pairs)


def own_field(folder, body, **options):
    """A recipe for a user's function with this one-line body, and no stars or vignette."""
    path = folder / "art.py"
    path.write_text(f"import numpy as np\n\ndef art(canvas):\n    {body}\n")
    return Recipe(f"{path}:art", **{"stars": 0, "vignette": 0, **options})
