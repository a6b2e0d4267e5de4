"""How the colour reader gets a built site's stylesheets."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mkdocs_dither.build.linked import as_utf8

Fetch = Callable[[str], bytes | None]  # takes a path from the site's root


def fetch_from(*folders: Path) -> Fetch:
    """From the first of them that has the file."""

    def fetch(path: str) -> bytes | None:
        for folder in folders:
            with suppress(OSError, ValueError):
                return as_utf8((folder / path).read_bytes())
        return None

    return fetch
