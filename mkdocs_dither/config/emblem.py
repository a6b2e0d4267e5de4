"""Finds a theme's files: the logo that `emblem: true` stands for, and icons by their names."""

from collections.abc import Mapping
from importlib.util import find_spec
from os.path import isfile
from pathlib import Path
from typing import Any, NoReturn

from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document

ICON_PACKAGES = ("zensical_ui", "zensical", "material")  # MaterialX installs as `material`
FIX = "Give `emblem` the path of an image instead."
NO_LOGO = (
    "`emblem: true` draws nothing, as the site sets no logo and a theme's stock icon is not its "
    "mark. Set the theme's logo, or give `emblem` the path of an image."
)


def theme_logo(project: Project) -> str:
    """Gives the header's logo as a path or a `data:` URL, or nothing if the site chose none."""
    theme = _theme(project)
    icon = theme.get("icon")  # a mapping in Material, and the logo's own path in shadcn
    if logo := str(theme.get("logo") or (icon if isinstance(icon, str) else "")).strip():
        option = project.term_for("theme.logo")
        if ":" in logo.partition("/")[0] or logo.startswith("//"):
            raise DitherError(f"`emblem`: {option} is `{logo[:60]}`, which is not fetched. {FIX}")
        tops = (project.docs_dir, *_theme_folders(project))
        names = (logo, urls.path_in(logo))
        if found := _first_file([top / name.lstrip("/") for top in tops for name in names]):
            return found
        folder = project.term_for("docs_dir")
        raise DitherError(f"`emblem`: {option} is `{logo}`, which is not in {folder}. {FIX}")
    if not (name := str(icon.get("logo") or "") if isinstance(icon, Mapping) else ""):
        return ""
    return _icon(name, project) or _built_icon(project) or _refuse(name, project, "emblem")


def icon_file(name: str, project: Project, option: str) -> str:
    """Gives the absolute path of an icon such as `material/database`. Errors name `option`."""
    return _icon(name, project) or _refuse(name, project, option)


def _icon(name: str, project: Project) -> str:
    stem = name.strip(" :").removesuffix(".svg")  # Markdown spells it `:material-database:`
    spellings = (stem, *(stem.lower().replace("-", "/", count) for count in range(3)))
    names = [each for each in spellings if _stays_inside(Path(each))]
    folders = _theme_folders(project)
    return _first_file([top / ".icons" / f"{each}.svg" for top in folders for each in names])


def _stays_inside(name: Path) -> bool:
    return not name.anchor and ".." not in name.parts


def _built_icon(project: Project) -> str:
    """Takes the icon from the built header, as its generator may be installed somewhere else."""
    home = project.site_dir / "index.html"
    document = Document(home.read_bytes() if home.is_file() else b"")
    icon = document.find(".md-logo svg")
    return f"data:image/svg+xml,{urls.quoted(icon.html)}" if icon else ""


def _refuse(name: str, project: Project, option: str) -> NoReturn:
    sets = sorted({each.name for top in _theme_folders(project) for each in top.glob(".icons/*/")})
    fix = f"Name one from {', '.join(sets)}" if sets else "Install mkdocs-material for its icons"
    raise DitherError(
        f"`{option}`: no installed theme has the icon `{name}`. {fix}, "
        "or give the path of an image instead."
    )


def _theme(project: Project) -> Mapping[str, Any]:
    theme = project.config.get("theme")
    return theme if isinstance(theme, Mapping) else {}


def _theme_folders(project: Project) -> list[Path]:
    """Lists the site's own folders, and then those of the installed themes that have icons."""
    theme = _theme(project)
    loaded = getattr(theme, "dirs", None)  # if MkDocs read the configuration
    own = [project.base / str(each) for each in loaded or [theme.get("custom_dir")] if each]
    specs = filter(None, map(find_spec, ICON_PACKAGES))
    return own + [Path(spec.origin).parent / "templates" for spec in specs if spec.origin]


def _first_file(paths: list[Path]) -> str:
    return next((str(path.resolve()) for path in filter(isfile, paths)), "")
