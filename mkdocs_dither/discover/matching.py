"""Finds each built page's source and its place in the navigation, for a site that is built."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from mkdocs.utils import is_error_template

from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import Clues, clues_by_page, reading_order
from mkdocs_dither.discover.sources import Source, SourceTree, read_sources
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.links import address_of
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.navigation import (
    Sections,
    art_by_source,
    notes_on_idle_rules,
    template_page,
)
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling

_TEMPLATES = ("search.html", "genindex.html", "py-modindex.html")


def match_pages(plan: Plan, folder: Folder) -> tuple[list[BuiltPage], list[str]]:
    """Also returns notes for the user."""
    project, sources = plan.project, read_sources(plan)
    html = set(folder.html) - sources.copied
    # The offline plugin overrides the option, so go by what was built.
    configured = project.config.get("use_directory_urls") is not False
    directory_urls = max(
        (configured, not configured),
        key=lambda choice: sum(page.built_path(choice) in html for page in sources.pages),
    )
    expected = {page.built_path(directory_urls): page for page in sources.pages}
    astray = [page for path, page in expected.items() if path not in html]
    clues = clues_by_page(folder, sorted(html), with_headings=bool(astray))

    found = {path: expected[path] for path in clues if path in expected}
    found |= _by_title(astray, {path: clues[path] for path in clues if path not in found})
    templates = [path for path in clues if path not in found and _is_template(path, project.config)]
    for path in clues.keys() - found.keys() - set(templates):
        found[path] = _without_source(plan, path)
    found = dict(sorted(found.items()))

    requests = {page.path: page.request for page in (*sources.pages, *found.values())}
    planned = art_by_source(plan, _sections(plan, sources, astray, found, clues), requests)
    pages = []
    for path, page in found.items():
        art = planned[page.path]
        if art.request.hero:
            resolve = partial(
                address_of,
                source=page.path,
                built=path,
                directory_urls=directory_urls,
                slash_is_docs_dir=sources.slash_is_docs_dir,
            )
            art = replace(
                art, request=replace(art.request, hero=art.request.hero.with_links(resolve))
            )
        pages.append(BuiltPage(path, art, page.path, page.title, page.has_own_template))
    styling = Styling(fetch_from(folder.path), project.site_url)
    for path in templates:
        root = styling.root_as_linked(Document(folder.read(path)), path)
        pages.append(template_page(plan, path, root))

    unsourced = (name for path, page in found.items() if page.path == path for name in _names(path))
    names = [*requests, *templates, *unsourced] if plan.settings.pages else []
    start = "`docs_dir`" if sources.pages else "the site's folder"
    notes = notes_on_idle_rules(plan.settings.pages, names, start)
    matched = {page.path for page in found.values()}
    notes += [
        f"The page built from {page.path} was not found, so its front matter has no effect."
        for page in astray
        if page.path not in matched and page.request != plan.settings.request_for(page.path, {})
    ]
    return pages, notes


def sections_by_folder(paths: Iterable[str]) -> Sections:
    """Each top-level folder is a section, and so is each page beside them."""
    numbers: dict[str, int] = {}
    return {path: numbers.setdefault(path.partition("/")[0], len(numbers)) for path in paths}


def in_site_order(pages: Mapping[str, Clues]) -> list[str]:
    """As their links lead; or else by name, with each folder's index first."""
    return reading_order(pages) or sorted(
        pages, key=lambda path: path.removesuffix("index.html").split("/")
    )


def _sections(
    plan: Plan,
    sources: SourceTree,
    astray: list[Source],
    found: Mapping[str, Source],
    clues: Mapping[str, Clues],
) -> Sections:
    elsewhere = {page.path for page in astray}
    listed = {path: number for path, number in sources.sections.items() if path not in elsewhere}
    if listed and plan.project.config.get("nav"):
        return listed
    # With no `nav`, a plugin or another generator may have ordered the pages its own way.
    pages = {path: clues[path] for path in found}
    order = reading_order(pages) if listed else in_site_order(pages)
    return sections_by_folder(found[path].path for path in order) or listed


def _by_title(astray: list[Source], pages: Mapping[str, Clues]) -> dict[str, Source]:
    """Plugins give some pages other addresses, as a blog does its posts."""
    by_title = {page.title: page for page in astray}
    counts = Counter([*(page.title for page in astray), *(c.heading for c in pages.values())])
    return {
        path: by_title[clues.heading]
        for path, clues in pages.items()
        if clues.heading in by_title and counts[clues.heading] == 2
    }


def _is_template(path: str, config: Mapping[str, object]) -> bool:
    extra = config.get("extra_templates")
    return is_error_template(path) or path in (
        *_TEMPLATES,
        *(extra if isinstance(extra, list) else ()),
    )


def _without_source(plan: Plan, path: str) -> Source:
    rules, names = reversed(plan.settings.pages), _names(path)
    name = next((name for rule in rules for name in names if rule.pattern.match_file(name)), path)
    return Source(path, "", plan.settings.request_for(name, {}), False)


def _names(path: str) -> list[str]:
    """`pages` may name a page as it was built, or by any source that would be built there."""
    stems = [posixpath.splitext(path)[0], path.removesuffix("/index.html")]
    return [path, *(stem + suffix for stem in stems for suffix in (".md", ".rst", ".ipynb"))]
