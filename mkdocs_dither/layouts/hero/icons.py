"""Redraws an icon of one colour as an SVG, which takes its colours from the stylesheet.

Each function gives nothing for an image of several colours, which is shown as it is. Their results
are cached, so they import numpy and Pillow only once they run.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

    from mkdocs_dither.maths import Numbers

_CARD_SIDE, _CARD_SHAPE = 56, 42  # CSS px, of an icon's box with its glow, and of the shape in it
_BUTTON_SIDE = 72  # dots; four to a CSS px, so that its edges look smooth


def lit_in_dots(content: bytes, name: str) -> bytes:
    """Returns a feature's icon: the shape in dots, lit from above, with a path for each ink."""
    import numpy as np
    from PIL import ImageFilter

    from mkdocs_dither.render.patterns import tile_ranks

    side = _CARD_SIDE
    box = _centred_mask(content, name, _CARD_SHAPE, side)
    if box is None:
        return b""
    ranks = tile_ranks("blue")
    roll = ranks[:side, :side] / ranks.size
    # Half a dot's cover is enough, so that edges are clean. Paler parts of a logo are thinned.
    body = np.asarray(box) / 255 > 0.4 + 0.15 * roll
    _, top, _, bottom = box.getbbox() or (0, 0, side, side)
    depth = (np.arange(side)[:, None] - top) / (bottom - top)
    glow = np.asarray(box.filter(ImageFilter.GaussianBlur(3.5))) / 255
    haze = (roll < glow - 0.03) & ~body
    rim = body & (roll < 1.1 - 1.3 * depth)
    paths = "".join(f'<path d="{_strokes_of(dots)}"/>' for dots in (haze, body, rim))
    size = f'viewBox="0 0 {side} {side}" width="{side}" height="{side}"'
    return f'<svg class="dither-dots" {size}>{paths}</svg>'.encode()


def in_one_ink(content: bytes, name: str) -> bytes:
    """Returns an action's icon: the shape in the colour of the button's words."""
    import numpy as np

    side = _BUTTON_SIDE
    box = _centred_mask(content, name, side, side)
    if box is None:
        return b""
    # Filled bars, since a browser paints strokes that are thinner than a pixel too faintly.
    runs = _runs_of(np.asarray(box) > 100)
    bars = "".join(f"M{start} {row}H{end}v1H{start}" for row, start, end in runs)
    return f'<svg viewBox="0 0 {side} {side}"><path d="{bars}"/></svg>'.encode()


def _centred_mask(content: bytes, name: str, shape_side: int, box_side: int) -> "Image | None":
    """Returns the shape in the middle of a square, unless the image has several colours."""
    from PIL import Image

    from mkdocs_dither.media.logos import has_several_colours
    from mkdocs_dither.media.mask import read_mask

    if has_several_colours(name, "icon", content):
        return None
    mask = read_mask(name, shape_side, shape_side, "icon", content)
    box = Image.new("L", (box_side, box_side))
    box.paste(mask, ((box_side - mask.width) // 2, (box_side - mask.height) // 2))
    return box


def _runs_of(dots: "Numbers") -> Iterator[tuple[int, int, int]]:
    """Gives each run of dots as its row, its first column and the column after its last."""
    import numpy as np

    rows, columns = np.nonzero(np.diff(dots, axis=1, prepend=False, append=False))
    return zip(rows[::2], columns[::2], columns[1::2], strict=True)


def _strokes_of(dots: "Numbers") -> str:
    """Returns the data of a path that has a stroke, one dot thick, for each run of dots."""
    strokes, pen_x, pen_y = ["M0 .5"], 0, 0
    for row, start, end in _runs_of(dots):
        strokes.append(f"m{start - pen_x} {row - pen_y}h{end - start}")
        pen_x, pen_y = end, row
    return "".join(strokes)
