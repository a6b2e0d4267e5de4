"""dither.css, which picks the image for a scheme, a picture and an orientation."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from mkdocs_dither.build.plan import Plan
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.wallpaper.palette import GLOW_OPACITY
from mkdocs_dither.layouts.wallpaper.sheets import Still, sheets
from mkdocs_dither.recipe import SCANLINE_DIMMING
from mkdocs_dither.schemes.scheme import Reading, Rgb, to_hex


def stylesheet_context(
    plan: Plan, reading: Reading, stills: list[Still], grains: dict[Rgb, str]
) -> dict[str, Any]:
    """All that the templates use. `grains` are file names, by the ground that each is for."""
    settings = plan.settings
    backgrounds = (picture for picture in plan.pictures.values() if not picture.variant)
    return {
        "schemes": sorted(reading.schemes, key=lambda s: s.is_conditional),  # later rules win
        "stills": stills,
        "grains": grains,
        "sheets": sheets(settings.dot_size),
        "fields": {picture.name: field_named(picture.entry.field) for picture in backgrounds},
        "theme": reading.theme,
        "column_is_stock": reading.column_is_stock,
        "calm": settings.contrast != "none",
        "glow_alpha": f"{round(255 * GLOW_OPACITY):02x}",
        "dot_size": settings.dot_size,
        "scanlines": SCANLINE_DIMMING * settings.scanlines,
        "hero": plan.has_hero,
        "moving": bool(plan.moving),
        "pausable": bool(settings.interval or plan.moving),
    }


def render_stylesheet(context: dict[str, Any]) -> bytes:
    from rcssmin import cssmin

    minified: str = cssmin(_template().render(context))
    return minified.encode()


@cache  # `serve` and `preview` render it again and again
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parents[1])
    environment = Environment(loader=loader, undefined=StrictUndefined)
    environment.filters["hex"] = to_hex
    return environment.get_template("layouts/layer/dither.css.jinja")
