"""Finds each built page's source and its place in the navigation, going by the built files."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from mkdocs.utils import dirname_to_title, is_error_template

from mkdocs_dither.config.search import SPHINX_MARK
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.moved import language_folders, possible_addresses
from mkdocs_dither.discover.scan import (
    in_site_order,
    links_onward,
    reading_order,
    scan_pages,
    sections_by_folder,
)
from mkdocs_dither.discover.sources import SourcePage, read_sources
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline import navigation
from mkdocs_dither.pipeline.built_page import BuiltPage, NextPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.links import SiteMap
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling

_TEMPLATE = re.compile(r"(?:search|genindex|py-modindex)(?:\.html|(?<!search)/index\.html)")
_SOURCE_SUFFIXES = (".md", ".rst", ".ipynb")


class MatchedSite:
    """Pairs built pages with sources. A source counts only at the address that it is built to."""

    def __init__(self, plan: Plan, folder: Folder) -> None:
        self._plan, self._project, self._folder = plan, plan.project, folder
        self._sources = read_sources(plan)
        self._directory_urls = self._has_directory_urls()
        # All of these go by built path.
        self._expected = self._expected_sources()
        scanned = scan_pages(folder)
        paths = [path for path in scanned if path not in self._sources.copied]
        self._templates = [path for path in paths if self._is_template(path)]
        self._scanned = {path: scanned[path] for path in paths if path not in self._templates}
        self._found = {
            path: self._expected.get(path) or self._without_source(path) for path in self._scanned
        }

    def pages(self) -> list[BuiltPage]:
        requests = {source.path: source.request for source in self._found.values()}
        planned = navigation.art_by_source(self._plan, self._sections(), requests)
        pages = []
        for path, source in self._found.items():
            is_listed = path in self._expected and source.address == source.path
            page = source.page._replace(
                path=path,
                art=planned[source.path],
                is_home=path in self._homes,
                section=source.page.section if is_listed else self._folder_title(path),
                next_page=self._next_page(path),
            )
            pages.append(page)
        styling = Styling(fetch_from(self._folder.path), self._project.site_url)
        for path in self._templates:
            root = styling.root_as_linked(Document(self._folder.read(path)), path)
            page = navigation.template_page(self._plan, path, root)
            pages.append(page._replace(is_home=path in self._homes))
        return pages

    def site_map(self, page: BuiltPage) -> SiteMap:
        """Maps the site as one page sees it, since a translation links to other translations."""

        def place_of(source: str) -> str | None:
            built = self._built_path(source, page.path)
            return built and self._address(built)

        return SiteMap(
            place_of, self._folder.files, self._sources.slash_is_docs_dir, is_complete=True
        )

    def notes(self) -> list[str]:
        settings, sources = self._plan.settings, self._sources.pages
        names = [*(source.path for source in sources), *self._templates]
        for path in self._found.keys() - self._expected.keys():
            names += self._names(path)
        start = "`docs_dir`" if sources else "the site's folder"
        matched = {source.path for source in self._found.values()}
        return navigation.notes_on_idle_rules(settings.pages, names, start) + [
            f"The page built from {source.path} was not found, so its front matter has no effect."
            for source in sources
            if source.path not in matched
            and source.request != settings.request_for(source.path, {})
        ]

    # Which source each page has

    def _has_directory_urls(self) -> bool:
        if self._folder.is_sphinx:
            return b"'dirhtml'" in self._folder.read(SPHINX_MARK)
        if not self._sources.pages:  # a link to the file itself works on any host, and from disk
            return False

        def count_built(directory_urls: bool) -> int:
            paths = (page.built_path(directory_urls) for page in self._sources.pages)
            return len(self._folder.files.intersection(paths))

        # The offline plugin overrides the option, so go by what was built.
        configured = self._project.config.get("use_directory_urls") is not False
        return max((configured, not configured), key=count_built)

    def _expected_sources(self) -> dict[str, SourcePage]:
        """Gives the source that each path would be built from. Of two claims, the later wins."""
        # A translation takes the place of the source that it was made from.
        placed = sorted(self._sources.pages, key=lambda source: source.address != source.path)
        # Zensical ignores some plugins, and so builds their pages where they lie.
        unmoved = [replace(source, address=source.path) for source in placed]
        untranslated = [
            replace(source, address=f"{language}/{source.address}")
            for language in language_folders(self._project)
            for source in placed
        ]
        claims = [*untranslated, *unmoved, *placed]
        return {source.built_path(self._directory_urls): source for source in claims}

    def _is_template(self, path: str) -> bool:
        if path in self._expected:
            return False
        extra = self._project.config.get("extra_templates") or ()
        return bool(is_error_template(path) or _TEMPLATE.fullmatch(path) or path in extra)

    def _without_source(self, path: str) -> SourcePage:
        settings, names = self._plan.settings, self._names(path)
        matching = (
            name
            for rule in reversed(settings.pages)
            for name in names
            if rule.pattern.match_file(name)
        )
        request = settings.request_for(next(matching, path), {})
        return SourcePage(BuiltPage(path, PageArt(""), path), request, path)

    def _names(self, path: str) -> list[str]:
        """Lists what a page with no known source answers to: its path, and any that builds it."""
        stems = [posixpath.splitext(path)[0], path.removesuffix("/index.html")]
        sources = [stem + suffix for stem in stems for suffix in _SOURCE_SUFFIXES]
        if self._sphinx_sources:
            sources = [name for name in sources if name in self._sphinx_sources]
        return [path, *sources]

    @cached_property
    def _sphinx_sources(self) -> set[str]:
        """Lists Sphinx's sources by the copies that it publishes, unless it was told not to."""
        copies = self._folder.path / "_sources"
        files = copies.rglob("*.*") if self._folder.is_sphinx else ()
        return {file.relative_to(copies).as_posix().removesuffix(".txt") for file in files}

    # Where each page stands in the site

    def _sections(self) -> navigation.Sections:
        in_place = {each.path for each in self._found.values() if each.address == each.path}
        sections = self._sources.sections
        listed = {path: number for path, number in sections.items() if path in in_place}
        if listed and self._project.config.get("nav"):
            return listed
        # With no `nav`, a plugin or another generator may have ordered the pages its own way.
        order = reading_order(self._scanned) if listed else in_site_order(self._scanned)
        return sections_by_folder(self._found[path].path for path in order) or listed

    @cached_property
    def _homes(self) -> set[str]:
        """Finds the front page of the site, and of each language or version in its own folder."""
        folders = list(self._folder.inner_sphinx_sites)
        for path, page in self._scanned.items():
            top = path.removesuffix("/index.html")
            if "/" not in top and _language(top) == _language(page.language):
                folders.append(top)
        homes = navigation.home_paths(self._project.config, folders)
        if self._folder.is_sphinx and "index.html" not in self._scanned:
            homes.update(in_site_order(self._scanned)[:1])  # its root document has another name
        return homes

    def _folder_title(self, path: str) -> str:
        """Names the top-level folder that holds a page, below that of its language."""
        folders = path.removesuffix("/index.html").split("/")[:-1]
        depth = 2 if folders and f"{folders[0]}/index.html" in self._homes else 1
        if len(folders) < depth:
            return ""
        index = self._scanned.get("/".join([*folders[:depth], "index.html"]))
        return (index and index.heading) or dirname_to_title(folders[depth - 1].strip("_"))

    def _next_page(self, path: str) -> NextPage | None:
        for later in self._ways_onward(path):
            if later != path and later in self._found:
                source, heading = self._found[later], self._scanned[later].heading
                title = source.stated_title or heading or navigation.plain_title(source.page.title)
                if title:
                    return NextPage(title, self._address(later))
        return None

    def _ways_onward(self, path: str) -> Iterator[str]:
        """Yields the paths of the pages that may follow one, the surest first."""
        source = self._found[path]
        yield self._scanned[path].following or ""
        if source.following:
            yield self._built_path(source.following, path) or ""
        if path in self._homes:
            yield from navigation.pages_of_home(path, self._in_order_from(path), self._homes)

    def _in_order_from(self, home: str) -> Iterator[str]:
        """Yields the navigation's paths, as its sources give them or else as the page shows."""
        for source in self._sources.sections:
            yield self._built_path(source, home) or ""
        if not self._sources.sections:
            yield from links_onward(self._folder, home)
            yield from in_site_order(self._scanned)

    # Where a landing page's links lead

    def _built_path(self, source: str, seen_from: str) -> str | None:
        for name in possible_addresses(source, seen_from, self._project):
            if name in self._built_paths:
                return self._built_paths[name]
            if self._folder.has_file(name):
                return name
        return None

    @cached_property
    def _built_paths(self) -> dict[str, str]:
        """Gives each page's built path, by every name that a link may call it."""
        paths: dict[str, str] = {}
        for path, source in self._found.items():
            names = [source.address] if path in self._expected else self._names(path)
            paths |= dict.fromkeys(names, path)
        # A source that a plugin has moved. One that fills in for a translation has several pages.
        for source in self._sources.pages:
            if source.address in paths:
                paths.setdefault(source.path, paths[source.address])
        return paths

    def _address(self, path: str) -> str:
        is_index = posixpath.basename(path) == "index.html"
        return path.removesuffix("index.html") if is_index and self._directory_urls else path


def _language(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]
