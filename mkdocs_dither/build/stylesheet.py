"""dither.css, which picks the image for a scheme, a background and an orientation."""

from dataclasses import dataclass
from functools import cache as memoise
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.layouts.wallpaper.palette import GLOW_OPACITY, Palette
from mkdocs_dither.recipe import Framing, Sheet
from mkdocs_dither.schemes.scheme import Reading, Scheme, to_hex

STYLES = (Path(__file__).parent / "styles", Path(__file__).parents[1] / "themes")


@dataclass(frozen=True)
class Print:
    """One picture in one scheme's inks."""

    name: str
    tint: str
    palette: Palette
    landscape: str  # file names
    portrait: str


@dataclass(frozen=True)
class Edition:
    """All that one scheme shows."""

    scheme: Scheme
    grain: str  # a file name, or empty for no grain
    prints: list[Print]


@dataclass(frozen=True)
class Crop:
    name: str
    sheet: Sheet
    framing: Framing


def stylesheet(
    plan: Plan, reading: Reading, editions: list[Edition], crops: list[Crop], cache: Cache
) -> bytes:
    settings = plan.settings
    context = {
        # Later rules win, so the catch-all scheme goes first.
        "editions": sorted(editions, key=_is_conditional),
        "crops": crops,
        "theme": reading.theme,
        "column_is_stock": reading.column_is_stock,
        "calm": settings.contrast != "none",
        "glow_alpha": f"{round(255 * GLOW_OPACITY):02x}",
        "dot_size": settings.dot_size,
        "scanlines": settings.scanlines,
        "hero": plan.has_hero,
        "moving": bool(plan.moving),
        "pausable": bool(settings.interval or plan.moving),
    }
    return cache.remember(key_of("stylesheet", context), lambda: _render(context))


def _is_conditional(edition: Edition) -> bool:
    return (edition.scheme.selector, edition.scheme.media) != ("body", "")


def _render(context: dict[str, Any]) -> bytes:
    from rcssmin import cssmin

    minified: str = cssmin(_template().render(context))
    return minified.encode()


@memoise  # `serve` and `preview` render it again and again
def _template() -> Template:
    environment = Environment(loader=FileSystemLoader(STYLES), undefined=StrictUndefined)
    environment.filters["hex"] = to_hex
    return environment.get_template("dither.css.jinja")
