"""What the wallpaper is drawn on: one image for a wide window, and one for a tall one."""

from mkdocs_dither.colour.scheme import Scheme, to_hex
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.layouts.layer.surface import Colouring, Size, Surface

GLOW_ALPHA = "55"  # a third, in hex: the opacity at the heart of the gradient under the image


def _calm(scheme: Scheme, hue: float, contrast: Contrast) -> Colouring:
    from mkdocs_dither.layouts.wallpaper.calm import solve_palette

    palette = solve_palette(scheme, hue, contrast)
    alpha = GLOW_ALPHA if palette.glow else "00"
    style = {
        "--_opacity": str(palette.opacity),
        "--_glow-body": to_hex(palette.calm[1]) + alpha,
        "--_glow-haze": to_hex(palette.calm[2]) + alpha,
        "--_lift": "saturate({}) brightness({}) contrast({})".format(*palette.lift),
    }
    return Colouring(scheme.ground, palette.calm, palette.vivid, style, {})


# Larger windows get larger dots.
_SIZES = (Size("", 1920, 1080), Size("-portrait", 480, 960, "@media (orientation: portrait)"))
WALLPAPER = Surface(
    "wallpaper", ".dither-wallpaper", "wallpaper", "window", _SIZES, _calm, in_layer=True
)
