"""The grid of cards that `features` asks for."""

from collections.abc import Sequence
from html import escape

from mkdocs_dither.config.options.hero import Feature

_SIDE, _SHAPE = 56, 42  # CSS px, of an icon's box with its glow, and of the shape in it


def features_markup(features: Sequence[Feature], icons: Sequence[str]) -> str:
    """Returns the grid. `icons` has the markup of each card's icon, which may be empty."""
    cards = []
    for feature, icon in zip(features, icons, strict=True):
        tag, link = ("a", f' href="{escape(feature.link)}"') if feature.link else ("div", "")
        text = f"<span>{escape(feature.text)}</span>\n" if feature.text else ""
        cards.append(
            f'<div role="listitem"><{tag} class="dither-feature"{link}>{icon}'
            f"<strong>{escape(feature.title)}</strong>\n{text}</{tag}></div>"
        )
    return (
        f'<div class="dither-features" role="list" data-count="{len(cards)}">{"".join(cards)}</div>'
    )


def draw_icon(content: bytes, name: str) -> bytes:
    """Returns an image's shape in dots, lit from above, as an SVG with a path for each ink."""
    import numpy as np
    from PIL import Image, ImageFilter

    from mkdocs_dither.media.mask import read_mask
    from mkdocs_dither.render.patterns import tile_ranks

    mask, box = read_mask(name, _SHAPE, _SHAPE, "icon", content), Image.new("L", (_SIDE, _SIDE))
    box.paste(mask, ((_SIDE - mask.width) // 2, (_SIDE - mask.height) // 2))
    ranks = tile_ranks("blue")
    roll = ranks[:_SIDE, :_SIDE] / ranks.size
    # Half a dot's cover is enough, so that edges are clean. Paler parts of a logo are thinned.
    shape = np.asarray(box) / 255 > 0.4 + 0.15 * roll
    depth = (np.arange(_SIDE)[:, None] - (_SIDE - mask.height) / 2) / mask.height
    glow = np.asarray(box.filter(ImageFilter.GaussianBlur(3.5))) / 255
    inks = (roll < glow - 0.03) & ~shape, shape, shape & (roll < 1.1 - 1.3 * depth)
    paths = []
    for dots in inks:  # the haze, the body and the rim
        rows, columns = np.nonzero(np.diff(dots, axis=1, prepend=False, append=False))
        runs, pen = [], (0, 0)
        for row, start, end in zip(rows[::2], columns[::2], columns[1::2], strict=True):
            runs.append(f"m{start - pen[0]} {row - pen[1]}h{end - start}")
            pen = end, row
        paths.append(f'<path d="M0 .5{"".join(runs)}"/>')
    size = f'viewBox="0 0 {_SIDE} {_SIDE}" width="{_SIDE}" height="{_SIDE}"'
    return f'<svg {size} aria-hidden="true">{"".join(paths)}</svg>'.encode()
