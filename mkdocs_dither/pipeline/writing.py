"""Writes a site's files so that none is seen half written, changes hands or has a stale copy."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from mkdocs_dither.errors import DitherError

TEMPORARY = re.compile(r"\.\d+\.dither\.tmp")  # the name of what a killed run leaves behind
# A server sends a file's compressed copy in its place. These are the modules that make them.
COMPRESSORS = {".gz": "gzip", ".br": "brotli", ".zst": "zstandard"}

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
    """Writes a file and its compressed copies, if it changes. A link is replaced, not followed."""
    try:
        is_new = not _is_plain_file(path) or path.read_bytes() != content
        if is_new:
            # The copies go first, so that the run after a killed one still sees a change to make.
            for copy in (path.with_name(path.name + suffix) for suffix in COMPRESSORS):
                if copy.is_file():
                    _replace(copy, compressor_of(copy)(content))
            _replace(path, content)
    except OSError as error:
        raise DitherError(f"cannot write {path}: {error.strerror}.") from None
    for each in _ledgers:
        each[path] = is_new


def compressor_of(copy: Path) -> Callable[[bytes], bytes]:
    if not find_spec(name := COMPRESSORS[copy.suffix]):
        raise DitherError(
            f"{copy} would be left stale. Run `pip install {name}` to have it renewed, "
            "or compress the site after the art is added."
        )
    compress: Callable[[bytes], bytes] = import_module(name).compress
    return compress


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _replace(path: Path, content: bytes) -> None:
    for folder in [] if path.parent.is_dir() else reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir(exist_ok=True)
            _copy_owner(folder.parent, folder)
    temporary = path.with_name(f".{os.getpid()}.dither.tmp")
    temporary.unlink(missing_ok=True)  # in a container, every run may have the same number
    try:
        temporary.write_bytes(content)
        is_there = _is_plain_file(path)
        _copy_owner(path if is_there else path.parent, temporary)
        if is_there:
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise


def _copy_owner(model: Path, path: Path) -> None:
    """Copies what it may: only root gives a file away, and others only to their own groups."""
    wanted, own = model.stat(), path.stat()
    if (wanted.st_uid, wanted.st_gid) != (own.st_uid, own.st_gid):  # never so on Windows
        with suppress(OSError):  # a container or a mounted drive may refuse even root
            os.chown(path, wanted.st_uid if os.geteuid() == 0 else -1, wanted.st_gid)
