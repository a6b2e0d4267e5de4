"""What the land of a hero or a panel is drawn on."""

from mkdocs_dither.layouts.hero.land import LAND_HEIGHTS
from mkdocs_dither.layouts.layer.surface import Colouring, Surface, strip_sizes
from mkdocs_dither.options.settings import Contrast
from mkdocs_dither.schemes.scheme import Scheme, to_hex


def _under_sky(scheme: Scheme, hue: float, _: Contrast) -> Colouring:
    from mkdocs_dither.inks.sky import sky_of

    sky = sky_of(scheme, hue)
    colours = {"--_sky": sky.colour, "--_sky-header": sky.header, "--_sky-text": sky.text}
    page_style = {name: to_hex(colour) for name, colour in colours.items()}
    return Colouring(sky.colour, sky.inks, sky.inks, {"--_glow": to_hex(sky.inks[2])}, page_style)


LANDS = {
    size: Surface(
        f"{size} land",
        f'.dither-land[data-land="{size}"]',
        "frame",
        "strip",
        strip_sizes(f"-{size}", *heights),
        _under_sky,
        can_be_pinned=True,
    )
    for size, heights in LAND_HEIGHTS.items()
}
