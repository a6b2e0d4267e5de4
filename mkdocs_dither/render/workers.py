"""Runs tasks in a thread for every core."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

PIXELS_AT_ONCE = 5_000_000  # over all workers; each takes up to 50 bytes while it is worked on


def run_all(tasks: Iterable[Callable[[], None]], pixels: int) -> None:
    """`pixels` is the size of the largest task's image.

    The tasks are taken from `tasks` by the calling thread, a few ahead of the workers. After an
    error, those are finished; after Ctrl-C, only the ones under way.
    """
    count = min(cores(), max(2, PIXELS_AT_ONCE // pixels))
    pool = ThreadPoolExecutor(count)
    waiting: set[Future[None]] = set()

    def wait_until(most: int) -> None:
        nonlocal waiting
        while len(waiting) > most:
            done, waiting = wait(waiting, return_when=FIRST_COMPLETED)
            for future in done:
                future.result()

    try:
        for task in tasks:
            waiting.add(pool.submit(task))
            wait_until(2 * count)
        wait_until(0)
    except Exception:
        wait(waiting)  # these are few, and half made
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
