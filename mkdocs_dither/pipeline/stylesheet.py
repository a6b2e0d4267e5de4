"""dither.css, which picks the image for a plate by the scheme, the picture and its size."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from mkdocs_dither.colour.schemes.scheme import Inks, PageColours, Rgb, Scheme, to_hex
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.surface import Still
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.recipe import SCANLINE_DIMMING


def stylesheet_context(
    plan: Plan, colours: PageColours, stills: list[Still], grains: dict[tuple[str, Rgb], str]
) -> dict[str, Any]:
    """Gathers what the templates use. `grains` are file names, by surface and ground."""
    surfaces: dict[str, dict[str, Any]] = {}
    for surface in dict.fromkeys(still.surface for still in stills):
        settings = surface.settings_from(plan.settings)
        surfaces[surface.name] = {
            "plate": surface.plate,
            "can_be_pinned": surface.can_be_pinned,
            "room": surface.room,
            "in_layer": surface.in_layer,
            "sheets": {size.when: surface.sheet(size, settings.dot_size) for size in surface.sizes},
            "dot_size": settings.dot_size,
            "scanlines": SCANLINE_DIMMING * settings.scanlines,
            "has_grain": bool(settings.grain),
        }
    schemes = sorted(colours.schemes, key=lambda each: each.is_conditional)  # later rules win
    backgrounds = (picture for picture in plan.pictures.values() if not picture.variant)
    return {
        "surfaces": surfaces,
        "schemes": schemes,
        # For each scheme. Only what the templates need, since all of this is hashed in every build.
        "stills": [
            [
                (each.surface.name, each.size.when, each.key, each.file, each.colouring)
                for each in stills
                if each.scheme is scheme
            ]
            for scheme in schemes
        ],
        "grains": grains,
        "fields": {picture.name: field_named(picture.entry.field) for picture in backgrounds},
        "style_parts": sorted(plan.style_parts),
        "hue": plan.settings.hue,
        "theme": colours.theme,
        "column_is_stock": colours.column_is_stock,
        "calm": plan.settings.contrast != "none",
        "moving": bool(plan.moving),
        "pausable": bool(plan.settings.interval or plan.moving),
    }


def render_stylesheet(context: dict[str, Any]) -> bytes:
    """Renders it without comments or indents. Minifiers drop spaces that nested rules need."""
    css = re.sub(r"/\*.*?\*/", "", _template().render(context), flags=re.DOTALL)
    return " ".join(css.split()).encode()


def _lit_inks(scheme: Scheme, hue: float) -> Inks:
    """Gives the inks that glow on the page's own ground."""
    from mkdocs_dither.colour.inks.sky import sky_of

    return sky_of(scheme, hue, "day").inks


@cache  # `serve` and `preview` render it again and again
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parents[1])
    environment = Environment(loader=loader, undefined=StrictUndefined)
    environment.filters["hex"] = to_hex
    environment.filters["lit_inks"] = _lit_inks
    return environment.get_template("layouts/layer/dither.css.jinja")
