"""Tells how far a long task has come: a bar on a terminal, and a few lines elsewhere."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from time import monotonic
from typing import Any

import click

QUIET_FOR = 2  # seconds
MAX_LINES = 5

Say = Callable[[str], object]
_say: ContextVar[Say | None] = ContextVar("say", default=None)


@contextmanager
def progress_shown(say: Say | None) -> Iterator[None]:
    """Shows progress through `say`, which prints a line. Tasks are otherwise silent."""
    token = _say.set(say)
    try:
        yield
    finally:
        _say.reset(token)


@contextmanager
def progress(total: int, things: str) -> Iterator[Callable[[], None]]:
    """Gives the function to call, by one thread at a time, as each of the `things` is done."""
    say, start, done, shown = _say.get(), monotonic(), 0, 0

    @cache
    def bar() -> Any:
        label = f"dither: drawing {things}"
        new = click.progressbar(length=total, label=label, show_pos=True, width=24, file=sys.stderr)
        return stack.enter_context(new)

    def advance() -> None:
        nonlocal done, shown
        done += 1
        if not say or monotonic() - start < QUIET_FOR:
            return
        if sys.stderr.isatty():
            bar().update(done - shown)
            shown = done
        elif not shown or done - shown >= total / (MAX_LINES - 1):
            say(f"drawing {things}: {done} of {total} done")
            shown = done

    with ExitStack() as stack:
        yield advance
