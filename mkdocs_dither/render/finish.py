"""Bakes into pixels the passes that a site leaves to the browser."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mkdocs_dither.colour.scheme import Inks, Rgb
from mkdocs_dither.recipe import SCANLINE_DIMMING, Sheet
from mkdocs_dither.render.dots import STAR, Dots, vignette
from mkdocs_dither.render.grain import grain_offsets
from mkdocs_dither.render.patterns import uniform

SCANLINE_PERIOD = 3  # lines
FAINTEST_STAR = 0.2  # opacity


def finish(dots: Dots, dot_size: int, ground: Rgb, inks: Inks, star: Rgb) -> NDArray[np.uint8]:
    """Makes RGB pixels, `dot_size` to a dot's side, with vignette, scanlines and grain."""
    rows, columns = dots.shape
    # Each pass scales a dot's difference from the ground, so it fades to paper as well as to night.
    ink = (np.array([ground, *inks, star], np.float32) - np.array(ground, np.float32))[dots]
    ink *= vignette(Sheet(columns, rows), 1.0)[..., None]
    stars = dots == STAR
    twinkle = uniform(int(stars.sum()))[:, None] ** 2
    ink[stars] *= FAINTEST_STAR + (1 - FAINTEST_STAR) * twinkle
    pixels = _enlarge(np.rint(ink).astype(np.int16), dot_size)

    height, width = pixels.shape[:2]
    line = dot_size // 2  # as at 1920x1080, a scanline and a speck of grain are half a dot
    for row in range(line):
        scanlines = pixels[row :: SCANLINE_PERIOD * line]
        scanlines[:] = np.rint(scanlines * np.float32(1 - SCANLINE_DIMMING))
    grain = _enlarge(grain_offsets(width // line + 1, height // line + 1, 1.0), line)
    pixels += grain[:height, :width, None]
    pixels += np.array(ground, np.int16)
    return pixels.clip(0, 255, out=pixels).astype(np.uint8)


def flat(dots: Dots, dot_size: int, ground: Rgb, inks: Inks, star: Rgb) -> Image.Image:
    """Draws the dots alone, in five colours. Grain is most of a finished poster's bytes."""
    image = Image.fromarray(dots.repeat(dot_size, axis=1).repeat(dot_size, axis=0))
    image.putpalette([channel for colour in (ground, *inks, star) for channel in colour])
    return image


def _enlarge(pixels: NDArray[np.int16], times: int) -> NDArray[np.int16]:
    return pixels.repeat(times, axis=1).repeat(times, axis=0)
