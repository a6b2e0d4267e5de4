"""A field in miniature: the site's composition in coarser dots, at full strength."""

from base64 import b64encode

from mkdocs_dither.build.images import sheets
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.engine.dots import render_dots
from mkdocs_dither.engine.encode import encode_dots
from mkdocs_dither.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.preview.project import Project
from mkdocs_dither.schemes.scheme import Mode

DOT_SIZE = 6  # 320x180 dots: a tile's width in device pixels on a dense screen


def draw_thumbnails(project: Project, settings: Settings) -> dict[Mode, str]:
    """A data URL for each mode."""
    (picture,) = Plan(settings, project.name).pictures.values()
    landscape, _ = sheets(DOT_SIZE)
    inks = [rotate_hue(scheme_inks(scheme), picture.hue) for scheme in project.schemes.values()]
    images = encode_dots(render_dots(picture.recipe, landscape), inks)
    return {
        mode: f"data:image/webp;base64,{b64encode(image).decode()}"
        for mode, image in zip(project.schemes, images, strict=True)
    }
