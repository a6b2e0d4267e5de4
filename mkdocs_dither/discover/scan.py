"""Reads what each page of a built site says of itself, and the order that their links give."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mkdocs_dither.discover.folder import SPHINX_COPIES, Folder
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.location import locate
from mkdocs_dither.pipeline.navigation import Sections


class ScannedPage(NamedTuple):
    heading: str
    language: str
    following: str | None  # the path of the next page, if it names one


def scan_pages(folder: Folder) -> dict[str, ScannedPage]:
    """Leaves out redirect stubs, fragments, and the files that Sphinx only copied."""
    pages = {}
    for path in folder.html:
        document = Document(folder.read(path))
        if document.is_page and not _is_copied_by_sphinx(folder, path, document):
            pages[path] = _scan(folder, path, document)
    return pages


def _is_copied_by_sphinx(folder: Folder, path: str, document: Document) -> bool:
    copies = (f"{site}{name}/" for site in folder.inner_sphinx_sites for name in SPHINX_COPIES)
    # Every theme links its own files, which a page of `html_extra_path` has no reason to.
    is_extra = folder.is_sphinx and "_static/" not in document.html
    return is_extra or path.startswith(tuple(copies))


def _scan(folder: Folder, path: str, document: Document) -> ScannedPage:
    heading, following = document.find("h1"), None
    if link := document.find("link[rel=next][href]"):
        location = locate(document, path, "", fetch_from(folder.path))
        following = location.file_at(link.attributes["href"], link.start)
    # Themes end a heading with a link to it, which shows as one of these.
    words = re.sub(r"[\s#¶\u200b\uf0c1]+$", "", heading.text).strip() if heading else ""
    return ScannedPage(words, document.root_attributes.get("lang", ""), following)


def links_onward(folder: Folder, path: str) -> Iterator[str]:
    """Yields the files that a page's own navigation leads to, the next page first."""
    document = Document(folder.read(path))
    location = locate(document, path, "", fetch_from(folder.path))
    for selector in ("a[rel~=next][href]", "nav a[href]"):
        for link in document.find_all(selector):
            if file := location.file_at(link.attributes["href"]):
                yield file


def reading_order(pages: Mapping[str, ScannedPage]) -> list[str]:
    """Lists the pages that `<link rel="next">` leads through, in the longest such run."""
    followers = {page.following for page in pages.values()}
    seen: set[str] = set()
    runs = []
    starts = [path for path, page in pages.items() if page.following and path not in followers]
    for path in starts:
        run = []
        while path in pages and path not in seen:
            seen.add(path)
            run.append(path)
            path = pages[path].following or ""
        runs.append(run)
    return max(runs, key=len, default=[])


def in_site_order(pages: Mapping[str, ScannedPage]) -> list[str]:
    """Orders pages as their links lead, or else by name with each folder's index first."""
    return reading_order(pages) or sorted(
        pages, key=lambda path: path.removesuffix("index.html").split("/")
    )


def sections_by_folder(paths: Iterable[str]) -> Sections:
    """Makes a section of each top-level folder, and of each page beside them."""
    numbers: dict[str, int] = {}
    return {path: numbers.setdefault(path.partition("/")[0], len(numbers)) for path in paths}
