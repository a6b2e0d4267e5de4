"""Every file that a site gets under assets/dither/."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from mkdocs_dither.colour.scheme import PageColours, Rgb, Scheme, is_dark
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.surface import Colouring, Still, Surface
from mkdocs_dither.motion.loops import Playback, playback_of
from mkdocs_dither.naming import digest_of
from mkdocs_dither.pipeline.cache import Cache, from_json
from mkdocs_dither.pipeline.drawing import Job, draw_all
from mkdocs_dither.pipeline.emblem import Emblem, Logo
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.scripts import minify, scripts_for
from mkdocs_dither.pipeline.stylesheet import render_stylesheet, stylesheet_context


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)  # by name
    # From the assets' folder. Each address changes with its content, so none is served stale.
    stylesheets: list[str] = field(default_factory=list)  # one for each set of colours
    plain_stylesheets: list[str] = field(default_factory=list)  # without what a landing page needs
    loader: str = ""

    def add_image(self, label: str, content: bytes) -> str:
        name = f"{label}.{digest_of(content)}.webp"
        self.files[name] = content
        return name

    def add_stylesheet(self, label: str, content: bytes) -> str:
        """Gives its address. The first keeps one name, since --dirty leaves old pages in place."""
        is_main = self.files.get(f"{label}.css", content) == content
        name = f"{label}.css" if is_main else f"{label}.{digest_of(content)}.css"
        self.files[name] = content
        return f"{name}?v={digest_of(content)}" if is_main else name


def make_assets(plan: Plan, colour_sets: Sequence[PageColours], cache: Cache) -> Assets:
    """Makes every asset. The first colours are the site's, and others those of single pages."""
    if plan.only_mode:
        colour_sets = [_in_mode(colours, plan.only_mode) for colours in colour_sets]
    path = plan.settings.emblem
    emblem = Emblem(path, cache) if isinstance(path, str) and plan.surfaces else None
    wanted = [list(_wanted(plan, colours, emblem, cache)) for colours in colour_sets]
    pairs = [pair for own in wanted for pair in own]
    loops = {
        job: job._replace(inks=None) for still, job in pairs if plan.moves(still.key, still.surface)
    }
    drawn = draw_all([*(job for _, job in pairs), *loops.values()], cache)

    assets = Assets()
    playback: dict[str, Playback] = {}
    for colours, own in zip(colour_sets, wanted, strict=True):
        stills, logos = [], {}
        for still, job in own:
            label = f"{job.background}-{still.scheme.mode}{still.size.suffix}"
            still = still._replace(file=assets.add_image(label, drawn[job]))
            stills.append(still)
            if emblem and job.recipe.emblem_is_overlaid:
                file = assets.add_image("logo", emblem.image(still.colouring.ground))
                logos[still.file] = emblem.placed(file, job.recipe, job.sheet)
            if plan.moves(still.key, still.surface):
                picture, baked = plan.pictures[still.key], drawn[loops[job]]
                entry = playback_of(picture, still, job.recipe, baked, assets.add_image)
                playback.setdefault(still.key, {})[still.file] = entry
        _add_stylesheets(assets, plan, colours, stills, logos, cache)

    scripts = scripts_for(plan, colour_sets, playback)
    code = {name: cache.remember(minify, script) for name, script in scripts.items()}
    assets.files |= code
    assets.loader = f"dither.js?v={digest_of(b''.join(code.values()))}"
    return assets


def _add_stylesheets(
    assets: Assets,
    plan: Plan,
    colours: PageColours,
    stills: list[Still],
    logos: dict[str, Logo],
    cache: Cache,
) -> None:
    """Adds the stylesheet for one set of colours, its plain form, and the grain that they name."""
    grains = {}
    for surface, ground in dict.fromkeys((each.surface, each.colouring.ground) for each in stills):
        if strength := surface.settings_from(plan.settings).grain:
            tile = cache.remember(_grain, ground, strength)
            grains[surface.name, ground] = assets.add_image("grain", tile)
    context = stylesheet_context(plan, colours, stills, grains, logos)
    address = assets.add_stylesheet("dither", cache.remember(render_stylesheet, context))
    assets.stylesheets.append(address)
    if plan.style_parts and not plan.is_exported:
        plain = [still for still in stills if not still.surface.can_be_pinned]
        context = stylesheet_context(plan, colours, plain, grains, logos) | {"style_parts": []}
        address = assets.add_stylesheet("dither-plain", cache.remember(render_stylesheet, context))
    assets.plain_stylesheets.append(address)


def _in_mode(colours: PageColours, mode: str) -> PageColours:
    schemes = tuple(each for each in colours.schemes if each.mode == mode)
    return replace(colours, schemes=schemes or colours.schemes)


def _wanted(
    plan: Plan, colours: PageColours, emblem: Emblem | None, cache: Cache
) -> Iterator[tuple[Still, Job]]:
    colourings: dict[tuple[object, ...], Colouring] = {}
    for surface, picture in plan.showings():
        settings = surface.settings_from(picture.settings)
        is_all_glow = field_named(picture.entry.field).is_all_glow
        for number, scheme in enumerate(colours.schemes):
            if (key := (surface.name, number, settings.hue, is_all_glow)) not in colourings:
                stored = cache.remember(
                    _colouring, surface, scheme, settings.hue, settings.contrast, is_all_glow
                )
                colourings[key] = Colouring(**from_json(stored))
            colouring = colourings[key]
            on_paper = not is_dark(colouring.ground)
            inks: tuple[Rgb, ...] = colouring.inks
            recipe = picture.recipe(
                surface.layout, surface.composition, on_paper, surface.has_emblem
            )
            if emblem and recipe.emblem and emblem.is_overlaid:
                recipe = replace(recipe, emblem_is_overlaid=True)
            elif emblem and recipe.emblem and surface.composition == "sky":
                inks += (emblem.ink(colouring.ground, inks[0]),)
            for size in surface.sizes:
                sheet = surface.sheet(size, settings.dot_size)
                job = Job(picture.name, recipe, sheet, inks)
                yield Still(picture.key, surface, size, sheet, scheme, colouring), job


def _colouring(
    surface: Surface, scheme: Scheme, hue: float, contrast: Contrast, is_all_glow: bool
) -> bytes:
    return json.dumps(surface.colouring_of(scheme, hue, contrast, is_all_glow)._asdict()).encode()


def _grain(ground: Rgb, strength: float) -> bytes:
    from mkdocs_dither.render.grain import grain_tile

    return grain_tile(ground, strength)
