import pytest

from tests.motion.watching import SMALL, Viewer


@pytest.fixture
def watch(open_tab):
    """`watch(url, size, mode, scripts, **context)`: a viewer whose clock stands still."""

    def open_one(url, size=SMALL, mode="dark", scripts=(), **context):
        return Viewer(open_tab(None, size, mode, **context), *scripts).go(url)

    return open_one
