"""The folder that `apply` is given: which files are its pages, and which are ours to remove."""

import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from mkdocs_dither.config.options.settings import DEFAULT_CACHE_DIR
from mkdocs_dither.config.project import CONFIG_NAMES, Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.cards import CARDS
from mkdocs_dither.pipeline.unmarked import is_our_file
from mkdocs_dither.pipeline.writing import TEMPORARY

_BUILD_FIRST = "Build the site, and name the folder that the build writes."
_SPHINX_MARK = "_static/documentation_options.js"
_SPHINX_COPIES = ("_static", "_downloads", "_images", "_sources")  # of the author's own files


class Folder:
    """No link in it is followed, so nothing outside it is ever written or removed."""

    def __init__(self, path: Path, project: Project) -> None:
        if not path.is_dir():
            problem = "is not a folder" if path.exists() else "does not exist"
            raise DitherError(f"{path} {problem}. {_BUILD_FIRST}")
        self.path = path.resolve()
        if why := self._holds_sources(project):
            raise DitherError(f"{path} {why}, so it is not a built site. {_BUILD_FIRST}")
        self.is_sphinx = (path / _SPHINX_MARK).is_file()
        self._files = sorted(self._walk(""))
        self.html = [name for name in self._files if name.lower().endswith((".html", ".htm"))]
        if not self.html:
            raise DitherError(f"{path} holds no HTML. {_BUILD_FIRST}")
        for name in (f"{ASSETS}/dither.css", f"{ASSETS}/dither.js"):
            if self.has(name) and not is_our_file(name, self.read(name)):
                raise DitherError(f"{path / name} is in the way. Move it out of {ASSETS}.")

    def has(self, name: str) -> bool:
        return name in self._files

    def read(self, name: str) -> bytes:
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise DitherError(f"cannot read {self.path / name}: {error.strerror}.") from None

    def with_cache_outside(self, project: Project) -> Project:
        """A cache inside the folder would be published."""
        cache_dir = project.cache_dir
        if cache_dir and not Path(os.path.realpath(cache_dir)).is_relative_to(self.path):
            return project
        if cache_dir and cache_dir != project.base / DEFAULT_CACHE_DIR:
            raise DitherError(f"`cache_dir` cannot be {cache_dir}, which is inside the site.")
        return replace(project, settings=replace(project.settings, cache=False))

    def remove_unused(self, used: Collection[Path]) -> int:
        """Of our files that were here at the start. Returns how many went."""
        unused = [name for name in self._files if self._is_ours(name, used)]
        try:
            for name in unused:
                (self.path / name).unlink(missing_ok=True)
            for folder in sorted({top for name in unused for top in Path(name).parents})[::-1]:
                if folder.is_relative_to(ASSETS) and not any((self.path / folder).iterdir()):
                    (self.path / folder).rmdir()
        except OSError as error:
            raise DitherError(f"cannot remove {error.filename}: {error.strerror}.") from None
        return len(unused)

    def _is_ours(self, name: str, used: Collection[Path]) -> bool:
        folder, _, file = name.rpartition("/")
        if TEMPORARY.fullmatch(file):
            return True
        if not name.startswith(f"{ASSETS}/") or self.path / name in used:
            return False
        if name.startswith(f"{CARDS}/"):
            return name.endswith(".png")
        return folder == ASSETS and is_our_file(file, self.read(name))

    def _holds_sources(self, project: Project) -> str:
        if project.has_generator_config and (docs := project.docs_dir).is_dir():
            if docs == self.path:
                return "is `docs_dir`"
            if project.has_sources and docs.is_relative_to(self.path):
                return "holds `docs_dir`"
            if project.has_sources and self.path.is_relative_to(docs):
                return "is inside `docs_dir`"
        if (self.path / "index.html").is_file():
            return ""
        found = (
            name for name in ("conf.py", "index.md", *CONFIG_NAMES) if (self.path / name).exists()
        )
        return next((f"holds {name} and no index.html" for name in found), "")

    def _walk(self, inside: str) -> Iterator[str]:
        try:
            entries = list(os.scandir(self.path / inside))
        except OSError as error:
            raise DitherError(f"cannot read {error.filename}: {error.strerror}.") from None
        for entry in entries:
            name = inside + entry.name
            # Only resolving tells a junction, on Windows, from a folder.
            if entry.is_symlink() or (entry.is_dir() and Path(entry).resolve() != Path(entry)):
                self._check_link(name)
            elif entry.is_file():
                yield name
            elif entry.is_dir() and not (
                entry.name.startswith(".")
                or entry.name == "node_modules"
                or (self.is_sphinx and entry.name in _SPHINX_COPIES)
            ):
                yield from self._walk(f"{name}/")

    def _check_link(self, name: str) -> None:
        leads_to_assets = f"{ASSETS}/".startswith(f"{name}/")
        if leads_to_assets or (name.startswith(f"{ASSETS}/") and (self.path / name).is_dir()):
            raise DitherError(
                f"{self.path / name} is a link, and the art is never written through one. "
                "Put a copy of the folder in its place."
            )
