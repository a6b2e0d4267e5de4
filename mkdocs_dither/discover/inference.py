"""What a built site's pages tell of it, where no configuration does."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import quote

from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.pipeline.fetch import fetch_from, path_in
from mkdocs_dither.pipeline.location import is_full_address, locate

_BETWEEN_TITLES = re.compile(r"\s+[-|\N{EN DASH}\N{EM DASH}\N{MIDDLE DOT}]\s+")
_SPHINX_PROJECT = re.compile(rb"^# Project: (.+?)\r?$", re.MULTILINE)
_LOGOS = "img.logo, .logo img, .md-logo img, img.sidebar-logo, img.logo__image, .navbar-brand img"


@dataclass(frozen=True)
class Clues:
    """Of one page."""

    heading: str
    following: str  # the path of the next page, if it names one


def clues_by_page(folder: Folder, paths: Iterable[str], with_headings: bool) -> dict[str, Clues]:
    """Redirect stubs and fragments are left out."""
    found = {}
    for path in paths:
        if (document := Document(folder.read(path))).is_page:
            heading = document.find("h1") if with_headings else None
            links = document.find_between("link[rel=next]", 0, document.body_start)
            found[path] = Clues(
                heading.text.strip("\n #\N{PILCROW SIGN}") if heading else "",
                _target(links[0], "href", document, path, folder) if links else "",
            )
    return found


def reading_order(pages: Mapping[str, Clues]) -> list[str]:
    """The pages that `<link rel="next">` leads through, in the longest such run."""
    followers = {clues.following for clues in pages.values()}
    seen: set[str] = set()
    runs: list[list[str]] = [[]]
    for path in (path for path in pages if path not in followers and pages[path].following):
        runs.append([])
        while path in pages and path not in seen:
            seen.add(path)
            runs[-1].append(path)
            path = pages[path].following
    return max(runs, key=len)


def with_clues(project: Project, folder: Folder) -> Project:
    """With the name, address and logo of the home page, where the configuration gives none."""
    ordinary = sorted(folder.html, key=lambda path: (path.count("/"), path != "index.html"))
    documents = ((path, Document(folder.read(path))) for path in ordinary if path != "404.html")
    pages = ((path, document) for path, document in documents if document.is_page)
    path, home = next(pages, ("", Document(b"")))
    config = dict(project.config)
    if not config.get("site_name"):
        config["site_name"] = _name(folder, home, next(pages, ("", home))[1])
    address = _attribute(home, "link[rel=canonical]", "href")
    if not config.get("site_url") and is_full_address(address):
        config["site_url"] = _without_page(address, path)
    image = home.find(_LOGOS)
    logo = folder.path / (_target(image, "src", home, path, folder) if image else "")
    if not config.get("theme") and logo.suffix != ".html" and logo.is_file():
        config["theme"] = {
            "logo": logo.relative_to(folder.path).as_posix(),
            "custom_dir": folder.path,
        }
    return replace(project, config=config, is_inferred=not project.config.get("site_name"))


def _without_page(address: str, path: str) -> str:
    """Hosts serve `a/index.html` also as `a/index`, `a/` and `a`."""
    address = re.split("[?#]", address)[0]
    stem = re.sub(r"(?:^|/)index$", "", posixpath.splitext(quote(path))[0])
    tail = rf"{re.escape(f'/{stem}' if stem else '')}(?:/index)?(?:\.html?|/)?$"
    return re.sub(tail, "", address, count=1) + "/"


def _name(folder: Folder, home: Document, other: Document) -> str:
    inventory = (
        folder.read("objects.inv") if folder.is_sphinx and folder.has("objects.inv") else b""
    )
    if named := _SPHINX_PROJECT.search(inventory):
        return named[1].decode(errors="replace")
    first, second = (
        _BETWEEN_TITLES.split(" ".join(title.text.split())) if title else [""]
        for title in (home.find("title"), other.find("title"))
    )
    shared = (part for part in reversed(first) if part in second)
    return _attribute(home, 'meta[property="og:site_name"]', "content") or next(shared, first[0])


def _attribute(document: Document, selector: str, name: str) -> str:
    element = document.find(selector)
    return element.attributes.get(name, "").strip() if element else ""


def _target(element: Element, name: str, document: Document, path: str, folder: Folder) -> str:
    """The file that an attribute in the page at `path` leads to, from the site's root."""
    link = element.attributes.get(name, "").strip()
    if document.base:
        location = locate(document, path, "", fetch_from(folder.path))
        link, path = location.from_root(link, element.start), ""
    link = path_in(link)
    is_folder = posixpath.basename(link) in ("", ".", "..")
    parts = (posixpath.dirname(path), link, "index.html")[: 2 + is_folder]
    return posixpath.normpath(posixpath.join(*parts)).lstrip("/")
