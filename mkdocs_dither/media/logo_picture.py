"""Prepares a logo of several colours to be shown as it is, so that it is legible on its ground.

Its colours are never changed. Where its edge would be lost, it gets a backing of the other tone.
"""

from io import BytesIO
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from mkdocs_dither.colour.scheme import Rgb, is_dark
from mkdocs_dither.maths import Numbers
from mkdocs_dither.media.images import open_image
from mkdocs_dither.media.mask import channels_of, plain_ground_of, shrunk
from mkdocs_dither.media.swatches import DISTINCT, VIVID, distance

Box = tuple[float, float, float, float]  # left, top, width and height

LARGEST = (840, 240)  # px; over twice what a page shows, and more than a card does
# These are shares of the logo's height.
MARGIN = 0.14  # round the logo, for its backing
KEYLINE, CLEARING = 0.03, 0.05  # a backing's width where it follows the outline, hard or soft
PLATE_HEIGHT, PADDING, CORNER = 0.88, 0.14, 0.18  # of a plate
LOST_SHARE = 0.12  # of the outline; with more of it lost, the logo needs a backing
SOLID_SHARE = 0.55  # of its box; lettering fills less, and a keyline would clog it
# In luma, from 0 to 255. A dark colour needs more, as the glow of a night sky lies behind it.
LOST_AT_NIGHT, LOST_BY_DAY = 48, 28
PALE, DARK = (246, 246, 248), (32, 34, 42)
LUMA = np.array([0.299, 0.587, 0.114])


def logo_picture(path: str, ground: Rgb) -> Image.Image:
    """Gives the logo as RGBA, on its backing and with a margin for that."""
    logo = _cut_out(open_image(path, "emblem"))
    margin = ceil(MARGIN * logo.height)
    picture = Image.new("RGBA", (logo.width + 2 * margin, logo.height + 2 * margin))
    picture.paste(logo, (margin, margin))
    shape = picture.getchannel("A")
    if not _is_lost_on(ground, logo):  # it only needs the dots kept off its edge
        return _backed(picture, ground, _spread(shape, CLEARING * logo.height, gain=2.2))
    colour = PALE if is_dark(ground) else DARK
    if np.asarray(logo.getchannel("A")).mean() > 255 * SOLID_SHARE:
        return _backed(picture, colour, _spread(shape, KEYLINE * logo.height, gain=12, floor=24))
    # A plate weighs more than the logo alone, so it is made smaller, and stands on the same foot.
    plate = _backed(picture, colour, _rounded(picture.size, CORNER * logo.height))
    plate.thumbnail((logo.width, PLATE_HEIGHT * logo.height), Image.Resampling.LANCZOS)
    picture = Image.new("RGBA", picture.size)
    picture.paste(plate, ((picture.width - plate.width) // 2, margin + logo.height - plate.height))
    return picture


def picture_box(path: str, emblem: Box) -> Box:
    """Gives the place of the picture, whose logo then stands in the box of the emblem's shape."""
    left, top, width, height = emblem
    logo = _cut_out(open_image(path, "emblem"))
    # A tile is wider than the letter on it, which is all that the shape holds.
    zoom = min(max(width, height) / logo.width, height / logo.height)
    margin = ceil(MARGIN * logo.height)
    across, down = (zoom * (side + 2 * margin) for side in logo.size)
    return left + (width - across) / 2, top + (height - down) / 2, across, down


def encode_logo(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "WEBP", quality=88, alpha_quality=80)
    return file.getvalue()


def _cut_out(image: Image.Image) -> Image.Image:
    """Crops it to its ink. One with a ground of its own becomes a tile with rounded corners."""
    paper = plain_ground_of(channels_of(image, 256))
    if paper is not None and np.ptp(paper) < VIVID:
        image = _on_even_paper(image, paper)
    image = image.crop(image.getbbox())
    zoom = min(LARGEST[0] / image.width, LARGEST[1] / image.height)
    size = max(round(image.width * zoom), 1), max(round(image.height * zoom), 1)
    logo = image.resize(size, Image.Resampling.LANCZOS)
    if paper is not None:
        logo.putalpha(_rounded(size, CORNER * logo.height))
    return logo


def _on_even_paper(image: Image.Image, paper: Numbers) -> Image.Image:
    """Gives the ink the same padding on every side, however much or little the file has."""
    is_ink = distance(channels_of(image, max(image.size))[:3], paper) > DISTINCT / 4
    ink = image.crop(Image.fromarray(is_ink).getbbox())
    padding = ceil(PADDING * ink.height)
    size = ink.width + 2 * padding, ink.height + 2 * padding
    tile = Image.new("RGBA", size, tuple(round(level) for level in paper))
    tile.alpha_composite(ink, (padding, padding))
    return tile


def _is_lost_on(ground: Rgb, logo: Image.Image) -> bool:
    pixels = np.asarray(logo)
    solid = pixels[..., 3] > 200
    outline = pixels[solid & ~shrunk(solid), :3]
    if not outline.size:
        return False
    lighter_by = (outline - np.array(ground)) @ LUMA
    is_lost = lighter_by < LOST_AT_NIGHT if is_dark(ground) else lighter_by > -LOST_BY_DAY
    return bool(is_lost.mean() > LOST_SHARE)


def _backed(picture: Image.Image, colour: Rgb, cover: Image.Image) -> Image.Image:
    backing = Image.new("RGBA", picture.size, colour)
    backing.putalpha(cover)
    return Image.alpha_composite(backing, picture)


def _spread(shape: Image.Image, radius: float, gain: float, floor: int = 0) -> Image.Image:
    """Grows a shape. The greater the `gain`, the harder its new edge."""
    blurred = shape.filter(ImageFilter.GaussianBlur(radius))
    return blurred.point(lambda level: min(max(round((level - floor) * gain), 0), 255))


def _rounded(size: tuple[int, int], radius: float) -> Image.Image:
    """Draws a rectangle with round corners, large and then reduced, so that they are smooth."""
    plate = Image.new("L", (3 * size[0], 3 * size[1]))
    corners = 0, 0, plate.width - 1, plate.height - 1
    ImageDraw.Draw(plate).rounded_rectangle(corners, 3 * radius, fill=255)
    return plate.reduce(3)
