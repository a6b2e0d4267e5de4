"""Works out where a built page is served, and so where its links lead."""

import posixpath
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.html.urls import ANYWHERE, join
from mkdocs_dither.pipeline.fetch import Fetch

STYLESHEETS = "link[rel~=stylesheet i][href]"


class Location(NamedTuple):
    root: str  # the site's full address, to tell its files from those of other hosts
    page: str  # the page's full address
    base: Element | None

    def from_root(self, link: str, at: int | None = None) -> str:
        """Writes a link of the page as a page at the site's root would. `at` is its offset."""
        address = join(self._start(at), link)
        return address.removeprefix(self.root) if address else link

    def file_at(self, link: str, at: int | None = None) -> str | None:
        """Gives the path of the site's file that a link of the page names, if it names one."""
        return urls.file_at(join(self._start(at), link) or link, self.root)

    def link_to_root(self) -> str:
        """Gives the body's link to the root: relative where it can be, to hold on any host."""
        start, root = urlsplit(self._start(None)), urlsplit(self.root)
        if start.netloc != root.netloc and self.root != ANYWHERE:
            return self.root
        return urls.relative(root.path, start.path).removeprefix("./")

    def _start(self, at: int | None) -> str:
        return join(self.page, _base_at(self.base, at)) or self.page


def locate(document: Document, path: str, site_url: str, fetch: Fetch) -> Location:
    """Locates the page at `path` under the site's folder. `site_url` may be empty."""
    if site_url.startswith("/") or "://" in site_url:
        root = join(ANYWHERE, site_url.rstrip("/") + "/") or ANYWHERE
    else:
        root = _root_by_links(document, path, fetch)
    return Location(root, root + urls.quoted(path), document.base)


def mount_of(document: Document, fetch: Fetch) -> str:
    """Gives the path that the site is served at, if the page links CSS from the host's root."""
    for link in document.find_between(STYLESHEETS, 0, document.body_start):
        address = link.attributes["href"]
        if _is_fixed(base := _base_at(document.base, link.start)):
            start = join(ANYWHERE, base)
            address = join(start, address).removeprefix(join(start, "/")[:-1])
        parts = address.split("/") if re.match("/[^/]", address) else []
        for depth in range(1, len(parts)):
            if fetch(urls.path_in("/".join(parts[depth:]))) is not None:
                return "/".join(parts[:depth]) + "/"
    return ""


def _root_by_links(document: Document, path: str, fetch: Fetch) -> str:
    canonical = document.find("link[rel=canonical][href]")
    if canonical and urls.is_full(address := canonical.attributes["href"]):
        root = join(address, "./" + "../" * path.count("/"))
    elif _is_fixed(base := _base_at(document.base, None)):
        root = _root_by_base(join(ANYWHERE, base) or ANYWHERE, path)
    else:
        root = ANYWHERE
    return join(root, mount_of(document, fetch)) or ANYWHERE


def _root_by_base(base: str, path: str) -> str:
    """Finds the root from a base, which names that or one of the folders round the page."""
    folder, inside = join(base, "."), posixpath.dirname(urls.quoted(path))
    while inside and not folder.endswith(f"/{inside}/"):
        inside = posixpath.dirname(inside)
    return folder.removesuffix(f"{inside}/") if inside else folder


def _base_at(base: Element | None, at: int | None) -> str:
    """Gives the base at an offset. A browser fetches what stands above `<base>` without it."""
    return base.attributes["href"].strip() if base and (at is None or at > base.start) else ""


def _is_fixed(base: str) -> bool:
    """Tells whether it is the same wherever the page is."""
    return base.startswith("/") or urls.is_full(base)
