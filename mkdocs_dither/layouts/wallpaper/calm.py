"""The ink solver, which keeps the reading promise.

WCAG contrast depends on luminance alone, so calm inks stay within a narrow window round the
ground's luminance and spend chroma instead. The image stores these, and so is safe whatever a
browser supports. Away from text, a CSS filter lifts the same image to full strength, which spares
a second download. The filter is one map for all three inks, so inks and filter are solved together.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mkdocs_dither.colour.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme, is_dark
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.recipe import SCANLINE_DIMMING

Floats = NDArray[np.float64]
Lift = tuple[float, float, float]  # saturate, brightness, contrast: the filter from calm to vivid

# The promise is 85% and 4.5:1. The rest is for translucent text, which shifts with the ink.
KEPT_ON_PAPER, KEPT_ON_DARK = 0.86, 0.885
LEAST_RATIO = 4.5
RATIO_MARGIN = 1.01
MUTED_ROOM = 1.08  # muted text is held at 4.5:1 too, where it has this much to spare for the art
# How far each calm ink should stand from the ground, in OKLab. Further is garish behind text.
IDEAL_ON_DARK, IDEAL_ON_PAPER = (0.1, 0.085, 0.06), (0.065, 0.052, 0.036)
NARROWEST = 1.1  # the least ratio between a window's ends that can hold three distinct inks

LUMA = np.array([0.213, 0.715, 0.072])  # the weights of CSS saturate()
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
_LEVELS = np.arange(256) / 255
LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
# https://www.w3.org/TR/css-color-4/#color-conversion-code; coloraide has no vectorised form.
TO_CONES = np.array([[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]])
TO_OKLAB = np.array(
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
)


class Palette(NamedTuple):
    calm: Inks  # what the image stores and text sits on
    vivid: Inks  # the calm inks after the lift
    lift: Lift
    opacity: float = 1.0  # of the calm inks; under 1 only where the text has no contrast to spare
    glow: bool = True  # whether a gradient, which browsers dither by a level, is safe behind text


class Window(NamedTuple):
    """Holds the luminances allowed behind text, each plus WCAG's 0.05 of flare."""

    low: float
    high: float

    def holds(self, colours: ArrayLike) -> NDArray[np.bool_]:
        light = flared(colours)
        return (light >= self.low) & (light <= self.high)


def solve_palette(scheme: Scheme, hue: float, contrast: Contrast) -> Palette:
    wanted = rotate_hue(scheme_inks(scheme), hue)
    if contrast == "none":
        return Palette(wanted, wanted, (1, 1, 1))
    window = _promised_window(scheme, contrast)
    ground = np.array(scheme.ground, dtype=float)
    # Where the window is too narrow to tell inks apart, store stronger ones and show them faintly.
    span = min(window.high, 1.05) / max(window.low, 0.05)
    stored = window if span >= NARROWEST else _loss_window(scheme.ground)
    calm, vivid, lift = _search(
        ground, np.array(wanted, dtype=float), stored, is_dark(scheme.ground)
    )
    shares = np.linspace(1, 0.05, 20)
    opacity = max((each for each in shares if _safe(calm, ground, window, each).all()), default=0)
    glow = bool(window.holds([ground - 1, ground + 1]).all() and opacity == 1)
    return Palette(_inks(calm), _inks(vivid), lift, round(float(opacity), 2), glow)


def _loss_window(ground: Rgb) -> Window:
    """Bounds both sides, since a page may have text both lighter and darker than its ground."""
    light = float(flared(ground))
    return Window(light * KEPT_ON_PAPER, light / KEPT_ON_DARK)


def _promised_window(scheme: Scheme, contrast: Contrast) -> Window:
    low, high = _loss_window(scheme.ground)
    ground = float(flared(scheme.ground))
    text, link, muted = map(float, flared([scheme.text, scheme.link, scheme.muted]))
    roomy = max(muted / ground, ground / muted) >= LEAST_RATIO * MUTED_ROOM
    for held in (text, link, muted) if roomy else (text, link):
        if held / ground >= LEAST_RATIO:
            high = min(high, max(ground, held / LEAST_RATIO / RATIO_MARGIN))
        elif ground / held >= LEAST_RATIO:
            low = max(low, min(ground, held * LEAST_RATIO * RATIO_MARGIN))
    if contrast == "strict":
        # Some text that we never saw may stand at exactly 4.5:1, so nothing may be lost.
        if ground * LEAST_RATIO <= 1.05:
            high = min(high, ground)
        if ground / LEAST_RATIO >= 0.05:
            low = max(low, ground)
    return Window(low, high)


def _safe(inks: Floats, ground: Floats, window: Window, opacity: float = 1) -> NDArray[np.bool_]:
    """Tells which inks stay in the window, bare and under a scanline, however a blend rounds."""
    safe = window.holds(inks) if opacity == 1 else np.ones(inks.shape[:-1], dtype=bool)
    for share in {opacity, opacity * (1 - SCANLINE_DIMMING)} - {1}:
        blend = ground + (inks - ground) * share
        safe &= window.holds(blend - 1) & window.holds(blend + 1)
    return safe


def _search(
    ground: Floats, wanted: Floats, window: Window, dark: bool
) -> tuple[Floats, Floats, Lift]:
    """Tries a grid of filters, each of which gives calm inks when it is run backwards."""
    luma = wanted @ LUMA
    pivot = luma.mean()
    luma_gain, chroma_gain, rim_boost, level = (
        axis.reshape(-1, 1, 1)
        for axis in np.meshgrid(
            [6.0, 9.0, 13.0, 18.0],
            np.geomspace(1.5, 16, 14),
            [1.0, 1.6, 2.4],  # a pale rim clips to pale again, so it may be stored more saturated
            np.clip(ground @ LUMA + np.arange(-30, 22, 1.5), 0, 255),
        )
    )
    boost = 1 + (rim_boost - 1) * np.array([[1], [0], [0]])
    chroma = (wanted - luma[:, None]) * boost / chroma_gain
    calm = _levels(level + (luma - pivot)[:, None] / luma_gain + chroma).astype(float)

    # Keep the candidates with the most safe inks: all three, unless the window is very narrow.
    safe = window.holds(calm).sum(axis=1)
    kept = np.flatnonzero(safe == safe.max())
    safe = _safe(calm[kept], ground, window).sum(axis=1)
    kept = kept[safe == safe.max()]
    calm, luma_gain, chroma_gain, level = (
        calm[kept],
        luma_gain[kept],
        chroma_gain[kept],
        level[kept],
    )

    calm_luma = (calm * LUMA).sum(axis=-1, keepdims=True)
    vivid = pivot + (calm_luma - level) * luma_gain + (calm - calm_luma) * chroma_gain
    apart = _oklab(calm) - _oklab(ground)
    # Ink on the far side of the ground from the text reads as a shadow, and counts for less.
    apart[..., 0] *= np.where((apart[..., 0] > 0) == dark, 1.0, 0.35)
    ideal = np.array(IDEAL_ON_DARK if dark else IDEAL_ON_PAPER)
    presence = -np.abs(np.linalg.norm(apart, axis=-1) - ideal)
    error = np.linalg.norm(_oklab(vivid) - _oklab(wanted), axis=-1)
    best = ((presence * [1.2, 1, 0.8]).sum(axis=1) - 6 * (error**2).sum(axis=1)).argmax()

    gain, saturation = luma_gain[best].item(), chroma_gain[best].item()
    # brightness(b) contrast(c) maps x to b·c·x + (1 - c) / 2, which must take `level` to `pivot`.
    # It falls below 0.05 only on a black ground, where nothing need be subtracted.
    contrast = max(0.05, 1 - 2 * (pivot - level[best].item() * gain) / 255)
    lift = (round(saturation / gain, 4), round(gain / contrast, 4), round(float(contrast), 4))
    return calm[best], vivid[best], lift


def _levels(colours: ArrayLike) -> NDArray[np.uint8]:
    levels: NDArray[np.uint8] = np.clip(np.rint(colours), 0, 255).astype(np.uint8)
    return levels


def flared(colours: ArrayLike) -> Floats:
    """Gives luminance plus WCAG's 0.05, so that a contrast ratio is one of these over another."""
    # einsum, unlike @, never wakes BLAS threads, which cost more than they save here.
    light: Floats = np.einsum("...c,c", LINEAR[_levels(colours)], LUMINANCE) + 0.05
    return light


def _oklab(colours: ArrayLike) -> Floats:
    cones = np.cbrt(np.einsum("...c,kc", LINEAR[_levels(colours)], TO_CONES))
    oklab: Floats = np.einsum("...c,kc", cones, TO_OKLAB)
    return oklab


def _inks(colours: Floats) -> Inks:
    rim, body, haze = ((int(r), int(g), int(b)) for r, g, b in _levels(colours))
    return rim, body, haze
