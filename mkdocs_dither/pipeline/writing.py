"""Writes a site's files so that none is ever seen half written."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs_dither.errors import DitherError

TEMPORARY = re.compile(r"\.\d+\.dither\.tmp")  # the name of what a killed run leaves behind

_ledgers: list[dict[Path, bool]] = []


@contextmanager
def ledger() -> Iterator[dict[Path, bool]]:
    """Collects each file given to `write_whole` meanwhile, and whether its content was new."""
    _ledgers.append({})
    try:
        yield _ledgers[-1]
    finally:
        _ledgers.pop()


def write_whole(path: Path, content: bytes) -> None:
    """A file keeps its mode, and its time if nothing changes. A link is replaced, not followed."""
    try:
        is_there = path.is_file() and not path.is_symlink()
        is_new = not is_there or path.read_bytes() != content
        if is_new:
            _replace(path, content, keeps_mode=is_there)
    except OSError as error:
        raise DitherError(f"cannot write {path}: {error.strerror}.") from None
    for each in _ledgers:
        each[path] = is_new


def _replace(path: Path, content: bytes, keeps_mode: bool) -> None:
    temporary = path.with_name(f".{os.getpid()}.dither.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary.unlink(missing_ok=True)  # in a container, every run may have the same number
    try:
        temporary.write_bytes(content)
        if keeps_mode:
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
