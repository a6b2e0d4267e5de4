"""Decides how a picture shows the emblem: lit in dots, or as it is, laid over them.

Each step is cached, and imports its libraries only on a miss.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from mkdocs_dither.colour.scheme import Rgb
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.pipeline.cache import Cache, from_json
from mkdocs_dither.recipe import Recipe, Sheet


class Logo(NamedTuple):
    """A logo of several colours on a sheet. Lengths are in dots."""

    file: str
    x: float  # of its middle, from the sheet's
    y: float  # of its foot, above the sheet's
    width: float
    height: float


class Emblem:
    """A site's emblem, as its file stands now."""

    def __init__(self, path: str, cache: Cache) -> None:
        self._path, self._cache = path, cache
        self._digest = Sources.of(Recipe("dunes", emblem=path)).digest()
        self.is_overlaid: bool = self._recall(_has_several_colours)

    def ink(self, ground: Rgb, rim: Rgb) -> Rgb:
        """Gives the ink that a mark of one colour is lit in."""
        ink: Rgb = self._recall(_ink, ground, rim)
        return ink

    def image(self, ground: Rgb) -> bytes:
        return self._cache.remember(_image, self._path, self._digest, ground)

    def placed(self, file: str, recipe: Recipe, sheet: Sheet) -> Logo:
        return Logo(file, *self._recall(_place, recipe, sheet))

    def _recall(self, make: Callable[..., bytes], *inputs: object) -> Any:
        return from_json(self._cache.remember(make, self._path, self._digest, *inputs))


def _has_several_colours(path: str, _digest: object) -> bytes:
    from mkdocs_dither.media.logos import has_several_colours

    return json.dumps(has_several_colours(path, "emblem")).encode()


def _ink(path: str, _digest: object, ground: Rgb, rim: Rgb) -> bytes:
    from mkdocs_dither.colour.inks.sky import emblem_ink
    from mkdocs_dither.media.mask import logo_colour

    return json.dumps(emblem_ink(logo_colour(path), ground, rim)).encode()


def _image(path: str, _digest: object, ground: Rgb) -> bytes:
    from mkdocs_dither.media.logo_picture import encode_logo, logo_picture

    return encode_logo(logo_picture(path, ground))


def _place(path: str, _digest: object, recipe: Recipe, sheet: Sheet) -> bytes:
    from mkdocs_dither.media.logo_picture import picture_box
    from mkdocs_dither.render.dots import emblem_box

    box = picture_box(path, emblem_box(recipe, sheet))
    left, top, width, height = (length / sheet.dot_size for length in box)
    place = left + (width - sheet.columns) / 2, sheet.rows - top - height, width, height
    return json.dumps([round(length, 1) for length in place]).encode()
