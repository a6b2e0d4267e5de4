"""Decides which colour a reader would call the site's. Every surface's inks start from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, arc, from_oklch, oklch
from mkdocs_dither.colour.scheme import Rgb, Scheme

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
    """Takes a colour that the site set, in this scheme or another, and else one of the theme's."""
    if scheme.borrowed_brand:
        return Brand(scheme.borrowed_brand, "the colour that the site set for another scheme")
    role = _chosen_role(scheme) or _role_among(("primary", "link"), scheme) or _any_role(scheme)
    colour: Rgb = getattr(scheme, role)
    reason = _reason(role, scheme)
    if _flaw(colour) == "nearly black":
        lightness, chroma, hue = oklch(colour)
        colour = from_oklch(BRIGHTENED, chroma * BRIGHTENED / lightness, hue)
        reason += "; brightened, to show its hue"
    return Brand(colour, reason)


def with_borrowed_brands(schemes: Sequence[Scheme]) -> tuple[Scheme, ...]:
    """Gives the brand of one scheme to those for which the site set none, or only an accent."""
    lender = max(schemes, key=_firmness)
    # `colors.light` and `colors.dark` say which scheme they are meant for.
    if _is_option(lender, _chosen_role(lender)):
        return tuple(schemes)
    return tuple(
        replace(scheme, borrowed_brand=brand_of(lender))
        if _firmness(scheme) < _firmness(lender)
        else scheme
        for scheme in schemes
    )


def _firmness(scheme: Scheme) -> int:
    """Ranks how plainly the site named a brand: not at all, by an accent alone, or outright."""
    role = _chosen_role(scheme)
    if not role:
        return 0
    return 1 if role == "accent" and not _is_option(scheme, role) else 2


def _chosen_role(scheme: Scheme) -> str:
    """Names the best of the roles whose colours the site set, or nothing if none will do."""
    if _is_option(scheme, "primary"):
        return "primary"
    # Links are on every page, while most themes show their accent only under the pointer.
    others = ("accent", "link") if _is_option(scheme, "accent") else ("link", "accent")
    chosen = [role for role in ("primary", *others) if role not in scheme.fallbacks]
    return _role_among(chosen, scheme)


def _role_among(roles: Sequence[str], scheme: Scheme) -> str:
    """Takes the primary if it is plainly a colour, or else the next that a reader sees."""
    flaw = _flaw(scheme.primary) if "primary" in roles else "missing"
    if not flaw:
        return "primary"
    vivid = [role for role in roles if _is_vivid(getattr(scheme, role))]
    kin = [role for role in vivid if _are_kin(getattr(scheme, role), scheme.primary)]
    if vivid:
        return (kin or vivid)[0]
    return "primary" if flaw.startswith("nearly") else ""


def _any_role(scheme: Scheme) -> str:
    """Names a role that has any hue at all, or else the one whose grey will serve."""
    for role in ("link", "ground", "accent"):
        if _flaw(getattr(scheme, role)) not in ("missing", "neutral"):
            return role
    return "primary" if scheme.primary else "link"


def _reason(role: str, scheme: Scheme) -> str:
    if _is_option(scheme, "primary"):
        return "the primary that `colors` sets"
    if _flaw(getattr(scheme, role)) == "neutral":
        return "a grey, since no colour of the site has a hue"
    if role == "primary":
        return "the theme's primary"
    flaw = _flaw(scheme.primary) or "one that the site never set"
    return f"the {role} colour, since the primary is {flaw}"


def _is_vivid(colour: Rgb | None) -> bool:
    return colour is not None and not _flaw(colour) and oklch(colour)[1] >= VIVID_CHROMA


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
