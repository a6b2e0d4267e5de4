"""Every file of an export, whose pages get their markup from the loader."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.scan import in_site_order, scan_pages, sections_by_folder
from mkdocs_dither.discover.sources import read_sources
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.urls import quoted
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.pipeline.assets import make_assets
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.navigation import Sections
from mkdocs_dither.pipeline.plan import Plan

# In HTML, or in Markdown's attribute lists.
_PANEL = re.compile(rb"[<{][^<>{}]*dither-panel[^<>{}]*")
_BACKGROUND = re.compile(rb"""data-background\s*=\s*["']?\s*([\w-]+)""")


def exported_files(builder: Builder, colours: PageColours, site: Path | None) -> dict[str, bytes]:
    """Makes the files, by name. `site` is the built site that the colours came from, if any."""
    folder = Folder(site) if site and not builder.project.has_sources else None
    plan = Plan(builder.project)
    plan.is_exported = True

    surfaces = list(LAYOUTS[plan.settings.layout])
    panels = [tag for text in _texts(plan, folder) for tag in _PANEL.findall(text)]
    if panels:
        surfaces += [surface_of(View("low")), surface_of(View("tall"))]
        plan.style_parts.add("panel")
    for panel in panels:
        for name in _BACKGROUND.findall(panel):
            with suppress(DitherError):  # it may be an example in a code block
                plan.provide(name.decode().lower())
    plan.show(PageArt(plan.rotation[0]), surfaces)

    files = make_assets(plan, [colours], builder.cache).files
    positions = json.dumps(_positions(plan, folder), separators=(",", ":")).encode()
    # The loader reads this name, and `is_exported_loader` knows an export by it.
    files["dither.js"] = b"{const POSITIONS=%b;%b}" % (positions, files["dither.js"])
    return files


def _positions(plan: Plan, folder: Folder | None) -> dict[str, int]:
    """Gives each page's place in the rotation by its address, since exported pages cannot say."""
    rotate = plan.settings.rotate
    sections = _sections(plan, folder) if rotate in ("page", "section") else {}
    places = range(len(sections)) if rotate == "page" else sections.values()
    return {
        quoted(f"/{path}"): place % len(plan.rotation)
        for path, place in zip(sections, places, strict=True)
    }


def _sections(plan: Plan, folder: Folder | None) -> Sections:
    """Lists the site's pages by their built paths."""
    if folder:
        return sections_by_folder(in_site_order(scan_pages(folder)))
    sources = read_sources(plan)
    built = {page.path: page.built_path(directory_urls=False) for page in sources.pages}
    return {built[path]: section for path, section in sources.sections.items()}


def _texts(plan: Plan, folder: Folder | None) -> Iterator[bytes]:
    """Yields every text that a panel could be written in."""
    project = plan.project
    if folder:
        yield from map(folder.read, folder.html)
    elif project.has_sources:
        theme = project.config.get("theme")
        overrides = theme.get("custom_dir") if isinstance(theme, Mapping) else None
        templates = (project.base / str(overrides)).rglob("*.html") if overrides else ()
        paths = (*project.docs_dir.rglob("*.md"), *templates)
        yield from (path.read_bytes() for path in paths if path.is_file())
