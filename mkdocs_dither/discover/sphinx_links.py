"""Follows a landing page's links as a Sphinx author writes them: documents, labels and files."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from os.path import relpath
from pathlib import Path
from urllib.parse import unquote

from mkdocs_dither.discover.folder import Folder, is_file
from mkdocs_dither.discover.sphinx_facts import SphinxFacts
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.links import Link, SiteMap
from mkdocs_dither.pipeline.own_files import path_of_copy

_IMAGES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
_PAGE_ADDRESS = re.compile(r"(?:/|\.html?)$")


@dataclass(frozen=True, kw_only=True)
class SphinxMap(SiteMap):
    facts: SphinxFacts
    site: Path

    def follow(self, typed: str, page: BuiltPage) -> Link:
        for spelling in self._spellings(typed, page):
            link = super().follow(spelling, page)
            if not link.leads_nowhere and self._has_anchor(link, page):
                return link._replace(typed=typed)
        return Link(typed, typed, leads_nowhere=not _is_beyond_site(typed, page))

    def _spellings(self, typed: str, page: BuiltPage) -> Iterator[str]:
        """Yields what a link may stand for, the likeliest first."""
        sources = Path(self.facts.source_dir)
        # conf.py may make an absolute path of `__file__`.
        file = Path(typed)
        may_publish = file.is_relative_to(sources) or file.suffix.lower() in _IMAGES
        if file.is_absolute() and may_publish and is_file(file):
            from_page = relpath(file, (sources / page.name).parent)
            yield urls.quoted(Path(from_page).as_posix())
        yield typed
        if not typed.startswith(("/", ".", "#")):  # one rule of `pages` may serve many folders
            yield f"/{typed}"
        if label := self.facts.labels.get(typed.removeprefix("#").lower()):
            yield f"/{label}"

    def _has_anchor(self, link: Link, page: BuiltPage) -> bool:
        anchor = unquote(link.address.partition("#")[2])
        file = urls.file_at(urls.join(urls.ANYWHERE + urls.quoted(page.path), link.address))
        if anchor in ("", "top") or not any(each.path == file for each in self.facts.pages):
            return True
        document = Document((self.site / str(file)).read_bytes())
        return any(each.attributes["id"] == anchor for each in document.find_all("[id]"))


def sphinx_map(facts: SphinxFacts, folder: Folder, copies: dict[str, bytes]) -> SphinxMap:
    """Maps the site. `copies` gets each file that a link takes from the sources, by its path."""
    indexes = [page for page in facts.pages if posixpath.basename(page.name) == "index"]
    addresses = {posixpath.dirname(page.name) or ".": page.address for page in indexes}
    addresses |= {page.name: page.address for page in facts.pages}
    addresses |= {page.source: page.address for page in facts.pages if page.source}

    def place_of(source: str) -> str | None:
        if source in addresses:
            return addresses[source]
        if folder.has_file(source):
            return source
        file = Path(facts.source_dir, source)
        # A document that was left out of the build, as a draft is, must stay unpublished.
        if source.endswith((*facts.source_suffixes, ".md", ".rst")) or not is_file(file):
            return None
        content = file.read_bytes()
        copy = path_of_copy(file.name, content)
        copies[copy] = content
        return copy

    return SphinxMap(
        place_of,
        folder.files,
        slash_starts_at_sources=True,
        is_complete=True,
        facts=facts,
        site=folder.path,
    )


def _is_beyond_site(typed: str, page: BuiltPage) -> bool:
    """Tells the address of a page elsewhere on the host, such as `/blog/`, which no build knows."""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), typed))
    return path.startswith(("/", "..")) and bool(_PAGE_ADDRESS.search(urls.path_in(typed)))
