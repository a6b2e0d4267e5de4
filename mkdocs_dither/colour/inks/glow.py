"""Cools the inks of a picture that is all glow, such as an aurora.

A warm glow that fills the night reads as a fire. So the brand moves to the rim, at the curtains'
hem, and the body takes a cool hue that does not turn grey where the two mix.
"""

from mkdocs_dither.colour.inks.hues import yellowness
from mkdocs_dither.colour.inks.lit import tint_of
from mkdocs_dither.colour.inks.oklch import from_oklch, oklch
from mkdocs_dither.colour.schemes.scheme import Inks, Rgb, is_dark

VIOLET, GREEN = 322, 165  # the body's hue under a red or a pink, and under a yellow
LEAST_RIM_LIGHTNESS = 0.76  # in a lit sky
LIT_BODY = 0.53, 0.15  # its lightness and chroma in a lit sky
QUIET_RIM = 0.36  # in the closing landscape: the most that its lightness is over the ground's
QUIET_BODY = 0.16, 0.09  # in the closing landscape: its lightness over the ground's, and chroma


def glow_inks(inks: Inks, ground: Rgb, is_lit: bool) -> Inks:
    """Gives the inks for such a picture. `is_lit` tells a hero's sky from the closing landscape."""
    rim, body, haze = inks
    brand = tint_of(body)
    if not (is_dark(ground) and brand.is_warm):
        return inks
    cool = GREEN if yellowness(brand.hue) > 0.5 else VIOLET
    if not is_lit:
        base, (lightness, chroma, hue) = oklch(ground)[0], oklch(rim)
        rim = from_oklch(min(lightness, base + QUIET_RIM), chroma, hue)
        return rim, from_oklch(base + QUIET_BODY[0], QUIET_BODY[1], cool), haze
    lightness, chroma, hue = oklch(body)
    rim = from_oklch(max(lightness, LEAST_RIM_LIGHTNESS), chroma, hue)
    return rim, from_oklch(*LIT_BODY, cool), haze
