"""Builds a tiny site of the chosen background: a sample page for each mode, and real assets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mkdocs_dither.colour.schemes.scheme import Mode, PageColours, Scheme
from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.surface import Still
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.assets import Assets
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.pages import survey
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.preview.legibility import worst_contrast
from mkdocs_dither.preview.templates import render
from mkdocs_dither.render.grain import grain_tile

HERO = Hero(
    tagline="A page opens like this when its front matter asks for a hero.",
    command="pip install your-project",
    actions=(Action("Get started", "#start"), Action("Reference", "#limits")),
)

_grain = lru_cache(grain_tile)


class Mockup(NamedTuple):
    files: dict[str, bytes]  # by path; each mode's page is MODE.html
    images: dict[Mode, list[str]]  # those worth fetching before they show
    facts: str  # HTML that gives their weights, and the worst contrast


def draw_mockup(builder: Builder, schemes: Sequence[Scheme], has_hero: bool) -> Mockup:
    """Draws a project of one background, in at most one scheme for each mode."""
    staged = tuple(
        replace(scheme, selector=f"body.{scheme.mode}", media="", body_text=None)
        for scheme in schemes
    )
    plan, colours = Plan(builder.project), PageColours(staged, "material")  # whose markup it has
    hero = replace(HERO, sky=(plan.settings.hero or HERO).sky)
    art = plan.art_for(0, Request(hero=has_hero and hero))
    page = BuiltPage("index.html", art, source="index.md")
    html = render(
        "sample.html.jinja", site_name=builder.project.name, schemes=staged, has_hero=has_hero
    )
    document = Document(html.encode(errors="replace"))
    surveyed = survey(page, document, colours, plan, Styling(lambda _: None, ""), Cache(None))
    assets = builder.assets(plan, [colours])
    dressed = document.edited(surveyed.edits_with(assets.stylesheets[0], assets.loader))

    files = {f"{ASSETS}/{name}": content for name, content in assets.files.items()}
    grains = [name for name in assets.files if name.startswith("grain.")]
    loops = {name for name in assets.files if name.endswith(".webp")}
    loops -= {*grains, *(still.file for still in assets.stills)}
    images, facts = {}, {}
    for scheme in staged:
        body = f'<body class="{scheme.mode}">'.encode()
        files[f"{scheme.mode}.html"] = dressed.replace(b"<body>", body, 1)
        stills = [still for still in assets.stills if still.scheme is scheme]
        images[scheme.mode] = [still.file for still in stills if _is_wide(still)] + grains
        weights = _weights(stills, assets, plan.settings)
        weights["of motion, in all sizes"] = sum(len(assets.files[name]) for name in loops)
        facts[scheme.mode] = weights, worst_contrast(scheme, plan.settings)
    return Mockup(files, images, render("facts.html.jinja", facts=facts))


def _is_wide(still: Still) -> bool:
    return still.size == still.surface.sizes[0]


def _weights(stills: list[Still], assets: Assets, settings: Settings) -> dict[str, int]:
    """Weighs what a reader fetches in a wide window, and the pictures for a phone, in bytes."""
    weights, grains = {}, set()
    for still in filter(_is_wide, stills):
        name = "hero" if still.surface.can_be_pinned else still.surface.name.partition(",")[0]
        weights[name] = len(assets.files[still.file])
        if strength := still.surface.settings_from(settings).grain:
            grains.add(_grain(still.colouring.ground, strength))
    on_a_phone = sum(len(assets.files[still.file]) for still in stills if not _is_wide(still))
    return weights | {"grain": sum(map(len, grains)), "on a phone": on_a_phone}
