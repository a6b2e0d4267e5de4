"""The chosen background as a tiny built site: a sample page for each mode, and the real assets."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from mkdocs_dither.colour.scheme import Mode, Reading, Scheme
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.preview.legibility import worst_contrast
from mkdocs_dither.preview.templates import render
from mkdocs_dither.site.bundle import bundle
from mkdocs_dither.site.cache import Cache
from mkdocs_dither.site.colours import cached_palette
from mkdocs_dither.site.images import grain_image
from mkdocs_dither.site.markup import ASSETS, add_layer
from mkdocs_dither.site.plan import Look, Plan


@dataclass(frozen=True)
class Scene:
    files: dict[str, bytes]  # by path; each mode's page is MODE.html
    facts: dict[Mode, object]  # weights in bytes, and the worst contrast


def draw_scene(
    settings: Settings, site_name: str, schemes: Sequence[Scheme], cache: Cache
) -> Scene:
    """`settings` has one background, and `schemes` at most one scheme for each mode."""
    staged = tuple(
        replace(scheme, selector=f"body.{scheme.mode}", media="", body_text=None)
        for scheme in schemes
    )
    plan = Plan(settings, site_name)
    name = plan.rotation[0]
    assets = bundle(plan, Reading(staged, "generic"), cache)
    files = {f"{ASSETS}/{file}": content for file, content in assets.items()}
    facts: dict[Mode, object] = {}
    for scheme in staged:
        page = render("sample.html.jinja", site_name=site_name, scheme=scheme)
        files[f"{scheme.mode}.html"] = add_layer(page, Look(name), "./").encode(errors="replace")
        weights = {
            "landscape": _weight(assets, f"{name}-{scheme.mode}"),
            "portrait": _weight(assets, f"{name}-{scheme.mode}-portrait"),
        }
        if settings.grain:
            weights["grain"] = len(grain_image(scheme.ground, settings.grain, cache).content)
        if loop := _weight(assets, f"{name}-loop") + _weight(assets, f"{name}-guide"):
            weights["loop"] = loop
        palette = cached_palette(scheme, settings.hue, settings.contrast, cache)
        contrast = worst_contrast(scheme, palette, settings.scanlines)
        facts[scheme.mode] = {"weights": weights, "contrast": asdict(contrast)}
    return Scene(files, facts)


def _weight(assets: Mapping[str, bytes], label: str) -> int:
    return sum(len(content) for file, content in assets.items() if file.startswith(f"{label}."))
