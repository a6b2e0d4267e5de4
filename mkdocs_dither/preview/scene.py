"""The chosen background as a tiny built site: a sample page for each mode, and the real assets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.pages import BuiltPage, Survey
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.layouts.wallpaper.calm import solve_palette
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.markup.document import Document
from mkdocs_dither.options.pages import Request
from mkdocs_dither.preview.legibility import worst_contrast
from mkdocs_dither.preview.templates import render
from mkdocs_dither.schemes.scheme import Mode, Reading, Scheme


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
    settings = plan.settings.in_layout("wallpaper")
    art = PageArt(name, Request(choices=(("layout", "wallpaper"),)))
    plan.show(art, [WALLPAPER])
    assets = builder.assets(plan, [Reading(staged, "generic")])
    files = {f"{ASSETS}/{file}": content for file, content in assets.files.items()}
    facts: dict[Mode, object] = {}
    for scheme in staged:
        page = render("sample.html.jinja", site_name=builder.project.name, scheme=scheme)
        survey = Survey(
            BuiltPage("index.html", art), Reading(staged, "generic"), "wallpaper", False
        )
        document = Document(page.encode(errors="replace"))
        files[f"{scheme.mode}.html"] = document.edited(
            survey.all_edits(document, "dither.css", "dither.js")
        )
        wide, tall = (still.file for still in assets.stills if still.scheme is scheme)
        images = {"landscape": wide, "portrait": tall}
        weights = {role: len(assets.files[file]) for role, file in images.items()}
        palette = solve_palette(scheme, settings.hue, settings.contrast)
        contrast = worst_contrast(scheme, palette, settings.scanlines)
        facts[scheme.mode] = {"images": images, "weights": weights, "contrast": asdict(contrast)}
    return Scene(name, files, facts)
