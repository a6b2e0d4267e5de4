"""The cache is a disposable, content-keyed store. Any fault in it is a miss, never an error."""

import json
import os
import re
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from io import FileIO
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any, TypeVarTuple

from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.recipe import Recipe

Inputs = TypeVarTuple("Inputs")

MAX_BYTES = 64 * 2**20
MAX_ENTRIES = 4000
IN_MEMORY = 2 * 2**20  # bytes of held entries; the rest go to a file that ends with the process
ABANDONED_AFTER = 3600  # seconds; a younger temporary file may belong to a running build
OWN_FILE = re.compile(r"[0-9a-f]{32}\.dither(?P<temporary>\.[0-9a-f]{8}\.tmp)?")
GITIGNORE = b"# Written by mkdocs-dither.\n/*.dither\n/*.dither.*.tmp\n/.gitignore\n"
# Those whose releases can change what is stored.
LIBRARIES = ("coloraide", "numpy", "pillow", "resvg-py", "tinycss2", "turbohtml")


def key_of(*inputs: object) -> str:
    """Hashes inputs whose `repr` is their whole value, with the code that will use them."""
    return sha256(repr((_renderer_version(), inputs)).encode()).hexdigest()[:32]


def fingerprint(recipe: Recipe) -> tuple[object, ...]:
    """Returns the recipe, with the content of the user's files that it names."""
    return recipe, Sources.of(recipe).digest()


def from_json(stored: bytes) -> Any:
    """Parses JSON, with tuples for its lists, as our records have them."""

    def restored(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: restored(item) for key, item in value.items()}
        return tuple(map(restored, value)) if isinstance(value, list) else value

    return restored(json.loads(stored))


class TemporaryStore:
    """Holds bytes by key for as long as the process runs, without filling its memory."""

    def __init__(self) -> None:
        self.size = 0  # bytes
        self._places: dict[str, tuple[int, int]] = {}  # each entry's start and length
        self._file = SpooledTemporaryFile(IN_MEMORY, buffering=0)  # noqa: SIM115 - outlives a call
        weakref.finalize(self, self._file.close)

    def put(self, key: str, content: bytes) -> None:
        """Holds an entry. One that finds no room is a miss when it is next asked for."""
        with suppress(OSError):
            self._file.seek(self.size)
            if self._file.write(content) == len(content):
                self._places[key] = self.size, len(content)
                self.size += len(content)

    def get(self, key: str) -> bytes | None:
        if key not in self._places:
            return None
        start, length = self._places[key]
        self._file.seek(start)
        content = self._file.read(length)
        return content if len(content) == length else None

    def items(self) -> Iterator[tuple[str, bytes]]:
        for key in self._places:
            if (content := self.get(key)) is not None:
                yield key, content


class Cache:
    """A store that holds each build's entries aside, until the caller lets the folder change.

    From a call of `save` on, each entry is written at once, and an interrupted build loses none.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._held = TemporaryStore()
        self._used: set[str] = set()
        self._writes_at_once = self._has_grown = False

    def get(self, key: str) -> bytes | None:
        self._used.add(key)
        if (held := self._held.get(key)) is not None or self.folder is None:
            return held
        try:
            stored = (self.folder / f"{key}.dither").read_bytes()
        except OSError:
            return None
        content = stored[32:]
        return content if stored[:32] == _seal(key, content) else None

    def put(self, key: str, content: bytes) -> None:
        self._used.add(key)
        if self.folder and self._writes_at_once:
            with suppress(OSError):  # it is then held, and `save` reports the folder's fault
                return self._write(self.folder, key, content)
        return self._held.put(key, content)

    def remember(self, make: Callable[[*Inputs], bytes], *inputs: *Inputs) -> bytes:
        """Returns what `make` gives for these inputs, which must be all that it depends on."""
        key = key_of(make.__qualname__, *inputs)
        content = self.get(key)
        if content is None:
            content = make(*inputs)
            self.put(key, content)
        return content

    def start_build(self) -> None:
        """Bounds a long `serve`: past the limit, holds only what the last build used."""
        if self._held.size > MAX_BYTES:
            earlier, self._held = self._held, TemporaryStore()
            for key, content in earlier.items():
                if key in self._used:
                    self._held.put(key, content)
        self._used = set()
        self._writes_at_once = False

    def save(self) -> None:
        """Writes what is held, and drops the oldest entries past the limits. May raise OSError."""
        if self.folder is None:
            return
        self._writes_at_once = True
        for key, content in self._held.items():
            self._write(self.folder, key, content)
        self._held = TemporaryStore()
        if self._has_grown:
            self._prune(self.folder)
            self._has_grown = False

    def _write(self, folder: Path, key: str, content: bytes) -> None:
        if not self._has_grown:
            folder.mkdir(parents=True, exist_ok=True)
            _ignore_in_git(folder)
            self._has_grown = True
        temporary = folder / f"{key}.dither.{os.urandom(4).hex()}.tmp"
        try:
            temporary.write_bytes(_seal(key, content) + content)
            temporary.replace(folder / f"{key}.dither")
        finally:
            temporary.unlink(missing_ok=True)

    def _prune(self, folder: Path) -> None:
        entries = []
        for path in folder.iterdir():
            with suppress(OSError):  # another build may be pruning too
                if own := OWN_FILE.fullmatch(path.name):
                    status = path.stat()
                    if not own["temporary"]:
                        entries.append((path.stem in self._used, status.st_mtime, status, path))
                    elif time.time() - status.st_mtime > ABANDONED_AFTER:
                        path.unlink()
        total = 0
        for count, (used, _, status, path) in enumerate(sorted(entries, reverse=True), 1):
            total += status.st_size
            if not used and (total > MAX_BYTES or count > MAX_ENTRIES):
                path.unlink(missing_ok=True)


def _ignore_in_git(folder: Path) -> None:
    """Writes our .gitignore, or finishes one that was cut short. Anyone else's is left alone."""
    path = folder / ".gitignore"
    written = path.read_bytes() if path.exists() else b""
    if written != GITIGNORE and GITIGNORE.startswith(written):
        path.write_bytes(GITIGNORE)


def _seal(key: str, content: bytes) -> bytes:
    return sha256(key.encode() + content).digest()


@cache
def _renderer_version() -> str:
    """Hashes our own files, so that no release can forget to change this, and our libraries."""
    # Their metadata as text, which states the version and is quicker to hash than to parse.
    digest = sha256(repr([distribution(name).read_text("METADATA") for name in LIBRARIES]).encode())
    for folder, folders, names in os.walk(Path(__file__).parents[1]):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            with FileIO(f"{folder}/{name}") as file:  # Path would double what this costs
                digest.update(file.read())
    return digest.hexdigest()
