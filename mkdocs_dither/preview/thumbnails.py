"""Draws a field in miniature: what the chosen layout shows of it, in coarser dots."""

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
    """Returns the style of each mode's half of a tile."""
    (picture,) = Plan(builder.project).pictures.values()
    settings = picture.settings
    surfaces = LAYOUTS[settings.layout]
    sky = surface_of(View("tall", settings.hero.sky if settings.hero else "auto"))
    surface = surfaces[0] if surfaces and not has_hero else sky
    sheet = surface.sheet(surface.sizes[0], DOT_SIZES[surface.composition])
    solve, thumbnails = cache(render_dots), {}
    for scheme in schemes:
        colouring = surface.colouring(scheme, settings.hue, "none")  # at full strength
        on_paper = not is_dark(colouring.ground)
        recipe = picture.recipe(surface.layout, surface.composition, on_paper, surface.has_emblem)
        image = b64encode(encode_dots(solve(recipe, sheet), colouring.lifted)).decode()
        style = (
            f"--ground: {to_hex(colouring.ground)}; --image: url(data:image/webp;base64,{image})"
        )
        thumbnails[scheme.mode] = {"style": style, "composition": surface.composition}
    return thumbnails
