"""Takes a site's name, description, address and logo from its pages, where no file gives them."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.location import locate

_BETWEEN_TITLES = re.compile(r"\s+[-|\N{EN DASH}\N{EM DASH}\N{MIDDLE DOT}]\s+")
_SPHINX_PROJECT = re.compile(rb"^# Project: (.+?)\r?$", re.MULTILINE)
_VERSION = re.compile(r"latest|stable|dev|v?\d+(?:\.\w+)+|v\d+")
_LOGO = (
    ":is(img.logo, .logo img, .md-logo img, img.sidebar-logo, img.logo__image, .navbar-brand img, "
    ".navbar__logo img, .site-title img)[src]:not(.only-dark, .dark)"
)


def with_inferred(project: Project, folder: Folder, paths: Sequence[str] = ()) -> Project:
    """Fills in what the configuration does not give, from the home page or the first of `paths`."""
    pages = _whole_pages(folder, paths or sorted(folder.html, key=_nearness_to_home))
    path, home = next(pages, ("", Document(b"")))
    address = _address(home, path, folder)
    found: dict[str, object] = {"site_url": address}
    if not project.has_sources:
        _, other = next(pages, ("", home))
        found["site_name"] = _name(folder, home, other)
        found["site_description"] = _attribute(home, "meta[name=description]", "content")
        if logo := _logo(home, path, folder):
            found["theme"] = {"logo": logo, "custom_dir": folder.path}
    missing = {key: value for key, value in found.items() if value and not project.config.get(key)}
    is_inferred = project.is_inferred or not project.config.get("site_name")
    # mike publishes each version in a folder below `site_url`.
    version = address.removeprefix(f"{project.site_url.rstrip('/')}/").rstrip("/")
    if version == folder.path.name and project.has_sources:
        missing["site_url"] = address
    return replace(project, config={**project.config, **missing}, is_inferred=is_inferred)


def _nearness_to_home(path: str) -> tuple[int, bool]:
    return path.count("/"), path != "index.html"


def _whole_pages(folder: Folder, paths: Sequence[str]) -> Iterator[tuple[str, Document]]:
    for path in paths:
        document = Document(folder.read(path))
        if path != "404.html" and document.is_page:
            yield path, document


def _address(home: Document, path: str, folder: Folder) -> str:
    """Takes the page's own path off its canonical link."""
    address = re.split("[?#]", _attribute(home, "link[rel=canonical]", "href"))[0]
    if not urls.is_full(address):
        return ""
    # Hosts serve `a/index.html` also as `a/index`, `a/` and `a`.
    stem = re.sub(r"(?:^|/)index$", "", posixpath.splitext(urls.quoted(path))[0])
    own_path = f"/{stem}" if stem else ""
    tail = rf"{re.escape(own_path)}(?:/index)?(?:\.html?|/)?$"
    return address_of_version(re.sub(tail, "", address, count=1), folder)


def address_of_version(address: str, folder: Folder) -> str:
    """Every version of a site may name the stable one. A folder named for another is that one."""
    root = address.rstrip("/")
    above, _, last = root.rpartition("/")
    if urls.is_full(above) and _VERSION.fullmatch(last) and _VERSION.fullmatch(folder.path.name):
        return f"{above}/{folder.path.name}/"
    return f"{root}/"


def _name(folder: Folder, home: Document, other: Document) -> str:
    """Takes the name that the site states, or else the part of the title that two pages share."""
    inventory = folder.read("objects.inv") if "objects.inv" in folder.files else b""
    if folder.is_sphinx and (named := _SPHINX_PROJECT.search(inventory)):
        return named[1].decode(errors="replace")
    if stated := _attribute(home, 'meta[property="og:site_name"]', "content"):
        return stated
    parts, other_parts = _title_parts(home), _title_parts(other)
    shared = [part for part in parts if part in other_parts]
    return shared[-1] if shared else parts[0]


def _title_parts(document: Document) -> list[str]:
    title = document.find("title")
    return _BETWEEN_TITLES.split(" ".join(title.text.split())) if title else [""]


def _logo(home: Document, path: str, folder: Folder) -> str:
    location = locate(home, path, "", fetch_from(folder.path))
    file = location.file_at(_attribute(home, _LOGO, "src"))
    return file if file and file not in folder.html and folder.has_file(file) else ""


def _attribute(document: Document, selector: str, name: str) -> str:
    element = document.find(selector)
    return element.attributes.get(name, "").strip() if element else ""
