"""Finds each built page's source and its place in the navigation, for a site that is built."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace

from mkdocs.utils import dirname_to_title, is_error_template

from mkdocs_dither.config.project import Project
from mkdocs_dither.config.search import SPHINX_MARK
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.scan import (
    ScannedPage,
    in_site_order,
    reading_order,
    sections_by_folder,
)
from mkdocs_dither.discover.sources import SourcePage, SourceTree, read_sources
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline import navigation
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.links import SiteMap, with_landing
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling

Scanned = Mapping[str, ScannedPage]  # by built path
_TEMPLATE = re.compile(r"(?:search|genindex|py-modindex)(?:\.html|(?<!search)/index\.html)")


def match_pages(plan: Plan, folder: Folder, scanned: Scanned) -> tuple[list[BuiltPage], list[str]]:
    """Returns the pages, and notes. A source counts only at the address that it is built to."""
    project, sources = plan.project, read_sources(plan)
    scanned = {path: page for path, page in scanned.items() if path not in sources.copied}
    directory_urls = _has_directory_urls(project, folder, sources)
    # A translation takes the place of the source that it was made from.
    ranked = sorted(sources.pages, key=lambda source: source.address != source.path)
    # Zensical ignores some plugins, and so builds their pages where they lie.
    unmoved = [replace(source, address=source.path) for source in ranked]
    expected = {source.built_path(directory_urls): source for source in unmoved + ranked}
    templates = [path for path in scanned if path not in expected and _is_template(path, project)]
    found = {
        path: expected.get(path) or _without_source(plan, path)
        for path in scanned
        if path not in templates
    }
    requests = {source.path: source.request for source in found.values()}
    planned = navigation.art_by_source(plan, _sections(project, sources, found, scanned), requests)

    homes, pages = _homes(project, folder, {path: scanned[path] for path in found}), []
    for path, source in found.items():
        is_listed = path in expected and source.address == source.path
        section = source.page.section if is_listed else _folder_title(path, homes, scanned)
        pages.append(source.page._replace(path=path, art=planned[source.path], section=section))
    styling = Styling(fetch_from(folder.path), project.site_url)
    for path in templates:
        root = styling.root_as_linked(Document(folder.read(path)), path)
        pages.append(navigation.template_page(plan, path, root))

    # A page with no known source answers to every name that builds there.
    places = {name: path for path in found if path not in expected for name in _names(path)[1:]}
    places |= {page.source: page.path for page in pages if page.path in expected}

    def place_of(source: str) -> str | None:
        place = places.get(source, source if source in folder.files else None)
        if place and directory_urls and posixpath.basename(place) == "index.html":
            return place.removesuffix("index.html")
        return place

    site_map = SiteMap(place_of, folder.files, sources.slash_is_docs_dir)
    linked, notes = [], _notes(plan, sources, found, templates)
    for page in pages:
        page, links = with_landing(
            plan.settings, page._replace(is_home=page.path in homes), site_map
        )
        linked.append(page)
        notes += (link.complaint(page) for link in links if link.leads_nowhere)
    return linked, notes


def _has_directory_urls(project: Project, folder: Folder, sources: SourceTree) -> bool:
    if folder.is_sphinx:
        return b"'dirhtml'" in folder.read(SPHINX_MARK)
    # The offline plugin overrides the option, so go by what was built.
    configured = project.config.get("use_directory_urls") is not False
    return max(
        (configured, not configured),
        key=lambda choice: sum(page.built_path(choice) in folder.files for page in sources.pages),
    )


def _sections(
    project: Project, sources: SourceTree, found: Mapping[str, SourcePage], scanned: Scanned
) -> navigation.Sections:
    in_place = {source.path for source in found.values() if source.address == source.path}
    listed = {path: number for path, number in sources.sections.items() if path in in_place}
    if listed and project.config.get("nav"):
        return listed
    # With no `nav`, a plugin or another generator may have ordered the pages its own way.
    pages = {path: scanned[path] for path in found}
    order = reading_order(pages) if listed else in_site_order(pages)
    return sections_by_folder(found[path].path for path in order) or listed


def _homes(project: Project, folder: Folder, pages: Scanned) -> set[str]:
    """Finds the front page of the site, and of each language or version in a folder of its own."""

    def language(tag: str) -> str:
        return re.split("[-_]", tag.lower())[0]

    tops = ((path.removesuffix("/index.html"), page) for path, page in pages.items())
    folders = [top for top, page in tops if language(top) == language(page.language)]
    folders = [top for top in folders if "/" not in top] + folder.inner_sphinx_sites
    homes = navigation.home_paths(project.config, folders)
    if folder.is_sphinx and "index.html" not in pages:  # its root document has another name
        homes.update(in_site_order(pages)[:1])
    return homes


def _folder_title(path: str, homes: set[str], scanned: Scanned) -> str:
    """Names the top-level folder that holds a page, below that of its language."""
    folders = path.removesuffix("/index.html").split("/")[:-1]
    depth = 2 if folders and f"{folders[0]}/index.html" in homes else 1
    if len(folders) < depth:
        return ""
    index = scanned.get("/".join([*folders[:depth], "index.html"]))
    return (index and index.heading) or dirname_to_title(folders[depth - 1].strip("_"))


def _is_template(path: str, project: Project) -> bool:
    extra = project.config.get("extra_templates") or ()
    return bool(is_error_template(path) or _TEMPLATE.fullmatch(path) or path in extra)


def _without_source(plan: Plan, path: str) -> SourcePage:
    rules, names = reversed(plan.settings.pages), _names(path)
    name = next((name for rule in rules for name in names if rule.pattern.match_file(name)), path)
    return SourcePage(BuiltPage(path, PageArt(""), path), plan.settings.request_for(name, {}), path)


def _names(path: str) -> list[str]:
    """Lists what `pages` may call a page: its built path, or any source that builds there."""
    stems = [posixpath.splitext(path)[0], path.removesuffix("/index.html")]
    return [path, *(stem + suffix for stem in stems for suffix in (".md", ".rst", ".ipynb"))]


def _notes(
    plan: Plan, sources: SourceTree, found: Mapping[str, SourcePage], templates: list[str]
) -> list[str]:
    unsourced = (name for path, page in found.items() if page.path == path for name in _names(path))
    names = [*(page.path for page in sources.pages), *templates, *unsourced]
    start = "`docs_dir`" if sources.pages else "the site's folder"
    matched = {page.path for page in found.values()}
    return navigation.notes_on_idle_rules(plan.settings.pages, names, start) + [
        f"The page built from {page.path} was not found, so its front matter has no effect."
        for page in sources.pages
        if page.path not in matched and page.request != plan.settings.request_for(page.path, {})
    ]
