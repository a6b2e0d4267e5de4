"""What the lit picture of a hero or a panel is drawn on."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from mkdocs_dither.colour.scheme import Scheme, SkyChoice, to_hex
from mkdocs_dither.config.options.settings import Contrast
from mkdocs_dither.layouts.layer.surface import Colouring, Size, Surface
from mkdocs_dither.layouts.sky.view import View, ViewSize


class Extent(NamedTuple):
    """One size of sky, in CSS px. Each is drawn for itself, as a crop would slice its subject."""

    room: int  # under the words
    emblem_room: int  # the same, where the emblem stands in it
    height: int  # of the picture, whose light fades out toward its top
    narrow_height: int


EXTENTS: Mapping[ViewSize, Extent] = {
    "stage": Extent(270, 270, 440, 360),
    "tall": Extent(190, 236, 410, 350),
    "low": Extent(130, 160, 300, 270),
    "slim": Extent(60, 84, 150, 150),
}

# `--_by-day` and `--_at-night` are the `display` of what shows under only one sky.
BY_DAY = {
    "--_dimming": "lighten",
    "--_color-scheme": "light",
    "--_by-day": "inline-block",
    "--_at-night": "none",
    "--_night": "0",
}
AT_NIGHT = {
    "--_dimming": "darken",
    "--_color-scheme": "dark",
    "--_by-day": "none",
    "--_at-night": "inline-block",
    "--_night": "1",
}


def surface_of(view: View) -> Surface:
    return _surface_of(view._replace(picture=""))


@cache  # so that equal views give one surface
def _surface_of(view: View) -> Surface:
    extent = EXTENTS[view.size]
    name: str = view.size
    if view.sky != "auto":
        name += f"-{view.sky}"
    if view.has_emblem:
        name += "-emblem"
    emblem = "[data-emblem]" if view.has_emblem else ":not([data-emblem])"
    return Surface(
        name,
        f'.dither-land[data-land="{view.size}"][data-sky="{view.sky}"]{emblem}',
        "frame",
        "sky",
        (
            Size(f"-{name}", 1920, extent.height),
            Size(f"-{name}-narrow", 500, extent.narrow_height, "@container (width < 640px)"),
        ),
        partial(_lit, view.sky),
        can_be_pinned=True,
        room=extent.emblem_room if view.has_emblem else extent.room,
        is_backlit=view.size == "stage",
        has_emblem=view.has_emblem,
    )


def _lit(choice: SkyChoice, scheme: Scheme, hue: float, _: Contrast) -> Colouring:
    from mkdocs_dither.colour.inks.sky import buttons_on, sky_of

    sky = sky_of(scheme, hue, choice)
    button, button_text, well = buttons_on(sky, scheme)
    host = {
        "--_sky": to_hex(sky.ground),
        "--_sky-text": to_hex(sky.text),
        "--_sky-muted": to_hex(sky.muted),
        "--_veil": to_hex(sky.veil),
        "--_button": to_hex(button),
        "--_button-text": to_hex(button_text),
        "--_well": to_hex(well),
        "--_header": to_hex(sky.melt[0]) if sky.melt else "transparent",
        "--_under-header": to_hex(sky.melt[1]) if sky.melt else "transparent",
        **(BY_DAY if sky.on_paper else AT_NIGHT),
    }
    return Colouring(sky.ground, sky.inks, sky.inks, {"--_glow": to_hex(sky.inks[2])}, host)
