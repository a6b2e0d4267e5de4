"""A field in miniature: what the chosen layout shows of it, in coarser dots."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache

from mkdocs_dither.colour.schemes.scheme import Mode, Scheme, is_dark, to_hex
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.render.dots import render_dots
from mkdocs_dither.render.encode import encode_dots

DOT_SIZES = {"window": 6, "strip": 2, "sky": 2}  # about a device pixel of a tile, on a dense screen


def draw_thumbnails(
    builder: Builder, schemes: Sequence[Scheme], has_hero: bool
) -> dict[Mode, dict[str, str]]:
    """For each mode, a data URL and the colour that it lies on."""
    (picture,) = Plan(builder.project).pictures.values()
    settings = picture.settings
    surfaces = LAYOUTS[settings.layout]
    surface = surfaces[0] if surfaces and not has_hero else surface_of(View("tall"))
    sheet = surface.sheet(surface.sizes[0], DOT_SIZES[surface.composition])
    solve, thumbnails = cache(render_dots), {}
    for scheme in schemes:
        colouring = surface.colouring(scheme, settings.hue, "none")  # at full strength
        recipe = picture.recipe(
            surface.layout,
            surface.composition,
            not is_dark(colouring.ground),
            has_emblem=not surface.room,
        )
        image = b64encode(encode_dots(solve(recipe, sheet), colouring.lifted)).decode()
        thumbnails[scheme.mode] = {
            "image": f"data:image/webp;base64,{image}",
            "ground": to_hex(colouring.ground),
        }
    return thumbnails
