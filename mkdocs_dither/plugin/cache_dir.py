"""Where in a project the cache may live."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs_dither.errors import DitherError
from mkdocs_dither.options.settings import DEFAULT_CACHE_DIR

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


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links
