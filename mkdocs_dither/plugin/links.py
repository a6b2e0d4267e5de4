"""Checks a landing page's links by the site's `validation`, as MkDocs checks those in Markdown."""

import posixpath
from logging import INFO, getLogger

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.html import urls
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.links import Link, SiteMap, with_landing

log = getLogger("mkdocs.plugins.dither")


class LinkChecker:
    """Resolves and checks the links of one build's landing pages."""

    def __init__(self, settings: Settings, files: Files, config: MkDocsConfig) -> None:
        self._settings, self._files, self._levels = settings, files, config.validation.links
        self._site_map = SiteMap(
            self._place_of,
            {file.dest_uri for file in files},
            self._levels.absolute_links < 0,  # `relative_to_docs`; the other values are log levels
        )

    def resolved(self, page: BuiltPage, file: File | None = None) -> BuiltPage:
        """Returns the page with addresses for links. `file` is its source, if it has one."""
        page, links = with_landing(self._settings, page, self._site_map)
        is_draft = bool(file and _is_unpublished(file))
        for link in links:
            if problem := self._problem(link, page):
                level, message = problem
                log.log(min(level, INFO) if is_draft else level, "dither: %s", message)
            if file:
                self._hand_over_anchor(link, file)
        return page

    def _place_of(self, source: str) -> str | None:
        file = self._files.get_file_from_path(source)
        return urls.path_in(file.url).removeprefix("./") if file else None

    def _problem(self, link: Link, page: BuiltPage) -> tuple[int, str] | None:
        """Gives the level to log at, and the message."""
        if link.leads_nowhere:
            names_file = posixpath.splitext(urls.path_in(link.typed))[1] or link.typed[:1] == "/"
            level = self._levels.not_found if names_file else self._levels.unrecognized_links
            return level, link.complaint(page)
        where = f"{page.name} has the link `{link.typed}` in its hero or features"
        target = self._files.get_file_from_path(link.source)
        if target and _is_unpublished(target):
            return min(INFO, self._levels.not_found), f"{where}, but that page is not published."
        if not target and link.typed.startswith("/") and not link.typed.startswith("//"):
            return self._levels.absolute_links, f"{where}. It is absolute, and was left as it is."
        return None

    def _hand_over_anchor(self, link: Link, file: File) -> None:
        """MkDocs checks a page's links to anchors once every page is built."""
        target = self._files.get_file_from_path(link.source)
        anchor = link.typed.partition("#")[2]
        if target and anchor and file.page and file.page.links_to_anchors is not None:
            file.page.links_to_anchors.setdefault(target, {}).setdefault(anchor, link.typed)


def _is_unpublished(file: File) -> bool:
    return file.inclusion in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
