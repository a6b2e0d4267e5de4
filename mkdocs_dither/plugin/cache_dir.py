"""Where in a project the cache may live."""

import os
from pathlib import Path

from mkdocs_dither.config.options.settings import DEFAULT_CACHE_DIR
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError


def check_cache_dir(project: Project) -> None:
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
