"""Opens a user's image, whatever its format, its mode or its name."""

import warnings
import zlib
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import Lock

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from mkdocs_dither.errors import DitherError
from mkdocs_dither.media.svg import draw_svg, is_svg, payload_of
from mkdocs_dither.media.svg_transforms import UndrawableError

MAX_BYTES = 64 * 2**20
LOGO_SIDE, PHOTO_SIDE = 4096, 8192  # px; an image may have the area of a square of this side
KEPT_SIDE = 2048  # px; no picture draws finer
_DECODING = Lock()  # pictures are solved in threads, and all share the filters of `warnings`


def open_image(
    path: str, option: str, max_side: int = LOGO_SIDE, content: bytes | None = None
) -> Image.Image:
    """Gives upright RGBA of at most `KEPT_SIDE` a side. It is shared, so leave it unchanged.

    With `content`, the path only names the image in errors.
    """
    content = content_of(path, option) if content is None else content
    path = "the header's icon" if path.startswith("data:") else path
    try:
        if len(content) > MAX_BYTES:
            raise ValueError(f"it is over {MAX_BYTES >> 20} MB")
        with _DECODING:
            return _decode_once(content, max_side)
    except Image.DecompressionBombError:
        raise DitherError(
            f"`{option}`: `{path}` is too large. Scale it down to at most {max_side}x{max_side}."
        ) from None
    except UndrawableError as error:
        raise DitherError(f"`{option}`: cannot draw `{path}` ({error}). Export a PNG.") from None
    except UnidentifiedImageError:
        cause = "it is not an image"
    except (OSError, ValueError, SyntaxError, EOFError, zlib.error) as error:  # a damaged file
        cause = getattr(error, "strerror", None) or str(error)
    raise _unreadable(path, option, cause)


def content_of(path: str, option: str) -> bytes:
    """Reads an image's file or `data:` URL, up to one byte past the limit."""
    if path.startswith("data:"):
        return payload_of(path)
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, option, error.strerror or str(error)) from None


def _unreadable(path: str, option: str, cause: str) -> DitherError:
    fix = "Give the path of an SVG, PNG, JPEG or WebP file."
    return DitherError(f"`{option}`: cannot read `{path}` ({cause}). {fix}")


# Every sheet reads the image again. The key is its content, as the file may be edited.
@lru_cache(maxsize=2)
def _decode_once(content: bytes, max_side: int) -> Image.Image:
    return _decode(content, max_side)


def _decode(content: bytes, max_side: int, depth: int = 0) -> Image.Image:
    if is_svg(content):
        if depth > 1:
            raise ValueError("it embeds an SVG that embeds another")
        return draw_svg(content, lambda inner: _decode(inner, max_side, depth + 1)).convert("RGBA")
    # Pillow warns of large images and of faulty EXIF, and a warning would fail a strict build.
    with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content)) as file:
        if file.width * file.height > max_side**2:
            raise Image.DecompressionBombError
        file.draft(None, (KEPT_SIDE // 2, KEPT_SIDE // 2))
        ImageOps.exif_transpose(file, in_place=True)
        image = _eight_bit(file).convert("RGBA")
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Scales deeper greys down, as Pillow would clip them."""
    if not image.mode.startswith(("I", "F")):
        return image
    levels = np.nan_to_num(np.asarray(image, np.float32)).clip(0)
    return Image.fromarray((levels * (255 / (levels.max() or 1))).round().astype(np.uint8))
