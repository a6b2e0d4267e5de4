"""Film grain, with salt and pepper: small offsets added to all three channels of a pixel."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from mkdocs_dither.colour.scheme import Rgb
from mkdocs_dither.render.encode import encode_indexed
from mkdocs_dither.render.patterns import uniform

GRAIN = 12  # the largest offset either way, of 255
SPECK = 10  # what salt adds and pepper takes away
PEPPER, SALT = 0.023, 0.022  # shares of the pixels
SPECK_TILE = 512  # px
TILE = 72  # px; at about five bits a pixel, the largest that stays under 4 kB


def grain_offsets(width: int, height: int, strength: float) -> NDArray[np.int16]:
    """Gives what to add to each pixel, as (height, width)."""
    # The starts lie far beyond any dot's index, so the grain does not echo the dots.
    grain = (2 * uniform(width * height, start=2**30) - 1).reshape(height, width) * GRAIN
    rows, columns = min(height, SPECK_TILE), min(width, SPECK_TILE)
    chance = uniform(rows * columns, start=2**31).reshape(rows, columns)
    specks = SPECK * ((chance >= 1 - SALT).astype(np.int8) - (chance < PEPPER))
    grain += np.pad(specks, ((0, height - rows), (0, width - columns)), "wrap")
    return np.asarray(np.rint(grain * strength), np.int16)


def grain_tile(ground: Rgb, strength: float) -> bytes:
    """Gives a repeating translucent image that adds the grain when it is laid over `ground`."""
    reach = GRAIN + SPECK
    indices = (grain_offsets(TILE, TILE, strength) + reach).astype(np.uint8)
    return encode_indexed(indices, [_veil(ground, offset) for offset in range(-reach, reach + 1)])


def _veil(ground: Rgb, offset: int) -> tuple[int, int, int, int]:
    """Gives the most transparent colour that moves each channel of `ground` by `offset`."""
    limit = 255 if offset > 0 else 0
    moves = [min(max(channel + offset, 0), 255) - channel for channel in ground]
    needs = [move / (limit - channel) for move, channel in zip(moves, ground, strict=True) if move]
    alpha = ceil(255 * max(needs, default=0))
    if not alpha:
        return 0, 0, 0, 0
    red, green, blue = (
        round(channel + move * 255 / alpha) for move, channel in zip(moves, ground, strict=True)
    )
    return red, green, blue, alpha
