"""Turns the URLs that a page mentions into paths under the site's root."""

import posixpath
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree.ElementTree import Element

_ANYWHERE = "https://site.invalid/"


def site_root(page: Element) -> str:
    """The URL of the folder that holds the page; its canonical link tells, if it has one."""
    for link in page.iter("link"):
        if link.get("rel") == "canonical":
            folder = join(join(_ANYWHERE, link.get("href", "")), ".")
            if folder.startswith(("http://", "https://")):
                return folder
    return _ANYWHERE


def join(base: str, reference: str) -> str:
    """An absolute URL; empty if the reference is malformed."""
    try:
        return urljoin(base, reference.strip().replace("\\", "/"))
    except ValueError:
        return ""


def local_path(url: str, root: str) -> str | None:
    """Normalised, unquoted and without a query; None for a URL outside the site."""
    try:
        target, site = urlsplit(url), urlsplit(root)
    except ValueError:
        return None
    path, folder = posixpath.normpath(unquote(target.path)), unquote(site.path)
    if target.netloc != site.netloc or not path.startswith(folder):
        return None
    path = path.removeprefix(folder)
    # A backslash or a drive's colon would leave the root on Windows.
    is_plain = path and not path.startswith("/") and not set(path) & set("\\:\0")
    return path if is_plain else None
