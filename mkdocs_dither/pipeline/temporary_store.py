"""Holds bytes by key for as long as the process runs, without filling its memory."""

import weakref
from collections.abc import Iterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile

IN_MEMORY = 2 * 2**20  # bytes; past this they move to a file, which goes however the process ends


class TemporaryStore:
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
