"""Mixes three tones of the brand's hue, for the closing landscape and the corners.

On a dark page, a warm brand has two, over a cool haze.
"""

from typing import NamedTuple

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.colour.inks.hues import is_warm, night_under, yellowness
from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, arc, from_oklch, oklch
from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme, is_dark

LEAST_CHROMA, MOST_CHROMA = 0.05, 0.125  # of the brand
RICHER = 0.022  # the most chroma that an ink must have beyond a tinted ground's
NEAR_HUES, FAR_HUES = 8, 20  # degrees that an ink may lean from the brand's hue, and a warm one
DARK_SATURATION = 0.62  # of the most chroma that sRGB has; a dark teal with more looks lurid
BLACK_LIGHTNESS = 0.19  # screens show little difference below this, so steps start from here
SLATE_LIGHTNESS = 0.25  # warm inks are no darker than they are on this ground
GOLD = 85.0  # the hue that a yellow leans to, since a darkened lemon looks green


class Step(NamedTuple):
    lightness: float  # away from the ground's
    chroma: float  # as a share of the brand's
    yellow: float  # what the lightness is multiplied by for a yellow, which is olive when dark


# Small steps keep the grain fine, and the land quieter than any text.
ON_PAPER = (Step(-0.31, 0.76, 0.7), Step(-0.175, 0.47, 0.74), Step(-0.068, 0.21, 0.8))
ON_DARK = (Step(0.26, 0.76, 1.25), Step(0.15, 0.58, 1.15), Step(0.058, 0.28, 1.0))
WARM_RIM, WARM_BODY = Step(0.36, 1.1, 1.4), Step(0.19, 0.9, 1.9)
# A warm body leans from the brand's hue: a yellow to amber, or it looks like khaki, and a red or an
# orange to mulberry, or it looks brown.
TO_AMBER = 9  # degrees
MULBERRY, TO_MULBERRY = 355, 0.3  # a hue, and a share of the way there


def tonal_inks(scheme: Scheme, hue: float) -> Inks:
    """Returns the rim, which stands furthest from the ground, the body, and the haze.

    `hue` turns them, in degrees.
    """
    ground, brand = scheme.ground, brand_of(scheme)
    steps = ON_DARK if is_dark(ground) else ON_PAPER
    rim, body, haze = (
        _ink(ground, step, _tint(role or brand, hue))
        for step, role in zip(steps, (scheme.secondary, None, scheme.tertiary), strict=True)
    )
    chroma, turned = _tint(brand, hue)
    if is_dark(ground) and chroma and is_warm(turned):
        rim = _warm_ink(ground, WARM_RIM, _tint(scheme.secondary or brand, hue))
        yellow = yellowness(turned)
        lean = yellow * TO_AMBER + (1 - yellow) * TO_MULBERRY * arc(turned, MULBERRY)
        body = _warm_ink(ground, WARM_BODY, (chroma, turned), lean)
        if not scheme.tertiary:
            haze = _ink(ground, steps[2], (MOST_CHROMA, night_under(turned)))
    if oklch(haze)[1] < oklch(ground)[1] and not scheme.tertiary:
        # sRGB has no teal that is as dark as a rich navy and as colourful.
        haze = _ink(ground, steps[2], _tint(ground, 0))
    return rim, body, haze


def _warm_ink(ground: Rgb, step: Step, tint: tuple[float, float], lean: float = 0) -> Rgb:
    """Mixes an ink for a dark page that is light and rich enough to stay warm."""
    chroma, hue = tint
    lightness = max(oklch(ground)[0], SLATE_LIGHTNESS)
    lightness += step.lightness * (1 + (step.yellow - 1) * yellowness(hue))
    chroma *= step.chroma * (1 + 0.25 * yellowness(hue))
    return from_oklch(min(lightness, 0.97), chroma, _toward_gold(hue, FAR_HUES) - lean)


def _toward_gold(hue: float, most: float = NEAR_HUES) -> float:
    return hue + yellowness(hue) * min(max(arc(GOLD, hue), -most), 0)


def _tint(role: Rgb, turn: float) -> tuple[float, float]:
    """Returns the chroma and the hue that a colour lends."""
    _, chroma, hue = oklch(role)
    if chroma < NEUTRAL_CHROMA:
        return 0, hue
    return min(max(1.15 * chroma, LEAST_CHROMA), MOST_CHROMA), hue + turn


def _ink(ground: Rgb, step: Step, tint: tuple[float, float]) -> Rgb:
    chroma, hue = tint
    ground_lightness, ground_chroma, ground_hue = oklch(ground)
    yellow = yellowness(hue) if chroma else 0
    lightness = max(ground_lightness, BLACK_LIGHTNESS)
    lightness += step.lightness * (1 + (step.yellow - 1) * yellow)
    lightness, hue = min(lightness, 0.97), _toward_gold(hue) if chroma else ground_hue
    # On paper a yellow is seen by its chroma. In the dark, less of it makes sand and not olive.
    inked = chroma * step.chroma * (1 + yellow * (-0.3 if is_dark(ground) else 0.4))
    if is_dark(ground):
        inked = min(inked, DARK_SATURATION * oklch(from_oklch(lightness, 0.4, hue))[1])
    # An ink that is greyer than its ground looks like dirt, so a grey takes the ground's tint.
    least = ground_chroma + (min(ground_chroma, RICHER) if chroma else 0)
    return from_oklch(lightness, max(inked, least), hue)
