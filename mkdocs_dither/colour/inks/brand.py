"""Decides which colour a reader would call the site's. Every surface's inks start from it."""

from fnmatch import fnmatch
from typing import NamedTuple

from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, arc, from_oklch, oklch
from mkdocs_dither.colour.schemes.scheme import Rgb, Scheme
from mkdocs_dither.themes import THEMES

# In OKLCH. A colour this dark or this pale, with no more chroma, is nearly black or nearly white.
DEEP_LIGHTNESS, DEEP_CHROMA = 0.4, 0.09
PALE_LIGHTNESS, PALE_CHROMA = 0.9, 0.06
VIVID_CHROMA = 0.07  # the least that beats a primary with a hue of its own
KINDRED_HUES = 45  # degrees; a vivid colour this near a deep primary's hue is that brand, lit
BRIGHTENED = 0.52  # the lightness at which a deep colour shows its hue


class Brand(NamedTuple):
    """The site's colour in one scheme, and why it is that one."""

    colour: Rgb
    reason: str


def brand_of(scheme: Scheme) -> Rgb:
    """Returns the colour that lends every surface's inks their hue."""
    return find_brand(scheme).colour


def find_brand(scheme: Scheme) -> Brand:
    """Takes the primary if it is plainly a colour, or else the next that a reader sees."""
    role, reason = _role(scheme)
    colour: Rgb = getattr(scheme, role)
    if _flaw(colour) == "nearly black":
        lightness, chroma, hue = oklch(colour)
        colour = from_oklch(BRIGHTENED, chroma * BRIGHTENED / lightness, hue)
        reason += "; brightened, to show its hue"
    return Brand(colour, reason)


def _role(scheme: Scheme) -> tuple[str, str]:
    if _is_option(scheme, "primary"):
        return "primary", "the primary that `colors` sets"
    if not (flaw := _flaw(scheme.primary)):
        return "primary", "the theme's primary"
    # Links are on every page, while most themes show their accent only under the pointer.
    vivid = ["accent", "link"] if _is_option(scheme, "accent") else ["link", "accent"]
    if _is_stock(scheme.origins.get("accent", "")):
        vivid.remove("accent")  # it may be a mere default
    vivid.sort(key=lambda role: not _are_kin(getattr(scheme, role), scheme.primary))
    for role in vivid:
        if not _flaw(colour := getattr(scheme, role)) and oklch(colour)[1] >= VIVID_CHROMA:
            return role, f"the {role} colour, since the primary is {flaw}"
    if flaw.startswith("nearly"):
        return "primary", "the theme's primary"
    for role in ("link", "ground", "accent"):
        if _flaw(getattr(scheme, role)) not in ("missing", "neutral"):
            return role, f"the {role} colour, since the primary is {flaw}"
    return "primary" if scheme.primary else "link", "a grey, since no colour of the site has a hue"


def _flaw(colour: Rgb | None) -> str:
    """Says why nobody would name the site after this colour, or nothing if they would."""
    if colour is None:
        return "missing"
    lightness, chroma, _ = oklch(colour)
    if chroma < NEUTRAL_CHROMA:
        return "neutral"
    if lightness < DEEP_LIGHTNESS and chroma < DEEP_CHROMA:
        return "nearly black"
    return "nearly white" if lightness > PALE_LIGHTNESS and chroma < PALE_CHROMA else ""


def _are_kin(one: Rgb | None, other: Rgb | None) -> bool:
    """Tells whether both have a hue, and nearly the same one."""
    if not (one and other) or "neutral" in (_flaw(one), _flaw(other)):
        return False
    return abs(arc(oklch(one)[2], oklch(other)[2])) <= KINDRED_HUES


def _is_option(scheme: Scheme, role: str) -> bool:
    return scheme.origins.get(role, "").startswith("option")


def _is_stock(origin: str) -> bool:
    patterns = (pattern for theme in THEMES.values() for pattern in theme.stylesheets)
    return any(fnmatch(origin.partition(": ")[0], pattern) for pattern in patterns)
