"""Calls functions in other processes, for work that holds the GIL too much to share in threads.

multiprocessing would run the user's main script again in each, which need not be safe.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import get_ident
from typing import Any

Call = Callable[..., Any]  # takes a module's function and its arguments, and gives its result


@contextmanager
def processes() -> Iterator[Call]:
    """Each thread that calls gets a process of its own, which ends when this one does."""
    children: dict[int, subprocess.Popen[bytes]] = {}

    def call(function: Callable[..., Any], *arguments: object) -> Any:
        if get_ident() not in children:
            children[get_ident()] = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        child = children[get_ident()]
        assert child.stdin and child.stdout
        try:
            child.stdin.write(pickle.dumps((function, arguments)))
            child.stdin.flush()
            return pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            return function(*arguments)  # an error ended the child, and is raised again here

    try:
        yield call
    finally:
        for child in children.values():
            child.kill()
            with suppress(OSError):
                child.communicate()


if __name__ == "__main__":
    while True:  # until the pipe closes
        function, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(function(*arguments), sys.stdout.buffer)
        sys.stdout.buffer.flush()
