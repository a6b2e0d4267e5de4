"""The sky of a hero, a panel or a card, with the inks and the text that go on it."""

from dataclasses import dataclass
from itertools import pairwise
from math import exp
from typing import NamedTuple

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.colour.inks.oklch import NEUTRAL_CHROMA, arc, contrast, from_oklch, oklch
from mkdocs_dither.colour.inks.tonal import yellowness
from mkdocs_dither.colour.inks.warmth import dusk_under, is_warm, night_under
from mkdocs_dither.colour.schemes.scheme import Inks, Rgb, Scheme, SkyChoice, is_dark

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
TEXT_CONTRAST = 4.5
VEIL_CONTRAST = 5.2  # a little more, for the last of the light that a soft edge lets through
NIGHT_LIGHTNESS, NIGHT_CHROMA = 0.21, 0.075
COOL_NIGHT_CHROMA = 0.055  # under a warm light
LIGHTEST_NIGHT = 0.48  # white text passes on any colour of this lightness
SHADE_SATURATION = 0.86  # of the most chroma that sRGB has at that lightness and hue
TINTED_CHROMA = 0.025  # a ground with this much has a hue of its own
# Themes put dark text on a header where white has less contrast than this. Material's light green
# has 2.1, and white text; its orange has 1.95, and dark text.
PALE_BELOW = 2.05
NEAR_GROUND = 1.5  # a contrast
FARTHEST_MELT = 70  # degrees from a header's hue to its sky's
# Degrees from the brand's hue. No neighbour is any nearer to an accent across the wheel.
DISTINCT_HUES, FARTHEST_RIM, OPPOSITE_HUES = 15, 60, 135
# With no accent of its own, a brand's rim takes the hue of a neighbour: orange runs to amber, green
# to lime, blue to cyan and purple to pink. Red runs to rose, since red and amber make a fire. These
# are the degrees from each hue.
NEIGHBOURS = {0: -30, 33: -36, 34: 38, 70: 22, 100: 0, 135: -22, 185: -36, 255: -44, 288: -52}
NEIGHBOURS |= {289: 45, 340: 35, 341: -30, 360: -30}
DUSK = 285  # the hue that other colours darken toward, by a few degrees
ALARM = 25  # a sky of this hue looks like a fire, so its shades go further, and keep less chroma
EMBER, PINE = 40, 160  # the hues that a yellow and a lime darken toward, since both turn to olive
LIME = 112  # the hue that parts them


@dataclass(frozen=True)
class Sky:
    """The colours of a hero, a panel or a card."""

    ground: Rgb
    inks: Inks
    veil: Rgb  # behind the words, no dot stands further from the ground than this
    text: Rgb
    muted: Rgb  # the softest text that still passes on the veil
    # The header melts into the sky from the first of these, by way of the second, on which the
    # text passes. None where it does not melt.
    melt: tuple[Rgb, Rgb] | None = None

    @property
    def on_paper(self) -> bool:
        """Tells whether the inks are darker than the ground."""
        return not is_dark(self.ground)


class Tint(NamedTuple):
    """What a colour lends an ink."""

    strength: float  # 0 for a grey, up to 1
    hue: float

    @property
    def is_warm(self) -> bool:
        return self.strength > 0 and is_warm(self.hue)


def sky_of(scheme: Scheme, hue: float, choice: SkyChoice = "auto") -> Sky:
    """Chooses a scheme's sky, and mixes its colours. `hue` turns the inks, in degrees."""
    is_light = not is_dark(scheme.ground)
    if is_light and (choice == "day" or (choice == "auto" and _is_pale(scheme.header))):
        return _day(scheme, hue)
    ground = _night_ground(scheme, hue) if is_light else scheme.ground
    return _night(scheme, ground, hue)


def card_sky(scheme: Scheme, hue: float) -> Sky:
    """Mixes a card's sky. No page lies round it, so `colors.sky` holds on a dark site too."""
    if scheme.sky:
        return _night(scheme, readable_night(scheme.sky), hue)
    return sky_of(scheme, hue, "night")


def readable_night(wanted: Rgb) -> Rgb:
    """Darkens a colour, if it must, until white words pass on it and its inks stand out."""
    lightness, chroma, hue = oklch(wanted)
    if lightness <= LIGHTEST_NIGHT:
        return wanted
    return from_oklch(LIGHTEST_NIGHT, chroma, hue)


def emblem_ink(logo: Rgb | None, ground: Rgb, rim: Rgb) -> Rgb:
    """Gives the logo's hue, as bright as a source of light. A grey logo takes the rim's ink."""
    if logo is None:
        return rim
    lightness, chroma, hue = oklch(logo)
    if not is_dark(ground):
        return from_oklch(min(lightness, 0.65 + 0.1 * yellowness(hue)), chroma, hue)
    return from_oklch(max(lightness, 0.8), min(chroma, 0.17), hue)


def buttons_on(sky: Sky, scheme: Scheme) -> tuple[Rgb, Rgb, Rgb]:
    """Gives the first button's fill and its text, and a quiet fill for a command."""
    if not sky.on_paper:
        return WHITE, _mixed(sky.ground, BLACK, 0.3), _mixed(sky.ground, BLACK, 0.5)
    fill = brand_of(scheme)
    if contrast(fill, sky.ground) < 1.1:  # a white brand
        fill = sky.text
    if contrast(fill, WHITE) < PALE_BELOW:
        return fill, _passing(sky.text, BLACK, fill), sky.ground
    return _passing(fill, BLACK, WHITE), WHITE, sky.ground


def _night_ground(scheme: Scheme, turn: float) -> Rgb:
    """Gives the ground of a night sky on a light page."""
    if scheme.sky:
        return readable_night(scheme.sky)
    brand = _tint(brand_of(scheme), turn)
    if brand.is_warm:
        return _shade(NIGHT_LIGHTNESS, COOL_NIGHT_CHROMA, Tint(1, night_under(brand.hue)))
    return _shade(NIGHT_LIGHTNESS, NIGHT_CHROMA, brand._replace(hue=_darkened(brand.hue, 1)))


def _night(scheme: Scheme, ground: Rgb, turn: float) -> Sky:
    inks = _night_inks(scheme, ground, turn)
    veil = _veil(ground, inks, WHITE)
    melt = None
    if (header := scheme.header) and _melts(header, ground, scheme):
        melt = header, _passing(_mixed(header, ground, 0.13), ground, WHITE)
    backs = (veil, melt[1]) if melt else (veil,)
    return Sky(ground, inks, veil, WHITE, _softened(WHITE, backs), melt)


def _melts(header: Rgb, sky: Rgb, scheme: Scheme) -> bool:
    """Tells whether the header may fade into a night sky. Otherwise it ends at an edge."""
    if contrast(header, sky) < NEAR_GROUND:
        return True
    if is_dark(scheme.ground) or _is_pale(header):  # a bright header would fog the sky
        return False
    own = _tint(header)
    is_distant = own.strength > 0 and abs(arc(own.hue, oklch(sky)[2])) > FARTHEST_MELT
    # A warm header would fade into a cool night through brown, and so may any into a chosen sky.
    return not (is_distant and (own.is_warm or scheme.sky))


def _is_pale(header: Rgb | None) -> bool:
    return header is not None and contrast(WHITE, header) < PALE_BELOW


def _night_inks(scheme: Scheme, ground: Rgb, turn: float) -> Inks:
    brand, rim = _brand_and_rim(scheme, turn)
    lightness = max(oklch(ground)[0], NIGHT_LIGHTNESS - 0.03)
    lean = 0 if scheme.secondary else arc(rim.hue, brand.hue) / 4 * (1 - _redness(brand.hue))
    body = brand._replace(hue=_darkened(brand.hue + lean, 0.35))
    body_lightness = max(0.56, lightness + 0.24) + 0.1 * yellowness(brand.hue)
    if brand.is_warm:  # it must be bright, or the cool haze between its dots would grey it
        body = brand._replace(hue=_darkened(brand.hue + lean, 0.22))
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


def _night_haze(scheme: Scheme, ground: Rgb, brand: Tint, turn: float) -> Tint:
    if scheme.tertiary:
        return _tint(scheme.tertiary, turn)
    _, chroma, hue = oklch(ground)
    is_given = is_dark(scheme.ground) or scheme.sky is not None
    if is_given and chroma >= TINTED_CHROMA:  # a second hue, thinned by it, would turn to mud
        toward = dusk_under(brand.hue) if brand.is_warm else brand.hue
        return Tint(1, hue + arc(toward, hue) / 4 * brand.strength)
    if brand.is_warm:  # under a neutral sky it is nearly neutral too
        return Tint(1 if chroma >= TINTED_CHROMA else 0.6, dusk_under(brand.hue))
    return brand._replace(hue=_darkened(brand.hue, 0.75))


def _day(scheme: Scheme, turn: float) -> Sky:
    """Mixes a day sky. The light takes the rim's hue, and the shadows the brand's."""
    ground, (brand, rim) = scheme.ground, _brand_and_rim(scheme, turn)
    lightness, yellow = oklch(ground)[0], yellowness(brand.hue)
    haze = rim._replace(hue=brand.hue + 0.4 * arc(rim.hue, brand.hue))
    deep = rim if scheme.secondary else brand._replace(hue=_darkened(brand.hue, 0.45))
    inks = (
        _ink(lightness - 0.45 + 0.13 * yellow, 0.18, deep),
        _ink(
            lightness - 0.24 + 0.1 * yellow,
            0.13 + 0.04 * yellow,
            brand._replace(hue=_darkened(brand.hue, 0.2)),
        ),
        _ink(
            lightness - 0.075 + 0.03 * yellow,
            0.05 + 0.035 * yellow,
            _tint(scheme.tertiary, turn) if scheme.tertiary else haze,
        ),
    )
    text = _passing(scheme.text, BLACK, ground)
    veil = _veil(ground, inks, text)
    return Sky(ground, inks, veil, text, _softened(text, (veil,)))


def _brand_and_rim(scheme: Scheme, turn: float) -> tuple[Tint, Tint]:
    brand = _tint(brand_of(scheme), turn)
    if scheme.secondary:
        return brand, _tint(scheme.secondary, turn)
    accent = _tint(scheme.accent, turn) if scheme.accent else Tint(0, 0)
    apart = arc(accent.hue, brand.hue)
    if not accent.strength or not DISTINCT_HUES <= abs(apart) <= OPPOSITE_HUES:
        apart = _neighbour(brand.hue)
    return brand, brand._replace(hue=brand.hue + max(-FARTHEST_RIM, min(apart, FARTHEST_RIM)))


def _neighbour(hue: float) -> float:
    hue %= 360
    start, end = next(pair for pair in pairwise(NEIGHBOURS) if hue <= pair[1])
    low, high = NEIGHBOURS[start], NEIGHBOURS[end]
    return low if low * high < 0 else low + (high - low) * (hue - start) / (end - start)


def _tint(colour: Rgb, turn: float = 0) -> Tint:
    lightness, chroma, hue = oklch(colour)
    if chroma < NEUTRAL_CHROMA:
        return Tint(0, hue)
    # Saturation, not chroma: a navy is vivid for its lightness.
    return Tint(min(max(4.2 * chroma / max(lightness, 0.3), 0.5), 1), (hue + turn) % 360)


def _darkened(hue: float, share: float) -> float:
    """Gives the hue of a darker ink: a little cooler, and so that no yellow turns to olive."""
    target, yellow = EMBER if arc(hue, LIME) < 0 else PINE, yellowness(hue)
    most = 9 + 38 * share * _redness(hue)
    cooling = max(-most, min(arc(DUSK, hue), most))
    return hue + share * (yellow * arc(target, hue) + (1 - yellow) * cooling)


def _redness(hue: float) -> float:
    """Gives 1 for a red, falling to nothing at magenta and at amber."""
    return exp(-((arc(hue, ALARM) / 32) ** 2))


def _shade(lightness: float, chroma: float, tint: Tint) -> Rgb:
    """Gives a dark ink, kept off the edge of sRGB, where a green or a red looks lurid."""
    most = SHADE_SATURATION * oklch(from_oklch(lightness, 0.4, tint.hue))[1]
    return from_oklch(lightness, min(chroma * tint.strength, most), tint.hue)


def _ink(lightness: float, chroma: float, tint: Tint) -> Rgb:
    return from_oklch(min(max(lightness, 0), 0.98), chroma * tint.strength, tint.hue)


def _veil(ground: Rgb, inks: Inks, text: Rgb) -> Rgb:
    """Mixes a colour a little past the haze in every channel, so only bright dots are dimmed."""
    furthest = max if is_dark(ground) else min
    red, green, blue = map(furthest, ground, inks[2], _mixed(inks[2], inks[1], 0.16))
    return _passing((red, green, blue), ground, text, VEIL_CONTRAST)


def _softened(text: Rgb, backs: tuple[Rgb, ...]) -> Rgb:
    softest = _mixed(text, backs[0], 0.2)
    for back in backs:
        softest = _passing(softest, text, back, VEIL_CONTRAST)
    return softest


def _passing(colour: Rgb, toward: Rgb, against: Rgb, least: float = TEXT_CONTRAST + 0.1) -> Rgb:
    """Moves a colour toward another, as far as it must go to contrast with a third."""
    steps = (_mixed(colour, toward, step / 40) for step in range(40))
    return next((each for each in steps if contrast(each, against) >= least), toward)


def _mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
