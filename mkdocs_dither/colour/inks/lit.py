"""Mixes the inks of a lit picture, at night and by day. `turn` is the `hue` option, in degrees."""

from typing import NamedTuple

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.colour.inks.hues import (
    darkened,
    dusk_under,
    is_warm,
    neighbour,
    night_under,
    redness,
    yellowness,
)
from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, arc, from_oklch, oklch
from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme, is_dark

NIGHT_LIGHTNESS, NIGHT_CHROMA = 0.21, 0.075
COOL_NIGHT_CHROMA = 0.055  # under a warm light
SHADE_SATURATION = 0.86  # of the most chroma that sRGB has at that lightness and hue
TINTED_CHROMA = 0.025  # a ground with this much has a hue of its own
# Degrees from the brand's hue. No neighbour is any nearer to an accent across the wheel.
DISTINCT_HUES, FARTHEST_RIM, OPPOSITE_HUES = 15, 60, 135


class Tint(NamedTuple):
    """What a colour lends an ink."""

    strength: float  # 0 for a grey, up to 1
    hue: float

    @property
    def is_warm(self) -> bool:
        return self.strength > 0 and is_warm(self.hue)


def tint_of(colour: Rgb, turn: float = 0) -> Tint:
    lightness, chroma, hue = oklch(colour)
    if chroma < NEUTRAL_CHROMA:
        return Tint(0, hue)
    # Saturation, not chroma: a navy is vivid for its lightness.
    return Tint(min(max(4.2 * chroma / max(lightness, 0.3), 0.5), 1), (hue + turn) % 360)


def night_ground(scheme: Scheme, turn: float) -> Rgb:
    """Gives the ground of a night sky on a light page, where the site names none."""
    brand = tint_of(brand_of(scheme), turn)
    if brand.is_warm:
        return _shade(NIGHT_LIGHTNESS, COOL_NIGHT_CHROMA, Tint(1, night_under(brand.hue)))
    return _shade(NIGHT_LIGHTNESS, NIGHT_CHROMA, brand._replace(hue=darkened(brand.hue, 1)))


def night_inks(scheme: Scheme, ground: Rgb, turn: float) -> Inks:
    brand, rim = _brand_and_rim(scheme, turn)
    lightness = max(oklch(ground)[0], NIGHT_LIGHTNESS - 0.03)
    lean = 0 if scheme.secondary else arc(rim.hue, brand.hue) / 4 * (1 - redness(brand.hue))
    body = brand._replace(hue=darkened(brand.hue + lean, 0.35))
    body_lightness = max(0.56, lightness + 0.24) + 0.1 * yellowness(brand.hue)
    if brand.is_warm:  # it must be bright, or the cool haze between its dots would grey it
        body = brand._replace(hue=darkened(brand.hue + lean, 0.22))
        body_lightness = max(0.63, lightness + 0.24) + 0.11 * yellowness(brand.hue)
    return (
        _ink(0.88 + 0.05 * yellowness(rim.hue), 0.1 + 0.05 * yellowness(rim.hue), rim),
        _ink(body_lightness, 0.18, body),
        _shade(
            lightness + 0.11,
            max(0.085, oklch(ground)[1] + 0.025),
            _night_haze(scheme, ground, brand, turn),
        ),
    )


def day_inks(scheme: Scheme, turn: float) -> Inks:
    """The light takes the rim's hue, and the shadows the brand's."""
    brand, rim = _brand_and_rim(scheme, turn)
    lightness, yellow = oklch(scheme.ground)[0], yellowness(brand.hue)
    haze = rim._replace(hue=brand.hue + 0.4 * arc(rim.hue, brand.hue))
    deep = rim if scheme.secondary else brand._replace(hue=darkened(brand.hue, 0.45))
    return (
        _ink(lightness - 0.45 + 0.13 * yellow, 0.18, deep),
        _ink(
            lightness - 0.24 + 0.1 * yellow,
            0.13 + 0.04 * yellow,
            brand._replace(hue=darkened(brand.hue, 0.2)),
        ),
        _ink(
            lightness - 0.075 + 0.03 * yellow,
            0.05 + 0.035 * yellow,
            tint_of(scheme.tertiary, turn) if scheme.tertiary else haze,
        ),
    )


def _night_haze(scheme: Scheme, ground: Rgb, brand: Tint, turn: float) -> Tint:
    if scheme.tertiary:
        return tint_of(scheme.tertiary, turn)
    _, chroma, hue = oklch(ground)
    is_given = is_dark(scheme.ground) or scheme.sky is not None
    if is_given and chroma >= TINTED_CHROMA:  # a second hue, thinned by it, would turn to mud
        toward = dusk_under(brand.hue) if brand.is_warm else brand.hue
        return Tint(1, hue + arc(toward, hue) / 4 * brand.strength)
    if brand.is_warm:  # under a neutral sky it is nearly neutral too
        return Tint(1 if chroma >= TINTED_CHROMA else 0.6, dusk_under(brand.hue))
    return brand._replace(hue=darkened(brand.hue, 0.75))


def _brand_and_rim(scheme: Scheme, turn: float) -> tuple[Tint, Tint]:
    brand = tint_of(brand_of(scheme), turn)
    if scheme.secondary:
        return brand, tint_of(scheme.secondary, turn)
    accent = tint_of(scheme.accent, turn) if scheme.accent else Tint(0, 0)
    apart = arc(accent.hue, brand.hue)
    if not accent.strength or not DISTINCT_HUES <= abs(apart) <= OPPOSITE_HUES:
        apart = neighbour(brand.hue)
    return brand, brand._replace(hue=brand.hue + max(-FARTHEST_RIM, min(apart, FARTHEST_RIM)))


def _shade(lightness: float, chroma: float, tint: Tint) -> Rgb:
    """Gives a dark ink, kept off the edge of sRGB, where a green or a red looks lurid."""
    most = SHADE_SATURATION * oklch(from_oklch(lightness, 0.4, tint.hue))[1]
    return from_oklch(lightness, min(chroma * tint.strength, most), tint.hue)


def _ink(lightness: float, chroma: float, tint: Tint) -> Rgb:
    return from_oklch(min(max(lightness, 0), 0.98), chroma * tint.strength, tint.hue)
