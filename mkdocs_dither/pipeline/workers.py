"""Runs the drawing in threads, one for each core that memory allows."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager

PIXELS_AT_ONCE = 5_000_000  # over all workers; each takes up to 50 bytes while it is worked on

Task = Callable[[], None]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(pixels: int) -> Iterator[Callable[[Task], None]]:
    """Gives the function that starts a task. `pixels` is the size of the largest task's image.

    That function waits while a few tasks are ahead, and raises the first error of any. After an
    error, the tasks that were started are finished; after Ctrl-C, only the ones under way.
    """
    count = min(cores(), max(2, PIXELS_AT_ONCE // pixels))
    threads = ThreadPoolExecutor(count)
    unfinished: set[Future[None]] = set()

    def wait_until(most: int) -> None:
        while len(unfinished) > most:
            for future in wait(unfinished, return_when=FIRST_COMPLETED).done:
                unfinished.remove(future)
                future.result()

    def start(task: Task) -> None:
        unfinished.add(threads.submit(task))
        wait_until(2 * count)

    try:
        yield start
        wait_until(0)
    except Exception:
        wait(unfinished)  # these are few, and half made
        raise
    finally:
        threads.shutdown(cancel_futures=True)
