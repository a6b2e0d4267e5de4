"""What the land of a hero or a panel is drawn on."""

from mkdocs_dither.colour.schemes.scheme import Scheme, to_hex
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.layouts.layer.surface import Colouring, Surface, strip_sizes
from mkdocs_dither.layouts.sky.view import View


def _under_sky(scheme: Scheme, hue: float, _: Contrast) -> Colouring:
    from mkdocs_dither.colour.inks.sky import sky_of

    sky = sky_of(scheme, hue)
    colours = {"--_sky": sky.colour, "--_sky-header": sky.header, "--_sky-text": sky.text}
    page_style = {name: to_hex(colour) for name, colour in colours.items()}
    return Colouring(sky.colour, sky.inks, sky.inks, {"--_glow": to_hex(sky.inks[2])}, page_style)


def surface_of(view: View) -> Surface:
    heights = {"low": (150, 150), "slim": (80, 80)}.get(view.size, (300, 240))
    return Surface(
        f"{view.size} land",
        f'.dither-land[data-land="{view.size}"]',
        "frame",
        "strip",
        strip_sizes(f"-{view.size}", *heights),
        _under_sky,
        can_be_pinned=True,
    )
