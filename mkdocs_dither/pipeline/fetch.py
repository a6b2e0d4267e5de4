"""Reads the files of a built site that its pages link."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from os.path import isfile
from pathlib import Path

from mkdocs_dither.errors import DitherError

Fetch = Callable[[str], bytes | None]  # from a path in the site to the file, if there is one


def fetch_from(*folders: Path) -> Fetch:
    """Reads each file from the first of the folders that has it."""

    def fetch(path: str) -> bytes | None:
        for file in (folder / path for folder in folders):
            if isfile(file):  # noqa: PTH113 - Path.is_file raises on a name that is too long
                try:
                    return as_utf8(file.read_bytes())
                except OSError as error:
                    raise DitherError(f"cannot read {file}: {error.strerror}.") from None
        return None

    return fetch


def as_utf8(stylesheet: bytes) -> bytes:
    """Converts a stylesheet that names its encoding, by a byte order mark or by `@charset`."""
    if not stylesheet.startswith((BOM_UTF16_LE, BOM_UTF16_BE, b"@charset")):
        return stylesheet
    if stylesheet[:15].lower() == b'@charset "utf-8':  # so that a warm build imports no parser
        return stylesheet
    from tinycss2.bytes import decode_stylesheet_bytes

    text: str = decode_stylesheet_bytes(stylesheet)[0]
    return text.encode()
