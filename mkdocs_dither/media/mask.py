"""Reads a logo as a shape in one ink, with its inner detail as thinner tones."""

from functools import lru_cache

import numpy as np
from PIL import Image

from mkdocs_dither.errors import DitherError
from mkdocs_dither.maths import Numbers, smoothstep
from mkdocs_dither.media.images import content_of, open_image
from mkdocs_dither.media.swatches import (
    DISTINCT,
    FAINT,
    NOISE,
    VIVID,
    common_colours,
    distance,
    distance_from_all,
    ground_of,
)

SIDE = 1024  # px; the longer side of the shape, at most
CLEAR_SHARE = 0.02  # with less of it clear, an image may be a logo on a ground of its own
VIVID_SHARE = 0.03  # of a logo; less colour than this is a speck, or a fringe
SECOND_TONE, KNOCKED_OUT = 0.5, 0.06  # the density of another part, and of an inlay


def read_mask(
    path: str, width: int, height: int, option: str = "mask", content: bytes | None = None
) -> Image.Image:
    """Gives the shape in white on black, cropped to its ink and fitted to `width` by `height`.

    It is shared, so leave it unchanged.
    """
    content = content_of(path, option) if content is None else content
    return _fitted(path, option, content, width, height)


def logo_colour(path: str, option: str = "emblem") -> tuple[int, int, int] | None:
    """Gives a logo's commonest vivid colour, or None if it is black, white or grey."""
    return _vivid_colour(path, option, content_of(path, option))


@lru_cache(maxsize=2)  # each picture's card asks again
def _vivid_colour(path: str, option: str, content: bytes) -> tuple[int, int, int] | None:
    image = open_image(path, option, content=content)
    pixels = channels_of(image.crop(image.getbbox()), SIDE // 4)
    colours = pixels[:3, pixels[3] > pixels[3].max() / 2]
    vivid = colours[:, np.ptp(colours, axis=0) >= VIVID]
    if vivid.size <= VIVID_SHARE * colours.size:
        return None
    red, green, blue = (round(float(level)) for level in common_colours(vivid)[0])
    return red, green, blue


# Every picture asks for the same few sizes. The key has the content, as the file may be edited.
@lru_cache(maxsize=16)
def _fitted(path: str, option: str, content: bytes, width: int, height: int) -> Image.Image:
    shape = _shape_of(path, option, content)
    if shape is None:
        raise DitherError(
            f"`{option}`: `{path}` is blank. Use an image with a shape on a clear or plain "
            "ground. An SVG must embed its images, as files that it links to are not read."
        )
    zoom = min(width / shape.width, height / shape.height)
    return shape.resize((max(round(shape.width * zoom), 1), max(round(shape.height * zoom), 1)))


@lru_cache(maxsize=2)  # a site's emblem and its mask
def _shape_of(path: str, option: str, content: bytes) -> Image.Image | None:
    image = open_image(path, option, content=content)
    rough = channels_of(image, SIDE // 4)
    ground = plain_ground_of(rough)
    if ground is not None and distance(rough[:3], ground).max() <= NOISE:
        if rough[3].min() == rough[3].max():
            return None
        ground = None  # one colour, whose shape lies in a few clear pixels

    # Clear margins go first, so that a small logo on a large page keeps its detail.
    fine = channels_of(image.crop(image.getbbox()) if ground is None else image, SIDE)
    density = _on_clear(fine) if ground is None else _on_ground(fine, ground)
    shape = Image.fromarray(np.rint(density * 255).astype(np.uint8))
    ink = shape.point(lambda level: level > 24).getbbox()
    return shape.crop(ink) if ink else None


def plain_ground_of(pixels: Numbers) -> Numbers | None:
    """Gives the colour that a logo stands on, or None if it stands clear or fills the image."""
    is_clear = (pixels[3] < pixels[3].max() / 2).mean() >= CLEAR_SHARE
    return None if is_clear else ground_of(pixels[:3])


def _on_clear(pixels: Numbers) -> Numbers:
    """Takes the outline's commonest colour for solid, and colours only inside it for inlays."""
    colours = pixels[:3]
    cover: Numbers = pixels[3] / max(pixels[3].max(), 1)
    solid = shrunk(cover > 0.8)
    outline = colours[:, solid & ~shrunk(solid)]
    if not outline.size:  # hairlines
        return cover
    inlay = smoothstep(0.3 * DISTINCT, DISTINCT, distance_from_all(colours, outline)) * solid
    density: Numbers = cover * _tone(distance(colours, common_colours(outline)[0]), solid)
    density += (KNOCKED_OUT - density) * inlay
    return density


def _on_ground(pixels: Numbers, ground: Numbers) -> Numbers:
    """Takes the colour furthest from the ground for solid."""
    colours = pixels[:3]
    contrast = distance(colours, ground) * (pixels[3] > pixels[3].max() / 2)
    inked = contrast > max(NOISE, FAINT * contrast.max())
    solid = shrunk(inked) if shrunk(inked).any() else inked
    if not solid.any():
        return np.zeros(contrast.shape)
    faintest, strongest = np.percentile(contrast[solid], [10, 95])
    noise = min(NOISE, faintest / 2)
    cover = ((contrast - noise) / (faintest - noise)).clip(0, 1)
    main = common_colours(colours[:, solid & (contrast >= strongest)])[0]
    density: Numbers = cover * _tone(distance(colours, main), solid)
    return density


def _tone(from_main: Numbers, solid: Numbers) -> Numbers:
    """Gives 1 at the main colour, down to `SECOND_TONE` at the colour furthest from it."""
    furthest = max(float(np.percentile(from_main[solid], 98)), DISTINCT)
    tone: Numbers = 1 - (1 - SECOND_TONE) * ((from_main - NOISE) / (furthest - NOISE)).clip(0, 1)
    return tone


def channels_of(image: Image.Image, side: int) -> Numbers:
    """Gives the image as (4, rows, columns), with at most `side` of either."""
    small = image.copy()
    small.thumbnail((side, side), Image.Resampling.BOX)
    return np.array(small.split(), np.float32)


def shrunk(area: Numbers) -> Numbers:
    """Takes off the area's outermost pixels, whose colours are blends."""
    padded = np.pad(area, 1)
    inner: Numbers = area & padded[:-2, 1:-1] & padded[2:, 1:-1]
    inner &= padded[1:-1, :-2] & padded[1:-1, 2:]
    return inner
