"""Draws a page, its card and its sheet of places. These are the jobs that a `Worker` runs."""

from base64 import b64encode
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mkdocs_dither.cards.painter import Painter
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.colour.scheme import PageColours, Scheme, SkyChoice, is_dark, to_hex
from mkdocs_dither.config.options.settings import Layout
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt, Picture
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cards import card_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import Dots, render_dots
from mkdocs_dither.render.encode import encode_dots

TILE_DOT_SIZES = {"sky": 3, "window": 4}  # CSS px of the page, to one dot of a tile


class Subject(NamedTuple):
    """One page, with all that drawing it takes. Its size does not depend on the site's."""

    folder: Path
    plan: Plan
    page: BuiltPage
    ordinary: BuiltPage  # a build reads the colours of all pages of its kind from this one


class DrawnPage(NamedTuple):
    files: dict[str, bytes]  # the page and its assets, by their paths in the site
    colours: PageColours
    notes: list[str]
    has_hero: bool


_builder: Builder | None = None  # each hands its cache on to the next, and none saves it


def subject_of(draft: Draft, path: str) -> Subject:
    site = draft.site
    plan, page = draft.planned(path)
    if plan.settings.rotate in ("load", "visit"):  # the browser would pick any picture at random
        request = replace(page.art.request, background=page.art.background)
        page = page._replace(art=replace(page.art, request=request))
    return Subject(site.folder, plan, page, site.pages[site.ordinary])


def draw_page(subject: Subject, only_mode: str = "") -> DrawnPage:
    """Decorates the page as a build does, but without the pictures that only other pages show.

    With `only_mode` it is a quick first drawing, which has no other mode and no motion.
    """
    global _builder
    folder, plan, page, ordinary = subject
    _builder = Builder(plan.project, _builder)
    plan.only_mode = only_mode
    plan.settings = replace(plan.settings, cards=None)  # the card follows, and holds up nothing
    plan.draws_every_background = False
    if only_mode:
        plan.moving.clear()
    pages = [page]
    if ordinary.path != page.path:
        pages.append(ordinary._replace(art=PageArt(""), is_kept=True))
    with TemporaryDirectory() as into:
        notes = _builder.decorate(folder, plan, pages, Path(into))
        written = filter(Path.is_file, Path(into).rglob("*"))
        files = {path.relative_to(into).as_posix(): path.read_bytes() for path in written}
    has_hero = b'class="dither-hero' in files.get(page.path, b"")
    return DrawnPage(files, _builder.colour_sets[-1], notes, has_hero)


def colours_of(subject: Subject) -> PageColours:
    """Reads the page's colours, by decorating it with no art."""
    return draw_page(subject._replace(page=subject.page._replace(art=PageArt("")))).colours


def draw_card(subject: Subject) -> dict[str, str]:
    """Gives the page's card, and a note if the built site would not have it."""
    folder, plan, page, _ = subject
    options, document = plan.settings.cards, Document((folder / page.path).read_bytes())
    card = card_of(plan, page, document, colours_of(subject))
    note = ""
    if Head(document).has_image and not (options and options.replace):
        note = "This page has an image of its own. Set `cards: {replace: true}` to use this one."
    elif not options and not plan.project.site_url:
        note = "Your site has no cards yet. Set `cards: true` and `site_url` to give it this one."
    elif not options:
        note = "Your site has no cards yet. Set `cards: true` to give it this one."
    elif not plan.project.site_url:
        note = "A card is linked by its full address, so set `site_url` to use this one."
    return {"image": _data_url("png", Painter(card.font).paint(card)[0]), "note": note}


def draw_tile(
    picture: Picture, scheme: Scheme, sky: SkyChoice | None, layout: Layout
) -> dict[str, str]:
    """Draws a picture small, for a page whose hero has that sky, or which has no hero."""
    # A day sky is the page's own ground, which a closing landscape stands on too.
    surface = surface_of(View("tall", sky or "day"))
    if layout == "wallpaper" and not sky:
        surface = WALLPAPER
    sheet = surface.sheet(surface.sizes[0], TILE_DOT_SIZES[surface.composition])
    is_all_glow = field_named(picture.entry.field).is_all_glow
    # With no promise of contrast, a wallpaper is at its full strength.
    colouring = surface.colouring_of(scheme, picture.settings.hue, "none", is_all_glow)
    on_paper = not is_dark(colouring.ground)
    recipe = picture.recipe(surface.layout, surface.composition, on_paper, has_emblem=False)
    dots = _dots(recipe, Sources.of(recipe).digest(), sheet)
    if surface is not WALLPAPER:
        dots = dots[len(dots) // 6 :]  # a hero's words would stand in this empty sky
    return {
        "image": _data_url("webp", encode_dots(dots, colouring.lifted)),
        "ground": to_hex(colouring.ground),
        "ink": "black" if on_paper else "white",
    }


@lru_cache(100)  # so that a turn of the hue only inks the sheet again
def _dots(recipe: Recipe, _sources: object, sheet: Sheet) -> Dots:
    return render_dots(recipe, sheet)


def _data_url(kind: str, image: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(image).decode()}"
