"""Which test files pytest has collected, and which it leaves out on purpose."""

import re

import pytest

ON_REQUEST = ("webkit",)  # folders of tests/, each run by the command of its name in .ci/dev.py
COLLECTED = pytest.StashKey[set]()


def files_with_tests(folder):
    """By what they are called or what they hold, whether or not pytest would look there."""
    return {
        path
        for path in folder.rglob("*.py")
        if path.name.startswith("test")
        or re.search(r"^(def test|class Test)", path.read_text("utf-8"), re.MULTILINE)
    }
