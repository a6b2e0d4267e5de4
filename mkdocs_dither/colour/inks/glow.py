"""The inks of a picture that is all glow at night, such as an aurora.

A warm glow reads as a fire. So a warm brand moves to the rim, and the body takes a cool hue that
does not turn grey where the two mix. Only a yellow, on the navy of a lit sky, stays as it is.
"""

from mkdocs_dither.colour.inks.hues import yellowness
from mkdocs_dither.colour.inks.lit import tint_of
from mkdocs_dither.colour.inks.oklch import from_oklch, oklch
from mkdocs_dither.colour.scheme import Inks, Rgb, is_dark

MAGENTA = 332  # the body's hue in a lit sky
VIOLET, BLUE = 315, 245  # in the closing landscape: under a red or a pink, and under a yellow
LEAST_RIM_LIGHTNESS = 0.76  # in a lit sky
LIT_BODY = 0.53, 0.15  # its lightness and chroma there
QUIET_BODY = 0.18, 0.085  # in the closing landscape: its lightness over the ground's, and chroma


def glow_inks(inks: Inks, ground: Rgb, is_lit: bool) -> Inks:
    """Gives the inks for such a picture. `is_lit` tells a hero's sky from the closing landscape."""
    if not is_dark(ground):
        return inks
    rim, body, haze = inks
    if not tint_of(body).is_warm:
        # The closing landscape's inks are dim, and a glow would barely show in them.
        return inks if is_lit else (_stronger(rim), _stronger(body), _stronger(haze))
    lightness, chroma, hue = oklch(body)
    is_yellow = yellowness(hue) > 0.5
    if is_lit and is_yellow:
        return inks
    if is_lit:
        rim = from_oklch(max(lightness, LEAST_RIM_LIGHTNESS), chroma, hue)
        return rim, from_oklch(*LIT_BODY, MAGENTA), haze
    quiet = oklch(ground)[0] + QUIET_BODY[0], QUIET_BODY[1]
    # A yellow's own rim is so bright that a wood in it would outshout the text.
    near = body if is_yellow else rim
    return near, from_oklch(*quiet, BLUE if is_yellow else VIOLET), _stronger(haze)


def _stronger(ink: Rgb) -> Rgb:
    lightness, chroma, hue = oklch(ink)
    return from_oklch(lightness + 0.03, chroma + 0.01, hue)
