"""Finds the pages that other plugins write straight to `site_dir`, which pass through no hook."""

import os
from collections.abc import Container, Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.tags import art_in
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.styling import Styling


class LatePages:
    """Finds those pages. What stands in `site_dir` when it is made is another build's."""

    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self._config, self._site = config, Path(config.site_dir)
        self._sources = {file.dest_uri for file in files}  # plain HTML is copied as it is
        self._seen = set(self._versions(()))

    def new(self, known: Container[str]) -> list[str]:
        """Returns the paths of the theme's pages that were written since the last call."""
        written = set(self._versions(known)) - self._seen
        self._seen |= written
        styling = Styling(fetch_from(self._site), self._config.site_url or "")
        return [path for path, _ in sorted(written) if self._is_bare_theme_page(path, styling)]

    def _versions(self, known: Container[str]) -> Iterator[tuple[str, int]]:
        """Yields the path and the time of each HTML file that is not known."""
        for folder, _, names in os.walk(self._site):
            for file in (Path(folder, name) for name in names if name.endswith((".html", ".htm"))):
                path = file.relative_to(self._site).as_posix()
                if path not in known and path not in self._sources and not file.is_symlink():
                    yield path, file.stat().st_mtime_ns

    def _is_bare_theme_page(self, path: str, styling: Styling) -> bool:
        """Tells whether it has no art, and links the theme's CSS, as no redirect or report does."""
        content = (self._site / path).read_bytes()
        return art_in(content) is None and any(
            Path(folder, sheet).is_file()
            for sheet in styling.texts(Document(content), path)
            for folder in self._config.theme.dirs
        )
