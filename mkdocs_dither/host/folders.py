"""Where the cache may live, and which files `mkdocs serve` must be told to watch."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import source_files
from mkdocs_dither.options.settings import DEFAULT_CACHE_DIR
from mkdocs_dither.site.plan import Plan

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig


def check_cache_dir(cache_dir: Path, base: Path, config: "MkDocsConfig") -> None:
    """`base` is the folder of mkdocs.yml."""
    if cache_dir == base / DEFAULT_CACHE_DIR:  # hidden, so never published, wherever the docs are
        return
    folder = _real(cache_dir)
    fix = f"Use a folder of its own, such as {DEFAULT_CACHE_DIR}."
    for option in ("docs_dir", "site_dir"):
        if folder.is_relative_to(_real(config[option])):
            raise DitherError(f"`cache_dir` cannot be {folder}, which is inside `{option}`. {fix}")
    if _real(base).is_relative_to(folder):
        raise DitherError(f"`cache_dir` cannot be {folder}, which holds the project. {fix}")


def unwatched_sources(plan: Plan, folders: list[Path]) -> set[Path]:
    """The pictures' fields, fonts and masks, but for those in `folders`.

    Each watch polls by itself, so a file that is watched twice gives two rebuilds for one edit.
    """
    recipes = {picture.recipe for picture in plan.pictures.values()}
    sources = {_real(path) for recipe in recipes for path in source_files(recipe)}
    return {path for path in sources if not any(map(path.is_relative_to, folders))}


def watched_by_mkdocs(config: "MkDocsConfig") -> list[Path]:
    return [_real(path) for path in (config.docs_dir, *config.watch)]


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
