"""The sky of a hero, a panel or a card, with the text and the buttons that go on it."""

from dataclasses import dataclass

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.colour.inks.hues import yellowness
from mkdocs_dither.colour.inks.lit import day_inks, night_ground, night_inks, tint_of
from mkdocs_dither.colour.inks.oklch import arc, contrast, from_oklch, oklch
from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme, SkyChoice, is_dark

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
TEXT_CONTRAST = 4.5
VEIL_CONTRAST = 5.2  # a little more, for the last of the light that a soft edge lets through
LIGHTEST_NIGHT = 0.48  # white text passes on any colour of this lightness
# Themes put dark text on a header where white has less contrast than this. Material's light green
# has 2.1, and white text; its orange has 1.95, and dark text.
PALE_BELOW = 2.05
NEAR_GROUND = 1.5  # a contrast
FARTHEST_MELT = 70  # degrees from a header's hue to its sky's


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


def sky_of(scheme: Scheme, hue: float, choice: SkyChoice = "auto") -> Sky:
    """Chooses a scheme's sky, and mixes its colours. `hue` turns the inks, in degrees."""
    is_light = not is_dark(scheme.ground)
    if is_light and (choice == "day" or (choice == "auto" and _is_pale(scheme.header))):
        return _day(scheme, hue)
    if not is_light:
        return _night(scheme, scheme.ground, hue)
    ground = readable_night(scheme.sky) if scheme.sky else night_ground(scheme, hue)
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


def _night(scheme: Scheme, ground: Rgb, turn: float) -> Sky:
    inks = night_inks(scheme, ground, turn)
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
    own = tint_of(header)
    is_distant = own.strength > 0 and abs(arc(own.hue, oklch(sky)[2])) > FARTHEST_MELT
    # A warm header would fade into a cool night through brown, and so may any into a chosen sky.
    return not (is_distant and (own.is_warm or scheme.sky))


def _is_pale(header: Rgb | None) -> bool:
    return header is not None and contrast(WHITE, header) < PALE_BELOW


def _day(scheme: Scheme, turn: float) -> Sky:
    ground, inks = scheme.ground, day_inks(scheme, turn)
    text = _passing(scheme.text, BLACK, ground)
    veil = _veil(ground, inks, text)
    return Sky(ground, inks, veil, text, _softened(text, (veil,)))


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
