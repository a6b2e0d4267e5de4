"""Writes dots as small lossless images."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from PIL import Image, WebPImagePlugin

from mkdocs_dither.colour.scheme import Rgb
from mkdocs_dither.engine.dots import RIM, STAR, Dots

SUFFIX = ".webp"


def encode_dots(dots: Dots, palettes: Sequence[tuple[Rgb, Rgb, Rgb]]) -> list[bytes]:
    """One image for each palette of rim, body and haze inks. The ground is transparent."""
    indices = np.where(dots == STAR, np.uint8(RIM), dots)
    return [
        encode_indexed(indices, [(0, 0, 0, 0), *((*ink, 255) for ink in inks)]) for inks in palettes
    ]


def encode_indexed(indices: Dots, colours: Sequence[tuple[int, int, int, int]]) -> bytes:
    image = Image.fromarray(indices)
    image.putpalette([channel for colour in colours for channel in colour], "RGBA")
    file = BytesIO()
    image.convert("RGBA").save(
        file, WebPImagePlugin.WebPImageFile.format, lossless=True, method=5, quality=24
    )
    return file.getvalue()
