"""The surfaces that each layout shows. A hero or a panel adds its land to any of them."""

from collections.abc import Mapping

from mkdocs_dither.config.options.settings import Layout
from mkdocs_dither.layouts.frame.surfaces import CLOSING, CORNERS
from mkdocs_dither.layouts.layer.surface import Surface
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER

LAYOUTS: Mapping[Layout, tuple[Surface, ...]] = {
    "frame": (CLOSING, CORNERS),
    "closing": (CLOSING,),
    "wallpaper": (WALLPAPER,),
    "none": (),
}
