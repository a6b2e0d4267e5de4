"""What the closing landscape and the corners are drawn on."""

from dataclasses import replace

from mkdocs_dither.colour.scheme import Scheme, to_hex
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.layouts.layer.surface import Colouring, Size, Surface, strip_sizes


def _tonal(scheme: Scheme, hue: float, _: Contrast) -> Colouring:
    from mkdocs_dither.colour.inks.tonal import tonal_inks

    inks = tonal_inks(scheme, hue)
    return Colouring(scheme.ground, inks, inks, {"--_glow": to_hex(inks[2])}, {})


CLOSING = Surface(
    "closing",
    ".dither-strip",
    "frame",
    "strip",
    strip_sizes("-closing", 160, 160),
    _tonal,
    has_emblem=True,
)
# For a page that turns the emblem off, or shows it in its hero. Its rules follow those of CLOSING.
BARE_CLOSING = replace(
    CLOSING, name="closing, bare", plate=".dither-strip[data-bare]", has_emblem=False
)
# They stand beside what is being read, so they never move.
CORNERS = Surface(
    "corners",
    ".dither-corner",
    "frame",
    "corners",
    (Size("-corners", 880, 240),),
    _tonal,
    in_layer=True,
    moves=False,
)
