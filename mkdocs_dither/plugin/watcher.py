"""Has `mkdocs serve` watch the code, fonts and images that the pictures are made from."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.pipeline.plan import Plan

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.livereload import LiveReloadServer


class SourceWatcher:
    def __init__(self, server: "LiveReloadServer", config: "MkDocsConfig") -> None:
        self._server = server
        # Each watch polls by itself, so a second one on these would rebuild twice for one edit.
        self._covered = [Path(path).resolve() for path in (config.docs_dir, *config.watch)]
        self._themes = [Path(path).resolve() for path in config.theme.dirs]  # under --watch-theme
        self._watched: list[str] = []

    def sees(self, folder: Path | None) -> bool:
        """Tells whether a file written there may start a rebuild."""
        if folder is None:
            return False
        real = Path(os.path.realpath(folder))  # Path.resolve raises on a loop of links
        return any(map(real.is_relative_to, (*self._covered, *self._themes)))

    def follow(self, plan: Plan) -> None:
        """Starts every watch anew, since one ends for good when its file is missing for a time."""
        named = {Sources.of(picture.recipe("frame", "strip")) for picture in plan.pictures.values()}
        sources = {path.resolve() for each in named for path in each.paths()}
        if plan.settings.cards and plan.settings.cards.font:
            sources.add(Path(plan.settings.cards.font).resolve())
        while self._watched:
            self._server.unwatch(self._watched.pop())
        for path in sources:
            if not any(map(path.is_relative_to, self._covered)):
                self._server.watch(str(path))
                self._watched.append(str(path))
