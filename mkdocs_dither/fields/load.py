"""From a field's name to the functions that draw it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.maths import Numbers


@dataclass(frozen=True)
class Drawing:
    """A built-in field is a module of its name, with these functions."""

    # Returns a new float32 array of (3, rows, columns): the rim, body and haze, never negative.
    solve: Callable[[Canvas], Numbers]
    # Takes two arrays from 0 to 1, each star's place along the rim and its nearness to the rim.
    # Returns each star's x and y; those off the canvas are dropped.
    place_stars: Callable[[Canvas, Numbers, Numbers], tuple[Numbers, Numbers]]


def load_drawing(name: str) -> Drawing:
    """`name` is a `Recipe.field`."""
    if name in BUILT_IN:
        module = import_module(f"mkdocs_dither.fields.{name}")
        return Drawing(module.solve, module.place_stars)

    from mkdocs_dither.fields import own

    return Drawing(own.load_checked(name), own.place_stars)
