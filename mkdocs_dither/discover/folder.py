"""Lists and reads the files of a built site."""

import os
from collections.abc import Iterator
from pathlib import Path

from mkdocs_dither.config.search import SPHINX_MARK
from mkdocs_dither.errors import DitherError

BUILD_FIRST = "Build the site, and name the folder that the build writes."
SPHINX_COPIES = ("_static", "_downloads", "_images", "_sources")  # of the author's own files


def is_file(path: Path) -> bool:
    """Checks a path made of a typed link. `Path.is_file` would raise for one that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


class Folder:
    """A built site's files. No link is followed, so nothing outside is written or removed."""

    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            problem = "is not a folder" if path.exists() else "does not exist"
            raise DitherError(f"{path} {problem}. {BUILD_FIRST}")
        self.given, self.path = path, path.resolve()
        self.is_sphinx = (path / SPHINX_MARK).is_file()
        self.links: list[str] = []
        self.files = set(self._walk(""))  # by their paths in it, with forward slashes
        self.html = sorted(name for name in self.files if name.lower().endswith((".html", ".htm")))
        # The folders in it that Sphinx built, such as one for each version. Each ends in a slash.
        marks = (name for name in self.files if name.endswith(f"/{SPHINX_MARK}"))
        self.inner_sphinx_sites = sorted(name.removesuffix(SPHINX_MARK) for name in marks)

    def read(self, name: str) -> bytes:
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise DitherError(f"cannot read {self.path / name}: {error.strerror}.") from None

    def has_file(self, name: str) -> bool:
        """Also looks where `files` does not, such as in Sphinx's `_static`."""
        return not name.startswith("..") and is_file(self.path / name)

    def _walk(self, inside: str) -> Iterator[str]:
        try:
            entries = list(os.scandir(self.path / inside))
        except OSError as error:
            raise DitherError(f"cannot read {error.filename}: {error.strerror}.") from None
        for entry in entries:
            name = inside + entry.name
            # Only resolving tells a junction, on Windows, from a folder.
            if entry.is_symlink() or (entry.is_dir() and Path(entry).resolve() != Path(entry)):
                self.links.append(name)
            elif entry.is_file():
                yield name
            elif entry.is_dir() and not (
                entry.name.startswith(".")
                or entry.name == "node_modules"
                or (self.is_sphinx and entry.name in SPHINX_COPIES)
            ):
                yield from self._walk(f"{name}/")
