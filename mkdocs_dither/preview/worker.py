"""Runs jobs in a process of their own, as they run the user's code, which may hang or crash."""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import Any, TypeVar

from mkdocs_dither.errors import DitherError

Result = TypeVar("Result")

# -P keeps a project's own `signal.py` from passing for Python's.
COMMAND = (sys.executable, "-P", "-c", f"import {__name__}; {__name__}.work()")
# Otherwise Python, and git for a plugin, would leave their caches in the project.
LEAVE_NO_TRACE = {"PYTHONDONTWRITEBYTECODE": "1", "GIT_OPTIONAL_LOCKS": "0"}


class StoppedError(DitherError):
    """A job ran out of time, or ended the process that ran it."""


class Worker:
    """Runs one job at a time. Its process starts with the first, and never outlives this one."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, job: Callable[[], Result], seconds: float | None = None) -> Result:
        """Returns the job's result, or raises its error. Both travel by pickle, as the job does."""
        with self._lock:
            pipe, environment = subprocess.PIPE, os.environ | LEAVE_NO_TRACE
            # In a session of its own, it does not get the terminal's Ctrl+C.
            process = self._process = self._process or subprocess.Popen(
                COMMAND, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
            )
            assert process.stdin and process.stdout
            is_late = Event()

            def stop() -> None:
                is_late.set()
                process.kill()

            timer = Timer(seconds or 0, stop)
            timer.daemon = True
            if seconds:
                timer.start()
            try:
                process.stdin.write(pickle.dumps(job))
                process.stdin.flush()
                result: Result | DitherError = pickle.load(process.stdout)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                self.close()
                late = f"did not return within {seconds} seconds. Look for an endless loop."
                fault = late if is_late.is_set() else "ended the process that was running it."
                raise StoppedError(f"The site's own code {fault}") from None
            finally:
                timer.cancel()
        if isinstance(result, DitherError):
            raise result
        return result

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # leaving it closes the pipes
                process.kill()


def work() -> None:
    """Answers jobs from standard input. This is the other process."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The user's code must neither read the one nor print to the other.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: SimpleQueue[Callable[[], Any]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(requests))
        finally:
            os._exit(0)  # the preview has ended, so even a job that hangs must end

    Thread(target=listen, daemon=True).start()
    while True:
        try:
            answer = pickle.dumps(jobs.get()())
        except (DitherError, OSError) as error:
            answer = pickle.dumps(DitherError(str(error)))
        except Exception:
            answer = pickle.dumps(DitherError(traceback.format_exc()))
        answers.write(answer)
        answers.flush()
