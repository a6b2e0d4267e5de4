"""Dithered landscapes for MkDocs, in the site's own colours.

Only the names in `__all__` are public. They load on first use, so a warm build skips numpy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mkdocs_dither.errors import DitherError

if TYPE_CHECKING:
    from mkdocs_dither.fields.canvas import Bands, Canvas
    from mkdocs_dither.render.poster import render_poster

__all__ = ["Bands", "Canvas", "DitherError", "render_poster"]

_HOMES = {"Bands": "fields.canvas", "Canvas": "fields.canvas", "render_poster": "render.poster"}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
