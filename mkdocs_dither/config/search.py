"""Finds the files that may configure a site, in the order in which its generator looks."""

import re
import stat
from collections.abc import Iterator
from pathlib import Path

from mkdocs_dither.config.files import PYPROJECT, SPHINX_CONF, ConfigFile, read_config

SPHINX_MARK = "_static/documentation_options.js"  # every site that Sphinx builds has it
_ZENSICAL, _PROPERDOCS = ("zensical.toml",), ("properdocs.yml", "properdocs.yaml")
_MKDOCS = ("mkdocs.yml", "mkdocs.yaml")
CONFIG_NAMES = (*_ZENSICAL, *_PROPERDOCS, *_MKDOCS)
_ORDERS = {
    "zensical": (*_ZENSICAL, *_MKDOCS, *_PROPERDOCS),
    "properdocs": (*_PROPERDOCS, *_MKDOCS, *_ZENSICAL),
    "mkdocs": (*_MKDOCS, *_PROPERDOCS, *_ZENSICAL),
}
_SPHINX_FOLDERS = (".", "source", "docs", "docs/source", "doc", "doc/source")
_SPHINX_USES_US = re.compile(rb"""^dither\s*[:=]|["']mkdocs_dither\.sphinx["']""", re.MULTILINE)
_GENERATOR = re.compile(rb"""name=["']?generator["']? content=["']?(\w+)""", re.IGNORECASE)
# ProperDocs calls itself MkDocs in a page, but has later versions than MkDocs' last.
_MKDOCS_ITSELF = re.compile(rb"mkdocs(?:-| version : )1\.6\.[01]\b", re.IGNORECASE)


def config_files(built: Path | None) -> Iterator[ConfigFile]:
    """Reads them one by one, nearest first. `built` is a built site's folder, or a page in it."""
    generator = ""
    if built:
        built = built.resolve()
        generator = generator_of(built if built.is_dir() else built.parent)
    for folder in _folders(built):
        is_likely = generator in _ORDERS or (not generator and folder == Path.cwd())
        for file in map(read_config, _files_in(folder, generator)):
            # Another site's configuration would put its front matter on this one's pages.
            site_dir = (folder / str(file.site.get("site_dir") or "site")).resolve()
            is_named = file.path.name in CONFIG_NAMES and file.site.get("site_name")
            is_its_own = built == site_dir and generator != "sphinx"
            if is_likely or is_its_own or not is_named:
                yield file


def _files_in(folder: Path, generator: str) -> list[Path]:
    files = [folder / name for name in _ORDERS.get(generator, CONFIG_NAMES)]
    if generator in ("sphinx", ""):
        for inner in _SPHINX_FOLDERS:
            # Reading it means running it, so it must have asked for us.
            conf = folder / inner / SPHINX_CONF
            if conf.is_file() and _SPHINX_USES_US.search(conf.read_bytes()):
                files.append(conf)
    files.append(folder / PYPROJECT)
    return [file for file in files if file.is_file()]


def _folders(built: Path | None) -> list[Path]:
    """Lists the working folder and those above the site, as far as its repository's root."""
    here, above = Path.cwd(), []
    for folder in built.parents if built else ():
        # Anyone may leave a file in a shared folder such as /tmp, and options can name code.
        if folder.is_dir() and not folder.stat().st_mode & stat.S_ISVTX:
            above.append(folder)
        if (folder / ".git").exists():
            break
    nearer = [folder for folder in above if not here.is_relative_to(folder)]
    return list(dict.fromkeys([*nearer, here, *above]))


def generator_of(site: Path) -> str:
    """Returns its name in lower case, or nothing if the site does not tell."""
    if (site / SPHINX_MARK).is_file():
        return "sphinx"
    home = (site / "index.html").read_bytes() if (site / "index.html").is_file() else b""
    name = found[1].decode().lower() if (found := _GENERATOR.search(home)) else ""
    if name == "mkdocs" or (not name and (site / "sitemap.xml.gz").is_file()):
        return "mkdocs" if _MKDOCS_ITSELF.search(home) else "properdocs"
    return name
