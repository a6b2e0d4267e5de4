"""A word or a logo with a soft glow. Its luminance is the density."""

from math import ceil
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.drawing import TRIAL
from mkdocs_dither.fields.shared.subject import edge_fade, stars_round, subject_box
from mkdocs_dither.maths import Numbers, between, centres, enlarge
from mkdocs_dither.media.lettering import set_text
from mkdocs_dither.media.mask import read_mask
from mkdocs_dither.recipe import Recipe

FILL = 0.92  # of the subject's box
STEP = 2  # px to a pixel of the lettering
GLOW_SHRINK = 6  # pixels of the lettering to one of the glow
NEAR_GLOW, FAR_GLOW = 16, 120  # px; the sigmas of the two blurs


def check(recipe: Recipe) -> None:
    if recipe.mask:
        read_mask(recipe.mask, *TRIAL)
    else:
        set_text(recipe.text, recipe.font, *TRIAL, recipe.text_option)


def solve(canvas: Canvas) -> Numbers:
    box = subject_box(BUILT_IN["type"], canvas)
    step = STEP * max(canvas.scale, 1)
    room = max(int(FILL * box.width / step), 1), max(int(FILL * box.height / step), 1)
    if canvas.mask:
        shape = read_mask(canvas.mask, *room)
    else:
        shape = set_text(canvas.text, canvas.font, *room)
    # On whole pixels of the glow, so that the glow sits squarely behind the shape.
    left = GLOW_SHRINK * round((box.x / step - shape.width / 2) / GLOW_SHRINK)
    top = GLOW_SHRINK * round((box.y / step - shape.height / 2) / GLOW_SHRINK)
    bands = _glow(canvas, shape, (left, top), step)

    # With a blank pixel all round, for the letters' edges to fade into.
    ink = np.pad(np.asarray(shape, np.float32) * (1 / 255), 1)
    ink_x = centres(ink.shape[1] * step, ink.shape[1]) + (left - 1) * step
    ink_y = centres(ink.shape[0] * step, ink.shape[0]) + (top - 1) * step
    rows, columns = between(canvas.y, ink_y[0], ink_y[-1]), between(canvas.x, ink_x[0], ink_x[-1])
    x, y = canvas.x[:, columns], canvas.y[rows]
    letters = enlarge(ink[None], ink_x, ink_y, x, y)[0]

    # The letters turn from the rim ink to the body ink, away from a light above them.
    slant = Random(canvas.seed).uniform(-0.9, 0.9)
    down = (y - box.y) / (shape.height * step) + slant * (x - box.x) / (shape.width * step)
    bands[0, rows, columns] = letters * (0.55 - 1.1 * down).clip(0.06, 1.2)
    bands[1, rows, columns] += letters * 0.7
    return bands


def _glow(canvas: Canvas, shape: Image.Image, corner: tuple[int, int], step: float) -> Numbers:
    """Gives the bands round `shape`, whose pixels are `step` px apart and start at `corner`."""
    step *= GLOW_SHRINK
    small = Image.new("L", (ceil(canvas.width / step) + 1, ceil(canvas.height / step) + 1))
    small.paste(shape.reduce(GLOW_SHRINK), (corner[0] // GLOW_SHRINK, corner[1] // GLOW_SHRINK))
    near, far = (
        np.asarray(small.filter(ImageFilter.GaussianBlur(sigma * canvas.scale / step)), np.float32)
        for sigma in (NEAR_GLOW, FAR_GLOW)
    )
    # Relative to its own peak, the far glow is as strong round a thin word as round a fat one.
    near, far = near / np.float32(255), far / np.float32(max(far.max(), 1))
    x, y = (centres(count * step, count) for count in small.size)
    box = subject_box(BUILT_IN["type"], canvas)
    fade = edge_fade(x, box.x, box.width / 2, canvas.width)
    fade = fade * edge_fade(y[:, None], box.y, box.height / 2, canvas.height)
    bands = np.stack([np.zeros_like(near), 0.75 * near * near, 0.6 * near + 0.55 * far]) * fade
    return enlarge(bands, x, y, canvas.x, canvas.y)


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    return stars_round(subject_box(BUILT_IN["type"], canvas), canvas, along, nearness)
