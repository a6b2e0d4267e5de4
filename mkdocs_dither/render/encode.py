"""Writes dots as small lossless images."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile  # or Pillow would load every plugin to find it

from mkdocs_dither.colour.scheme import Rgb
from mkdocs_dither.render.dots import Dots, ink_numbers

Rgba = tuple[int, int, int, int]

# `quality` is effort here. More than this saves about 1% on dots, and takes twice as long.
EFFORT = {"method": 2, "quality": 25}


def encode_dots(dots: Dots, inks: Sequence[Rgb]) -> bytes:
    """Writes a WebP whose ground is transparent. A fourth ink is the emblem's."""
    # With four colours, WebP packs four dots to a symbol; a fifth would add a tenth to the size.
    return encode_indexed(ink_numbers(dots), [(0, 0, 0, 0), *((*ink, 255) for ink in inks)])


def encode_indexed(indices: Dots, colours: Sequence[Rgba]) -> bytes:
    image = Image.fromarray(indices)
    image.putpalette([channel for colour in colours for channel in colour], "RGBA")
    file = BytesIO()
    image.convert("RGBA").save(file, WebPImageFile.format, lossless=True, **EFFORT)
    return file.getvalue()
