"""Spares a cold build CPU time that buys it nothing: about a tenth of the whole, on two cores."""

import gc
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

BLAS_SPIN = "OPENBLAS_THREAD_TIMEOUT"  # read once, on import; a power of two, in CPU cycles


@contextmanager
def frugal() -> Iterator[None]:
    with ExitStack() as undo:
        # Importing numpy starts a thread on every core, which spins before it sleeps.
        if BLAS_SPIN not in os.environ:
            os.environ[BLAS_SPIN] = "4"
            undo.callback(os.environ.pop, BLAS_SPIN)
        # Imports and parsing set off collections that walk every page of the site, for no garbage.
        if gc.isenabled():
            gc.disable()
            undo.callback(gc.enable)
        yield
