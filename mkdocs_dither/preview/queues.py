"""Queues of drawing jobs. A user's own code is drawn in a process that can be stopped."""

import os
from collections.abc import Callable
from functools import partial
from threading import Lock

from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.render.pool import Processes, Result, WorkerLostError


class Queue:
    """Runs one job at a time. Each builder hands its cache on to the next."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._builder: Builder | None = None

    def run(self, draw: Callable[[Builder], Result], project: Project) -> Result:
        with self._lock:
            self._builder = Builder(project, self._builder)
            return draw(self._builder)


class GuardedQueue:
    """Runs a queue in a process of its own, since nothing can stop a thread."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._lock = seconds, Lock()
        self._process: Processes | None = None
        self.refusals: dict[str, str] = {}  # by field, so that none is waited for twice

    def run(self, draw: Callable[[Builder], Result], project: Project) -> Result:
        entry = project.settings.backgrounds[0]
        with self._lock:
            if refusal := self.refusals.get(entry.field):
                raise DitherError(refusal)
            try:
                if not self._process:
                    self._process = Processes(1)
                    self._process.call(os.getpid)  # so that starting does not count against it
                return self._process.call(partial(_run_in_worker, draw, project), self._seconds)
            except TimeoutError:
                fault = f"did not return within {self._seconds:g} seconds. Look for an endless loop"
            except WorkerLostError:
                fault = "ended the process that was drawing it. Correct it"
            self.close()
            refusal = f"The field of `{entry.name}` {fault}, and then reload this page."
            self.refusals[entry.field] = refusal
            raise DitherError(refusal)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


_workers_queue = Queue()


def _run_in_worker(draw: Callable[[Builder], Result], project: Project) -> Result:
    return _workers_queue.run(draw, project)
