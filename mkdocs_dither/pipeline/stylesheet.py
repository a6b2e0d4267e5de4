"""dither.css, which picks the image for a plate by the scheme, the picture and its size."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from mkdocs_dither.colour.scheme import Inks, PageColours, Rgb, Scheme, to_hex
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.surface import Colouring, Still
from mkdocs_dither.pipeline.emblem import Logo
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.recipe import SCANLINE_DIMMING


class ImageRule(NamedTuple):
    """What the templates need of a still. It is no more, since it is hashed in every build."""

    key: str  # the picture's
    file: str
    colouring: Colouring
    logo: Logo | None
    is_first: bool  # of those on its surface

    @property
    def is_variant(self) -> bool:
        return "." in self.key


def stylesheet_context(
    plan: Plan,
    colours: PageColours,
    stills: list[Still],
    grains: dict[tuple[str, Rgb], str],
    logos: dict[str, Logo],
) -> dict[str, Any]:
    """Gathers what the templates use.

    `grains` are file names, by surface and ground. `logos` go by the file of the still under each.
    """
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
            "has_logo": any(each.file in logos for each in stills if each.surface is surface),
        }
    schemes = sorted(colours.schemes, key=lambda each: each.is_conditional)  # later rules win
    backgrounds = (picture for picture in plan.pictures.values() if not picture.variant)
    return {
        "surfaces": surfaces,
        "schemes": schemes,
        "images": [_images_of(scheme, stills, logos) for scheme in schemes],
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


def _images_of(
    scheme: Scheme, stills: list[Still], logos: dict[str, Logo]
) -> dict[tuple[str, str], list[ImageRule]]:
    """Groups a scheme's stills by their surface's name, and by when their size shows."""
    groups: dict[tuple[str, str], list[ImageRule]] = {}
    for still in stills:
        if still.scheme is scheme:
            group = groups.setdefault((still.surface.name, still.size.when), [])
            logo = logos.get(still.file)
            group.append(ImageRule(still.key, still.file, still.colouring, logo, not group))
    return groups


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
