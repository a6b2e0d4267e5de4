"""Joins URLs as a browser does, and converts between them and the paths of a site's files."""

import posixpath
import re
from urllib.parse import quote, unquote, urljoin, urlsplit

ANYWHERE = "https://site.invalid/"  # stands in for the address of a site that names none
_FULL = re.compile(r"https?://[^/\s\[\]][^\[\]]*$", re.IGNORECASE)


def is_full(address: str) -> bool:
    """Tells whether it is a web address that names its host."""
    return bool(_FULL.match(address))


def join(start: str, link: str) -> str:
    """Gives the address that `link` leads to from `start`, or nothing if either is malformed."""
    try:
        return urljoin(start, link.strip().replace("\\", "/"))
    except ValueError:
        return ""


def quoted(path: str) -> str:
    """Writes a file's path as a URL's. A name that is not UTF-8 keeps its bytes."""
    return quote(path, errors="surrogateescape")


def path_in(address: str) -> str:
    """Gives the address unescaped, and without its query and its fragment."""
    return unquote(re.split("[?#]", address)[0], errors="surrogateescape")


def file_at(link: str, root: str = ANYWHERE) -> str | None:
    """Gives the path that a link names under the site's `root`, or None if it leads outside.

    A relative link starts from the root. A link to a folder names its `index.html`.
    """
    target, site = urlsplit(join(root, link)), urlsplit(root)
    path, folder = path_in(target.path), path_in(site.path)
    path = posixpath.normpath(f"{path}index.html" if path.endswith("/") else path)
    if target.netloc != site.netloc or not path.startswith(folder):
        return None
    path = path.removeprefix(folder)
    # A backslash or a drive's colon would leave the root on Windows.
    is_plain = path and not path.startswith("/") and not set(path) & set("\\:\0")
    return path if is_plain else None


def relative(target: str, page: str) -> str:
    """Gives the link from one URL path to another. Both start from the same root."""
    path = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}"))
    return f"{path}/" if f"/{target}".endswith("/") else path
