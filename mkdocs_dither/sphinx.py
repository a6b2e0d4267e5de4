"""The Sphinx extension. After each HTML build, it hands the builder what Sphinx knows."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from filecmp import cmp
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import getLogger
from sphinx.util.nodes import clean_astext

from mkdocs_dither.config.files import SPHINX_CONF, from_table
from mkdocs_dither.config.project import Project, project_of
from mkdocs_dither.discover.applying import apply_art
from mkdocs_dither.discover.sphinx_facts import SphinxFacts, SphinxPage, save_facts, saved_facts
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html import urls
from mkdocs_dither.pipeline.progress import progress_shown

BUILDERS = ("html", "dirhtml")

log = getLogger(__name__)


class _Place(NamedTuple):
    """Where a document stands in the toctree."""

    section: int  # the number of its top-level entry, or of the toctree if that has a caption
    under: str  # the title of the document above it, or that caption


def setup(app: Sphinx) -> dict[str, Any]:
    rendered: set[str] = set()  # the names of the pages that this build writes
    # New options need no page rebuilt, since every page's art is renewed after each build.
    app.add_config_value("dither", {}, "")
    app.connect("html-page-context", lambda _, name, *rest: rendered.add(name))
    # It runs late, after the extensions that write stylesheets.
    app.connect("build-finished", partial(_add_art, rendered), priority=900)
    return {
        "version": version("mkdocs-dither"),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }


def _add_art(rendered: set[str], app: Sphinx, exception: Exception | None) -> None:
    if exception or app.builder.name not in BUILDERS:
        return
    site = Path(app.outdir)
    try:
        facts = _facts(app, rendered)
        save_facts(facts, site, Path(app.doctreedir))
        with progress_shown(_say):
            report = apply_art(site, _project(app), facts)
    except (DitherError, OSError) as error:  # Sphinx would report it as a crash
        log.error("dither: %s", error)
        app.statuscode = 1
        return
    for line in report.lines:
        _say(line)
    for warning in report.warnings:
        log.warning("dither: %s", warning, type="dither", subtype="link")


def _say(line: str) -> None:
    """Logs a note. A warning would fail a build under `-W`."""
    log.info("dither: %s", line)


def _project(app: Sphinx) -> Project:
    project = project_of(from_table(Path(app.confdir, SPHINX_CONF), app.config.dither))
    if "cache_dir" in project.settings.chosen:
        return project
    # sphinx-autobuild watches the sources, so a cache beside conf.py would set off builds.
    cache_dir = Path(app.doctreedir, "dither")
    return replace(project, settings=replace(project.settings, cache_dir=cache_dir))


def _facts(app: Sphinx, rendered: set[str]) -> SphinxFacts:
    config, env = app.config, app.env
    places = _places(env)
    names = [*sorted(env.all_docs), *sorted(_generated_pages(app, rendered))]
    pages = [_page(app, name, places.get(name)) for name in names]
    logo = Path(app.confdir, config.html_logo or "")
    labels = env.domaindata["std"]["anonlabels"]
    return SphinxFacts(
        source_dir=str(app.srcdir),
        source_suffixes=list(config.source_suffix),
        project=str(config.project),
        base_url=str(config.html_baseurl or ""),
        logo=str(logo) if logo.is_file() else "",
        root_doc=config.root_doc,
        pages=[page for page in pages if not _is_copy(app, page.path)],
        toctree={name: place.section for name, place in places.items()},
        labels={label: f"{name}#{anchor}".rstrip("#") for label, (name, anchor) in labels.items()},
    )


def _generated_pages(app: Sphinx, rendered: Iterable[str]) -> set[str]:
    """Names the pages that have no source, with those that an incremental build leaves alone."""
    names = set(rendered)
    if earlier := saved_facts(Path(app.outdir), Path(app.doctreedir)):
        names.update(page.name for page in earlier.pages if not page.source)
    # The viewcode extension never writes a page again while its module is unchanged.
    for file in Path(app.outdir).glob("_modules/**/*.html"):
        name = file.relative_to(app.outdir).with_suffix("").as_posix()
        names.add(name.removesuffix("/index") if app.builder.name == "dirhtml" else name)
    return names.difference(app.env.all_docs)


def _page(app: Sphinx, name: str, place: _Place | None) -> SphinxPage:
    builder, env = app.builder, app.env
    assert isinstance(builder, StandaloneHTMLBuilder)
    is_document = name in env.all_docs
    return SphinxPage(
        name=name,
        path=Path(builder.get_outfilename(name)).relative_to(app.outdir).as_posix(),
        address=urls.path_in(builder.get_target_uri(name)),
        source=Path(env.doc2path(name, False)).as_posix() if is_document else "",
        title=_title(env, name),
        section=place.under if place else "",
        metadata={key: _as_written(value) for key, value in env.metadata.get(name, {}).items()},
    )


def _is_copy(app: Sphinx, path: str) -> bool:
    """Tells whether a file of `html_extra_path` has taken the place of one of Sphinx's pages."""
    built = Path(app.outdir, path)
    for entry in app.config.html_extra_path:
        extra = Path(app.confdir, entry)
        original = extra if extra.name == path else extra / path
        if original.is_file() and built.is_file() and cmp(original, built, shallow=False):
            return True
    return False


def _as_written(value: object) -> object:
    """Undoes what MyST does to front matter: it keeps each value as text, and a mapping as JSON."""
    if value in ("True", "False"):
        return value == "True"
    if isinstance(value, str) and value.startswith(("{", "[", "null")):
        with suppress(ValueError):
            return json.loads(value)
    return value


def _title(env: BuildEnvironment, name: str) -> str:
    title = clean_astext(env.titles[name]) if name in env.titles else ""
    return "" if title == "<no title>" else title


def _places(env: BuildEnvironment) -> dict[str, _Place]:
    """Lists the toctree's documents in order. One that is listed twice has its first place."""
    root = env.config.root_doc
    places = {root: _Place(0, "")}

    def add(name: str, place: _Place) -> None:
        if name not in places:
            places[name] = place
            for child in env.toctree_includes.get(name, ()):
                add(child, _Place(place.section, _title(env, name)))

    section = 0
    for toctree in env.tocs[root].findall(addnodes.toctree):
        caption = toctree.get("caption") or ""
        for position, name in enumerate(toctree["includefiles"]):
            if position == 0 or not caption:
                section += 1
            add(name, _Place(section, caption))
    return places
