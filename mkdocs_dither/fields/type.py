"""A word or a logo with a soft glow. Its luminance is the density."""

from math import ceil
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from mkdocs_dither.fields.canvas import Bands, Canvas
from mkdocs_dither.fields.lettering import set_text
from mkdocs_dither.fields.mask import read_mask
from mkdocs_dither.fields.maths import Numbers, centres, resample
from mkdocs_dither.fields.subject import edge_fade, stars_round, subject_box

STAR_COUNT = 500
FILL = 0.94  # of the subject's box
STEP = 2  # px to a pixel of the lettering
GLOW_STEP = 8  # px to a pixel of the glow
NEAR_GLOW, FAR_GLOW = 16, 105  # px; the sigmas of the two blurs


def solve(canvas: Canvas) -> Bands:
    box = subject_box("type", canvas)
    step = STEP * max(canvas.scale, 1)
    room = max(int(FILL * box.width / step), 1), max(int(FILL * box.height / step), 1)
    shape = (
        read_mask(canvas.mask, *room) if canvas.mask else set_text(canvas.text, canvas.font, *room)
    )
    page = Image.new("L", (ceil(canvas.width / step) + 1, ceil(canvas.height / step) + 1))
    left, top = round(box.x / step - shape.width / 2), round(box.y / step - shape.height / 2)
    page.paste(shape, (left, top))

    body, haze = _glow(canvas, page, step)
    rim = np.zeros_like(body)
    columns = slice(
        *np.searchsorted(canvas.x[0], [(left - 1) * step, (left + shape.width + 1) * step])
    )
    rows = slice(
        *np.searchsorted(canvas.y[:, 0], [(top - 1) * step, (top + shape.height + 1) * step])
    )
    x, y = canvas.x[:, columns], canvas.y[rows]
    letters = _sample(np.asarray(page, np.float32) * (1 / 255), step, x, y)

    # The letters turn from the rim ink to the body ink, away from a light above them.
    slant = Random(canvas.seed).uniform(-0.6, 0.6)
    down = (y - box.y) / (shape.height * step) + slant * (x - box.x) / (shape.width * step)
    rim[rows, columns] = letters * np.clip(0.6 - 1.15 * down, 0.06, 1.2)
    body[rows, columns] += letters * 0.8
    return rim, body, haze


def _glow(canvas: Canvas, page: Image.Image, step: float) -> tuple[Numbers, Numbers]:
    """The body and haze bands round the shape on `page`, which has `step` px to a pixel."""
    box = subject_box("type", canvas)
    small = page.reduce(GLOW_STEP // STEP)
    step *= GLOW_STEP // STEP
    near, far = (
        np.asarray(small.filter(ImageFilter.GaussianBlur(sigma * canvas.scale / step)), np.float32)
        for sigma in (NEAR_GLOW, FAR_GLOW)
    )
    fade = edge_fade(centres(small.width * step, small.width), box.x, box.width / 2, canvas.width)
    fade = fade * edge_fade(
        centres(small.height * step, small.height)[:, None], box.y, box.height / 2, canvas.height
    )
    # Relative to its own peak, the far glow is as strong round a thin word as round a fat one.
    near, far = near / 255, far / max(far.max(), 1)
    bands = np.stack([0.75 * near * near, 0.6 * near + 0.4 * far]) * fade
    body, haze = _sample(bands, step, canvas.x, canvas.y)
    return body, haze


def _sample(pixels: Numbers, step: float, x: Numbers, y: Numbers) -> Numbers:
    rows, columns = pixels.shape[-2:]
    across = resample(pixels, centres(columns * step, columns), x, -1)
    return resample(across, centres(rows * step, rows), y, -2)


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    return stars_round(subject_box("type", canvas), canvas, along, nearness)
