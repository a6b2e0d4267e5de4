"""Sorts built pages by what decides their colours, so that each kind is read once."""

import re
from collections.abc import Sequence
from copy import copy
from fnmatch import fnmatch
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from turbohtml import Element as Node

from mkdocs_dither.colour.css.hiding import OwnCss
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document, Edit, Element, Remove
from mkdocs_dither.pipeline.fetch import Fetch
from mkdocs_dither.pipeline.location import STYLESHEETS, Location, locate, mount_of
from mkdocs_dither.pipeline.own_files import is_our_file
from mkdocs_dither.pipeline.subprojects import unhoisted

# An inline style that mentions none of these cannot change the colours of the page as a whole.
_REACHES_THE_PAGE = re.compile(r"--[\w-]+\s*:|:root|@import|\b(?:html|body|a)\s*[{,\[.]", re.I)
# These come and go as a page is written, and are nothing that its colours depend on.
_INCIDENTAL = (
    "a, b, br, code, em, g, i, img, li, meta:not([name=color-scheme]), path, pre, script, span, "
    f"strong, svg, td, th, title, tr, link:not({STYLESHEETS})"
)
_MAYBE_EXPORTED = "link[href*=dither], script[src*=dither]"


class _Stylesheet(NamedTuple):
    address: str  # from the site's root; empty for a `<style>`
    text: str  # of a `<style>`
    media: str


class Styling:
    """Reads the stylesheets of one site's pages, each file once."""

    def __init__(self, fetch: Fetch, site_url: str, theme_dirs: Sequence[Path] = ()) -> None:
        self.fetch, self._theme_dirs = cache(fetch), theme_dirs
        self._site_url = site_url.rstrip("/") + "/" if site_url else ""
        self._mentions = cache(self._are_mentioned)

    def kind_of(self, document: Document, path: str) -> tuple[object, ...]:
        """Gives a key that pages share if the same stylesheets treat their roots alike."""
        sheets = self._stylesheets_of(document, path)
        marks = [
            (name, word)
            for attributes in (document.root_attributes, document.body_attributes)
            for name, value in attributes.items()
            for word in (value.split() if name == "class" else [value])
        ]
        return sheets, self._mentions(sheets, tuple(marks))

    def texts(self, document: Document, path: str) -> dict[str, str]:
        """Gives the CSS of each file that the page links, by its path from the site's root."""
        return self._texts(self._stylesheets_of(document, path))

    def own_css(self, document: Document, path: str, themes: Sequence[str]) -> OwnCss:
        """Gives the page's CSS, but for the files that match the glob patterns `themes`."""
        linked = tuple(
            sheet
            for sheet in self._stylesheets_of(document, path)
            if sheet.address and not any(fnmatch(urls.path_in(sheet.address), p) for p in themes)
        )
        inline = [style.html for style in document.find_all("style")]
        links = [
            f'<link rel="stylesheet" href="{escape(sheet.address)}" media="{escape(sheet.media)}">'
            for sheet in linked
        ]
        text = "".join([*self._texts(linked).values(), *inline])
        return OwnCss("".join([*links, *inline]), text, self.fetch)

    def read_linked(self, document: Document, path: str, link: str) -> bytes | None:
        """Reads the site's file that a link in the page's body names."""
        file = self.location(document, path).file_at(link)
        return self.fetch(file) if file else None

    def export_removals(self, document: Document, path: str) -> list[Edit]:
        """Takes out the tags of an export, which would give the page a second layer."""
        return [Remove(tag.start, tag.end) for tag in self._exported(document, path)]

    def location(self, document: Document, path: str) -> Location:
        return locate(document, path, self._site_url, self.fetch)

    def root_as_linked(self, document: Document, path: str) -> str:
        """Tells how a page that is served at any depth reaches the root: as its CSS does."""
        links = (each.attributes["href"] for each in document.find_all(STYLESHEETS))
        is_relative = any(not re.match(r"/|\w+:", link) for link in links)
        usual = "" if is_relative else urlsplit(urls.join(urls.ANYWHERE, self._site_url)).path
        return mount_of(document, self.fetch) or usual

    def skeleton(self, document: Document, path: str) -> str:
        """Gives the page as if it stood at the site's root, without what its text changes."""
        location, root = self.location(document, path), copy(document.root)
        exported = self._exported(document, path)
        links = zip(document.find_all(STYLESHEETS), root.select(STYLESHEETS), strict=True)
        for link, copied in links:
            copied.attrs["href"] = self._address(link, location)
            if link in exported:
                copied.extract()
        for node in list(root.descendants):
            if not isinstance(node, Node) and not (node.parent and node.parent.matches("style")):
                node.extract()
        canonical = f'<link rel="canonical" href="{escape(location.root)}">'
        return f"<!doctype html>{canonical}{root.strip_tags(_INCIDENTAL).html}"

    def _stylesheets_of(self, document: Document, path: str) -> tuple[_Stylesheet, ...]:
        """Leaves out an export's, which clears backgrounds that are the site's real ground."""
        location, exported = self.location(document, path), self._exported(document, path)
        sheets = []
        for element in document.find_all(f"{STYLESHEETS}, style"):
            media = element.attributes.get("media", "")
            if element.tag == "link" and element not in exported:
                sheets.append(_Stylesheet(self._address(element, location), "", media))
            elif _REACHES_THE_PAGE.search(element.text):
                sheets.append(_Stylesheet("", element.text, media))
        return tuple(sheets)

    def _address(self, link: Element, location: Location) -> str:
        address = location.from_root(link.attributes["href"], link.start)
        return unhoisted(address, location.root, self._theme_dirs)

    def _exported(self, document: Document, path: str) -> list[Element]:
        """Finds the tags that link an export's stylesheet and loader."""

        def is_ours(tag: Element) -> bool:
            link = tag.attributes["href" if tag.tag == "link" else "src"]
            file = self.location(document, path).file_at(link, tag.start) or ""
            name = file.rpartition("/")[2]
            return name.startswith("dither") and is_our_file(name, self.fetch(file) or b"")

        return list(filter(is_ours, document.find_all(_MAYBE_EXPORTED)))

    def _texts(self, sheets: tuple[_Stylesheet, ...]) -> dict[str, str]:
        links = (each.address for each in sheets if each.address and not urls.is_full(each.address))
        local = filter(None, map(urls.file_at, links))
        return {path: (self.fetch(path) or b"").decode(errors="replace") for path in local}

    def _are_mentioned(
        self, sheets: tuple[_Stylesheet, ...], marks: tuple[tuple[str, str], ...]
    ) -> tuple[tuple[str, str], ...]:
        """Keeps the marks that the CSS could test. Some themes give every page its own."""
        css = "".join([*self._texts(sheets).values(), *(sheet.text for sheet in sheets)])
        return tuple(
            (name, word)
            for name, word in marks
            if name in ("style", "bgcolor", "text", "link")
            or (word if name in ("class", "id") else name) in css
            or "@import" in css
        )
