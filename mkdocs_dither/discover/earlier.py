"""Finds what an earlier run left in a built site, and which files there are provably ours."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from mkdocs_dither.cards.signature import is_our_card
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.naming import digest_of
from mkdocs_dither.pipeline.own_files import (
    BESIDE_AN_EXPORT,
    assets_folder,
    holds_export,
    is_exported_loader,
    is_our_file,
    path_of_copy,
)
from mkdocs_dither.pipeline.writing import COMPRESSORS, TEMPORARY

# A run that found no options leaves this file, so that the next such run may replace its art.
DEFAULTS_NOTICE = b"mkdocs-dither apply made this art with its default options.\n"
DEFAULTS_FILE = f"defaults.{digest_of(DEFAULTS_NOTICE)}.txt"

_LOADER = f"{ASSETS}/dither.js"
_MARK = b"<!--dither:"
_LINK = re.compile(rf"[=(][\"']?([^\"'\s<>=(]*{ASSETS}/[^\"'\s<>?#)]+)")
_CARD_TAG = re.compile(rf'property="og:image" content="[^"]*/({ASSETS}/cards/[^"]+)"'.encode())


class EarlierRun:
    """Holds an earlier run's traces in a site. Make it before changing any page."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.edited: list[str] = []  # the pages that hold our marks
        self._linked: set[str] = set()  # the files under our folder that the site itself links
        self._cards: set[str] = set()  # the only proof for version 0.2's, which are not signed
        self._damaged: set[str] = set()
        for path in folder.html:
            self._read_page(path)

    def check_is_whole(self, pages: Iterable[str]) -> None:
        """Refuses the site if one of these pages could not be restored."""
        if damaged := sorted(self._damaged.intersection(pages)):
            raise DitherError(
                f"{self._folder.given / damaged[0]} has art that cannot be taken out, as after a "
                "minifier. Build the site afresh, and add the art before you minify."
            )

    @property
    def may_have_used_options(self) -> bool:
        notice = f"{assets_folder(self._folder.path)}/{DEFAULTS_FILE}"
        return bool(self.edited) and notice not in self._folder.files

    @property
    def overwrote_export(self) -> bool:
        """Tells whether the pages link an export whose loader version 0.2 or 0.3 replaced."""
        if _LOADER not in self._linked:
            return False
        loader = self._folder.read(_LOADER)
        return is_our_file(_LOADER, loader) and not is_exported_loader(loader)

    def wrote(self, name: str) -> bool:
        """Tells whether a file that was in the site at the start is ours."""
        folder, _, file = name.rpartition("/")
        if TEMPORARY.fullmatch(file) or name in self._cards:
            return True
        if not name.startswith(f"{ASSETS}/"):
            return False
        content = self._folder.read(name)
        if folder in (ASSETS, BESIDE_AN_EXPORT):
            return is_our_file(file, content)
        return is_our_card(name, content) or name == path_of_copy(file, content)

    def remove_files(self, keep: Collection[Path]) -> int:
        """Removes ours, with their compressed copies, unless the site links them. Counts them."""
        site = self._folder.path
        names = self._folder.files - self._linked
        # An export's files look like ours, but they are the site's own.
        if holds_export(site / ASSETS) or _LOADER in self._linked:
            names = {name for name in names if name.rpartition("/")[0] != ASSETS}
        ours = [name for name in names if self.wrote(name) and site / name not in keep]
        for name in ours:
            for suffix in (*COMPRESSORS, ""):
                (site / f"{name}{suffix}").unlink(missing_ok=True)
        holders = {top for name in ours if ASSETS in name for top in Path(name).parents[:-1]}
        for folder in sorted(holders, reverse=True):
            if not any((site / folder).iterdir()):
                (site / folder).rmdir()
        return len(ours)

    def _file_at(self, link: str, page: str) -> str:
        """Finds the file that a link ends in, since the site may be served at any address."""
        parts = urls.path_in(urls.join(urls.ANYWHERE + urls.quoted(page), link)).split("/")
        endings = ("/".join(parts[start:]) for start in range(len(parts)))
        return next((name for name in endings if name in self._folder.files), "")

    def _read_page(self, path: str) -> None:
        content = self._folder.read(path)
        document = Document(content)
        # Most pages no longer hold the word once our marks are out, and so need no parsing.
        if "dither" in document.html and document.is_damaged:
            self._damaged.add(path)
        if ASSETS in document.html:
            self._linked.update(self._file_at(link, path) for link in _LINK.findall(document.html))
        content = content.replace(b"\0", b"")  # all that UTF-16 adds to our marks and tags
        if _MARK in content:
            self.edited.append(path)
            cards = (name.decode(errors="replace") for name in _CARD_TAG.findall(content))
            self._cards.update(set(map(urls.path_in, cards)) - self._linked)
