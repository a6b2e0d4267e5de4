"""Reads the Markdown of a MkDocs or Zensical site, as MkDocs does with no plugin running."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, get_files
from mkdocs.structure.nav import get_navigation
from mkdocs.utils.meta import get_data

from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.log import captured_log
from mkdocs_dither.discover.moved import placement_of
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import (
    Sections,
    built_page,
    plain_title,
    request_of,
    sections_of,
)
from mkdocs_dither.pipeline.plan import Plan

_DECIDE_THE_PAGES = ("nav", "exclude_docs", "draft_docs", "not_in_nav", "validation")


@dataclass(frozen=True)
class SourcePage:
    page: BuiltPage  # all but its art and its place, which depend on the other pages
    request: Request
    address: str  # its path, unless a plugin moves it
    stated_title: str = ""  # by `nav` or its front matter, in place of its heading
    following: str = ""  # the source after it in the navigation

    @property
    def path(self) -> str:
        return self.page.source

    def built_path(self, directory_urls: bool) -> str:
        return File(self.address, None, "", directory_urls).dest_uri


@dataclass(frozen=True)
class SourceTree:
    pages: list[SourcePage]  # without drafts
    sections: Sections
    copied: frozenset[str]  # the files that the build copies as they are
    slash_is_docs_dir: bool = False  # where a link that begins with one starts


def read_sources(plan: Plan) -> SourceTree:
    project = plan.project
    if not project.has_sources:
        return SourceTree([], {}, frozenset())
    with captured_log():
        config = _bare_config(project)
        files = get_files(config)
        sections = sections_of(get_navigation(files, config))

    has_meta_files = next(project.options_of("meta"), None) is not None
    defaults = cache(lambda folder: _meta_file(project.docs_dir / folder / ".meta.yml"))
    pages = []
    for file in files.documentation_pages():
        assert file.page
        try:
            markdown, meta = get_data(file.content_string)
        except (OSError, ValueError) as error:
            raise DitherError(f"cannot read {file.src_uri}: {error}") from None
        if has_meta_files:
            for folder in PurePosixPath(file.src_uri).parents:
                meta = _merged(defaults(folder), meta)
        # Until a page has its Markdown, its title is the one that `nav` gives.
        title = plain_title(file.page.title or meta.get("title"))
        following = file.page.next_page.file.src_uri if file.page.next_page else ""
        file.page.markdown, file.page.meta = markdown, meta
        if placement := placement_of(file.page, project):
            page = built_page(file.page, PageArt(""), ())._replace(date=placement.date)
            request = request_of(plan, file.src_uri, meta, markdown)
            pages.append(SourcePage(page, request, placement.address, title, following))
        file.page.markdown = None  # so that a large site's text is not all held at once

    published = {page.path for page in pages}
    templates = project.config.get("extra_templates") or ()
    return SourceTree(
        pages,
        {source: section for source, section in sections.items() if source in published},
        frozenset(file.dest_uri for file in files.static_pages()).difference(templates),
        config.validation.links.absolute_links < 0,  # the other values are log levels
    )


def _bare_config(project: Project) -> MkDocsConfig:
    """Leaves out the site's theme and plugins, which need not be installed."""
    config = MkDocsConfig()
    given = {key: project.config.get(key) for key in _DECIDE_THE_PAGES}
    config.load_dict({key: value for key, value in given.items() if value is not None})
    # Nothing is built, but MkDocs refuses a `site_dir` in or round `docs_dir`.
    folders = {"docs_dir": str(project.docs_dir), "site_dir": f"{project.docs_dir}-built"}
    config.load_dict({"site_name": project.name, "plugins": [], **folders})
    for key, error in config.validate()[0]:
        if key in _DECIDE_THE_PAGES:
            raise DitherError(f"`{key}` cannot be read: {error}")
    return config


def _meta_file(path: Path) -> Mapping[str, Any]:
    try:
        found = yaml.safe_load(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise DitherError(f"cannot read {path}: {error}") from None
    return found if isinstance(found, Mapping) else {}


def _merged(weaker: Any, stronger: Any) -> Any:
    if not (isinstance(weaker, Mapping) and isinstance(stronger, Mapping)):
        return stronger
    return {**weaker, **{key: _merged(weaker.get(key), stronger[key]) for key in stronger}}
