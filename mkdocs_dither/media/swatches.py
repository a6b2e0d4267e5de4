"""Compares the colours of a logo. Arrays hold red, green and blue along their first axis."""

import numpy as np

from mkdocs_dither.maths import Numbers

# Distances between colours, in sRGB levels. Black is 442 from white.
NOISE = 14  # what a JPEG or a scan adds to a plain ground
DISTINCT = 130  # colours this far apart are separate parts of a logo
MARGINS_SHARE = 0.82  # of the border; an H's two stems hold less of it
FAINT = 0.12  # of the strongest contrast with a ground; less is not ink
VIVID = 65  # levels between a colour's channels; white, black, greys and tints have fewer


def ground_of(colours: Numbers) -> Numbers | None:
    """Finds the colour that an opaque logo stands on, or None if the logo fills the image."""
    ground = _likeliest_ground(colours)
    return None if _is_in_gradient(ground, colours) or _is_a_part(ground, colours) else ground


def _is_in_gradient(colour: Numbers, colours: Numbers) -> bool:
    """Tells if the border shades away from the colour with no edge, far enough to pass for ink."""
    sides = _sides(colours)
    if any((distance(side[:, 1:], side[:, :-1]) > DISTINCT / 4).any() for side in sides):
        return False
    away = distance(np.concatenate(sides, axis=1), colour)
    faintest_ink = max(NOISE, FAINT * distance(colours, colour).max())
    # A flat ink is all at the far end, and leaves little on the way there.
    return bool(((away > faintest_ink) & (away < 0.9 * away.max())).mean() > 0.15)


def _is_a_part(colour: Numbers, colours: Numbers) -> bool:
    """Tells if the colour lies beside the others, as in a mosaic or a flag, and not round them."""
    on_sides = [_alike(side, colour) for side in _sides(colours)]
    if np.ptp(colour) < VIVID or all(side.any() for side in on_sides):
        return False
    count = len(common_colours(np.concatenate(_sides(colours), axis=1)))
    if count >= 4 and 0.18 < np.concatenate(on_sides).mean() < 0.35:
        return True  # one of several with like shares
    rows, columns = np.nonzero(_alike(colours, colour))
    is_block = rows.size and rows.size > 0.95 * (np.ptp(rows) + 1) * (np.ptp(columns) + 1)
    # With one other colour, a block in a corner is the ground of an L.
    return bool(is_block and (count >= 3 or any(side.all() for side in on_sides)))


def _sides(colours: Numbers) -> list[Numbers]:
    return [colours[:, 0], colours[:, -1], colours[:, :, 0], colours[:, :, -1]]


def _likeliest_ground(colours: Numbers) -> Numbers:
    """Picks the ground among the border's colours. It need not be the commonest."""
    sides = _sides(colours)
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
    """Lists the distinct colours that have a fair share of (3, count), commonest first."""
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
    """Measures to the nearest of `known`, but for a few strays, by way of a coarse colour cube."""
    cube = np.indices((32, 32, 32), np.float32)[..., None] * 8 + 4
    distances = distance(cube, _sample(known, 64))
    nearest: Numbers = np.percentile(distances, 2, axis=-1)[*(colours // 8).astype(np.uint8)]
    return nearest


def _alike(colours: Numbers, colour: Numbers) -> Numbers:
    return distance(colours, colour) < DISTINCT / 2


def _sample(colours: Numbers, count: int) -> Numbers:
    return colours[:, :: max(colours.shape[1] // count, 1)]
