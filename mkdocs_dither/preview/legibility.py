"""The worst WCAG contrast that a scheme's text can meet on the layer."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from mkdocs_dither.layouts.wallpaper.calm import flared
from mkdocs_dither.layouts.wallpaper.palette import GLOW_OPACITY, Palette
from mkdocs_dither.recipe import SCANLINE_DIMMING
from mkdocs_dither.schemes.scheme import Scheme

ROLES = {"text": "body text", "link": "links", "muted": "muted text"}


@dataclass(frozen=True)
class Legibility:
    role: str  # the text that fares worst
    worst: float
    bare: float  # the same text's ratio on the plain ground


def worst_contrast(scheme: Scheme, palette: Palette, scanlines: float) -> Legibility:
    """Over every ink, whole and under a scanline, since any of them may fall behind a letter."""
    ground, inks = np.array(scheme.ground, dtype=float), np.array(palette.calm, dtype=float)
    beds = [ground, *(ground + (inks[1:] - ground) * GLOW_OPACITY * palette.glow)]
    shares = (0, 1 - SCANLINE_DIMMING * scanlines, 1)
    plate = [bed + (ink - bed) * share for bed, ink, share in product(beds, inks, shares)]
    behind = ground + (np.array(plate) - ground) * palette.opacity

    def legibility(role: str) -> Legibility:
        text = getattr(scheme, role)
        return Legibility(ROLES[role], _least_ratio(text, behind), _least_ratio(text, ground))

    return min(map(legibility, ROLES), key=lambda each: each.worst)


def _least_ratio(text: ArrayLike, behind: ArrayLike) -> float:
    ratios = flared(text) / flared(behind)
    return float(np.maximum(ratios, 1 / ratios).min())
