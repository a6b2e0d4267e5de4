"""Any picture in the three inks: a positive on paper and at night, fading out at its edges."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageFilter

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.scenery import Inset
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.shared.subject import Box, stars_round, subject_box
from mkdocs_dither.maths import Numbers, between, centres, enlarge, smoothstep
from mkdocs_dither.media.images import PHOTO_SIDE, open_image
from mkdocs_dither.recipe import Recipe

# The tone, from the ground's 0 to the rim's 1, at which the rim, body and haze are each solid.
SOLID_AT = (1.0, 0.7, 0.26)
LEAST_KEPT = 0.6  # of a picture's height or width, where it is cropped to suit its room
# Widths of strips in px, and the most that a picture takes of each. What a narrow window cuts off
# is then the part that fades.
STRIP_WIDTHS, PICTURE_WIDTHS = (0, 720, 1200, 1920), (0, 360, 760, 860)
FEATHER = (0.3, 0.24)  # of the width and of the height, at each edge
CLIPPED = 1  # percent of the pixels that the levels push to black, and as many to white
CUT_OUT_TONE = 0.2  # the least tone of a picture on a clear ground, which keeps its outline


def open_photo(path: str) -> Image.Image:
    if not path:
        raise DitherError(
            "`photo` needs an `image`. Write `{field: photo, image: art/harbour.jpg}` in "
            "`backgrounds`, or give `render` an `--image`."
        )
    image = open_image(path, "image", PHOTO_SIDE)
    if not (visible := image.getbbox()):
        raise DitherError(f"`image`: `{path}` is blank. Use a picture that is not wholly clear.")
    return image.crop(visible)


def check(recipe: Recipe) -> None:
    open_photo(recipe.image)


def fitted(canvas: Canvas, stage: Stage) -> Numbers:
    """Fits the picture to the middle half of a strip, or of a narrower one beside an emblem."""
    if not stage.emblem:
        return solve(canvas)
    left, width = stage.x - stage.width, 2 * stage.width
    columns = between(canvas.x, left, left + width)
    bands = np.zeros((3, canvas.y.size, canvas.x.size), np.float32)
    bands[..., columns] = solve(replace(canvas, x=canvas.x[:, columns] - left, width=width))
    return bands


INSET = Inset(fitted)


def solve(canvas: Canvas) -> Numbers:
    image = open_photo(canvas.image)
    if canvas.composition == "corners":  # too faint and too small to show a picture
        return np.zeros((3, canvas.y.size, canvas.x.size), np.float32)
    alpha = np.asarray(image.getchannel("A"))
    cut_out = alpha.mean() < 0.9 * alpha.max()
    box = _place(image.width / image.height, canvas, 1 if cut_out else LEAST_KEPT)
    dot = canvas.width / canvas.x.size
    size = max(round(box.width / dot), 2), max(round(box.height / dot), 2)
    image = image.resize(size, Image.Resampling.LANCZOS, _crop(image, box.width / box.height))

    cover = np.asarray(image.getchannel("A"), np.float32)
    cover /= max(cover.max(), 1)
    tone = _levelled(image, cover >= cover.max() / 2)
    if canvas.on_paper:
        tone = 1 - tone
    if cut_out:
        tone = CUT_OUT_TONE + (1 - CUT_OUT_TONE) * tone
    else:
        tone *= _fade(*size)
    # With a blank pixel all round, which is repeated out to the canvas's edges.
    x = centres(box.width * (1 + 2 / size[0]), size[0] + 2)
    y = centres(box.height * (1 + 2 / size[1]), size[1] + 2)
    known = x - x.mean() + box.x, y - y.mean() + box.y
    return _bands(enlarge(np.pad(tone * cover, 1)[None], *known, canvas.x, canvas.y)[0])


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    return stars_round(subject_box(BUILT_IN["photo"], canvas), canvas, along, nearness)


def _place(aspect: float, canvas: Canvas, least_kept: float) -> Box:
    """Gives the largest box in the canvas's room that keeps enough of the picture."""
    room_width, room_height = 0.98 * canvas.width, 0.97 * canvas.height
    if canvas.composition == "sky":  # its faded top may pass behind the words
        room_height = min(room_height, 1.08 * canvas.room)
    if canvas.composition != "window":
        room_width = float(np.interp(canvas.width, STRIP_WIDTHS, PICTURE_WIDTHS))
    width = min(room_width, room_height * aspect / least_kept)
    height = min(room_height, room_width / aspect / least_kept)
    y = 0.99 * canvas.height - height / 2 if canvas.composition != "window" else canvas.height / 2
    return Box(canvas.width / 2, y, width, height)


def _crop(image: Image.Image, aspect: float) -> tuple[float, float, float, float]:
    """Gives the part of this shape that is centred on the picture's detail."""
    width, height = min(image.width, image.height * aspect), min(image.height, image.width / aspect)
    small = np.asarray(image.convert("L").resize((48, 48), Image.Resampling.BOX), np.float32)
    detail = np.hypot(*np.gradient(small)) ** 2 + 1e-3
    across, down = (np.average(centres(1, 48), weights=detail.sum(axis)) for axis in (0, 1))
    left = float(np.clip(across * image.width - width / 2, 0, image.width - width))
    top = float(np.clip(down * image.height - height / 2, 0, image.height - height))
    return left, top, min(left + width, image.width), min(top + height, image.height)


def _levelled(image: Image.Image, visible: Numbers) -> Numbers:
    """Lightness from 0 to 1, stretched to fill that range, with its middle tones drawn to grey."""
    # Dots blur an edge, so it is sharpened first.
    grey = np.asarray(image.convert("L").filter(ImageFilter.UnsharpMask(2, 60, 2)), np.float32)
    black, white = np.percentile(grey[visible], [CLIPPED, 100 - CLIPPED])
    if white - black < 4:  # a plain colour, or a speck on one
        black, white = 0, 255
    lightness = ((grey - black) / (white - black)).clip(0, 1).astype(np.float32)
    gamma = np.log(0.5) / np.log(np.clip(lightness[visible].mean(), 0.25, 0.7))
    levelled: Numbers = lightness ** np.float32(gamma**0.7)
    return levelled


def _fade(columns: int, rows: int) -> Numbers:
    """Gives 1 in the middle, and 0 along the edges, with round corners."""
    x, y = (
        (1 - (0.5 - np.abs(centres(1, count) - 0.5)) / feather).clip(0)
        for count, feather in zip((columns, rows), FEATHER, strict=True)
    )
    return smoothstep(1, 0, np.hypot(x, y[:, None]))


def _bands(tone: Numbers) -> Numbers:
    """Makes each tone a mix of the two inks round it, the ground being the faintest."""
    rim, body, haze = (
        ((tone - below) / (solid - below)).clip(0, 1)
        for solid, below in zip(SOLID_AT, (*SOLID_AT[1:], 0), strict=True)
    )
    return np.stack([rim, body - rim, haze - body])
