"""Tells how far a long task has come: a bar on a terminal, and a few lines elsewhere."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from threading import Lock, Timer

import click

QUIET_FOR = 2  # seconds
MAX_LINES = 5

Say = Callable[[str], object]
_say: ContextVar[Say | None] = ContextVar("say", default=None)


@contextmanager
def progress_shown(say: Say | None) -> Iterator[None]:
    """Tasks are silent outside this, or with no `say`, which prints a line."""
    token = _say.set(say)
    try:
        yield
    finally:
        _say.reset(token)


@contextmanager
def progress(total: int, things: str) -> Iterator[Callable[[], None]]:
    """Gives the function to call, from any thread, as each of the `things` is done."""
    if not (say := _say.get()):
        yield lambda: None
        return
    with ExitStack() as stack:
        meter = _Meter(total, things, say, stack)
        timer = Timer(QUIET_FOR, meter.appear)
        timer.daemon = True
        timer.start()
        try:
            yield meter.advance
        finally:
            timer.cancel()
            timer.join()


class _Meter:
    def __init__(self, total: int, things: str, say: Say, stack: ExitStack) -> None:
        self._total, self._things, self._say, self._stack = total, things, say, stack
        self._done = self._said = 0
        self._show: Callable[[int], None] = lambda _: None  # takes the number just done
        self._lock = Lock()

    def appear(self) -> None:
        with self._lock:
            if sys.stderr.isatty():
                label = f"dither: drawing {self._things}"
                bar = click.progressbar(
                    length=self._total, label=label, show_pos=True, width=24, file=sys.stderr
                )
                self._show = self._stack.enter_context(bar).update
            else:
                self._show = self._line
                self._said = -self._total
            self._show(self._done)

    def advance(self) -> None:
        with self._lock:
            self._done += 1
            self._show(1)

    def _line(self, _: int) -> None:
        if self._done - self._said >= self._total / (MAX_LINES - 1):
            self._said = self._done
            self._say(f"drawing {self._things}: {self._done} of {self._total} done")
