"""Which of a scheme's colours lends the inks their hue."""

from fnmatch import fnmatch

from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, oklch
from mkdocs_dither.colour.schemes.scheme import Rgb, Scheme
from mkdocs_dither.themes import THEMES


def brand_of(scheme: Scheme) -> Rgb:
    """The primary. A neutral one gives way to the accent or the link."""
    # What the site's own CSS sets goes before what the theme ships, which may be mere default.
    lenders = sorted(("accent", "link"), key=lambda role: _is_stock(scheme.origins.get(role, "")))
    if primary_is_chosen(scheme):
        lenders = []  # a grey that the user asked for stays grey
    colours = [scheme.primary, *(getattr(scheme, role) for role in lenders)]
    hued = (colour for colour in colours if colour and oklch(colour)[1] >= NEUTRAL_CHROMA)
    return next(hued, None) or scheme.primary or scheme.link


def primary_is_chosen(scheme: Scheme) -> bool:
    """Whether the `colors` option set it."""
    return scheme.origins.get("primary", "").startswith("option")


def _is_stock(origin: str) -> bool:
    patterns = (pattern for theme in THEMES.values() for pattern in theme.stylesheets)
    return any(fnmatch(origin.partition(": ")[0], pattern) for pattern in patterns)
