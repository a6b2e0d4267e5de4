"""From a project and a page's colours to the files that a site gets. It owns the cache.

Whatever is costly is imported only on a miss, so a warm build loads neither numpy nor Pillow.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from hashlib import sha256

from mkdocs_dither.build.cache import Cache, fingerprint, from_json, key_of
from mkdocs_dither.build.fetch import Fetch
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.project import Project
from mkdocs_dither.build.sample import sample_of
from mkdocs_dither.build.scripts import minify, scripts_for
from mkdocs_dither.build.stylesheet import render_stylesheet, stylesheet_context
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.layouts.wallpaper.palette import Palette
from mkdocs_dither.layouts.wallpaper.sheets import Still, sheets
from mkdocs_dither.motion.loops import bake, playback_of
from mkdocs_dither.naming import image_name
from mkdocs_dither.options.settings import Contrast
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.schemes.scheme import Inks, Reading, Rgb, Scheme


class Builder:
    def __init__(self, project: Project, earlier: "Builder | None" = None) -> None:
        """`earlier` hands on what it has drawn but not saved."""
        self.project, self.settings = project, project.settings
        is_same = earlier and earlier._cache.folder == project.cache_dir
        self._cache: Cache = earlier._cache if earlier and is_same else Cache(project.cache_dir)
        self._cache.start_build()

    def save(self) -> list[str]:
        """Keep what was drawn for later builds. Returns a note if that fails."""
        try:
            self._cache.save()
        except OSError as error:
            return [f"not caching in {self._cache.folder}: {error.strerror}. Set `cache_dir`."]
        return []

    def read_project(self) -> Reading:
        """The site's colours, without building it."""
        with sample_of(self.project) as sample:
            return self.read_colours(sample.html, sample.fetch)

    def read_colours(self, html: str, fetch: Fetch) -> Reading:
        """Only reading a page reveals its stylesheets, so the entry lists them with digests."""
        digests: dict[str, str | None] = {}

        def recording_fetch(path: str) -> bytes | None:
            content = fetch(path)
            digests[path] = None if content is None else sha256(content).hexdigest()
            return content

        key = key_of("reading", html, self.settings.colors)
        stored = from_json(self._cache.get(key) or b'{"sheets": {}}')
        for path in stored["sheets"]:
            recording_fetch(path)
        if "reading" not in stored or digests != stored["sheets"]:
            from mkdocs_dither.schemes.reading import read_page

            digests.clear()
            fresh = asdict(read_page(html, recording_fetch, self.settings.colors))
            content = json.dumps({"sheets": digests, "reading": fresh}).encode()
            self._cache.put(key, content)
            stored = from_json(content)  # as a warm build has it, since later keys are made of it
        reading = stored["reading"]
        return Reading(tuple(Scheme(**scheme) for scheme in reading.pop("schemes")), **reading)

    def assets(self, plan: Plan, reading: Reading) -> dict[str, bytes]:
        """File contents by name."""
        files: dict[str, bytes] = {}

        def publish(label: str, image: bytes) -> str:
            files[name := image_name(label, image)] = image
            return name

        stills, playback = [], {}
        for picture in plan.pictures.values():
            palettes = [self.palette(scheme, picture) for scheme in reading.schemes]
            sizes = sheets(self.settings.dot_size)
            with _blamed_on(picture):
                inks = [palette.calm for palette in palettes]
                wide, tall = (self._images(picture.recipe, sheet, inks) for sheet in sizes)
                own = [
                    Still(
                        picture.key,
                        scheme,
                        palette,
                        publish(f"{picture.name}-{scheme.mode}", wide[palette.calm]),
                        publish(f"{picture.name}-{scheme.mode}-portrait", tall[palette.calm]),
                    )
                    for scheme, palette in zip(reading.schemes, palettes, strict=True)
                ]
                if picture.key in plan.moving:
                    baked = {sheet: self._loop(picture.recipe, sheet) for sheet in sizes}
                    playback[picture.key] = playback_of(picture, own, baked, publish)
            stills += own

        grains = {
            scheme.ground: publish("grain", self._cache.remember(_grain, scheme.ground, strength))
            for scheme in reading.schemes
            if (strength := self.settings.grain)
        }
        context = stylesheet_context(plan, reading, stills, grains)
        files["dither.css"] = self._cache.remember(render_stylesheet, context)
        scripts = scripts_for(plan, reading, playback)
        return files | {name: self._cache.remember(minify, each) for name, each in scripts.items()}

    def palette(self, scheme: Scheme, picture: Picture) -> Palette:
        settings = picture.settings
        stored = self._cache.remember(_palette, scheme, settings.hue, settings.contrast)
        return Palette(**from_json(stored))

    def _images(self, recipe: Recipe, sheet: Sheet, inks: Iterable[Inks]) -> dict[Inks, bytes]:
        """One picture in each set of inks, from a single solve."""
        drawing = fingerprint(recipe)
        keys = {each: key_of("dots", drawing, sheet, each) for each in inks}
        images = {each: image for each, key in keys.items() if (image := self._cache.get(key))}
        if missing := [each for each in keys if each not in images]:
            from mkdocs_dither.engine.dots import render_dots
            from mkdocs_dither.engine.encode import encode_dots

            dots = render_dots(recipe, sheet)
            images |= {each: encode_dots(dots, each) for each in missing}
            if fingerprint(recipe) == drawing:  # or a file was saved meanwhile, and the keys lie
                for each in missing:
                    self._cache.put(keys[each], images[each])
        return images

    def _loop(self, recipe: Recipe, sheet: Sheet) -> bytes:
        key = key_of("loop", drawing := fingerprint(recipe), sheet)
        if (baked := self._cache.get(key)) is None:
            baked = bake(recipe, sheet)
            if fingerprint(recipe) == drawing:
                self._cache.put(key, baked)
        return baked


def _palette(scheme: Scheme, hue: float, contrast: Contrast) -> bytes:
    from mkdocs_dither.layouts.wallpaper.calm import solve_palette

    return json.dumps(asdict(solve_palette(scheme, hue, contrast))).encode()


def _grain(ground: Rgb, strength: float) -> bytes:
    from mkdocs_dither.engine.grain import grain_tile

    return grain_tile(ground, strength)


@contextmanager
def _blamed_on(picture: Picture) -> Iterator[None]:
    try:
        yield
    except DitherError as error:
        raise DitherError(f"background `{picture.name}`: {error}") from None
