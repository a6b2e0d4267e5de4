"""Sorts built pages by what decides their colours, so that each kind is read once."""

import re
from collections.abc import Sequence
from functools import cache, partial
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs_dither.html.document import Document, Edit, Element, Tag
from mkdocs_dither.pipeline.fetch import Fetch, path_in
from mkdocs_dither.pipeline.location import Location, is_stylesheet, locate, mount_of
from mkdocs_dither.pipeline.subprojects import unhoisted
from mkdocs_dither.pipeline.unmarked import leftover_edits, links_our_file

# An inline style that mentions none of these cannot change the colours of the page as a whole.
_REACHES_THE_PAGE = re.compile(r"--[\w-]+\s*:|:root|@import|\b(?:html|body|a)\s*[{,\[.]", re.I)
# These come and go as a page is written, and hold nothing that its colours depend on.
_INCIDENTAL = frozenset(
    "a b br code em g i img li path pre script span strong svg td th title tr".split()  # noqa: SIM905
)


class Styling:
    """The stylesheets of one site's pages."""

    def __init__(self, fetch: Fetch, site_url: str, theme_dirs: Sequence[Path] = ()) -> None:
        self.fetch, self._theme_dirs = cache(fetch), theme_dirs
        self._site_url = site_url.rstrip("/") + "/" if site_url else ""
        self._mentions = cache(self._are_mentioned)

    def kind_of(self, document: Document, path: str) -> tuple[object, ...]:
        """Equal for pages with the same stylesheets, whose `html` and `body` those treat alike."""
        sheets = tuple(self._sheets(document, path))
        marks = [
            (name, word)
            for attributes in (document.root_attributes, document.body_attributes)
            for name, value in attributes.items()
            for word in (value.split() if name == "class" else [value])
        ]
        return sheets, self._mentions(sheets, tuple(marks))

    def texts(self, document: Document, path: str) -> dict[str, str]:
        """The CSS of each file that the page links, by its path from the site's root."""
        return self._texts(tuple(self._sheets(document, path)))

    def leftovers(self, document: Document, path: str) -> list[Edit]:
        """Takes out the tags of an export, and those that an older release wrote."""
        return leftover_edits(
            document, lambda link, at: self._linked(link, at, self.location(document, path))
        )

    def location(self, document: Document, path: str) -> Location:
        return locate(document, path, self._site_url, self.fetch)

    def root_as_linked(self, document: Document, path: str) -> str:
        """How a page that is served at any depth reaches the site's root: as its CSS does."""
        links = [
            each.attributes["href"]
            for each in document.find_all("link")
            if is_stylesheet(each.attributes)
        ]
        is_relative = any(not re.match(r"/|\w+:", link) for link in links)
        usual = "" if is_relative else urlsplit(self._site_url or "/").path
        return mount_of(document, self.fetch) or usual

    def skeleton(self, document: Document, path: str) -> str:
        """The page as if it stood at the site's root, without what an edit of its text changes."""
        location = self.location(document, path)
        parts = [f'<link rel="canonical" href="{escape(location.root)}">']
        opened: Tag | None = None
        for tag in document.tags():
            if opened and tag.name == "style":
                parts.append(document.html[opened.end : tag.start])
            opened = tag if tag.name == "style" and not tag.is_end else None
            if tag.name == "link" and self._is_theirs(tag, location):
                own = tag.attributes | {"href": self._address(tag, location)}
                parts += ["<link", *(f' {key}="{escape(own[key])}"' for key in own), ">"]
            elif tag.name == "meta":
                parts.append(tag.html * (tag.attributes.get("name") == "color-scheme"))
            elif tag.name not in _INCIDENTAL and tag.name != "link":
                parts.append(tag.html)
        return "".join(parts)

    def _sheets(self, document: Document, path: str) -> list[tuple[str, str, str]]:
        """Each as its address or else its text, and its media."""
        location = self.location(document, path)

        def described(element: Element) -> tuple[str, str, str] | None:
            media = element.attributes.get("media", "")
            if element.tag == "style":
                return ("", element.text, media) if _REACHES_THE_PAGE.search(element.text) else None
            if self._is_theirs(element.start_tag, location):
                return self._address(element.start_tag, location), "", media
            return None

        return list(filter(None, map(described, document.find_all("link, style"))))

    def _address(self, link: Tag, location: Location) -> str:
        address = location.from_root(link.attributes["href"], link.start)
        return unhoisted(address, location.root, self._theme_dirs)

    def _is_theirs(self, link: Tag, location: Location) -> bool:
        """An export's stylesheet clears backgrounds that are the site's real ground."""
        linked = partial(self._linked, at=link.start, location=location)
        attributes = link.attributes
        return is_stylesheet(attributes) and not links_our_file(attributes["href"], linked)

    def _linked(self, link: str, at: int, location: Location) -> bytes | None:
        local = _local_path(location.from_root(link, at))
        return self.fetch(local) if local else None

    def _texts(self, sheets: tuple[tuple[str, str, str], ...]) -> dict[str, str]:
        local = filter(None, (_local_path(address) for address, _, _ in sheets))
        return {path: (self.fetch(path) or b"").decode(errors="replace") for path in local}

    def _are_mentioned(
        self, sheets: tuple[tuple[str, str, str], ...], marks: tuple[tuple[str, str], ...]
    ) -> tuple[tuple[str, str], ...]:
        """Those of the marks that the CSS could test. Some themes give every page its own."""
        css = "".join([*self._texts(sheets).values(), *(text for _, text, _ in sheets)])
        return tuple(
            (name, word)
            for name, word in marks
            if name == "style"
            or (word if name in ("class", "id") else name) in css
            or "@import" in css
        )


def _local_path(address: str) -> str:
    """Of an address from the site's root. It is empty for a file outside the site."""
    path = path_in(address)
    return "" if re.match(r"/|\.\./|\w+:", path) else path
