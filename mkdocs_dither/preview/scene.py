"""The chosen background as a tiny built site: a sample page for each mode, and the real assets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.tags import ASSETS, add_layer
from mkdocs_dither.engine.grain import grain_tile
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.naming import image_name
from mkdocs_dither.preview.legibility import worst_contrast
from mkdocs_dither.preview.templates import render
from mkdocs_dither.schemes.scheme import Mode, Reading, Scheme

LOOP_PARTS = ("loop", "guide")  # the images that a field with motion of its own adds


@dataclass(frozen=True)
class Scene:
    background: str
    files: dict[str, bytes]  # by path; each mode's page is MODE.html
    facts: dict[Mode, object]  # the images, their weights in bytes, and the worst contrast


def draw_scene(builder: Builder, schemes: Sequence[Scheme]) -> Scene:
    """The builder's project has one background, and `schemes` at most one for each mode."""
    staged = tuple(
        replace(scheme, selector=f"body.{scheme.mode}", media="", body_text=None)
        for scheme in schemes
    )
    plan = Plan(builder.project)
    name = plan.rotation[0]
    assets = builder.assets(plan, Reading(staged, "generic"))
    files = {f"{ASSETS}/{file}": content for file, content in assets.items()}
    by_label = {file.partition(".")[0]: file for file in assets if file.endswith(".webp")}
    facts: dict[Mode, object] = {}
    for scheme in staged:
        page = render("sample.html.jinja", site_name=builder.project.name, scheme=scheme)
        files[f"{scheme.mode}.html"] = add_layer(page, PageArt(name), "./").encode(errors="replace")
        images = {
            "landscape": by_label[f"{name}-{scheme.mode}"],
            "portrait": by_label[f"{name}-{scheme.mode}-portrait"],
        }
        if plan.settings.grain:
            images["grain"] = image_name("grain", grain_tile(scheme.ground, plan.settings.grain))
        weights = {role: len(assets[file]) for role, file in images.items()}
        if f"{name}-loop" in by_label:
            weights["loop"] = sum(len(assets[by_label[f"{name}-{part}"]]) for part in LOOP_PARTS)
        palette = builder.palette(scheme, plan.pictures[name])
        contrast = worst_contrast(scheme, palette, plan.settings.scanlines)
        facts[scheme.mode] = {"images": images, "weights": weights, "contrast": asdict(contrast)}
    return Scene(name, files, facts)
