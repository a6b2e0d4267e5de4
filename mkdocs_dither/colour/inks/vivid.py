"""Mixes three related inks from a brand's colours: the rim, the body and the haze.

A role lends its ink a hue and a degree of saturation. The lightness is ours, so that the rim
always stands furthest from the ground and the haze nearest, whatever the brand's own lightness.
"""

import math
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.colour.inks.oklch import (
    NEUTRAL_CHROMA,
    arc,
    as_byte,
    as_color,
    as_rgb,
    from_oklch,
    oklch,
)
from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme, is_dark

YELLOW = 104.0  # the hue that turns to olive soonest as it darkens
PLUM = 335.0  # shadows drift from yellow round to here, by either side of the wheel


class Tone(NamedTuple):
    lightness: float  # OKLCH, on an ordinary ground
    yellow_lightness: float  # the same for a yellow, which only has chroma when it is light
    chroma: float  # as a share of the brand's
    drift: float  # degrees toward the shadow's hue; negative is toward the light's
    clearance: float  # the least difference from the ground's lightness


ON_DARK = (
    Tone(0.84, 0.95, 0.70, -28, 0.40),
    Tone(0.62, 0.84, 1.00, 0, 0.28),
    Tone(0.44, 0.56, 0.80, 30, 0.17),
)
ON_PAPER = (
    Tone(0.45, 0.64, 1.00, 18, 0.33),
    Tone(0.62, 0.81, 1.00, 0, 0.19),
    Tone(0.79, 0.89, 0.70, -22, 0.11),
)


def scheme_inks(scheme: Scheme) -> Inks:
    return derive_inks(scheme.ground, brand_of(scheme), scheme.secondary, scheme.tertiary)


def derive_inks(
    ground: Rgb, primary: Rgb, secondary: Rgb | None = None, tertiary: Rgb | None = None
) -> Inks:
    """Mixes the body from the primary, the rim from the secondary, the haze from the tertiary."""
    rim, body, haze = ON_DARK if is_dark(ground) else ON_PAPER
    return (
        _ink(ground, secondary or primary, rim._replace(drift=0) if secondary else rim),
        _ink(ground, primary, body),
        _ink(ground, tertiary or primary, haze._replace(drift=0) if tertiary else haze),
    )


def rotate_hue(inks: Inks, degrees: float) -> Inks:
    """Pass the inks through the CSS hue-rotate matrix, which works on encoded sRGB."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    luma = (0.213, 0.715, 0.072)
    sine_terms = ((-0.213, -0.715, 0.928), (0.143, 0.140, -0.283), (-0.787, 0.715, 0.072))

    def turned(ink: Rgb) -> Rgb:
        grey = math.fsum(weight * channel for weight, channel in zip(luma, ink, strict=True))
        red, green, blue = (
            grey + cos * (own - grey) + sin * sum(t * c for t, c in zip(terms, ink, strict=True))
            for own, terms in zip(ink, sine_terms, strict=True)
        )
        return as_byte(red), as_byte(green), as_byte(blue)

    return turned(inks[0]), turned(inks[1]), turned(inks[2])


def _ink(ground: Rgb, role: Rgb, tone: Tone) -> Rgb:
    role_lightness, role_chroma, hue = oklch(role)
    if role_chroma < NEUTRAL_CHROMA:
        return _grey_ink(ground, tone)

    yellowness = math.exp(-((arc(hue, YELLOW) / 32) ** 2))
    lightness = tone.lightness + (tone.yellow_lightness - tone.lightness) * yellowness
    # Saturation, not chroma: a navy or an aubergine is vivid for its lightness.
    chroma = min(0.21, max(role_chroma * 1.3, role_chroma / max(role_lightness, 0.2) * 0.75))
    if abs(arc(hue, 70)) < 60:
        chroma = max(chroma, 0.14)  # a dull warm hue is mud; this makes a brown copper
    toward_shadow = 1 if YELLOW + 4 < hue < PLUM else -1
    if toward_shadow < 0:
        hue -= 10 * yellowness  # gold, since a lemon that is dark enough to see looks green
    drift = tone.drift * (1 + 0.6 * yellowness) if tone.drift > 0 else tone.drift
    if tone.drift < 0:
        drift = max(drift, -abs(arc(hue, YELLOW)))  # light never drifts past yellow
    lightness = _clear_of(ground, lightness, tone)
    return from_oklch(lightness, chroma * tone.chroma, hue + toward_shadow * drift)


def _grey_ink(ground: Rgb, tone: Tone) -> Rgb:
    """Mixes the ground with white or black in linear light, which keeps the page's tint."""
    # A grey's OKLab lightness is the cube root of its luminance.
    wanted = _clear_of(ground, min(tone.lightness, 0.72 if tone is ON_PAPER[2] else 1), tone) ** 3
    paper = as_color(ground)
    pole = Color("white" if is_dark(ground) else "black")
    share = (wanted - paper.luminance()) / (pole.luminance() - paper.luminance())
    return as_rgb(paper.mix(pole, share, space="srgb-linear").convert("srgb"))


def _clear_of(ground: Rgb, lightness: float, tone: Tone) -> float:
    own = oklch(ground)[0]
    if is_dark(ground):
        return min(0.98, max(lightness, own + tone.clearance))
    return max(0.1, min(lightness, own - tone.clearance))
