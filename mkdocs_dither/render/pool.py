"""The worker pool: a thread for every core, and processes for what a thread cannot do."""

import os
import signal
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ThreadPoolExecutor, wait
from threading import Thread
from typing import Any, TypeVar

from mkdocs_dither.errors import DitherError

Result = TypeVar("Result")

PIXELS_AT_ONCE = 5_000_000  # over all workers; each takes up to 50 bytes while it is worked on


def worker_count(pixels: int) -> int:
    """Returns how many tasks may run at once, if the largest has an image of this size."""
    return min(cores(), max(2, PIXELS_AT_ONCE // pixels))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(tasks: Iterable[Callable[[], None]], count: int) -> None:
    """Runs the tasks in `count` threads, and raises the first error.

    The tasks are taken from `tasks` by the calling thread, a few ahead of the workers. After an
    error, those are finished; after Ctrl-C, only the ones under way.
    """
    threads = ThreadPoolExecutor(count)
    waiting: set[Future[None]] = set()

    def wait_until(most: int) -> None:
        nonlocal waiting
        while len(waiting) > most:
            done, waiting = wait(waiting, return_when=FIRST_COMPLETED)
            for future in done:
                future.result()

    try:
        for task in tasks:
            waiting.add(threads.submit(task))
            wait_until(2 * count)
        wait_until(0)
    except Exception:
        wait(waiting)  # these are few, and half made
        raise
    finally:
        threads.shutdown(cancel_futures=True)


class WorkerLostError(DitherError):
    """A process crashed, or was killed, before it had finished its work."""


class Processes:
    """Runs work that holds the GIL, or that may have to be stopped. None outlives this process."""

    def __init__(self, count: int) -> None:
        from multiprocessing import Pipe

        # Unlike multiprocessing, it does not run the user's main script again in each.
        from loky import ProcessPoolExecutor

        lifeline, self._held_open = Pipe(duplex=False)
        # The safe path keeps a project's own `signal.py` from passing for Python's.
        self._executor = ProcessPoolExecutor(
            count, initializer=_start_worker, initargs=(lifeline,), env={"PYTHONSAFEPATH": "1"}
        )

    def call(self, work: Callable[[], Result], seconds: float | None = None) -> Result:
        """Returns its result, or raises its error, a TimeoutError or a WorkerLostError."""
        from loky.process_executor import ShutdownExecutorError

        try:
            result: Result = self._executor.submit(work).result(seconds)
        except (BrokenExecutor, ShutdownExecutorError) as error:
            lost = "the process that was drawing it ended. The system may have run out of memory."
            raise WorkerLostError(lost) from error
        return result

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)


def _start_worker(lifeline: Any) -> None:
    from multiprocessing import connection

    def end_with_the_parent() -> None:
        connection.wait([lifeline])  # nothing is sent, so this returns when the other end closes
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this
    Thread(target=end_with_the_parent, daemon=True).start()
