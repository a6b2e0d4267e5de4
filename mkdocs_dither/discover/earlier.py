"""Finds what an earlier run left in a built site, and which files there are provably ours."""

import re
from collections.abc import Collection
from pathlib import Path

from mkdocs_dither.cards.signature import is_our_card
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html import urls
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.naming import digest_of
from mkdocs_dither.pipeline.own_files import is_our_file
from mkdocs_dither.pipeline.writing import COMPRESSORS, TEMPORARY

# A run that found no options leaves this file, so that the next such run may replace its art.
DEFAULTS_NOTICE = b"mkdocs-dither apply made this art with its default options.\n"
DEFAULTS_FILE = f"{ASSETS}/defaults.{digest_of(DEFAULTS_NOTICE)}.txt"
SHARED_FILES = (f"{ASSETS}/dither.css", f"{ASSETS}/dither.js")

_EXPORT_RECORD = f"{ASSETS}/.dither-export"
_MARK = b"<!--dither:"
_LINK = re.compile(rf"[=(][\"']?[^\"'\s<>=(]*({ASSETS}/[^\"'\s<>?#)]+)")
_CARD_TAG = re.compile(rf'property="og:image" content="[^"]*/({ASSETS}/cards/[^"]+)"'.encode())
# Version 0.2 left no notice. By default it wrote this layer, and four edits of two marks each.
_DEFAULT_LAYER_0_2 = re.compile(rb'"(?:dunes|aurora)(?:-2)?" data-layout="frame"><script src=')
_DEFAULT_MARKS_0_2 = 8


class EarlierRun:
    """Collects an earlier run's traces. Open every HTML file through it before changing any."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.edited: list[str] = []  # the pages that hold our marks
        self.used_options = False
        self.linked: set[str] = set()  # the files under our folder that the site itself links
        self._cards: set[str] = set()  # the only proof for version 0.2's, which are not signed

    def open(self, path: str) -> Document:
        """Reads a page, and notes what is ours in it."""
        document = Document(content := self._folder.read(path))
        if document.is_damaged:
            raise DitherError(
                f"{self._folder.given / path} has art that cannot be taken out, as after a "
                "minifier. Build the site afresh, and add the art before you minify."
            )
        if ASSETS in document.html:
            self.linked.update(map(urls.path_in, _LINK.findall(document.html)))
        content = content.replace(b"\0", b"")  # all that UTF-16 adds to our marks and tags
        if marks := content.count(_MARK):
            self.edited.append(path)
            cards = (name.decode(errors="replace") for name in _CARD_TAG.findall(content))
            self._cards.update(set(map(urls.path_in, cards)) - self.linked)
            is_default = marks == _DEFAULT_MARKS_0_2 and _DEFAULT_LAYER_0_2.search(content)
            self.used_options |= not (is_default or DEFAULTS_FILE in self._folder.files)
        return document

    def wrote(self, name: str) -> bool:
        """Tells whether a file that was in the site at the start is ours."""
        folder, _, file = name.rpartition("/")
        if TEMPORARY.fullmatch(file) or name in self._cards:
            return True
        if folder == ASSETS:
            return is_our_file(file, self._folder.read(name))
        return name.startswith(f"{ASSETS}/") and is_our_card(name, self._folder.read(name))

    def remove_files(self, keep: Collection[Path]) -> int:
        """Removes ours, with their compressed copies, unless the site links them. Counts them."""
        site = self._folder.path
        names = self._folder.files - self.linked
        # An export in our folder is needed whole, once our own tags are gone.
        if not keep and (self.linked.intersection(SHARED_FILES) or _EXPORT_RECORD in names):
            names = {name for name in names if name.rpartition("/")[0] != ASSETS}
        ours = [name for name in names if self.wrote(name) and site / name not in keep]
        for name in (name + suffix for name in ours for suffix in (*COMPRESSORS, "")):
            (site / name).unlink(missing_ok=True)
        holders = {top for name in ours if ASSETS in name for top in Path(name).parents[:-1]}
        for folder in sorted(holders, reverse=True):
            if not any((site / folder).iterdir()):
                (site / folder).rmdir()
        return len(ours)
