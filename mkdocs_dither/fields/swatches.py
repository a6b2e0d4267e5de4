"""Compares the colours of a logo. Arrays hold red, green and blue along their first axis."""

import numpy as np

from mkdocs_dither.fields.maths import Numbers

# Distances between colours, in sRGB levels. Black is 442 from white.
NOISE = 14  # what a JPEG or a scan adds to a plain ground
DISTINCT = 130  # colours this far apart are separate parts of a logo
MARGINS_SHARE = 0.82  # of the border; an H's two stems hold less of it


def ground_of(colours: Numbers) -> Numbers:
    """The colour that an opaque logo stands on. It need not be the commonest along the border."""
    sides = [colours[:, 0], colours[:, -1], colours[:, :, 0], colours[:, :, -1]]
    border = np.concatenate(sides, axis=1)
    commonest, *rivals = common_colours(border)
    corners = colours[:, [0, 0, -1, -1], [0, -1, 0, -1]]
    corner = corners[:, 0] if _alike(corners, corners[:, 0]).all() else None
    if corner is not None and not _alike(corner, commonest):
        rivals = [corner]
    if not rivals:
        return commonest

    # Two colours share the border, so the logo is cropped tight. It then reaches every side, and
    # a colour that fills a whole side is its ink, as in an E.
    filled = [_alike(side, commonest).all() for side in sides]
    if (
        sum(filled) == 2
        and filled[0] == filled[1]
        and _alike(border, commonest).mean() > MARGINS_SHARE
    ):
        return commonest  # unless those are two margins, with the logo spanning the other way
    if any(filled):
        return rivals[0]
    if corner is None or any(_alike(side, rivals[0]).all() for side in sides):
        return commonest
    # The corners are the ground, as round a disc, unless they are the ends of an X.
    rows, columns = (np.linspace(0, count - 1, 32, dtype=int) for count in colours.shape[1:])
    return commonest if _alike(colours[:, rows, columns], corner).all() else corner


def common_colours(colours: Numbers) -> list[Numbers]:
    """Of (3, count): the distinct colours that have a fair share, commonest first."""
    left = _sample(colours, 400)
    fair_share = 0.07 * left.shape[1]
    found: list[Numbers] = []
    while left.size:
        alike = _alike(left[:, :, None], left)
        group = alike[alike.sum(axis=0).argmax()]
        if found and group.sum() < fair_share:
            break
        found.append(np.median(left[:, group], axis=1))
        left = left[:, ~group]
    return found


def distance(colours: Numbers, colour: Numbers) -> Numbers:
    squares = sum((plane - level) ** 2 for plane, level in zip(colours, colour, strict=True))
    root: Numbers = np.sqrt(squares)
    return root


def distance_from_all(colours: Numbers, known: Numbers) -> Numbers:
    """From the nearest of `known`, but for a few strays, by way of a coarse colour cube."""
    cube = np.indices((32, 32, 32), np.float32)[..., None] * 8 + 4
    distances = distance(cube, _sample(known, 64))
    nearest: Numbers = np.percentile(distances, 2, axis=-1)[*(colours // 8).astype(np.uint8)]
    return nearest


def _alike(colours: Numbers, colour: Numbers) -> Numbers:
    return distance(colours, colour) < DISTINCT / 2


def _sample(colours: Numbers, count: int) -> Numbers:
    return colours[:, :: max(colours.shape[1] // count, 1)]
