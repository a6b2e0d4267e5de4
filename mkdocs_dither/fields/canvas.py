"""What a field is given, and what it returns."""

from dataclasses import dataclass
from math import sqrt
from typing import TypeAlias

from numpy.typing import ArrayLike

from mkdocs_dither.maths import Floats
from mkdocs_dither.recipe import Composition, LandName

# The chance, 0 to 1, that a dot takes the rim, the body or the haze ink. Earlier inks win.
Bands: TypeAlias = tuple[ArrayLike, ArrayLike, ArrayLike]


@dataclass(frozen=True, eq=False, kw_only=True)
class Canvas:
    """Where and when a field is asked for its bands. Lengths are CSS pixels from the top left."""

    x: Floats  # one row, ascending; it broadcasts against `y`
    y: Floats  # one column, ascending
    width: float
    height: float
    seed: int = 0
    phase: float = 0.0  # 0 to 1 round a loop of motion; the still is at 0
    text: str = ""
    font: str = ""  # an absolute path, or empty
    mask: str = ""  # an absolute path, or empty
    image: str = ""  # an absolute path, or empty
    on_paper: bool = False  # the inks are darker than the ground
    composition: Composition = "window"
    room: float = 0  # of a `sky`: the height at its foot that no words cover
    is_backlit: bool = False  # of a `sky`: a screenshot stands in its middle, before the light
    land: LandName = "auto"  # what a built-in field stands on; `auto` is its own

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def scale(self) -> float:
        """Gives what to multiply a length by, if it was chosen for 1920x1080."""
        return min(max(sqrt(self.width * self.height / (1920 * 1080)), 0.5), 2.0)
