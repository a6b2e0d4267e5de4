"""How the colour reader gets a built site's stylesheets."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

Fetch = Callable[[str], bytes | None]  # takes a path from the site's root


def fetch_from(*folders: Path) -> Fetch:
    """From the first of them that has the file."""

    def fetch(path: str) -> bytes | None:
        for folder in folders:
            with suppress(OSError, ValueError):
                return as_utf8((folder / path).read_bytes())
        return None

    return fetch


def path_in(address: str) -> str:
    """The file that a link names: without its query and its fragment, and unescaped."""
    return unquote(re.split("[?#]", address)[0])


def as_utf8(stylesheet: bytes) -> bytes:
    """Windows PowerShell saves UTF-16, which browsers know by its byte order mark."""
    is_utf16 = stylesheet.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return stylesheet.decode("utf-16", errors="replace").encode() if is_utf16 else stylesheet
