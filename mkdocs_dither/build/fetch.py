"""How the colour reader gets a built site's stylesheets."""

from collections.abc import Callable
from pathlib import Path

Fetch = Callable[[str], bytes | None]  # takes a path from the site's root


def fetch_from(site: Path) -> Fetch:
    def fetch(path: str) -> bytes | None:
        try:
            return (site / path).read_bytes()
        except (OSError, ValueError):
            return None

    return fetch
