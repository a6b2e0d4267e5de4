"""Writes a site's files so that none is ever seen half written."""

import os
from pathlib import Path

from mkdocs_dither.errors import DitherError


def write_whole(path: Path, content: bytes) -> None:
    temporary = path.with_name(f".{os.getpid()}.dither.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(content)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise DitherError(f"cannot write {path}: {error.strerror}.") from None
