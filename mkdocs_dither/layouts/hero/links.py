"""A hero's links as addresses, where no MkDocs is there to resolve them."""

import posixpath
from urllib.parse import quote, unquote, urlsplit

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


def address_of(
    link: str, source: str, built: str, directory_urls: bool, slash_is_docs_dir: bool
) -> str:
    """`source` is the page's path under `docs_dir`, and `built` its path under `site_dir`."""
    parts = urlsplit(link)
    if parts.scheme or parts.netloc or not parts.path:
        return link
    if link.startswith("/") and not slash_is_docs_dir:
        return link
    target = posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(parts.path)))
    target = target.lstrip("/")
    stem, suffix = posixpath.splitext(target)
    if not suffix:  # as in Markdown, `../guide/` is already an address
        return link
    is_folder = False
    if suffix in _MARKDOWN:
        folder, name = posixpath.split(stem)
        is_index = name in ("index", "README")
        is_folder = directory_urls
        if directory_urls:
            target = folder if is_index else stem
        else:
            target = posixpath.join(folder, "index.html") if is_index else f"{stem}.html"
    path = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(built)}")
    return parts._replace(path=quote(path) + "/" * is_folder).geturl()
