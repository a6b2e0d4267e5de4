"""A page to read a project's colours from, for the commands that do not build the site."""

import json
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

AFFECT_COLOURS = ("site_name", "theme", "extra_css", "extra")  # of a configuration's keys


class Sample(NamedTuple):
    html: str
    fetch: Fetch
    description: str


@contextmanager
def sample_of(project: Project, *, for_mkdocs: bool = True) -> Iterator[Sample]:
    """The MkDocs theme; or first, for another generator, Zensical's own build or a built page."""
    config, home = project.config_file, project.site_dir / "index.html"
    is_mkdocs = config is not None and config.suffix != ".toml"
    if config is None:
        if not Path("index.html").is_file():
            raise DitherError(
                "Found no mkdocs.yml, zensical.toml or index.html to take colours from. "
                "Name a configuration with `-f`, or for `export`, a page with `--page`."
            )
        yield built_page(Path("index.html"))
    elif is_mkdocs and (for_mkdocs or not (_zensical() or home.is_file())):
        _, html, fetch = open_site(str(config))
        yield Sample(html, fetch, "the MkDocs theme (for another generator's, use --page)")
    elif _zensical():
        with TemporaryDirectory() as scratch:
            home = _build_in_scratch(project, Path(scratch))
            yield built_page(home)._replace(description="Zensical's theme")
    elif home.is_file():
        yield built_page(home)
    else:
        raise DitherError("Zensical is not installed here. Build the site, and try again.")


def built_page(page: Path) -> Sample:
    html = page.read_text(encoding="utf-8-sig", errors="replace")
    from_site = fetch_from(page.parent)

    def fetch(path: str) -> bytes | None:
        """An earlier export's stylesheet clears backgrounds that are the site's real ground."""
        return b"" if Path(path).name == "dither.css" else from_site(path)

    return Sample(html, fetch, str(page))


def _zensical() -> list[str]:
    if find_spec("zensical"):
        return [sys.executable, "-m", "zensical"]
    return [program] if (program := shutil.which("zensical")) else []


def _build_in_scratch(project: Project, scratch: Path) -> Path:
    """Build one page in the site's theme. The rest of its configuration would need its files."""
    config = {key: project.config[key] for key in AFFECT_COLOURS if key in project.config}
    theme = config.get("theme")
    if isinstance(theme, dict) and (custom_dir := theme.get("custom_dir")):
        if (project.base / custom_dir).is_dir():
            shutil.copytree(project.base / custom_dir, scratch / "overrides")
        config["theme"] = theme | {"custom_dir": "overrides"}
    docs = scratch / "docs"
    docs.mkdir()
    for sheet in filter(Path.is_file, project.docs_dir.rglob("*.css")):
        copy = docs / sheet.relative_to(project.docs_dir)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sheet, copy)
    (docs / "index.md").write_text("# Title\n\nSome text.\n")
    (scratch / "mkdocs.yml").write_text(json.dumps({"site_name": "-"} | config, default=str))

    command = [*_zensical(), "build", "-f", "mkdocs.yml"]
    result = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if not (scratch / "site" / "index.html").is_file():
        reason = result.stderr.strip().rpartition("\n")[2]
        raise DitherError(
            f"Zensical could not build a sample page: {reason}\n"
            "Build the site, and name its index.html with `export --page`."
        )
    return scratch / "site" / "index.html"
