"""Image files, through the cache. numpy and Pillow load only on a miss."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from math import ceil

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import source_files
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.schemes.scheme import Inks, Rgb

# CSS pixels that a sheet covers at its own dot size. Larger windows get larger dots.
LANDSCAPE, PORTRAIT = (1920, 1080), (480, 960)


@dataclass(frozen=True)
class Image:
    label: str
    content: bytes

    @property
    def name(self) -> str:
        return f"{self.label}.{sha256(self.content).hexdigest()[:10]}.webp"


def sheets(dot_size: int) -> list[Sheet]:
    return [
        Sheet(ceil(width / dot_size), ceil(height / dot_size), dot_size)
        for width, height in (LANDSCAPE, PORTRAIT)
    ]


def fingerprint(recipe: Recipe) -> tuple[object, ...]:
    """The recipe, with the content of the user's files that it names."""
    try:
        return recipe, *(sha256(path.read_bytes()).digest() for path in source_files(recipe))
    except OSError as error:
        raise DitherError(f"cannot read {error.filename}: {error.strerror}.") from None


def dot_images(
    recipe: Recipe, sheet: Sheet, inks: Iterable[Inks], cache: Cache
) -> dict[Inks, bytes]:
    """One picture in each set of inks, from a single solve."""
    drawing = fingerprint(recipe)
    keys = {each: key_of("dots", drawing, sheet, each) for each in inks}
    images = {each: image for each, key in keys.items() if (image := cache.get(key))}
    if missing := [each for each in keys if each not in images]:
        from mkdocs_dither.engine.dots import render_dots
        from mkdocs_dither.engine.encode import encode_dots

        dots = render_dots(recipe, sheet)
        images |= {each: encode_dots(dots, each) for each in missing}
        if fingerprint(recipe) == drawing:  # or a file was saved meanwhile, and the keys would lie
            for each in missing:
                cache.put(keys[each], images[each])
    return images


def grain_image(ground: Rgb, strength: float, cache: Cache) -> Image:
    def draw() -> bytes:
        from mkdocs_dither.engine.grain import grain_tile

        return grain_tile(ground, strength)

    return Image("grain", cache.remember(key_of("grain", ground, strength), draw))
