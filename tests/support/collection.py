"""Which test files pytest has collected, and which it leaves out on purpose."""

import re

import pytest

# Folders of tests/ that need more than `.ci/run` installs. Each has a command in .ci/dev.py.
ON_REQUEST = ("firefox", "generators", "webkit")
COLLECTED = pytest.StashKey[set]()


def files_with_tests(folder):
    """By what they are called or what they hold, whether or not pytest would look there."""
    return {
        path
        for path in folder.rglob("*.py")
        if path.name.startswith("test")
        or re.search(r"^(def test|class Test)", path.read_text("utf-8"), re.MULTILINE)
    }
