"""How hues behave as they darken, which every surface's inks must allow for. Hues are OKLCH's.

A warm colour has no dark form: it turns to brown, khaki or mud. So its shadows are cool.
"""

from itertools import pairwise
from math import exp

from mkdocs_dither.colour.inks.oklch import arc

PINK, LIME = 345, 112  # colours between these, by way of red and yellow, are warm
UNDER_PINK, NAVY = 312, 258  # the dusk round the first and the last of them
MID_YELLOW = 96.0  # halfway from amber to lime
RED = 25
DUSK = 285  # the hue that other colours darken toward, by a few degrees
EMBER, PINE = 40, 160  # the hues that a yellow and a lime darken toward, since both turn to olive
# With no accent of its own, a brand's rim takes the hue of a neighbour: orange runs to amber, green
# to lime, blue to cyan and purple to pink. Red runs to rose, since red and amber make a fire. These
# are the degrees from each hue.
NEIGHBOURS = {0: -30, 33: -36, 34: 38, 70: 22, 100: 0, 135: -22, 185: -36, 255: -44, 288: -52}
NEIGHBOURS |= {289: 45, 340: 35, 341: -30, 360: -30}


def is_warm(hue: float) -> bool:
    return 0 <= arc(hue, PINK) <= arc(LIME, PINK)


def dusk_under(hue: float) -> float:
    """Gives the hue of the half-light round a warm light: violet for a pink, blue for a yellow."""
    share = arc(hue, PINK) / arc(LIME, PINK)
    return UNDER_PINK + share * (NAVY - UNDER_PINK)


def night_under(hue: float) -> float:
    """Gives the hue of the sky beyond that dusk."""
    return (dusk_under(hue) + NAVY) / 2


def yellowness(hue: float) -> float:
    """Returns 1 from amber to lime, falling to nothing at red and at green."""
    return exp(-((arc(hue, MID_YELLOW) / 35) ** 4))


def redness(hue: float) -> float:
    """Gives 1 for a red, falling to nothing at magenta and at amber."""
    return exp(-((arc(hue, RED) / 32) ** 2))


def darkened(hue: float, share: float) -> float:
    """Gives the hue of a darker ink: a little cooler, and so that no yellow turns to olive."""
    target, yellow = EMBER if arc(hue, LIME) < 0 else PINE, yellowness(hue)
    most = 9 + 38 * share * redness(hue)
    cooling = max(-most, min(arc(DUSK, hue), most))
    return hue + share * (yellow * arc(target, hue) + (1 - yellow) * cooling)


def neighbour(hue: float) -> float:
    """Gives the degrees to the hue that a brand's rim takes if the site has no accent."""
    hue %= 360
    start, end = next(pair for pair in pairwise(NEIGHBOURS) if hue <= pair[1])
    low, high = NEIGHBOURS[start], NEIGHBOURS[end]
    return low if low * high < 0 else low + (high - low) * (hue - start) / (end - start)
