"""Every way in calls this. It reads colours, makes the assets, edits the pages and owns the cache.

Whatever is costly is imported only on a miss, so a warm build loads neither numpy nor Pillow.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from mkdocs_dither.colour.scheme import PageColours, Scheme
from mkdocs_dither.config.options.colours import leaves_out_indigo
from mkdocs_dither.config.project import Project
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.pipeline.assets import make_assets
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache, from_json, key_of
from mkdocs_dither.pipeline.fetch import Fetch, fetch_from
from mkdocs_dither.pipeline.own_files import assets_folder
from mkdocs_dither.pipeline.pages import Survey, survey
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.progress import progress
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.pipeline.subprojects import hoisted_from
from mkdocs_dither.pipeline.writing import write_whole

MAX_PAGE_KINDS = 50  # kinds of page whose colours are read; each takes a tenth of a second


class Builder:
    def __init__(self, project: Project, earlier: "Builder | None" = None) -> None:
        """Starts a build. `earlier` hands on what it has drawn but not saved."""
        self.project, self.settings = project, project.settings
        if earlier and earlier.cache.folder == project.cache_dir:
            self.cache: Cache = earlier.cache
        else:
            self.cache = Cache(project.cache_dir)
        self.cache.start_build()
        self.colour_sets: list[PageColours] = []  # of all of a site's languages

    def save(self) -> list[str]:
        """Keeps what was drawn, and from now on each entry as it is made. Failure gives a note."""
        try:
            self.cache.save()
        except OSError as error:
            return [f"not caching in {self.cache.folder}: {error.strerror}. Set `cache_dir`."]
        return []

    def read_colours(self, html: str, fetch: Fetch) -> PageColours:
        """Reads them through the cache, whose entry lists the page's stylesheets with digests."""
        digests: dict[str, str | None] = {}

        def recording_fetch(path: str) -> bytes | None:
            content = fetch(path)
            digests[path] = None if content is None else sha256(content).hexdigest()
            return content

        options = self.settings.colors, leaves_out_indigo(self.project.config)
        key = key_of("colours", html, options)
        stored = from_json(self.cache.get(key) or b'{"sheets": {}}')
        for path in stored["sheets"]:
            recording_fetch(path)
        if "colours" not in stored or digests != stored["sheets"]:
            from mkdocs_dither.colour.schemes.reading import read_page

            digests.clear()
            fresh = asdict(read_page(html, recording_fetch, *options))
            content = json.dumps({"sheets": digests, "colours": fresh}).encode()
            self.cache.put(key, content)
            stored = from_json(content)  # as a warm build has it, since later keys are made of it
        colours = stored["colours"]
        return PageColours(tuple(Scheme(**scheme) for scheme in colours.pop("schemes")), **colours)

    def decorate(
        self, site: Path, plan: Plan, pages: Iterable[BuiltPage], into: Path | None = None
    ) -> list[str]:
        """Gives the built pages their art, and writes the assets. Returns notes for the user.

        With `into`, all is written under that folder, and `site` is only read. Each page is read
        twice, so that only its edits are held meanwhile.
        """
        output = into or site
        surveys, notes = self._survey(site, plan, pages)
        if not surveys:
            return notes
        cards = None
        if plan.settings.cards:
            from mkdocs_dither.pipeline.cards import CardMaker

            cards = CardMaker(output, plan, self.cache)
        assets = make_assets(plan, self.colour_sets, self.cache)
        folder = assets_folder(site)
        for name, content in assets.files.items():
            write_whole(output / folder / name, content)
        fresh = [each for each in surveys if not each.page.is_kept]
        with progress(len(fresh), "cards" if cards else "pages") as advance:
            for each in fresh:
                before = (site / each.page.path).read_bytes()
                document = Document(before)
                stylesheets = assets.plain_stylesheets if each.is_plain else assets.stylesheets
                stylesheet = stylesheets[self.colour_sets.index(each.colours)]
                # Before the layer, which may start at the same offset and would end the head.
                edits = cards.edits(each.page, document, each.colours) if cards else []
                after = document.edited(edits + each.edits_with(folder, stylesheet, assets.loader))
                if into or after != before:
                    write_whole(output / each.page.path, after)
                advance()
        return notes + plan.notes + (cards.notes if cards else [])

    def _survey(
        self, site: Path, plan: Plan, pages: Iterable[BuiltPage]
    ) -> tuple[list[Survey], list[str]]:
        themes = hoisted_from(self.project.config)
        styling = Styling(fetch_from(site, *themes), self.project.site_url, themes)
        colour_sets: dict[object, PageColours] = {}
        surveys, notes = [], []
        for page in sorted(pages, key=least_ordinary_last):
            document = Document((site / page.path).read_bytes())
            if not document.is_page:
                continue
            kind = styling.kind_of(document, page.path)
            if kind not in colour_sets and len(colour_sets) < MAX_PAGE_KINDS:
                colour_sets[kind] = self.read_colours(
                    styling.skeleton(document, page.path), styling.fetch
                )
                if colour_sets[kind] not in self.colour_sets:
                    self.colour_sets.append(colour_sets[kind])
            elif kind not in colour_sets:
                notes.append(
                    f"More than {MAX_PAGE_KINDS} pages have styles of their own. "
                    "The rest get art in the site's colours."
                )
            colours = colour_sets.get(kind) or next(iter(colour_sets.values()))
            surveys.append(survey(page, document, colours, plan, styling, self.cache))
        for colours in colour_sets.values():
            notes += colours.notes
            notes += colours.obstacles if WALLPAPER in plan.surfaces else ()
        if surveys and "contrast" in plan.settings.chosen and WALLPAPER not in plan.surfaces:
            notes.append(
                "`contrast` has no effect, as no page has `layout: wallpaper`. "
                "Add that, or remove `contrast`."
            )
        notes += (note for each in surveys for note in each.notes)
        return surveys, list(dict.fromkeys(notes))


def least_ordinary_last(page: BuiltPage) -> tuple[object, ...]:
    """Orders the pages, since the first of each kind stands for the others."""
    is_home = page.path == "index.html"
    return bool(page.root), page.has_own_template, not page.source, is_home, page.path
