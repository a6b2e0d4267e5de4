"""Tells a logo of several colours, which is shown as it is, from a mark that dots can stand for."""

from functools import lru_cache

import numpy as np

from mkdocs_dither.maths import Numbers
from mkdocs_dither.media.images import content_of, open_image
from mkdocs_dither.media.mask import channels_of, plain_ground_of, shrunk
from mkdocs_dither.media.swatches import DISTINCT, VIVID, common_colours, distance

SIDE = 256  # px; a logo's colours are judged at this size
SECOND_COLOUR_SHARE = 0.008  # of a logo's ink; the dot of an i may be all that is red
EDGE = 24  # sRGB levels between neighbouring pixels; a gradient has fewer


def has_several_colours(path: str, option: str, content: bytes | None = None) -> bool:
    """Tells whether one ink would lose something of the image. Errors name `option`.

    White, black or grey paper round a mark is no colour of it. With `content`, the path only
    names the image in errors.
    """
    content = content_of(path, option) if content is None else content
    return _has_several_colours(path, option, content)


@lru_cache(maxsize=2)  # each picture's card asks again
def _has_several_colours(path: str, option: str, content: bytes) -> bool:
    image = open_image(path, option, content=content)
    pixels = channels_of(image.crop(image.getbbox()), SIDE)
    colours = pixels[:3]
    is_ink = shrunk(pixels[3] > pixels[3].max() / 2) & _is_flat(colours)
    ground = plain_ground_of(channels_of(image, SIDE))
    if ground is not None and np.ptp(ground) < VIVID:
        is_ink &= distance(colours, ground) > DISTINCT / 2
    if not is_ink.any():
        return False
    ink = colours[:, is_ink]
    is_another = distance(ink, common_colours(ink)[0]) > DISTINCT / 2
    return bool(is_another.mean() > SECOND_COLOUR_SHARE)


def _is_flat(colours: Numbers) -> Numbers:
    """Marks the pixels that lie on no edge, where two colours would blend into a third."""
    padded = np.pad(colours, ((0, 0), (1, 1), (1, 1)), "edge")
    neighbours = (
        padded[:, :-2, 1:-1],
        padded[:, 2:, 1:-1],
        padded[:, 1:-1, :-2],
        padded[:, 1:-1, 2:],
    )
    is_flat: Numbers = np.max([distance(colours, each) for each in neighbours], axis=0) < EDGE
    return is_flat
