"""Gives the changes as a statement to add to Sphinx's conf.py, which is a program."""

import re
from pathlib import Path

from mkdocs_dither.preview.paste.records import Changes, Paste


class PythonOptions:
    def __init__(self, path: Path) -> None:
        self._name, self._has_options = path.name, re.search(rb"(?m)^dither\b", path.read_bytes())

    def paste(self, changes: Changes) -> Paste:
        listed = {"backgrounds": changes.listing.entries} if changes.listing else {}
        text = f"dither {'|=' if self._has_options else '='} { {**listed, **changes.options}!r}\n"
        return Paste(text, f"Add it to the end of {self._name}.")
