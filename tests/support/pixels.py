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


def oklab(colours):
    cones = np.cbrt(np.einsum("...c,kc", LINEAR[np.asarray(colours, dtype=np.uint8)], CONES))
    return np.einsum("...c,kc", cones, OKLAB)


def distance(one, other):
    return np.linalg.norm(oklab(one) - oklab(other), axis=-1)


def share_apart(pixels, bare, least=0.03):
    """The share of the window that differs from the bare page by `least` in OKLab."""
    changed = (pixels != bare).any(axis=-1)
    return (distance(pixels[changed], bare[changed]) >= least).sum() / changed.size


def hue(colour):
    _, a, b = np.moveaxis(oklab(colour), -1, 0)
    return np.degrees(np.arctan2(b, a)) % 360


def hue_gap(one, other):
    return abs((hue(one) - hue(other) + 180) % 360 - 180)
