"""Reads a raster image, such as a logo, as a shape to draw."""

import warnings

import numpy as np
from PIL import Image, ImageOps

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.maths import Numbers

MAX_MASK_PIXELS = 4096 * 4096
DARKEST_INK = 0.4  # the density of the darkest opaque part of a logo in several tones


def read_mask(path: str, width: int, height: int) -> Image.Image:
    """The shape in white on black, cropped to its ink and fitted to `width` by `height`."""
    image = _open(path)
    luminance = np.asarray(image.convert("F"))
    alpha = np.asarray(image.getchannel("A")) if image.mode == "RGBA" else None
    if alpha is not None and alpha.min() < 128 <= alpha.max():
        shape = (
            alpha / 255 * (1 - (1 - DARKEST_INK) * _darkness(luminance, luminance[alpha >= 128]))
        )
    else:
        # The border shows which tone is the background: black on white works as white on black.
        darkness = _darkness(luminance, luminance)
        border = np.concatenate([darkness[0], darkness[-1], darkness[:, 0], darkness[:, -1]])
        shape = 1 - darkness if border.mean() > 0.5 else darkness
    mask = Image.fromarray(np.rint(shape * 255).astype(np.uint8))
    ink = mask.point(lambda level: level > 16).getbbox()  # ignoring a JPEG's ringing
    if ink is None:
        raise DitherError(
            f"`mask`: `{path}` is blank. Use an image with a shape on a plain ground."
        )
    mask = mask.crop(ink)
    zoom = min(width / mask.width, height / mask.height)
    return mask.resize((max(round(mask.width * zoom), 1), max(round(mask.height * zoom), 1)))


def _open(path: str) -> Image.Image:
    too_large = DitherError(f"`mask`: `{path}` is too large. Scale it down to at most 4096x4096.")
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path) as file,
        ):
            if file.width * file.height > MAX_MASK_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(file) or file
            # RGBA would clip the modes that hold more than eight bits.
            return image.convert("F" if image.mode.startswith(("I", "F")) else "RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:  # Pillow raises each for a damaged file
        raise DitherError(
            f"`mask`: cannot read `{path}` ({error}). "
            "Give the path of a raster image, such as a PNG; export an SVG as one first."
        ) from None


def _darkness(luminance: Numbers, tones: Numbers) -> Numbers:
    """0 at the lightest of `tones` and 1 at the darkest; 0 everywhere if they are all alike."""
    lightest, span = tones.max(), np.ptp(tones)
    darkness: Numbers = np.clip((lightest - luminance) / max(span, 32), 0, 1)
    return darkness
