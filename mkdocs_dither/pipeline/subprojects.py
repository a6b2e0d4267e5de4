"""Finds the stylesheets that a subproject of Material's `projects` links from its parent site."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mkdocs_dither.html import urls


def hoisted_from(config: Mapping[str, Any]) -> list[Path]:
    """Gives the theme's folders, if this is a running build with Material's `projects` plugin.

    That has a subproject link its parent's copy of the theme's files, which is built later.
    """
    if not hasattr(config.get("theme"), "dirs"):
        return []
    has_projects = any(name.rpartition("/")[2] == "projects" for name in config["plugins"])
    return [Path(folder) for folder in config["theme"].dirs] if has_projects else []


def unhoisted(address: str, root: str, theme_dirs: Sequence[Path]) -> str:
    """Gives the path in the theme, if `address` is a file of the theme in a site above `root`."""
    while theme_dirs and urls.is_full(address) and (above := urls.join(root, "..")) != root:
        path, root = urls.file_at(address, above), above
        if path and any((folder / path).is_file() for folder in theme_dirs):
            return urls.quoted(path)
    return address
