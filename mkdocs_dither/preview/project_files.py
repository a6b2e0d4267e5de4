"""The project's files: which of them are followed, and a copy of them to run a build in.

Generators and their plugins write caches, and even pages, beside the configuration and into
`docs_dir`. Only a copy keeps that out of the project.
"""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from mkdocs_dither.config.project import Project

# A folder beside the configuration that is larger than this holds packages or data.
MOST_FILES, MOST_BYTES = 2000, 100 * 2**20
# Tools and editors change these all the time, and no build reads them.
IGNORED_ENDINGS = ("__pycache__", ".cache", ".ruff_cache", ".mypy_cache", ".swp", ".DS_Store", "~")

Stamps = dict[Path, tuple[int, int] | None]  # a file's time and size; None for a folder


class ProjectFiles:
    def __init__(self, project: Project, also: Iterable[Path] = ()) -> None:
        """`also` are files and folders to follow whatever their size, and wherever they are."""
        self._base = project.base.resolve()
        self._whole = {path.resolve() for path in also}
        self._output = {project.site_dir} - self._whole if project.has_sources else set()
        # The copy has these as real folders, so that nothing is written through a link.
        holders = (path.parents for path in (*self._whole, *self._output, self._base))
        self._opened = {self._base}.union(*holders)

    def stamps(self) -> Stamps:
        """Lists all that is followed. It differs from the last list after any edit."""
        found = dict(self._small_things_in(self._base))
        for path in self._whole:
            found.update(self._walk(path))
        return found

    def copy_into(self, scratch: Path) -> None:
        """Copies what is followed, and links all else that a relative path could reach."""
        for folder in self._opened:
            copy_of(folder, scratch).mkdir(parents=True, exist_ok=True)
        for path, stamp in self.stamps().items():
            if stamp is None:
                copy_of(path, scratch).mkdir(exist_ok=True)
            else:
                with suppress(OSError):  # the build reports it, if it needs the file
                    shutil.copyfile(path, copy_of(path, scratch))
                    shutil.copystat(path, copy_of(path, scratch))
        for path in (path for folder in self._opened for path in self._children(folder)):
            with suppress(OSError):  # it has been copied, or Windows allows no links
                copy_of(path, scratch).symlink_to(path, path.is_dir())

    def _small_things_in(self, folder: Path) -> Iterator[tuple[Path, tuple[int, int] | None]]:
        for path in self._children(folder):
            if path in self._opened:
                yield from self._small_things_in(path)
            elif path.name != ".git" and path not in self._whole:
                found = dict(islice(self._walk(path), MOST_FILES + 1))
                size = sum(stamp[1] for stamp in found.values() if stamp)
                if len(found) <= MOST_FILES and size <= MOST_BYTES:
                    yield from found.items()

    def _walk(self, path: Path) -> Iterator[tuple[Path, tuple[int, int] | None]]:
        with suppress(OSError):  # it has just gone, or is a broken link
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                yield path, (status.st_mtime_ns, status.st_size)
            elif stat.S_ISDIR(status.st_mode):
                yield path, None
                for child in self._children(path):
                    yield from self._walk(child)

    def _children(self, folder: Path) -> list[Path]:
        try:
            paths = [path for path in folder.iterdir() if not path.name.endswith(IGNORED_ENDINGS)]
        except OSError:
            return []
        return [path for path in paths if path not in self._output]


def copy_of(path: Path, scratch: Path) -> Path:
    """Gives where the copy has a path. It keeps the whole of it, so that `../` leads aright."""
    return scratch / os.path.relpath(path, path.anchor)
