"""A site's configuration, as every way in sees it. Loading it runs no theme and no plugin."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs_dither.config.files import (
    PYPROJECT,
    SPHINX_CONF,
    ConfigFile,
    options_among,
    read_config,
)
from mkdocs_dither.config.options.settings import DEFAULT_CACHE_DIR, Settings, read_settings
from mkdocs_dither.config.search import config_files
from mkdocs_dither.errors import DitherError

_IN_SPHINX = {
    "site_url": "`html_baseurl`",
    "site_name": "`project`",
    "docs_dir": "the source folder",
    "theme.logo": "`html_logo`",
}


@dataclass(frozen=True)
class Project:
    base: Path  # the folder that the site's paths start from
    settings: Settings
    config_file: Path | None = None
    config: Mapping[str, Any] = field(default_factory=dict)  # all of it, not only our options
    is_inferred: bool = False  # its name comes from the built site, since its file gives none
    notes: tuple[str, ...] = ()  # on options that stand where they are not read
    options_file: Path | None = None  # where a command found our options
    options: Mapping[str, Any] = field(default_factory=dict)  # ours, as that file has them
    is_enabled: bool = True

    @property
    def name(self) -> str:
        return str(self.config.get("site_name") or self.base.name)

    @property
    def site_url(self) -> str:
        return str(self.config.get("site_url") or "")

    @property
    def docs_dir(self) -> Path:
        return (self.base / str(self.config.get("docs_dir") or "docs")).resolve()

    @property
    def site_dir(self) -> Path:
        return (self.base / str(self.config.get("site_dir") or "site")).resolve()

    @property
    def has_generator_config(self) -> bool:
        """Tells whether its file is of the kind that MkDocs or Zensical reads."""
        return self.config_file is not None and _is_for_mkdocs(self.config_file)

    @property
    def has_sources(self) -> bool:
        """Tells whether MkDocs or Zensical builds it. A file with no `site_name` is only ours."""
        is_named = self.config.get("site_name") and not self.is_inferred
        return bool(self.has_generator_config and is_named and self.docs_dir.is_dir())

    @property
    def is_sphinx(self) -> bool:
        return self.config_file is not None and self.config_file.name == SPHINX_CONF

    def term_for(self, option: str) -> str:
        """Names an option of MkDocs, for a message, as the site's own generator calls it."""
        return _IN_SPHINX[option] if self.is_sphinx else f"`{option}`"

    def options_of(self, plugin: str) -> Iterator[Any]:
        """Yields the options of each enabled instance of another plugin."""
        found = options_among(self.config.get("plugins"), plugin)
        return (one for one in found if not isinstance(one, Mapping) or one.get("enabled", True))

    @property
    def cache_dir(self) -> Path | None:
        return self.base / self.settings.cache_dir if self.settings.cache else None


def load_project(config_file: str | None, built: Path | None = None) -> Project:
    """Loads the file named, or else the nearest. `built` is the built site, or a page in it.

    The first generator's file describes the site. The first file that mentions us has the options.
    """
    if config_file:
        file = read_config(Path(config_file).absolute())
        return project_of(file._replace(options={}) if file.options is None else file)
    site: ConfigFile | None = None
    notes: list[str] = []
    for file in config_files(built):
        is_beside = site and file.path.parent == site.path.parent and _is_for_mkdocs(file.path)
        if site and not is_beside and file.path.name != PYPROJECT:
            continue  # it is another site's
        notes += file.notes
        if _is_for_mkdocs(file.path):
            site = site or file
        if file.options is not None:
            return project_of(file._replace(notes=tuple(notes)), site)
    if site:
        return Project(site.path.parent, Settings(), site.path, site.site, notes=tuple(notes))
    # With no file there is no project to keep a cache in.
    return Project(Path.cwd(), Settings(cache=False), notes=tuple(notes))


def project_of(ours: ConfigFile, site: ConfigFile | None = None) -> Project:
    """Joins the file that has our options with the generator's, if that is another."""
    site = site or ours
    return Project(
        site.path.parent,
        read_settings(ours.options, ours.path.parent),
        site.path,
        site.site if _is_for_mkdocs(ours.path) else {**site.site, **ours.site},
        notes=ours.notes,
        options_file=ours.path,
        options=ours.options if isinstance(ours.options, Mapping) else {},
        is_enabled=ours.is_enabled,
    )


def _is_for_mkdocs(path: Path) -> bool:
    return path.name not in (PYPROJECT, SPHINX_CONF)


def check_cache_dir(project: Project) -> None:
    """Refuses a cache that a build would publish or clean away, or that holds the project."""
    # The default is hidden, so never published, wherever the docs are.
    if project.cache_dir is None or project.cache_dir == project.base / DEFAULT_CACHE_DIR:
        return
    folder = _real(project.cache_dir)
    fix = f"Use a folder of its own, such as {DEFAULT_CACHE_DIR.as_posix()}."
    for option, taken in {"docs_dir": project.docs_dir, "site_dir": project.site_dir}.items():
        if folder.is_relative_to(taken):
            raise DitherError(f"`cache_dir` cannot be {folder}, which is inside `{option}`. {fix}")
    if _real(project.base).is_relative_to(folder):
        raise DitherError(f"`cache_dir` cannot be {folder}, which holds the project. {fix}")


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
