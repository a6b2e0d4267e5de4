"""Finds the stylesheets that a subproject of Material's `projects` links from its parent site."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit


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
    if not (theme_dirs and address.startswith(f"{urlsplit(root).scheme}://")):
        return address
    above = root
    while urlsplit(above).path.strip("/"):
        above = above.rstrip("/").rpartition("/")[0] + "/"
        path = address.removeprefix(above)
        if path != address and any((folder / path).is_file() for folder in theme_dirs):
            return path
    return address
