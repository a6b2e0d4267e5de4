"""Where drawing happens: here, or for a user's own code, in a process that can be stopped."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock, Thread
from typing import Any, TypeVar

from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.builder import Builder

Result = TypeVar("Result")


class Lane:
    """One job at a time. Each builder hands its cache on to the next."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._builder: Builder | None = None

    def run(self, draw: Callable[[Builder], Result], project: Project) -> Result:
        with self._lock:
            self._builder = Builder(project, self._builder)
            return draw(self._builder)


class GuardedLane:
    """A lane in a process of its own, since nothing can stop a thread."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lock = Lock()
        self._worker: tuple[BaseProcess, Any] | None = None
        self.refusals: dict[str, str] = {}  # by field, so that none is waited for twice

    def run(self, draw: Callable[[Builder], Result], project: Project) -> Result:
        entry = project.settings.backgrounds[0]
        with self._lock:
            if refusal := self.refusals.get(entry.field):
                raise DitherError(refusal)
            process, pipe = self._worker = self._worker or _start_worker()
            fault = f"did not return within {self._seconds:g} seconds. Look for an endless loop"
            try:
                pipe.send((draw, project))
                if pipe.poll(self._seconds):
                    answer: Result | DitherError = pipe.recv()
                    if isinstance(answer, DitherError):
                        raise answer
                    return answer
            except (EOFError, ConnectionError):
                fault = "ended the process that was drawing it. Correct it"
            process.kill()
            self._worker = None
            refusal = f"The field of `{entry.name}` {fault}, and then reload this page."
            self.refusals[entry.field] = refusal
            raise DitherError(refusal)


def _start_worker() -> tuple[BaseProcess, Any]:
    context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=[theirs], daemon=True)
    process.start()
    theirs.close()
    ours.recv()  # so that starting does not count against the field
    return process, ours


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the preview, which ends this
    Thread(target=_end_with_the_preview, daemon=True).start()
    lane = Lane()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            try:
                pipe.send(lane.run(*pipe.recv()))
            except DitherError as error:
                pipe.send(error)


def _end_with_the_preview() -> None:
    """Even if that is killed while a field is running."""
    if preview := multiprocessing.parent_process():
        preview.join()
    os._exit(0)
