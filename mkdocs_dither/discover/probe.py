"""Makes up a page in the site's real theme, for commands that read colours without a build."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from jinja2 import ChainableUndefined, Environment
from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mkdocs_dither.discover.log import captured_log
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.fetch import Fetch, as_utf8
from mkdocs_dither.themes import PROBE_HREF

_CONTENT = f'<h1 id="probe">Probe</h1>\n<p>Some text and <a href="{PROBE_HREF}">a link</a>.</p>'
_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # fixed, because the page is part of a cache key
_UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def probe_page(
    config: MkDocsConfig, env: Environment, files: Files, report: Callable[[str], None] = print
) -> str:
    """Renders an ordinary page at the site's root, the same from build to build."""
    page = Page("Probe", File("dither-probe.md", None, config.site_dir, False), config)
    page.markdown, page.content, page.update_date = "", _CONTENT, _DATE.date().isoformat()
    # A site's templates may count on plugins' filters, and on metadata that only real pages have.
    env = env.overlay(undefined=ChainableUndefined, cache_size=400)
    env.filters = _AnyFilter(env.filters)
    with captured_log():
        context = get_context(Navigation([], []), files, config, page)
        context["build_date_utc"] = _DATE
        for name in ("main.html", "base.html"):
            try:
                return env.get_template(name).render(context)
            except Exception as error:  # a template is the user's program
                report(f"{name} was left out, as it fails without a build: {error!r}.")
    raise DitherError("The theme needs a build. Build the site, and name a page with `--page`.")


def open_site(
    config_file: str | None, report: Callable[[str], None] = print
) -> tuple[MkDocsConfig, str, Fetch]:
    """Gives a site's configuration, its probe page and its files, without building it.

    No plugin's events run, since they may write files or use the network.
    """
    with captured_log() as records:
        try:
            config = load_config(config_file, strict=False)
            env = config.theme.get_env()
            files = get_files(config)
            files.add_files_from_theme(env, config)
        except DitherError:
            raise
        except Exception as error:  # loading runs the code of plugins and hooks
            logged = [record.getMessage() for record in records if record.levelno >= logging.ERROR]
            raise DitherError(
                f"Cannot load {config_file or 'mkdocs.yml'}: {' '.join(logged) or error}\n"
                "Correct it, or name the site's configuration with `-f`."
            ) from None
    published = {file.dest_uri: file for file in files if file.inclusion not in _UNPUBLISHED}

    def fetch(path: str) -> bytes | None:
        file = published.get(path)
        try:
            return as_utf8(file.content_bytes) if file else None
        except OSError as error:
            raise DitherError(f"cannot read {path}: {error.strerror}.") from None

    return config, probe_page(config, env, files, report), fetch


class _AnyFilter(dict[str, Any]):
    """Stands in for the filters that plugins add: an unknown one returns its input."""

    def __missing__(self, name: str) -> Callable[..., Any]:
        return lambda value, *_, **__: value

    def get(self, name: str, default: Any = None) -> Any:
        return self[name]
