"""A kind of place that shows a picture. Each layout declares its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from mkdocs_dither.colour.scheme import Inks, Rgb, Scheme
from mkdocs_dither.config.options.settings import Contrast, Layout, Settings
from mkdocs_dither.layouts.layer.picture import settings_in
from mkdocs_dither.recipe import Composition, Sheet


class Colouring(NamedTuple):
    """A surface's colours in one scheme."""

    ground: Rgb  # what the dots lie on
    inks: Inks  # what the image stores
    lifted: Inks  # what they look like at full strength
    plate_style: Mapping[str, str]  # custom properties for the plate
    host_style: Mapping[str, str]  # and for the hero or the panel that holds the plate


class Size(NamedTuple):
    suffix: str  # of the image's name
    width: int  # CSS px
    height: int
    when: str = "@media all"  # the at-rule under which it shows; a later size wins


@dataclass(frozen=True)
class Surface:
    name: str
    plate: str  # the selector of the elements that show it
    layout: Layout  # whose defaults it takes
    composition: Composition
    sizes: tuple[Size, ...]
    # From a scheme, a turn of hue and the promise. It imports what it needs when it is called.
    colouring: Callable[[Scheme, float, Contrast], Colouring] = field(repr=False)
    in_layer: bool = False  # its plates are the layer's children, and not in the page's flow
    can_be_pinned: bool = False  # a plate may name a background of its own
    moves: bool = True
    room: int = 0  # of a sky: the CSS px at its foot that no words cover
    is_backlit: bool = False  # of a sky: a screenshot stands in its middle
    has_emblem: bool = False  # if the site has one

    def settings_from(self, site: Settings) -> Settings:
        return settings_in(site, self.layout, self.composition)

    def colouring_of(
        self, scheme: Scheme, hue: float, contrast: Contrast, is_all_glow: bool
    ) -> Colouring:
        """Gives a picture's colours here. `is_all_glow` is its field's."""
        from mkdocs_dither.colour.inks.glow import glow_inks

        colouring = self.colouring(scheme, hue, contrast)
        # A site that names its own rim keeps it. Corners and wallpapers stand beside text.
        if not is_all_glow or scheme.secondary or self.composition not in ("sky", "strip"):
            return colouring
        inks = glow_inks(colouring.inks, colouring.ground, is_lit=self.composition == "sky")
        return colouring._replace(inks=inks, lifted=inks)

    def sheet(self, size: Size, dot_size: int) -> Sheet:
        columns, rows = ceil(size.width / dot_size), ceil(size.height / dot_size)
        return Sheet(columns, rows, dot_size, self.composition, self.room, self.is_backlit)


class Still(NamedTuple):
    """The image of one picture, on one surface, in one size and scheme."""

    key: str  # the picture's
    surface: Surface
    size: Size
    sheet: Sheet
    scheme: Scheme
    colouring: Colouring
    file: str = ""


def strip_sizes(suffix: str, height: int, narrow_height: int) -> tuple[Size, ...]:
    return (
        Size(suffix, 1920, height),
        Size(f"{suffix}-narrow", 720, narrow_height, "@container (width < 720px)"),
    )
