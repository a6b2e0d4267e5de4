"""A hero's `image`, which is shown as a logo or as a screenshot by what its file holds."""

import json
import re
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from mkdocs_dither.config.options.hero import HeroImage
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Element
from mkdocs_dither.layouts.hero.logos import is_named_logo, stated_size

# In CSS px. A screenshot is never shown larger than its file is.
_LEAST_SCREENSHOT, _SCREENSHOT_WIDTH, _UPRIGHT_WIDTH = 560, 840, 300
LARGE_LOGO, USUAL_LOGO = 240, 140  # heights, as in words.css
_LEAST_COVER = 0.6  # a window's shadow leaves a clear margin round it
# Of a logo's ink, from 0 for black to 1 for white. Beyond these, it is lost on a sky of its tone.
_DARK, _PALE = 0.15, 0.85
_WIDTH = re.compile(rb"""\swidth=["'](\d{2,5})(?:\.\d*)?(?:px)?["']""")
_VIEW_BOX = re.compile(rb"""viewBox=["'](?:[-\d.]+[\s,]+){2}(\d{2,5})""")


class Look(NamedTuple):
    """Describes what an image's file shows. The default stands for one that cannot be read."""

    width: int = 0
    height: int = 0
    cover: float = 0  # the share of it that is opaque
    tone: float = 0.5  # the mean lightness of that part

    @property
    def is_pale(self) -> bool:
        return self.tone > _PALE and self.cover < 1

    @property
    def is_black(self) -> bool:
        return self.tone < _DARK and self.cover < _LEAST_COVER


LookAt = Callable[[str], Look]  # takes an address, as the page links it


def measure(content: bytes) -> bytes:
    """Returns an image's `Look` as JSON, for the cache."""
    import numpy as np

    from mkdocs_dither.media.images import PHOTO_SIDE, open_image

    try:
        image = open_image("", "image", PHOTO_SIDE, content)
    except DitherError:  # a browser shows more than we can draw, and is given the file as it is
        return json.dumps(Look()).encode()
    pixels = np.asarray(image.resize((64, 64)).convert("LA")) / 255
    tones = pixels[..., 0][pixels[..., 1] > 0.5]
    tone = float(tones.mean()) if tones.size else 0.5
    width = _width_of_drawing(content) or image.width
    height = round(width * image.height / image.width)
    return json.dumps(Look(width, height, tones.size / 64**2, tone)).encode()


def _width_of_drawing(content: bytes) -> int:
    """Returns the width that an SVG states, since each is drawn at the same size. Else it is 0."""
    root = re.search(rb"<svg\s[^>]*>", content[:4096])
    stated = root and (_WIDTH.search(root[0]) or _VIEW_BOX.search(root[0]))
    return int(stated[1]) if stated else 0


def is_screenshot(image: HeroImage, look_at: LookAt) -> bool:
    """Tells whether it is large, opaque and shaped like a window or a phone, unless it says."""
    source = image.light or image.dark
    name, look = source.rpartition("/")[2], look_at(source)
    if "screenshot" in f"{name} {image.alt}".lower():
        return True
    if is_named_logo(name) or max(look.width, look.height) < _LEAST_SCREENSHOT:
        return False
    shape = look.width / max(look.height, 1)
    return look.cover >= _LEAST_COVER and (1.15 <= shape <= 2.8 or 0.4 <= shape <= 0.7)


def logo_height(logo: Element, look_at: LookAt) -> int:
    """Returns the most height that a logo from the page gets. Most keep the size that they had."""
    look, width = look_at(logo.attributes.get("src", "")), stated_size(logo, "width")
    scale = width / look.width if width and look.width else 1
    height = stated_size(logo, "height") or round(look.height * scale) or width
    return min(height, LARGE_LOGO) if 0 < height <= 1.5 * LARGE_LOGO else USUAL_LOGO


def image_markup(image: HeroImage, look_at: LookAt, as_screenshot: bool) -> str:
    """Returns one `img`, or one for each scheme. Each states its size, so that nothing shifts."""
    is_pair = bool(image.light and image.dark)
    tags = []
    for scheme, source in (("light", image.light), ("dark", image.dark)):
        if not source:
            continue
        look = look_at(source)
        # A browser never fetches a lazy image that is hidden.
        marks = f' data-for="{scheme}" loading="lazy"' if is_pair else " data-black" * look.is_black
        if look.width:
            most = _SCREENSHOT_WIDTH if look.width > look.height else _UPRIGHT_WIDTH
            width = min(look.width, most) if as_screenshot else look.width
            marks += f' width="{width}" height="{round(look.height * width / look.width)}"'
        tags.append(f'<img src="{escape(source)}" alt="{escape(image.alt)}"{marks}>')
    return f'<div class="dither-{"screenshot" if as_screenshot else "image"}">{"".join(tags)}</div>'
