"""Finds a page to read a project's colours from, for the commands that do not build the site."""

import json
import os
import posixpath
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.config.project import Project, load_project
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import with_inferred
from mkdocs_dither.discover.probe import open_site
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document
from mkdocs_dither.html.urls import path_in
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.fetch import Fetch, fetch_from
from mkdocs_dither.pipeline.location import STYLESHEETS, Location, mount_of
from mkdocs_dither.pipeline.styling import Styling

_AFFECT_COLOURS = ("site_name", "theme", "extra_css", "extra")  # of a configuration's keys
# Where a built site is looked for, if no configuration says.
_USUAL_SITES = (
    *(".", "site", "build", "docs/.vitepress/dist", ".vitepress/dist"),
    *("_build/html", "build/html", "../build/html", "docs/_build/html", "docs/build/html"),
    *("_build/dirhtml", "build/dirhtml", "docs/_build/dirhtml", "../_build/html", "_build"),
    *("docs/_build", "html", "../html", "dist", "_site", "public", "book", "out"),
)


class SamplePage(NamedTuple):
    html: str
    fetch: Fetch
    description: str
    site: Path | None = None  # the built site that it is a page of
    location: Location | None = None  # in that site
    notes: Sequence[str] = ()


def find_project(config_file: str | None, page: Path | None = None) -> Project:
    """Loads the project, and completes it from its built site. `page` is a page of that."""
    project = load_project(config_file, page)
    if project.has_sources:
        return project
    site = sample_from(page, project).site if page else usual_site(project)
    return with_inferred(project, Folder(site)) if site else project


def read_project(builder: Builder, page: Path | None = None) -> PageColours:
    """Reads the site's colours from `page`, or else without building the site."""
    with sample_of(builder.project, page) as sample:
        colours = builder.read_colours(sample.html, sample.fetch)
    return replace(colours, notes=(*sample.notes, *colours.notes))


@contextmanager
def sample_of(
    project: Project, page: Path | None, *, for_mkdocs: bool = True
) -> Iterator[SamplePage]:
    """Takes `page`, or else the MkDocs theme, Zensical's own build or a built home page."""
    config, home = project.config_file, project.site_dir / "index.html"
    is_mkdocs = config is not None and config.suffix != ".toml"
    is_named = project.config.get("site_name") and not project.is_inferred
    if page:
        yield sample_from(page, project)
    elif not (project.has_generator_config and is_named):
        if not (site := usual_site(project)):
            raise DitherError(
                "Found no index.html to take colours from, and no mkdocs.yml or zensical.toml with "
                "a `site_name`. Name one with `-f`. `colors` and `export` also take `--page`."
            )
        yield sample_from(site / "index.html", project)
    elif is_mkdocs and (for_mkdocs or not (zensical_command() or home.is_file())):
        notes: list[str] = []
        _, html, fetch = open_site(str(config), notes.append)
        description = "the MkDocs theme (for another generator's, use --page)"
        yield SamplePage(html, fetch, description, notes=notes)
    elif zensical_command():
        with TemporaryDirectory() as scratch:
            home = _build_in_scratch(project, Path(scratch))
            yield sample_from(home, project)._replace(description="Zensical's theme", site=None)
    elif home.is_file():
        yield sample_from(home, project)
    else:
        raise DitherError("Zensical is not installed here. Build the site, and try again.")


def sample_from(page: Path, project: Project) -> SamplePage:
    """Takes any page of a built site, as if it stood at the root."""
    path = page.resolve()
    try:
        document = Document(path.read_bytes())
    except OSError as error:
        raise DitherError(f"cannot read {page}: {error.strerror}.") from None
    site = _site_round(path, document, project)
    styling = Styling(fetch_from(site), project.site_url)
    inside = path.relative_to(site).as_posix()
    html = styling.skeleton(document, inside)
    return SamplePage(html, styling.fetch, str(page), site, styling.location(document, inside))


def usual_site(project: Project) -> Path | None:
    folders = (Path(os.path.relpath(project.base / name)) for name in _USUAL_SITES)
    return next((folder for folder in folders if (folder / "index.html").is_file()), None)


def _site_round(page: Path, document: Document, project: Project) -> Path:
    """Finds the innermost folder that holds both the page and the stylesheets that it links."""
    if project.has_sources and page.is_relative_to(project.site_dir):
        return project.site_dir
    holders = [page.parent]
    for top in page.parents:
        if mount_of(document, fetch_from(top)):  # the page links its stylesheets from this root
            holders.append(top)
            break
    base = path_in(document.base.attributes["href"]) if document.base else ""
    for link in document.find_all(STYLESHEETS):
        address = posixpath.join(posixpath.dirname(base), path_in(link.attributes["href"]))
        steps_up = posixpath.normpath(address).split("/").count("..")
        if not address.startswith("/") and steps_up < len(page.parents):
            holders.append(page.parents[steps_up])
    return min(holders, key=lambda folder: len(folder.parts))


def zensical_command() -> list[str]:
    if find_spec("zensical"):
        return [sys.executable, "-m", "zensical"]
    return [program] if (program := shutil.which("zensical")) else []


def _build_in_scratch(project: Project, scratch: Path) -> Path:
    """Builds one page in the site's theme. The rest of its configuration would need its files."""
    config = {key: project.config[key] for key in _AFFECT_COLOURS if key in project.config}
    theme = config.get("theme")
    if isinstance(theme, dict) and (custom_dir := theme.get("custom_dir")):
        if (project.base / custom_dir).is_dir():
            shutil.copytree(project.base / custom_dir, scratch / "overrides")
        config["theme"] = theme | {"custom_dir": "overrides"}
    docs = scratch / "docs"
    docs.mkdir()
    for sheet in filter(Path.is_file, project.docs_dir.rglob("*.css")):
        copy = docs / sheet.relative_to(project.docs_dir)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sheet, copy)
    (docs / "index.md").write_text("# Title\n\nSome text.\n")
    (scratch / "mkdocs.yml").write_text(json.dumps({"site_name": "-"} | config, default=str))

    command = [*zensical_command(), "build", "-f", "mkdocs.yml"]
    result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if not (scratch / "site" / "index.html").is_file():
        reason = result.stderr.strip().rpartition("\n")[2]
        raise DitherError(
            f"Zensical could not build a sample page: {reason}\n"
            "Build the site, and name its index.html with `export --page`."
        )
    return scratch / "site" / "index.html"
