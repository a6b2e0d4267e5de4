"""The wallpaper's two images: one for a wide window, and one for a tall one."""

from dataclasses import dataclass
from math import ceil

from mkdocs_dither.layouts.wallpaper.palette import Palette
from mkdocs_dither.recipe import Sheet
from mkdocs_dither.schemes.scheme import Scheme

# CSS pixels that a sheet covers at its own dot size. Larger windows get larger dots.
LANDSCAPE, PORTRAIT = (1920, 1080), (480, 960)


@dataclass(frozen=True)
class Still:
    """One picture in one scheme's inks."""

    key: str  # the picture's
    scheme: Scheme
    palette: Palette
    landscape: str  # file names
    portrait: str


def sheets(dot_size: int) -> list[Sheet]:
    return [
        Sheet(ceil(width / dot_size), ceil(height / dot_size), dot_size)
        for width, height in (LANDSCAPE, PORTRAIT)
    ]
