"""Measures dots and scanlines in a screenshot of a site that has nothing else on it."""

import numpy as np

# Solid bands, so that every dot is one of the inks or the ground, right up to the sheet's edges.
EVEN_FIELD = """
def even(canvas):
    level = 0 * canvas.x + 0 * canvas.y + 0.25
    return level, level, level
"""
ONLY_THE_LAYER = """
body > :not(.dither) { display: none !important }
html { overflow: hidden !important }
.dither i { background-image: none !important }
"""
NO_SCANLINES = ".dither-plate { --_under-scanline: 1 !important }"
EVEN_SITE = {
    "options": {
        "backgrounds": "docs/even.py:even",
        "variations": 1,
        "layout": "wallpaper",
        "contrast": "none",
        **dict.fromkeys(["grain", "stars", "vignette"], False),
    },
    "files": {"even.py": EVEN_FIELD, "bare.css": ONLY_THE_LAYER},
    "extra_css": ["bare.css"],
}


def edges(pixels, axis):
    """The positions along an axis at which any pixel differs from the one before."""
    changed = (np.diff(pixels.astype(np.int16), axis=axis) != 0).any(axis=2)
    return np.flatnonzero(changed.any(axis=1 - axis))


def dot_size(pixels):
    """The side of every dot, in device pixels. Fails if they differ, blur or leave a strip."""
    pixels = pixels[:-1, :-1]  # at a fractional scale the last pixel is only partly the window's
    across, down = edges(pixels[:120], 1), edges(pixels[:, :120], 0)
    sizes = {*np.diff(across).tolist(), *np.diff(down).tolist()}
    assert len(sizes) == 1, f"dots of mixed sizes: {sizes}"
    (size,) = sizes
    assert max(across[0], down[0]) < size, "a bare strip at the top or left"
    assert pixels.shape[1] - across[-1] <= size + 1, "a bare strip at the right"
    assert pixels.shape[0] - down[-1] <= size + 1, "a bare strip at the bottom"
    assert len(np.unique(pixels[:120, :120].reshape(-1, 3), axis=0)) == 4, "blurred dots"
    return size


def scanlines(lined, plain):
    """The height of a scanline and its period in device pixels, and the share of ink it takes."""
    lined, plain = ((255 - pixels[:-1, :200]).sum(axis=(1, 2)) for pixels in (lined, plain))
    kept = lined / plain
    dimmed = kept < 0.99
    assert np.ptp(kept[dimmed]) < 0.02, "scanlines of mixed strengths"
    starts = np.flatnonzero(np.diff(dimmed.astype(int)) == 1)
    ends = np.flatnonzero(np.diff(dimmed.astype(int)) == -1)
    ends = ends[ends > starts[0]]
    heights, periods = set(ends - starts[: len(ends)]), set(np.diff(starts))
    assert len(heights) == len(periods) == 1, f"uneven scanlines: {heights} in {periods}"
    return heights.pop(), periods.pop(), 1 - kept[dimmed].mean()
