"""Works out the worst WCAG contrast that a scheme's text can have in a layout."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mkdocs_dither.colour.schemes.scheme import Scheme
from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.layouts.wallpaper.calm import flared, solve_palette
from mkdocs_dither.layouts.wallpaper.palette import GLOW_OPACITY
from mkdocs_dither.recipe import SCANLINE_DIMMING

ROLES = {"text": "body text", "link": "links", "muted": "muted text"}


class Legibility(NamedTuple):
    role: str  # the text that fares worst
    worst: float
    bare: float  # the same text's ratio on the plain ground


def worst_contrast(scheme: Scheme, settings: Settings) -> Legibility:
    """Finds the text that fares worst. Only the wallpaper puts anything behind text."""
    ground = np.array(scheme.ground, dtype=float)
    behind = _wallpaper_colours(scheme, settings) if settings.layout == "wallpaper" else ground

    def legibility(role: str) -> Legibility:
        text = getattr(scheme, role)
        return Legibility(ROLES[role], _least_ratio(text, behind), _least_ratio(text, ground))

    return min(map(legibility, ROLES), key=lambda each: each.worst)


def _wallpaper_colours(scheme: Scheme, settings: Settings) -> ArrayLike:
    """Lists every ink, whole and under a scanline, since any of them may fall behind a letter."""
    palette = solve_palette(scheme, settings.hue, settings.contrast)
    ground, inks = np.array(scheme.ground, dtype=float), np.array(palette.calm, dtype=float)
    beds = [ground, *(ground + (inks[1:] - ground) * GLOW_OPACITY * palette.glow)]
    shares = (0, 1 - SCANLINE_DIMMING * settings.in_layout("wallpaper").scanlines, 1)
    plate = [bed + (ink - bed) * share for bed, ink, share in product(beds, inks, shares)]
    return np.asarray(ground + (np.array(plate) - ground) * palette.opacity)


def _least_ratio(text: ArrayLike, behind: ArrayLike) -> float:
    ratios = flared(text) / flared(behind)
    return float(np.maximum(ratios, 1 / ratios).min())
