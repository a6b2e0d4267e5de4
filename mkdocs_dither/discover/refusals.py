"""Finds every reason to refuse a folder, before anything in it is changed."""

import os
from collections.abc import Iterable
from pathlib import PurePosixPath

from mkdocs_dither.config.files import SPHINX_CONF
from mkdocs_dither.config.project import Project
from mkdocs_dither.config.search import CONFIG_NAMES
from mkdocs_dither.discover.earlier import EarlierRun
from mkdocs_dither.discover.folder import BUILD_FIRST, Folder
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.own_files import assets_folder
from mkdocs_dither.pipeline.writing import COMPRESSORS, compressor_of

_OUTPUT_NAMES = ("html", "dirhtml", "dist", "site", "_site", "public", "build", "out")


def check_is_built_site(folder: Folder, project: Project) -> None:
    if why := _sign_of_sources(folder, project):
        raise DitherError(f"{folder.given} {why}, so it is not a built site. {BUILD_FIRST}")
    if not folder.html:
        raise DitherError(f"{folder.given} holds no HTML. {BUILD_FIRST}")
    outputs = [name for name in _OUTPUT_NAMES if f"{name}/index.html" in folder.files]
    inner = outputs or folder.inner_sphinx_sites
    if inner and all("/" in name for name in folder.html):
        raise DitherError(
            f"{folder.given} has no page of its own, so the art would lie outside the site that "
            f"is published. Name {folder.given / inner[0]} instead."
        )


def check_can_write(folder: Folder, pages: Iterable[str]) -> None:
    for name in folder.links:
        leads_to_assets = f"{ASSETS}/".startswith(f"{name}/")
        if leads_to_assets or (name.startswith(f"{ASSETS}/") and (folder.path / name).is_dir()):
            raise DitherError(
                f"{folder.given / name} is a link, and the art is never written through one. "
                "Put a copy of the folder in its place."
            )
    names = [*pages, *(name for name in folder.files if name.startswith(f"{ASSETS}/"))]
    for copy in folder.files & {name + suffix for name in names for suffix in COMPRESSORS}:
        compressor_of(folder.given / copy)
    for holder in {PurePosixPath(name).parent for name in names}:
        if not os.access(folder.path / holder, os.W_OK):
            raise DitherError(f"cannot write in {folder.given / holder}. Check its permissions.")


def check_nothing_is_lost(
    folder: Folder, project: Project, earlier: EarlierRun, cards: Iterable[str]
) -> None:
    """Refuses to replace the user's files or options. `cards` are the paths to be written."""
    if earlier.may_have_used_options and not project.options_file:
        raise DitherError(
            f"{folder.given} has art that may have been made with options, and none were found. "
            "Name their file with `-f`, or take the art out first with `--remove`."
        )
    assets = assets_folder(folder.path)
    for name in (f"{assets}/dither.css", f"{assets}/dither.js", *cards):
        if name in folder.files and not earlier.wrote(name):
            raise DitherError(f"{folder.given / name} is in the way. Move it out of {ASSETS}.")


def _sign_of_sources(folder: Folder, project: Project) -> str:
    docs = project.docs_dir
    if project.has_generator_config and docs == folder.path:
        return "is `docs_dir`"
    if project.has_sources:
        if docs.is_relative_to(folder.path):
            return "holds `docs_dir`"
        if folder.path.is_relative_to(docs):
            return "is inside `docs_dir`"
        if project.site_dir in folder.path.parents and "sitemap.xml" not in folder.files:
            return "is only a part of `site_dir`"
    if not (folder.path / "index.html").is_file():
        for name in (SPHINX_CONF, "index.md", *CONFIG_NAMES):
            if name in folder.files:
                return f"holds {name} and no index.html"
    return ""
