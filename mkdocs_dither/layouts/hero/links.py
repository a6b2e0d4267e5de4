"""Turns a landing page's links into addresses, where no MkDocs is there to resolve them."""

import posixpath
from urllib.parse import urlsplit

from mkdocs_dither.html import urls

_SOURCES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd", ".rst")


def address_of(
    link: str, source: str, built: str, directory_urls: bool, slash_is_docs_dir: bool
) -> str:
    """Resolves a link of the page whose paths are `source` in the docs and `built` in the site."""
    parts = urlsplit(link)
    if parts.scheme or parts.netloc or not parts.path:
        return link
    if link.startswith("/") and not slash_is_docs_dir:
        return link
    target = posixpath.join(posixpath.dirname(source), urls.path_in(link))
    target = posixpath.normpath(target).lstrip("/")
    stem, suffix = posixpath.splitext(target)
    if not suffix:  # as in Markdown, `../guide/` is already an address
        return link
    if suffix in _SOURCES:
        folder, name = posixpath.split(stem)
        if name in ("index", "README"):
            target = posixpath.join(folder, "" if directory_urls else "index.html")
        else:
            target = f"{stem}/" if directory_urls else f"{stem}.html"
    return parts._replace(path=urls.quoted(urls.relative(target, built))).geturl()
