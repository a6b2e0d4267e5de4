"""What the tests of the engine and the fields share."""

from io import BytesIO

import numpy as np
from PIL import Image

from mkdocs_dither.recipe import Recipe, Sheet

LANDSCAPE, PORTRAIT = SHEETS = Sheet(960, 540), Sheet(240, 480)
INKS = ((56, 189, 248), (192, 132, 252), (70, 15, 85))


def decode(data):
    with Image.open(BytesIO(data)) as image:
        return np.asarray(image.convert("RGBA"))


def chances(bands):
    """The chance of the ground, rim, body and haze at each dot."""
    inked = np.minimum(np.cumsum(bands, axis=0, dtype=float), 1)
    return np.concatenate([1 - inked[-1:], np.diff(inked, axis=0, prepend=0)])


def own_field(folder, body, **options):
    """A recipe for a user's function with this one-line body, and no stars or vignette."""
    path = folder / "art.py"
    path.write_text(f"import numpy as np\n\ndef art(canvas):\n    {body}\n")
    return Recipe(f"{path}:art", **{"stars": 0, "vignette": 0, **options})
