"""The Sphinx extension. It does what `mkdocs-dither apply` does, after each HTML build."""

from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from mkdocs_dither.config.files import SPHINX_CONF, from_table
from mkdocs_dither.config.project import Project, project_of
from mkdocs_dither.discover.applying import apply_art
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.progress import progress_shown

BUILDERS = ("html", "dirhtml")

log = getLogger(__name__)


def setup(app: Sphinx) -> dict[str, Any]:
    # New options need no page rebuilt, since every page's art is renewed after each build.
    app.add_config_value("dither", {}, "")
    app.connect("build-finished", _add_art, priority=900)  # after those that write stylesheets
    safe = {"parallel_read_safe": True, "parallel_write_safe": True}
    return {"version": version("mkdocs-dither"), **safe}


def _add_art(app: Sphinx, exception: Exception | None) -> None:
    if exception or app.builder.name not in BUILDERS:
        return
    try:
        with progress_shown(_say):
            lines = apply_art(Path(app.outdir), _project(app))
    except (DitherError, OSError) as error:  # Sphinx would report it as a crash
        log.error("dither: %s", error)
        app.statuscode = 1
    else:
        for line in lines:
            _say(line)


def _project(app: Sphinx) -> Project:
    project = project_of(from_table(Path(app.confdir, SPHINX_CONF), app.config.dither))
    if "cache_dir" in project.settings.chosen:
        return project
    # sphinx-autobuild watches the sources, so a cache beside conf.py would set off builds.
    cache_dir = Path(app.doctreedir, "dither")
    return replace(project, settings=replace(project.settings, cache_dir=cache_dir))


def _say(line: str) -> None:
    """Logs a note. A warning would fail a build under `-W`."""
    log.info("dither: %s", line)
