"""Finds the file that `emblem: true` stands for: the logo in the theme's header."""

from collections.abc import Mapping
from importlib.util import find_spec
from os.path import isfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError

MATERIALS = ("material", "materialx")  # the names of themes
MATERIAL_ICON = "material/library"  # what they show until a site sets its own
FIX = "Give `emblem` the path of an image instead."


def theme_logo(project: Project) -> str:
    """An absolute path."""
    given = project.config.get("theme")
    theme: Mapping[str, Any] = given if isinstance(given, Mapping) else {"name": given}
    folders = _theme_folders(theme, project)
    if logo := str(theme.get("logo") or "").strip():
        if "://" in logo or logo.startswith(("//", "data:")):
            raise DitherError(f"`emblem`: `theme.logo` is an address, which is not fetched. {FIX}")
        names = (logo, unquote(logo.partition("?")[0]))
        paths = [top / name.lstrip("/") for top in (project.docs_dir, *folders) for name in names]
        return _first(paths, f"`theme.logo` is `{logo}`, which is not in `docs_dir`")

    icons = theme.get("icon")
    icon = icons.get("logo") if isinstance(icons, Mapping) else None
    if not icon and theme.get("name") not in MATERIALS:
        raise DitherError(f"`emblem`: true takes `theme.logo`, and the site sets none. {FIX}")
    icon = icon or MATERIAL_ICON
    paths = [folder / ".icons" / f"{icon}.svg" for folder in folders]
    return _first(paths, f"`theme.icon.logo` is `{icon}`, which no installed theme has")


def _theme_folders(theme: Mapping[str, Any], project: Project) -> list[Path]:
    if loaded := getattr(theme, "dirs", None):  # by MkDocs
        return list(map(Path, loaded))
    own = [project.base / str(theme["custom_dir"])] if theme.get("custom_dir") else []
    specs = filter(None, map(find_spec, ("zensical", "material")))
    return own + [Path(spec.origin).parent / "templates" for spec in specs if spec.origin]


def _first(paths: list[Path], otherwise: str) -> str:
    if found := next(filter(isfile, paths), None):
        return str(found.resolve())
    raise DitherError(f"`emblem`: {otherwise}. {FIX}")
