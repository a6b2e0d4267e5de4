"""The solved colours of one scheme. Importing this costs a warm build nothing."""

from typing import NamedTuple

from mkdocs_dither.colour.schemes.scheme import Inks

Lift = tuple[float, float, float]  # saturate, brightness, contrast: the filter from calm to vivid

GLOW_OPACITY = 1 / 3  # of an ink at the heart of the gradient under the image


class Palette(NamedTuple):
    calm: Inks  # what the image stores and text sits on
    vivid: Inks  # the calm inks after the lift
    lift: Lift
    opacity: float = 1.0  # of the calm inks; under 1 only where the text has no contrast to spare
    glow: bool = True  # whether a gradient, which browsers dither by a level, is safe behind text
