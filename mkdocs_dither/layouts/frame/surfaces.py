"""What the closing landscape and the corners are drawn on."""

from mkdocs_dither.colour.schemes.scheme import Scheme, to_hex
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.layouts.layer.surface import Colouring, Size, Surface, strip_sizes


def _tonal(scheme: Scheme, hue: float, _: Contrast) -> Colouring:
    from mkdocs_dither.colour.inks.tonal import tonal_inks

    inks = tonal_inks(scheme, hue)
    return Colouring(scheme.ground, inks, inks, {"--_glow": to_hex(inks[2])}, {})


CLOSING = Surface(
    "closing", ".dither-strip", "frame", "strip", strip_sizes("-closing", 160, 160), _tonal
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
