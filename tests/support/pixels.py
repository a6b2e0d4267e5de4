"""Measurements of screenshots, written apart from the product's own colour maths."""

import numpy as np

LEVELS = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(LEVELS <= 0.04045, LEVELS / 12.92, ((LEVELS + 0.055) / 1.055) ** 2.4)
CONES = [[0.41222, 0.53633, 0.05145], [0.2119, 0.6807, 0.1074], [0.0883, 0.28172, 0.62998]]
OKLAB = [[0.21045, 0.79362, -0.00407], [1.978, -2.42859, 0.45059], [0.0259, 0.78277, -0.80868]]


def luminance(colours):
    return np.einsum("...c,c", LINEAR[np.rint(colours).astype(np.uint8)], [0.2126, 0.7152, 0.0722])


def ratio(one, other):
    one, other = luminance(one) + 0.05, luminance(other) + 0.05
    return np.maximum(one, other) / np.minimum(one, other)


def _mixed(matrix, planes):
    return [one * planes[0] + two * planes[1] + three * planes[2] for one, two, three in matrix]


def _oklab_planes(colours):
    """numpy is many times as fast on whole channels as along an axis of three."""
    linear = [LINEAR.take(each) for each in np.moveaxis(np.asarray(colours, np.uint8), -1, 0)]
    return _mixed(OKLAB, [np.cbrt(cone) for cone in _mixed(CONES, linear)])


def oklab(colours):
    return np.stack(_oklab_planes(colours), axis=-1)


def distance(one, other):
    pairs = zip(_oklab_planes(one), _oklab_planes(other), strict=True)
    return np.sqrt(sum(np.square(first - second) for first, second in pairs))


def differs(pixels, other):
    red, green, blue = np.moveaxis(pixels != other, -1, 0)
    return red | green | blue


def share_apart(pixels, bare, least=0.03):
    """The share of the window that differs from the bare page by `least` in OKLab."""
    changed = differs(pixels, bare)
    at = np.flatnonzero(changed)
    apart = distance(*(each.reshape(-1, 3).take(at, axis=0) for each in (pixels, bare)))
    return (apart >= least).sum() / changed.size


def hue(colour):
    _, a, b = np.moveaxis(oklab(colour), -1, 0)
    return np.degrees(np.arctan2(b, a)) % 360


def hue_gap(one, other):
    return abs((hue(one) - hue(other) + 180) % 360 - 180)
