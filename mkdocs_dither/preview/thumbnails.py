"""A field in miniature: the site's composition in coarser dots, at full strength."""

from base64 import b64encode
from collections.abc import Mapping

from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.project import Project
from mkdocs_dither.engine.dots import render_dots
from mkdocs_dither.engine.encode import encode_dots
from mkdocs_dither.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.schemes.scheme import Mode, Scheme

DOT_SIZE = 6  # 320x180 dots: a tile's width in device pixels on a dense screen


def draw_thumbnails(project: Project, schemes: Mapping[Mode, Scheme]) -> dict[Mode, str]:
    """A data URL for each mode."""
    (picture,) = Plan(project).pictures.values()
    dots = render_dots(picture.recipe("wallpaper"), WALLPAPER.sheet(WALLPAPER.sizes[0], DOT_SIZE))
    return {
        mode: f"data:image/webp;base64,{b64encode(encode_dots(dots, inks)).decode()}"
        for mode, scheme in schemes.items()
        for inks in [rotate_hue(scheme_inks(scheme), picture.settings.hue)]
    }
