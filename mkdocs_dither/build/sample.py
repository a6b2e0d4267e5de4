"""The page that an export takes its colours from."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mkdocs_dither.build.fetch import Fetch, fetch_from
from mkdocs_dither.build.probe import open_site
from mkdocs_dither.build.project import Project
from mkdocs_dither.errors import DitherError


class Source(NamedTuple):
    html: str
    fetch: Fetch
    description: str


@contextmanager
def find_source(page: Path | None, project: Project | None) -> Iterator[Source]:
    """The first of: the page asked for, Zensical's own build, a built page, the MkDocs theme."""
    if page:
        yield _built(page)
    elif project is None:
        if not Path("index.html").is_file():
            raise DitherError(
                "Found no zensical.toml, mkdocs.yml or index.html to take colours from. "
                "Name a configuration with `-f`, or a page with `--page`."
            )
        yield _built(Path("index.html"))
    elif zensical := _zensical():
        with TemporaryDirectory() as scratch:
            home = _build_in_scratch(zensical, project, Path(scratch))
            yield _built(home)._replace(description="Zensical's theme")
    elif (home := project.folder("site_dir", "site") / "index.html").is_file():
        yield _built(home)
    elif project.config.suffix == ".toml":
        raise DitherError("Zensical is not installed here. Build the site, and export again.")
    else:
        _, html, fetch = open_site(str(project.config))
        yield Source(html, fetch, "the MkDocs theme (for another generator's, use --page)")


def _built(page: Path) -> Source:
    html = page.read_text(encoding="utf-8-sig", errors="replace")
    from_site = fetch_from(page.parent)

    def fetch(path: str) -> bytes | None:
        """An earlier export's stylesheet clears backgrounds that are the site's real ground."""
        return b"" if Path(path).name == "dither.css" else from_site(path)

    return Source(html, fetch, str(page))


def _zensical() -> list[str]:
    if find_spec("zensical"):
        return [sys.executable, "-m", "zensical"]
    return [program] if (program := shutil.which("zensical")) else []


def _build_in_scratch(zensical: list[str], project: Project, scratch: Path) -> Path:
    """Build one page of the site, with all its stylesheets, leaving the project untouched."""
    root = project.config.parent.resolve()
    docs, site = project.folder("docs_dir", "docs"), project.folder("site_dir", "site")
    if not (docs.is_relative_to(root) and site.is_relative_to(root)):
        raise DitherError(
            "`docs_dir` or `site_dir` lies outside the project. "
            "Build the site, and name its index.html with `--page`."
        )
    theme = project.values.get("theme")
    custom_dir = theme.get("custom_dir") if isinstance(theme, dict) else None
    needed = [path for path in root.iterdir() if path.suffix in (".yml", ".yaml", ".toml")]
    needed += [project.config.resolve(), *docs.rglob("*.css")]
    needed += (root / str(custom_dir)).rglob("*") if custom_dir else []
    for path in needed:
        if path.is_file() and path.is_relative_to(root) and ".." not in path.parts:
            copy = scratch / path.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    index = scratch / docs.relative_to(root) / "index.md"
    index.parent.mkdir(parents=True, exist_ok=True)
    index.write_text("# Title\n\nSome text.\n")

    command = [*zensical, "build", "-f", project.config.name]
    result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    home = scratch / site.relative_to(root) / "index.html"
    if not home.is_file():
        reason = result.stderr.strip().rpartition("\n")[2]
        raise DitherError(
            f"Zensical could not build a sample page: {reason}\n"
            "Build the site, and name its index.html with `--page`."
        )
    return home
