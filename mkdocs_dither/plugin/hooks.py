"""The MkDocs hooks.

Once every page is read, each is given its art. After the build, when every page and stylesheet
stands in `site_dir` whichever plugin made it, the builder reads the colours, writes the assets and
edits the pages. By then most other plugins are done, so they cannot rewrite or drop our work.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from logging import INFO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlsplit

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig, ValidationError
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files

from mkdocs_dither.config.options.settings import Settings, read_settings
from mkdocs_dither.config.project import Project, check_cache_dir
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import notes_on_idle_rules, template_page
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.progress import progress_shown
from mkdocs_dither.plugin.late import LatePages
from mkdocs_dither.plugin.links import LinkChecker
from mkdocs_dither.plugin.pages import built_pages, searchable
from mkdocs_dither.plugin.privacy import with_local_images
from mkdocs_dither.plugin.watcher import SourceWatcher

if TYPE_CHECKING:
    from jinja2 import Environment
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.livereload import LiveReloadServer
    from mkdocs.structure.nav import Navigation
    from mkdocs.structure.pages import Page

log = get_plugin_logger("dither")

LAST = -200  # a priority below the -100 that other plugins use to run last


@contextmanager
def plain_errors(kind: type[Exception] = PluginError) -> Iterator[None]:
    """Raises our errors as a kind that MkDocs shows without a traceback."""
    try:
        yield
    except DitherError as error:
        raise kind(f"dither: {error}") from None


class DitherPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    settings: Settings

    def __init__(self) -> None:
        self._builder: Builder | None = None
        self._watcher: SourceWatcher | None = None  # only under `mkdocs serve`
        # The preview sets this, to be given the pages and draw them itself.
        self.hand_over: Callable[[Plan, list[BuiltPage]], None] | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Runs once for a site, unlike on_config, which runs again for each of its languages."""
        self._base = Path(config_file_path or "mkdocs.yml").absolute().parent
        self._plan: Plan | None = None
        self._pages: dict[str, BuiltPage] = {}  # by their paths under `site_dir`
        self._said: set[str] = set()
        self.config = LegacyConfig((), config_file_path)
        with plain_errors(ValidationError):
            self.settings = read_settings(options, self._base)
        return [], []

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Defining this keeps the instance, and so the unsaved cache, across rebuilds."""

    def on_config(self, config: "MkDocsConfig") -> None:
        with plain_errors():
            if sum(isinstance(plugin, DitherPlugin) for plugin in config.plugins.values()) > 1:
                raise DitherError("`plugins` lists `dither` twice. Merge the options under one.")
            if self._plan is None:
                project = Project(self._base, self.settings, Path(config.config_file_path), config)
                check_cache_dir(project)
                self._plan = Plan(project)
                self._builder = Builder(project, self._builder if project.cache_dir else None)

    @event_priority(LAST)  # after plugins that add pages or replace the navigation
    def on_nav(self, nav: "Navigation", /, *, config: "MkDocsConfig", files: Files) -> None:
        self._nav = nav

    @event_priority(LAST)  # after plugins that add to the pages' front matter
    def on_env(self, env: "Environment", /, *, config: "MkDocsConfig", files: Files) -> None:
        self._links = LinkChecker(self.settings, files, config)
        self._late = LatePages(files, config)
        with plain_errors():
            self._pages = built_pages(self.plan, self._nav, files, config, self._links)

    # Search plugins read a page's content between these two, and the theme reads it after them.
    @event_priority(100)
    def _lend_hero_to_search(self, context: Any, /, *, page: "Page", **_: Any) -> None:
        self._content = page.content
        if page.content is not None and (built := self._pages.get(page.file.dest_uri)):
            page.content = searchable(page.content, built.art.request)
        self._lent = page.content

    @event_priority(-100)
    def _take_hero_back(self, context: Any, /, *, page: "Page", **_: Any) -> None:
        if page.content is self._lent:
            page.content = self._content

    on_page_context = CombinedEvent(_lend_hero_to_search, _take_hero_back)

    def on_post_page(self, _: str, /, *, page: "Page", config: "MkDocsConfig") -> None:
        if built := self._pages.get(page.file.dest_uri):
            self._pages[built.path] = with_local_images(built, config, page)

    def on_post_template(self, _: str, /, *, template_name: str, config: "MkDocsConfig") -> None:
        if template_name.endswith((".html", ".htm")):  # an OPML feed has a head and body too
            with plain_errors():
                page = self._add_template_page(template_name, config)
            self._pages[page.path] = with_local_images(page, config)

    # After minify has written its stylesheets, before static-i18n starts the next language.
    @event_priority(-50)
    def _decorate_site(self, *, config: "MkDocsConfig") -> None:
        site = Path(config.site_dir)
        with plain_errors():
            if self._watcher:  # first, so that mending a broken field rebuilds
                self._watcher.follow(self.plan)
            written = [page for page in self._pages.values() if (site / page.path).is_file()]
            self._decorate(site, [*written, *self._late_pages(config)])

    @event_priority(LAST)
    def _decorate_stragglers(self, *, config: "MkDocsConfig") -> None:
        with plain_errors():
            self._decorate(Path(config.site_dir), self._late_pages(config))
        templates = [*config.theme.static_templates, *config.extra_templates]
        paths = [*(page.name for page in self._pages.values()), *templates]
        self._say(
            notes_on_idle_rules(self.settings.pages, paths, "`docs_dir`", Path(config.docs_dir))
        )

    on_post_build = CombinedEvent(_decorate_site, _decorate_stragglers)

    def _late_pages(self, config: "MkDocsConfig") -> list[BuiltPage]:
        return [self._add_template_page(path, config) for path in self._late.new(self._pages)]

    def _add_template_page(self, path: str, config: "MkDocsConfig") -> BuiltPage:
        root = urlsplit(config.site_url or "/").path.rstrip("/") + "/"
        page = template_page(self.plan, path, root)._replace(is_home=path == "index.html")
        self._pages[path] = self._links.resolved(page)
        return self._pages[path]

    def _decorate(self, site: Path, pages: list[BuiltPage]) -> None:
        if self.hand_over:
            self.hand_over(self.plan, pages)
            return
        # The server would rebuild for a change to a cache that it watches.
        may_save = not (self._watcher and self._watcher.sees(self.plan.project.cache_dir))
        if may_save:
            self._say(self.builder.save())  # from here on, each picture is kept as it is drawn
        with progress_shown(log.info if log.isEnabledFor(INFO) else None):
            self._say(self.builder.decorate(site, self.plan, pages))
        if may_save:
            self._say(self.builder.save())

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: "MkDocsConfig", builder: Callable[..., Any]
    ) -> None:
        self._watcher = SourceWatcher(server, config)
        self._watcher.follow(self.plan)

    def on_shutdown(self) -> None:
        if self._watcher:
            self._say(self.builder.save())
        self._watcher = self._builder = None

    @property
    def plan(self) -> Plan:
        assert self._plan, "on_config has not run"
        return self._plan

    @property
    def builder(self) -> Builder:
        assert self._builder, "on_config has not run"
        return self._builder

    def _say(self, notes: Iterable[str]) -> None:
        """Logs each note once for all of a site's languages. A warning fails a strict build."""
        for note in notes:
            if note not in self._said:
                self._said.add(note)
                log.info(note)
