"""A warm colour has no dark form: it turns to brown, khaki or mud. So its shadows are cool."""

from mkdocs_dither.colour.inks.oklch import arc

PINK, YELLOW = 345, 112  # the hues in OKLCH between which colours are warm, by way of red
# The hue of the dusk under each of those two lights. Those between them get one in between.
UNDER_PINK, UNDER_YELLOW = 312, 258
NAVY = 258  # the hue that every such night tends to


def is_warm(hue: float) -> bool:
    return 0 <= arc(hue, PINK) <= arc(YELLOW, PINK)


def dusk_under(hue: float) -> float:
    """Gives the hue of the half-light round a warm light: violet for a pink, blue for a yellow."""
    share = arc(hue, PINK) / arc(YELLOW, PINK)
    return UNDER_PINK + share * (UNDER_YELLOW - UNDER_PINK)


def night_under(hue: float) -> float:
    """Gives the hue of the sky beyond that dusk."""
    return (dusk_under(hue) + NAVY) / 2
