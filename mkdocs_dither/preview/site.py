"""A built site, with the facts that its art is planned from."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.builder import least_ordinary_last
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.location import mount_of
from mkdocs_dither.pipeline.navigation import Sections
from mkdocs_dither.pipeline.plan import Plan

IDENTITY = ("site_name", "site_description", "site_url")  # plugins change these during a build


class Language(NamedTuple):
    """What was planned together. Most sites have only one."""

    sections: Sections
    identity: Mapping[str, Any]


@dataclass
class Site:
    project: Project
    folder: Path  # the built site, which is only ever read
    notes: list[str] = field(default_factory=list)
    pages: dict[str, BuiltPage] = field(default_factory=dict)  # by path
    languages: dict[str, Language] = field(default_factory=dict)  # by the path of each page
    front_matter: dict[str, object] = field(default_factory=dict)  # each source's `dither` value
    # `finish` works these out, so that no later request need go through every page.
    home: str = ""
    ordinary: str = ""  # the page that a build reads the site's colours from
    mount: str = "/"  # the path that its host serves it at
    named_by: dict[str, set[str]] = field(default_factory=dict)  # paths, by a background's name

    def add(self, plan: Plan, pages: list[BuiltPage]) -> None:
        identity = {key: plan.project.config.get(key) for key in IDENTITY}
        language = Language(dict(plan.sections), identity)
        self.front_matter |= plan.front_matter
        for page in pages:
            if not page.is_kept:  # in a fresh build, that is a draft
                self.pages[page.path], self.languages[page.path] = page, language

    def finish(self) -> "Site":
        if not self.pages:
            raise DitherError("The site has no pages.")
        pages = list(self.pages.values())
        self.home = min(pages, key=lambda page: (not page.is_home, page.path.count("/"))).path
        self.ordinary = min(pages, key=least_ordinary_last).path
        document = Document((self.folder / self.home).read_bytes())
        published_at = urlsplit(self.project.site_url).path.rstrip("/") + "/"
        self.mount = mount_of(document, fetch_from(self.folder)) or published_at
        for page in pages:
            for name in self._backgrounds_named_by(page):
                self.named_by.setdefault(name, set()).add(page.path)
        # This goes to another process with every change, and the builder never reads `nav`.
        config = {key: value for key, value in self.project.config.items() if key != "nav"}
        self.project = replace(self.project, config=config)
        return self

    @property
    def options_folder(self) -> Path:
        """Gives the folder that the paths in our options start from."""
        return self.project.options_file.parent if self.project.options_file else self.project.base

    def name_at(self, url_path: str) -> str:
        return unquote(url_path.removeprefix(self.mount)).lstrip("/")

    def file_at(self, url_path: str) -> Path | None:
        """Finds the file that a host would serve. None is hidden, or lies outside the site."""
        name = self.name_at(url_path)
        for each in (name, f"./{name}/index.html", f"{name}.html"):
            with suppress(OSError, ValueError, RuntimeError):
                file = (self.folder / each).resolve(strict=True)
                parts = file.relative_to(self.folder).parts
                if file.is_file() and not any(part.startswith(".") for part in parts):
                    return file
        return None

    def page_at(self, url_path: str) -> str:
        if not url_path:
            return self.home
        if file := self.file_at(url_path):
            return file.relative_to(self.folder).as_posix()
        if "404.html" in self.pages:
            return "404.html"
        raise DitherError(f"The site has no page at {url_path}.")

    def _backgrounds_named_by(self, page: BuiltPage) -> Iterable[str]:
        if page.source and page.art.request.background:
            yield page.art.request.background
        if b"dither-panel" in (content := (self.folder / page.path).read_bytes()):
            for panel in Document(content).find_all(".dither-panel[data-background]"):
                yield panel.attributes["data-background"].strip().lower()
