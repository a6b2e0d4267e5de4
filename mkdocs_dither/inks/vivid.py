"""Three related inks from a brand's colours: the rim, the body and the haze.

A role lends its ink a hue and a degree of saturation. The lightness is ours, so that the rim
always stands furthest from the ground and the haze nearest, whatever the brand's own lightness.
"""

import math
from fnmatch import fnmatch
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.schemes.scheme import Inks, Rgb, Scheme
from mkdocs_dither.themes import THEMES

NEUTRAL_CHROMA = 0.03  # OKLCH; under this a colour reads as grey and has no hue to lend
DARK_LUMINANCE = 0.179  # where black and white text have equal contrast
YELLOW = 104.0  # the OKLCH hue that turns to olive soonest as it darkens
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
    """The inks of a scheme. A neutral primary borrows its hue from the accent or the link."""
    # What the site's own CSS sets goes before what the theme ships, which may be mere default.
    lenders = sorted(("accent", "link"), key=lambda role: _is_stock(scheme.origins.get(role, "")))
    if scheme.origins.get("primary", "").startswith("option"):
        lenders = []  # a grey that the user asked for stays grey
    colours = [scheme.primary, *(getattr(scheme, role) for role in lenders)]
    hued = (colour for colour in colours if colour and _oklch(colour)[1] >= NEUTRAL_CHROMA)
    primary = next(hued, None) or scheme.primary or scheme.link
    return derive_inks(scheme.ground, primary, scheme.secondary, scheme.tertiary)


def derive_inks(
    ground: Rgb, primary: Rgb, secondary: Rgb | None = None, tertiary: Rgb | None = None
) -> Inks:
    """The primary makes the body, the secondary the rim and the tertiary the haze."""
    rim, body, haze = ON_DARK if is_dark(ground) else ON_PAPER
    return (
        _ink(ground, secondary or primary, rim._replace(drift=0) if secondary else rim),
        _ink(ground, primary, body),
        _ink(ground, tertiary or primary, haze._replace(drift=0) if tertiary else haze),
    )


def rotate_hue(inks: Inks, degrees: float) -> Inks:
    """The inks through the CSS hue-rotate matrix, which works on encoded sRGB."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    luma = (0.213, 0.715, 0.072)
    sine_terms = ((-0.213, -0.715, 0.928), (0.143, 0.140, -0.283), (-0.787, 0.715, 0.072))

    def turned(ink: Rgb) -> Rgb:
        grey = math.fsum(weight * channel for weight, channel in zip(luma, ink, strict=True))
        red, green, blue = (
            grey + cos * (own - grey) + sin * sum(t * c for t, c in zip(terms, ink, strict=True))
            for own, terms in zip(ink, sine_terms, strict=True)
        )
        return _byte(red), _byte(green), _byte(blue)

    return turned(inks[0]), turned(inks[1]), turned(inks[2])


def is_dark(ground: Rgb) -> bool:
    return _colour(ground).luminance() < DARK_LUMINANCE


def _is_stock(origin: str) -> bool:
    patterns = (pattern for theme in THEMES.values() for pattern in theme.stylesheets)
    return any(fnmatch(origin.partition(": ")[0], pattern) for pattern in patterns)


def _ink(ground: Rgb, role: Rgb, tone: Tone) -> Rgb:
    role_lightness, role_chroma, hue = _oklch(role)
    if role_chroma < NEUTRAL_CHROMA:
        return _grey_ink(ground, tone)

    yellowness = math.exp(-((_arc(hue, YELLOW) / 32) ** 2))
    lightness = tone.lightness + (tone.yellow_lightness - tone.lightness) * yellowness
    # Saturation, not chroma: a navy or an aubergine is vivid for its lightness.
    chroma = min(0.21, max(role_chroma * 1.3, role_chroma / max(role_lightness, 0.2) * 0.75))
    if abs(_arc(hue, 70)) < 60:
        chroma = max(chroma, 0.14)  # a dull warm hue is mud; this makes a brown copper
    toward_shadow = 1 if YELLOW + 4 < hue < PLUM else -1
    if toward_shadow < 0:
        hue -= 10 * yellowness  # gold, since a lemon that is dark enough to see looks green
    drift = tone.drift * (1 + 0.6 * yellowness) if tone.drift > 0 else tone.drift
    if tone.drift < 0:
        drift = max(drift, -abs(_arc(hue, YELLOW)))  # light never drifts past yellow
    ink = Color(
        "oklch",
        [_clear_of(ground, lightness, tone), chroma * tone.chroma, hue + toward_shadow * drift],
    )
    return _rgb(ink.convert("srgb").fit(method="raytrace", pspace="oklch"))


def _grey_ink(ground: Rgb, tone: Tone) -> Rgb:
    """The ground itself, mixed with white or black in linear light, so it keeps the page's tint."""
    # A grey's OKLab lightness is the cube root of its luminance.
    wanted = _clear_of(ground, min(tone.lightness, 0.72 if tone is ON_PAPER[2] else 1), tone) ** 3
    paper = _colour(ground)
    pole = Color("white" if is_dark(ground) else "black")
    share = (wanted - paper.luminance()) / (pole.luminance() - paper.luminance())
    return _rgb(paper.mix(pole, share, space="srgb-linear").convert("srgb"))


def _clear_of(ground: Rgb, lightness: float, tone: Tone) -> float:
    own = _oklch(ground)[0]
    if is_dark(ground):
        return min(0.98, max(lightness, own + tone.clearance))
    return max(0.1, min(lightness, own - tone.clearance))


def _arc(hue: float, other: float) -> float:
    return (hue - other + 180) % 360 - 180


def _colour(rgb: Rgb) -> Color:
    return Color("srgb", [channel / 255 for channel in rgb])


def _oklch(rgb: Rgb) -> tuple[float, float, float]:
    lightness, chroma, hue = _colour(rgb).convert("oklch").coords(nans=False)
    return lightness, chroma, hue


def _rgb(colour: Color) -> Rgb:
    red, green, blue = (_byte(channel * 255) for channel in colour.coords())
    return red, green, blue


def _byte(value: float) -> int:
    return min(255, max(0, round(value)))
