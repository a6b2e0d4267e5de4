"""Plans the art of a built site's pages, and writes nothing."""

from collections.abc import Callable
from pathlib import Path

from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover import refusals
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import with_inferred
from mkdocs_dither.discover.matching import MatchedSite
from mkdocs_dither.discover.sphinx_facts import SphinxFacts, current_facts
from mkdocs_dither.discover.sphinx_links import sphinx_map
from mkdocs_dither.discover.sphinx_pages import sphinx_pages, with_facts
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.links import SiteMap, with_landing
from mkdocs_dither.pipeline.plan import Plan


class PlannedSite:
    """Goes by Sphinx's facts, as given or as the extension saved them, or else by the files."""

    def __init__(self, site_dir: Path, project: Project, facts: SphinxFacts | None = None) -> None:
        self.folder = folder = Folder(site_dir)
        self.copies: dict[
            str, bytes
        ] = {}  # what landing pages take from the sources, by built path
        self._site_map_of: Callable[[BuiltPage], SiteMap]
        if facts := facts or current_facts(folder.path):
            facts = facts.among(folder.files)
            self.plan = Plan(with_facts(project, facts, folder))
            pages, self.notes = sphinx_pages(self.plan, facts, folder)
            site_map = sphinx_map(facts, folder, self.copies)
            self._site_map_of = lambda _: site_map
        else:
            refusals.check_is_built_site(folder, project)
            self.plan = Plan(with_inferred(project, folder))
            matched = MatchedSite(self.plan, folder)
            pages, self.notes = matched.pages(), matched.notes()
            self._site_map_of = matched.site_map
        if not pages:
            raise DitherError(f"{site_dir} holds no HTML page, only fragments and redirects.")

        self.pages: list[BuiltPage] = []
        self.warnings: list[str] = []
        for page in pages:
            linked, warnings = self.with_landing(self.plan.settings, page)
            self.pages.append(linked)
            self.warnings += warnings

    def with_landing(self, settings: Settings, page: BuiltPage) -> tuple[BuiltPage, list[str]]:
        """Follows the links, images and icons of a page, and warns of those that lead nowhere."""
        page, links = with_landing(settings, page, self._site_map_of(page))
        warnings = [link.complaint(page) for link in links if link.leads_nowhere]
        if page.art.request.hero or page.art.request.features:
            from mkdocs_dither.pipeline.icons import without_unknown_icons  # few pages need it

            page, unknown = without_unknown_icons(page, self.plan.project)
            warnings += unknown
        return page, warnings
