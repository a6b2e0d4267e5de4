"""A field in miniature: the site's composition in coarser dots, at full strength."""

from base64 import b64encode

from mkdocs_dither.colour.inks import scheme_inks, turn
from mkdocs_dither.colour.scheme import Mode
from mkdocs_dither.engine.dots import render_dots
from mkdocs_dither.engine.encode import encode_dots
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.preview.project import Project
from mkdocs_dither.site.images import sheets
from mkdocs_dither.site.plan import Plan

DOT_SIZE = 6  # 320x180 dots: a tile's width in device pixels on a dense screen


def draw_thumbnails(project: Project, settings: Settings) -> dict[Mode, str]:
    """A data URL for each mode."""
    (picture,) = Plan(settings, project.name).pictures.values()
    landscape, _ = sheets(DOT_SIZE)
    inks = [turn(scheme_inks(scheme), picture.hue) for scheme in project.schemes.values()]
    images = encode_dots(render_dots(picture.recipe, landscape), inks)
    return {
        mode: f"data:image/webp;base64,{b64encode(image).decode()}"
        for mode, image in zip(project.schemes, images, strict=True)
    }
