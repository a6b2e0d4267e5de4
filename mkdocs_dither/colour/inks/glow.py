"""The inks of a picture that is all glow at night, such as an aurora.

In a lit sky, a warm glow reads as a fire. So the brand moves to the rim, at the curtains' hem, and
the body takes a cool hue that does not turn grey where the two mix. In the closing landscape, the
land keeps the brand's inks. The glow there is drawn mostly in haze, which is made stronger to show.
"""

from mkdocs_dither.colour.inks.hues import yellowness
from mkdocs_dither.colour.inks.lit import tint_of
from mkdocs_dither.colour.inks.oklch import from_oklch, oklch
from mkdocs_dither.colour.schemes.scheme import Inks, Rgb, is_dark

MAGENTA, GREEN = 332, 165  # the body's hue under a red or a pink, and under a yellow
LEAST_RIM_LIGHTNESS = 0.76
BODY_LIGHTNESS, BODY_CHROMA = 0.53, 0.15


def glow_inks(inks: Inks, ground: Rgb, is_lit: bool) -> Inks:
    """Gives the inks for such a picture. `is_lit` tells a hero's sky from the closing landscape."""
    if not is_dark(ground):
        return inks
    rim, body, haze = inks
    is_warm = tint_of(body).is_warm
    if not is_lit and is_warm:  # its land is bright enough already
        return rim, body, _stronger(haze, 0.045)
    if not is_lit:
        return _stronger(rim, 0.03), _stronger(body, 0.03), _stronger(haze, 0.03)
    if not is_warm:
        return inks
    lightness, chroma, hue = oklch(body)
    cool = GREEN if yellowness(hue) > 0.5 else MAGENTA
    rim = from_oklch(max(lightness, LEAST_RIM_LIGHTNESS), chroma, hue)
    return rim, from_oklch(BODY_LIGHTNESS, BODY_CHROMA, cool), haze


def _stronger(ink: Rgb, gain: float) -> Rgb:
    """Gives an ink that is lighter by `gain`, and richer in step with that."""
    lightness, chroma, hue = oklch(ink)
    return from_oklch(lightness + gain, chroma + 0.3 * gain, hue)
