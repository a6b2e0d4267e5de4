"""The chosen background as a tiny built site: a sample page for each mode, and the real assets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from mkdocs_dither.colour.schemes.scheme import Mode, Reading, Scheme
from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.html.document import Document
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
    actions=(Action("Get started", "#start"), Action("Reference", "#limits")),
)

_grain = lru_cache(grain_tile)


@dataclass(frozen=True)
class Mockup:
    files: dict[str, bytes]  # by path; each mode's page is MODE.html
    facts: dict[Mode, object]  # the images, their weights in bytes, and the worst contrast


def draw_mockup(builder: Builder, schemes: Sequence[Scheme], has_hero: bool) -> Mockup:
    """The builder's project has one background, and `schemes` at most one for each mode."""
    staged = tuple(
        replace(scheme, selector=f"body.{scheme.mode}", media="", body_text=None)
        for scheme in schemes
    )
    plan, reading = Plan(builder.project), Reading(staged, "material")  # whose markup it has
    art = plan.art_for(0, Request(hero=has_hero and HERO))
    page = BuiltPage("index.html", art, source="index.md")
    html = render(
        "sample.html.jinja", site_name=builder.project.name, schemes=staged, has_hero=has_hero
    )
    document = Document(html.encode(errors="replace"))
    surveyed = survey(page, document, reading, plan, Styling(lambda _: None, ""), Cache(None))
    assets = builder.assets(plan, [reading])
    dressed = document.edited(surveyed.all_edits(document, assets.stylesheets[0], assets.loader))

    files = {f"{ASSETS}/{name}": content for name, content in assets.files.items()}
    facts: dict[Mode, object] = {}
    for scheme in staged:
        body = f'<body class="{scheme.mode}">'.encode()
        files[f"{scheme.mode}.html"] = dressed.replace(b"<body>", body, 1)
        stills = [still for still in assets.stills if still.scheme is scheme]
        wide = [still.file for still in stills if still.size == still.surface.sizes[0]]
        facts[scheme.mode] = {
            "images": wide + _grain_files(assets),  # those worth fetching before they show
            "weights": _weights(assets, scheme, plan.settings),
            "contrast": asdict(worst_contrast(scheme, plan.settings)),
        }
    return Mockup(files, facts)


def _weights(assets: Assets, scheme: Scheme, settings: Settings) -> dict[str, int]:
    """What a reader of this scheme fetches in a wide window, and the pictures for a phone."""
    weights, grains, on_a_phone = {}, set(), 0
    for still in (still for still in assets.stills if still.scheme is scheme):
        surface, weight = still.surface, len(assets.files[still.file])
        if still.size == surface.sizes[0]:
            weights["hero" if surface.can_be_pinned else surface.name] = weight
        else:
            on_a_phone += weight
        if strength := settings.in_layout(surface.layout).grain:
            grains.add(_grain(still.colouring.ground, strength))
    images = {name for name in assets.files if name.endswith(".webp")}
    loops = images - {still.file for still in assets.stills} - set(_grain_files(assets))
    weights["grain"] = sum(map(len, grains))
    weights["on a phone"] = on_a_phone
    weights["of motion, in all sizes"] = sum(len(assets.files[name]) for name in loops)
    return {name: weight for name, weight in weights.items() if weight}


def _grain_files(assets: Assets) -> list[str]:
    return [name for name in assets.files if name.startswith("grain.")]
