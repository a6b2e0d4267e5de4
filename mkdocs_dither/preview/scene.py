"""The chosen background as a tiny built site: a sample page for each mode, and the real assets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from mkdocs_dither.build.builder import bundle
from mkdocs_dither.build.cache import Cache
from mkdocs_dither.build.colours import cached_palette
from mkdocs_dither.build.images import grain_image
from mkdocs_dither.build.plan import Look, Plan
from mkdocs_dither.build.tags import ASSETS, add_layer
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.preview.legibility import worst_contrast
from mkdocs_dither.preview.templates import render
from mkdocs_dither.schemes.scheme import Mode, Reading, Scheme

LOOP_PARTS = ("loop", "guide")  # the images that a field with motion of its own adds


@dataclass(frozen=True)
class Scene:
    background: str
    files: dict[str, bytes]  # by path; each mode's page is MODE.html
    facts: dict[Mode, object]  # the images, their weights in bytes, and the worst contrast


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
    by_label = {file.partition(".")[0]: file for file in assets if file.endswith(".webp")}
    facts: dict[Mode, object] = {}
    for scheme in staged:
        page = render("sample.html.jinja", site_name=site_name, scheme=scheme)
        files[f"{scheme.mode}.html"] = add_layer(page, Look(name), "./").encode(errors="replace")
        images = {
            "landscape": by_label[f"{name}-{scheme.mode}"],
            "portrait": by_label[f"{name}-{scheme.mode}-portrait"],
        }
        if settings.grain:
            images["grain"] = grain_image(scheme.ground, settings.grain, cache).name
        weights = {role: len(assets[file]) for role, file in images.items()}
        if f"{name}-loop" in by_label:
            weights["loop"] = sum(len(assets[by_label[f"{name}-{part}"]]) for part in LOOP_PARTS)
        palette = cached_palette(scheme, settings.hue, settings.contrast, cache)
        contrast = worst_contrast(scheme, palette, settings.scanlines)
        facts[scheme.mode] = {"images": images, "weights": weights, "contrast": asdict(contrast)}
    return Scene(name, files, facts)
