"""Where a built page is served, and so where its links lead."""

import posixpath
import re
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.pipeline.fetch import Fetch, path_in

_ANYWHERE = "https://site.invalid/"
_FULL_ADDRESS = re.compile(r"https?://[^/\s\[\]][^\[\]]*$", re.IGNORECASE)


class Location(NamedTuple):
    root: str  # the site's full address, to tell its files from those of other hosts
    page: str  # the page's
    base: Element | None

    def from_root(self, link: str, at: int | None = None) -> str:
        """A link of the page, as a page at the site's root would write it. `at` is its offset."""
        address = _join(self._start(at), link)
        return address.removeprefix(self.root) if address else link

    def link_to_root(self) -> str:
        """As the page's body must write it: relative where it can be, to hold on any host."""
        start, root = urlsplit(self._start(None)), urlsplit(self.root)
        if start.netloc != root.netloc and self.root != _ANYWHERE:
            return self.root
        path = posixpath.relpath(root.path, posixpath.dirname(start.path) or "/")
        return "" if path == "." else f"{path}/"

    def _start(self, at: int | None) -> str:
        return _join(self.page, _base_at(self.base, at)) or self.page


def locate(document: Document, path: str, site_url: str, fetch: Fetch) -> Location:
    """`path` is the page's under the site's folder, and `site_url` may be empty."""
    if site_url.startswith("/") or "://" in site_url:
        root = _join(_ANYWHERE, site_url.rstrip("/") + "/") or _ANYWHERE
    else:
        root = _root_by_links(document, path, fetch)
    return Location(root, root + quote(path), document.base)


def mount_of(document: Document, fetch: Fetch) -> str:
    """The path that the site is served at, if the page links its CSS from the host's root."""
    for link in document.find_between("link", 0, document.body_start):
        address = link.attributes["href"] if is_stylesheet(link.attributes) else ""
        if address and _is_fixed(base := _base_at(document.base, link.start)):
            start = _join(_ANYWHERE, base)
            address = _join(start, address).removeprefix(urljoin(start, "/")[:-1])
        parts = address.split("/") if re.match("/[^/]", address) else []
        for depth in range(1, len(parts)):
            if fetch(path_in("/".join(parts[depth:]))) is not None:
                return "/".join(parts[:depth]) + "/"
    return ""


def is_full_address(address: str) -> bool:
    return bool(_FULL_ADDRESS.match(address))


def is_stylesheet(attributes: dict[str, str]) -> bool:
    return "stylesheet" in attributes.get("rel", "").lower().split() and "href" in attributes


def _root_by_links(document: Document, path: str, fetch: Fetch) -> str:
    canonicals = document.find_between("link[rel=canonical]", 0, document.body_start)
    address = canonicals[0].attributes.get("href", "") if canonicals else ""
    if is_full_address(address):
        root = urljoin(address, "./" + "../" * path.count("/"))
    elif _is_fixed(base := _base_at(document.base, None)):
        root = _root_by_base(_join(_ANYWHERE, base) or _ANYWHERE, path)
    else:
        root = _ANYWHERE
    return urljoin(root, mount_of(document, fetch))


def _root_by_base(base: str, path: str) -> str:
    """A base names the site's root, or one of the folders that hold the page."""
    folder, inside = urljoin(base, "."), posixpath.dirname(quote(path))
    while inside and not folder.endswith(f"/{inside}/"):
        inside = posixpath.dirname(inside)
    return folder.removesuffix(f"{inside}/") if inside else folder


def _base_at(base: Element | None, at: int | None) -> str:
    """A browser has fetched what stands above `<base>` by the time that it reads that."""
    return base.attributes["href"].strip() if base and (at is None or at > base.start) else ""


def _is_fixed(base: str) -> bool:
    """Whether it is the same wherever the page is."""
    return base.startswith("/") or is_full_address(base)


def _join(start: str, link: str) -> str:
    """Empty if the link is malformed."""
    try:
        return urljoin(start, link.strip().replace("\\", "/"))
    except ValueError:
        return ""
