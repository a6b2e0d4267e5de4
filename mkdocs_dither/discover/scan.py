"""Reads what each page of a built site says of itself, and the order that their links give."""

import re
from collections.abc import Iterable, Mapping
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


def scan_page(folder: Folder, path: str, document: Document) -> ScannedPage | None:
    """Returns nothing for a redirect stub, a fragment, or a file that Sphinx only copied."""
    copies = (f"{site}{name}/" for site in folder.inner_sphinx_sites for name in SPHINX_COPIES)
    if path.startswith(tuple(copies)) or not document.is_page:
        return None
    heading, following = document.find("h1"), None
    if link := document.find("link[rel=next][href]"):
        location = locate(document, path, "", fetch_from(folder.path))
        following = location.file_at(link.attributes["href"], link.start)
    # Themes end a heading with a link to it, which shows as one of these.
    words = re.sub(r"[\s#¶\u200b\uf0c1]+$", "", heading.text).strip() if heading else ""
    return ScannedPage(words, document.root_attributes.get("lang", ""), following)


def reading_order(pages: Mapping[str, ScannedPage]) -> list[str]:
    """Lists the pages that `<link rel="next">` leads through, in the longest such run."""
    followers = {page.following for page in pages.values()}
    seen: set[str] = set()
    runs: list[list[str]] = [[]]
    for path in (path for path in pages if path not in followers and pages[path].following):
        runs.append([])
        while path in pages and path not in seen:
            seen.add(path)
            runs[-1].append(path)
            path = pages[path].following or ""
    return max(runs, key=len)


def in_site_order(pages: Mapping[str, ScannedPage]) -> list[str]:
    """Orders pages as their links lead, or else by name with each folder's index first."""
    return reading_order(pages) or sorted(
        pages, key=lambda path: path.removesuffix("index.html").split("/")
    )


def sections_by_folder(paths: Iterable[str]) -> Sections:
    """Makes a section of each top-level folder, and of each page beside them."""
    numbers: dict[str, int] = {}
    return {path: numbers.setdefault(path.partition("/")[0], len(numbers)) for path in paths}


def sections_in(folder: Folder) -> Sections:
    """Gives the sections of a site that has no sources, by built path."""
    pages = {path: scan_page(folder, path, Document(folder.read(path))) for path in folder.html}
    return sections_by_folder(in_site_order({path: page for path, page in pages.items() if page}))
