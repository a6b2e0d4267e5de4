"""A hero's `image`, which is shown as a logo or as a screenshot by what its file holds."""

import json
import re
from collections.abc import Callable
from html import escape
from io import BytesIO
from typing import NamedTuple

from mkdocs_dither.config.options.hero import HeroImage
from mkdocs_dither.errors import DitherError

# In CSS px. A screenshot is never shown larger than its file is.
_LEAST_SCREENSHOT, _LEAST_RECORDING = 560, 400  # of the longer side
_UPRIGHT_WIDTH, _WINDOW_WIDTH, _STRIP_WIDTH = 300, 840, 1120
# As width over height. A strip is a few lines of a terminal; anything flatter is a banner.
_PHONE_SHAPES, _WINDOW_SHAPES, _STRIP_SHAPES = (0.4, 0.7), (1.15, 2.6), (2.6, 6.5)
_LEAST_COVER = 0.6  # a window's shadow leaves a clear margin round it
# Of a logo's ink, from 0 for black to 1 for white. Beyond these, it is lost on a sky of its tone.
_DARK, _PALE = 0.15, 0.85
_DARK_SCREEN, _PALE_SCREEN = 0.3, 0.7  # beyond these, a screenshot is like a page of that tone
_LOGO = re.compile(r"logo|banner|mascot|wordmark|favicon|(?<![a-z])(icon|mark)s?(?![a-z])")
_RECORDING = re.compile(r"(?<![a-z])(demo|recording|screencast)(?![a-z])")
_LAZY = ' loading="lazy"'  # so that of a pair, a browser fetches only the one on show
_SIZED = re.compile(rb"""\s(?:width|height)=["'][\d.]+[a-z]*["']""")
_WIDTH = re.compile(rb"""\swidth=["'](\d{2,5})(?:\.\d*)?(?:px)?["']""")
_VIEW_BOX = re.compile(rb"""viewBox=["'](?:[-\d.]+[\s,]+){2}(\d{2,5})""")


class Look(NamedTuple):
    """Describes what an image's file shows. The default stands for one that cannot be read."""

    width: int = 0
    height: int = 0
    cover: float = 0  # the share of it that is opaque
    tone: float = 0.5  # the mean lightness of that part
    is_animated: bool = False
    is_fluid: bool = False  # an SVG that states no size, and so takes its column's whole width

    @property
    def shape(self) -> float:
        return self.width / max(self.height, 1)

    @property
    def is_strip(self) -> bool:
        return self.shape > _STRIP_SHAPES[0]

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
    root = re.search(rb"<svg\s[^>]*>", content[:4096])
    # Every SVG is drawn at the same size, so its own is the one that it states.
    stated = root and (_WIDTH.search(root[0]) or _VIEW_BOX.search(root[0]))
    width = int(stated[1]) if stated else image.width
    look = Look(
        width,
        height=round(width * image.height / image.width),
        cover=tones.size / 64**2,
        tone=tone,
        is_animated=_is_animated(content),
        is_fluid=bool(root and not _SIZED.search(root[0])),
    )
    return json.dumps(look).encode()


def _is_animated(content: bytes) -> bool:
    from PIL import Image

    from mkdocs_dither.media.svg import is_svg

    if is_svg(content):
        return b"@keyframes" in content or b"<animate" in content
    with Image.open(BytesIO(content)) as file:
        return bool(getattr(file, "is_animated", False))


def is_named_logo(name: str) -> bool:
    return bool(_LOGO.search(name.lower()))


def is_screenshot(image: HeroImage, look_at: LookAt) -> bool:
    """Tells whether it is large, opaque, and moves or is shaped like a screen, unless it says."""
    source = image.light or image.dark
    name, look = source.rpartition("/")[2].lower(), look_at(source)
    if "screenshot" in name or "screenshot" in image.alt.lower():
        return True
    if is_named_logo(name):
        return False
    if not look.width:  # it is on another host, so only its name can tell
        return bool(_RECORDING.search(name))
    if look.cover < _LEAST_COVER:
        return False
    longer_side = max(look.width, look.height)
    if look.is_animated and look.shape >= _WINDOW_SHAPES[0]:
        return longer_side >= _LEAST_RECORDING
    shapes = _PHONE_SHAPES, _WINDOW_SHAPES, _STRIP_SHAPES
    has_shape = any(low <= look.shape <= high for low, high in shapes)
    return longer_side >= _LEAST_SCREENSHOT and (has_shape or look.is_animated)


def image_markup(image: HeroImage, look_at: LookAt, as_screenshot: bool) -> str:
    """Returns one `img`, or one for each scheme. Each states its size, so that nothing shifts."""
    show = _screenshot if as_screenshot else _logo
    if image.light and image.dark:
        versions = {"light": image.light, "dark": image.dark}
    else:
        versions = {"": image.light or image.dark}
    shown = "".join(
        show(source, image.alt, look_at(source), scheme) for scheme, source in versions.items()
    )
    return f'<div class="dither-{"screenshot" if as_screenshot else "image"}">{shown}</div>'


def _logo(source: str, alt: str, look: Look, scheme: str) -> str:
    marks = _size(look, look.width)
    if scheme:
        marks += f' data-for="{scheme}"{_LAZY}'
    elif look.is_black:
        marks += " data-black"
    return f'<img src="{escape(source)}" alt="{escape(alt)}"{marks}>'


def _screenshot(source: str, alt: str, look: Look, scheme: str) -> str:
    marks = f' data-for="{scheme}"' if scheme else ""
    if look.tone < _DARK_SCREEN:
        marks += ' data-tone="dark"'
    elif look.tone > _PALE_SCREEN:
        marks += ' data-tone="pale"'
    # The land would hide most of a strip, and the lines that a recording ends on.
    if look.is_strip:
        marks += ' data-whole="strip"'
    elif look.is_animated:
        marks += ' data-whole="recording"'
    size = _size(look, min(look.width, _most_width(look)))
    lazy = _LAZY if scheme else ""
    return f'<div{marks}><img src="{escape(source)}" alt="{escape(alt)}"{size}{lazy}></div>'


def _most_width(look: Look) -> int:
    if look.is_strip:
        return _STRIP_WIDTH
    return _WINDOW_WIDTH if look.width > look.height else _UPRIGHT_WIDTH


def _size(look: Look, width: int) -> str:
    return f' width="{width}" height="{round(look.height * width / look.width)}"' if width else ""
