"""The sky of a hero, a panel or a card, with the text and the inks that go on it."""

from dataclasses import dataclass, replace
from math import copysign

from mkdocs_dither.colour.inks.oklch import arc, as_color, from_oklch, oklch
from mkdocs_dither.colour.inks.tonal import tonal_inks, yellowness
from mkdocs_dither.colour.schemes.scheme import Inks, Rgb, Scheme, is_dark

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
TEXT_CONTRAST = 4.6
# Where white has this contrast the sky deepens for it, as themes put white on such headers too.
# Material's light green has 2.1, and white text; its orange has 1.95, and dark text.
DEEPEN_FROM = 2.05
BOLDNESS = 1.4  # of the inks on a plain sky, against those of the closing landscape
DEEPENING = 0.005  # of lightness, at a time
SHADE_LIGHTNESS = 0.25  # of dark text in the sky's own hue, where the page's text is too pale
PAPER_LIGHTNESS, PAPER_CHROMA = 0.93, 0.04  # a header lighter and greyer than this is paper
NIGHT_LIGHTNESS, NIGHT_CHROMA = 0.36, 0.04  # and one darker and greyer is a dark ground

# For the rim, the body and the haze: lightness added to the sky's, and a share of its chroma.
ON_DEEP_SKY = ((0.33, 0.48), (0.18, 0.76), (0.06, 0.95))
ON_BRIGHT_SKY = ((-0.27, 0.9), (-0.155, 1.0), (-0.06, 1.0))
# As they darken, yellows lean to amber and limes to green: away from this hue, by so many degrees
# for each unit of lightness.
OLIVE, OLIVE_DRIFT = 108, 85


@dataclass(frozen=True)
class Sky:
    """The colours of a hero, a panel or a card."""

    colour: Rgb  # behind the text and the land
    header: Rgb  # at the very top edge; `colour`, unless that had to shift for the text's sake
    text: Rgb
    inks: Inks
    on_paper: bool  # the inks are darker than `colour`


def sky_of(scheme: Scheme, hue: float) -> Sky:
    """On a light page the sky continues the header. On a dark page it is the ground."""
    header = scheme.ground if is_dark(scheme.ground) else scheme.primary or scheme.link
    colour = _deepened(header)
    lightness, chroma, _ = oklch(colour)
    is_paper = lightness > PAPER_LIGHTNESS and chroma < PAPER_CHROMA
    is_night = lightness < NIGHT_LIGHTNESS and chroma < NIGHT_CHROMA
    on_paper = _contrast(WHITE, colour) < TEXT_CONTRAST
    if is_paper or is_night or is_dark(scheme.ground):
        inks = tonal_inks(replace(scheme, ground=colour), hue, BOLDNESS)
    else:
        inks = _inks_on(colour, scheme, hue, ON_BRIGHT_SKY if on_paper else ON_DEEP_SKY)
    text = _dark_text(colour, scheme) if on_paper else WHITE
    return Sky(colour, header, text, inks, on_paper)


def _deepened(header: Rgb) -> Rgb:
    """A mid-tone, darkened until white text passes on it."""
    lightness, chroma, hue = oklch(header)
    colour = header
    while DEEPEN_FROM <= _contrast(WHITE, colour) < TEXT_CONTRAST:
        lightness -= DEEPENING
        colour = from_oklch(lightness, chroma, hue)
    return colour


def _dark_text(sky: Rgb, scheme: Scheme) -> Rgb:
    _, chroma, hue = oklch(sky)
    choices = (scheme.text, from_oklch(SHADE_LIGHTNESS, chroma / 3, hue), BLACK)
    return next(text for text in choices if _contrast(text, sky) >= TEXT_CONTRAST)


def _inks_on(sky: Rgb, scheme: Scheme, turn: float, steps: tuple[tuple[float, float], ...]) -> Inks:
    def ink(role: Rgb | None, lift: float, share: float) -> Rgb:
        _, chroma, hue = oklch(role or sky)
        hue += turn
        if lift < 0:
            hue += copysign(OLIVE_DRIFT * lift * yellowness(hue), arc(hue, OLIVE))
        return from_oklch(min(oklch(sky)[0] + lift, 0.98), chroma * share, hue)

    roles = (scheme.secondary, None, scheme.tertiary)
    rim, body, haze = (ink(role, *step) for role, step in zip(roles, steps, strict=True))
    return rim, body, haze


def _contrast(one: Rgb, other: Rgb) -> float:
    return as_color(one).contrast(as_color(other), method="wcag21")
