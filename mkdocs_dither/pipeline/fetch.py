"""Reads a built site's stylesheets for the colour reader."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

Fetch = Callable[[str], bytes | None]  # takes a path from the site's root


def fetch_from(*folders: Path) -> Fetch:
    """Reads each file from the first of the folders that has it."""

    def fetch(path: str) -> bytes | None:
        for folder in folders:
            with suppress(OSError, ValueError):
                return as_utf8((folder / path).read_bytes())
        return None

    return fetch


def as_utf8(stylesheet: bytes) -> bytes:
    """Windows PowerShell saves UTF-16, which browsers know by its byte order mark."""
    is_utf16 = stylesheet.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return stylesheet.decode("utf-16", errors="replace").encode() if is_utf16 else stylesheet
