"""The MkDocs hooks.

Once every page is read, each is given its art, and a made-up page is rendered to learn which
stylesheets the theme links. Pages then get a few tags that do not depend on colour. After the
build, when every stylesheet stands in `site_dir` whichever plugin made it, the colours are read
and the images, stylesheet and scripts are written beside them.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlsplit

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig, ValidationError
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.utils import get_relative_url, is_error_template

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.fetch import fetch_from
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.probe import probe_page
from mkdocs_dither.build.project import Project
from mkdocs_dither.build.tags import ASSETS, add_layer
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.hero.hero import wrap_hero
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.options.settings import Settings, read_settings
from mkdocs_dither.plugin.cache_dir import check_cache_dir
from mkdocs_dither.plugin.pages import art_by_page, idle_rules
from mkdocs_dither.plugin.watcher import SourceWatcher
from mkdocs_dither.schemes.scheme import Reading, across_languages

if TYPE_CHECKING:
    from jinja2 import Environment
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.livereload import LiveReloadServer
    from mkdocs.structure.files import Files
    from mkdocs.structure.nav import Navigation
    from mkdocs.structure.pages import Page

log = get_plugin_logger("dither")

LAST = -200  # a priority below the -100 that other plugins use to run last
LANGUAGE = re.compile(r"""<html\b[^>]*?\slang=["']?([\w-]+)""", re.IGNORECASE)


@contextmanager
def plain_errors(kind: type[Exception] = PluginError) -> Iterator[None]:
    """MkDocs spares the traceback for a PluginError in a hook, and a ValidationError before."""
    try:
        yield
    except DitherError as error:
        raise kind(f"dither: {error}") from None


class DitherPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    settings: Settings

    def __init__(self) -> None:
        self._builder: Builder | None = None
        self._watcher: SourceWatcher | None = None  # only under `mkdocs serve`

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Runs once for a site, unlike on_config, which runs again for each of its languages."""
        self._base = Path(config_file_path or "mkdocs.yml").absolute().parent
        self._plan: Plan | None = None
        self._readings: dict[str, Reading] = {}  # by language
        self.config = LegacyConfig((), config_file_path)
        with plain_errors(ValidationError):
            self.settings = read_settings(options, self._base)
        return [], []

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Defining this keeps the instance, and so the unsaved cache, across rebuilds."""

    def on_config(self, config: "MkDocsConfig") -> None:
        with plain_errors():
            if sum(isinstance(plugin, DitherPlugin) for plugin in config.plugins.values()) > 1:
                raise DitherError("`plugins` lists `dither` twice. Keep one, and use `pages`.")
            if self._plan is None:
                project = Project(self._base, self.settings, Path(config.config_file_path), config)
                check_cache_dir(project)
                self._plan = Plan(project)
                self._builder = Builder(project, self._builder if project.cache_dir else None)

    @event_priority(LAST)  # after plugins that add pages or replace the navigation
    def on_nav(self, nav: "Navigation", /, *, config: "MkDocsConfig", files: "Files") -> None:
        self._nav = nav

    @event_priority(LAST)  # after plugins that add the filters that templates need
    def on_env(self, env: "Environment", /, *, config: "MkDocsConfig", files: "Files") -> None:
        self._probe = probe_page(config, env, files)
        with plain_errors():
            self._art = art_by_page(self.plan, self._nav, files)
        if not self._readings:  # once, not for each language
            paths = [*self._art, *config.theme.static_templates, *config.extra_templates]
            for rule in idle_rules(self.settings.pages, paths, Path(config.docs_dir)):
                log.info(f'`pages."{rule.typed}"` matches no page. Paths start inside `docs_dir`.')

    @event_priority(50)  # before minify
    def on_post_page(self, output: str, /, *, page: "Page", config: "MkDocsConfig") -> str:
        art = self._art.get(page.file.src_uri) or self._art_outside_nav(page.file.src_uri)
        if art.request.hero:
            output = wrap_hero(output, page.content or "", page.title or "")
        return add_layer(output, art, _root_from(page.url))

    @event_priority(50)
    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: "MkDocsConfig"
    ) -> str:
        if not template_name.endswith((".html", ".htm")):  # an OPML feed has a head and body too
            return output_content
        root = _root_from(template_name)
        if is_error_template(template_name):  # served at any depth
            root = urlsplit(config.site_url or "/").path.rstrip("/") + "/"
        return add_layer(output_content, self._art_outside_nav(template_name), root)

    # After minify has written its stylesheets, before static-i18n starts the next language.
    @event_priority(-50)
    def on_post_build(self, *, config: "MkDocsConfig") -> None:
        site = Path(config.site_dir)
        with plain_errors():
            if self._watcher:  # first, so that mending a broken field rebuilds
                self._watcher.follow(self.plan)
            reading = self.builder.read_colours(self._probe, fetch_from(site))
            said = {note for earlier in self._readings.values() for note in earlier.notes}
            language = LANGUAGE.search(self._probe)
            self._readings[language[1] if language else ""] = reading
            files = self.builder.assets(self.plan, across_languages(self._readings))
        try:
            (site / ASSETS).mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                (site / ASSETS / name).write_bytes(content)
        except OSError as error:
            raise PluginError(f"dither: cannot write {site / ASSETS}: {error.strerror}.") from None
        for note in reading.notes:
            if note not in said:
                log.info(note)
        if self._watcher is None:  # the server may watch the cache, and would rebuild again
            self._save_cache()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: "MkDocsConfig", builder: Callable[..., Any]
    ) -> None:
        self._watcher = SourceWatcher(server, config)
        self._watcher.follow(self.plan)

    def on_shutdown(self) -> None:
        if self._watcher:
            self._save_cache()
        self._watcher = self._builder = None

    @property
    def plan(self) -> Plan:
        assert self._plan, "on_config has not run"
        return self._plan

    @property
    def builder(self) -> Builder:
        assert self._builder, "on_config has not run"
        return self._builder

    def _art_outside_nav(self, path: str) -> PageArt:
        with plain_errors():
            return self.plan.art_for(0, self.settings.request_for(path, {}))

    def _save_cache(self) -> None:
        for note in self.builder.save():
            log.info(note)


def _root_from(url: str) -> str:
    return get_relative_url(".", url).rstrip("/") + "/"
