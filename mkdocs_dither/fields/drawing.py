"""The functions that draw one field, in every composition."""

from collections.abc import Callable
from dataclasses import dataclass

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenery import Inset, Scenery
from mkdocs_dither.fields.shared.noise import Weather
from mkdocs_dither.maths import Numbers
from mkdocs_dither.recipe import Recipe

TRIAL = (64, 64)  # px; the size at which a text or an image is tried before it is drawn


@dataclass(frozen=True)
class Drawing:
    """A field's compositions, and what else only it can answer."""

    # Returns a new float32 array of (3, rows, columns): the rim, body and haze, never negative.
    window: Callable[[Canvas], Numbers]
    # Takes two arrays from 0 to 1, each star's place along the rim and its nearness to the rim.
    # Returns each star's x and y in the window; those off the canvas are dropped.
    place_stars: Callable[[Canvas, Numbers, Numbers], tuple[Numbers, Numbers]]
    scenery: Scenery | Inset  # every composition but the window
    # Raises the DitherError that a bad text, font or image would, without drawing.
    check: Callable[[Recipe], object] = lambda _: None
    # The noise that shapes it, at points of the canvas, for `render --debug`.
    weather: Callable[[Canvas, Numbers, Numbers], Weather] | None = None
