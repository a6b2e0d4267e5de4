"""Takes a site's name, description, address and logo from its pages, where no file gives them."""

import posixpath
import re
from collections.abc import Sequence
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
    ordinary = paths or sorted(
        folder.html, key=lambda path: (path.count("/"), path != "index.html")
    )
    documents = ((path, Document(folder.read(path))) for path in ordinary if path != "404.html")
    pages = ((path, document) for path, document in documents if document.is_page)
    path, home = next(pages, ("", Document(b"")))
    address = _address(home, path, folder)
    found: dict[str, object] = {"site_url": address}
    if not project.has_sources:
        found["site_name"] = _name(folder, home, next(pages, ("", home))[1])
        found["site_description"] = _attribute(home, "meta[name=description]", "content")
        location = locate(home, path, "", fetch_from(folder.path))
        if (logo := location.file_at(_attribute(home, _LOGO, "src"))) and _is_image(folder, logo):
            found["theme"] = {"logo": logo, "custom_dir": folder.path}
    missing = {key: value for key, value in found.items() if value and not project.config.get(key)}
    is_inferred = project.is_inferred or not project.config.get("site_name")
    # mike publishes each version in a folder below `site_url`.
    version = address.removeprefix(f"{project.site_url.rstrip('/')}/").rstrip("/")
    if version == folder.path.name and project.has_sources:
        missing["site_url"] = address
    return replace(project, config={**project.config, **missing}, is_inferred=is_inferred)


def _address(home: Document, path: str, folder: Folder) -> str:
    """Takes the page's own path off its canonical link."""
    address = re.split("[?#]", _attribute(home, "link[rel=canonical]", "href"))[0]
    if not urls.is_full(address):
        return ""
    # Hosts serve `a/index.html` also as `a/index`, `a/` and `a`.
    stem = re.sub(r"(?:^|/)index$", "", posixpath.splitext(urls.quoted(path))[0])
    tail = rf"{re.escape(f'/{stem}' if stem else '')}(?:/index)?(?:\.html?|/)?$"
    return address_of_version(re.sub(tail, "", address, count=1), folder)


def address_of_version(address: str, folder: Folder) -> str:
    """Every version of a site may name the stable one. A folder named for another is that one."""
    root = address.rstrip("/")
    above, _, last = root.rpartition("/")
    if urls.is_full(above) and _VERSION.fullmatch(last) and _VERSION.fullmatch(folder.path.name):
        return f"{above}/{folder.path.name}/"
    return f"{root}/"


def _name(folder: Folder, home: Document, other: Document) -> str:
    inventory = folder.read("objects.inv") if "objects.inv" in folder.files else b""
    if folder.is_sphinx and (named := _SPHINX_PROJECT.search(inventory)):
        return named[1].decode(errors="replace")
    first, second = (
        _BETWEEN_TITLES.split(" ".join(title.text.split())) if title else [""]
        for title in (home.find("title"), other.find("title"))
    )
    shared = (part for part in reversed(first) if part in second)
    return _attribute(home, 'meta[property="og:site_name"]', "content") or next(shared, first[0])


def _is_image(folder: Folder, path: str) -> bool:
    return path not in folder.html and (folder.path / path).is_file()


def _attribute(document: Document, selector: str, name: str) -> str:
    element = document.find(selector)
    return element.attributes.get(name, "").strip() if element else ""
