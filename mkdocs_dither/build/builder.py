"""Every file that a site gets under assets/dither/."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache as memoise
from pathlib import Path

from mkdocs_dither.build.cache import Cache
from mkdocs_dither.build.colours import cached_palette
from mkdocs_dither.build.images import Image, dot_images, grain_image, sheets
from mkdocs_dither.build.plan import Picture, Plan
from mkdocs_dither.build.scripts import scripts
from mkdocs_dither.build.stylesheet import Crop, Edition, Print, stylesheet
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.wallpaper.palette import Palette
from mkdocs_dither.motion.loops import Cues, cues_for
from mkdocs_dither.recipe import Recipe
from mkdocs_dither.schemes.scheme import Reading, Scheme


def bundle(plan: Plan, reading: Reading, cache: Cache) -> dict[str, bytes]:
    """File contents by name."""
    settings = plan.settings
    sizes = sheets(settings.dot_size)

    @memoise
    def palettes(hue: float) -> list[Palette]:
        return [cached_palette(each, hue, settings.contrast, cache) for each in reading.schemes]

    by_recipe: dict[Recipe, list[Picture]] = defaultdict(list)
    for picture in plan.pictures.values():
        by_recipe[picture.recipe].append(picture)

    files: dict[str, bytes] = {}

    def publish(image: Image) -> str:
        files[image.name] = image.content
        return image.name

    def prints_of(recipe: Recipe, pictures: list[Picture]) -> Iterator[tuple[Scheme, Print]]:
        inks = [palette.calm for picture in pictures for palette in palettes(picture.hue)]
        with _blamed_on(pictures[0]):
            wide, tall = (dot_images(recipe, sheet, inks, cache) for sheet in sizes)
        for picture in pictures:
            for scheme, palette in zip(reading.schemes, palettes(picture.hue), strict=True):
                label = f"{picture.name}-{scheme.mode}"
                landscape = publish(Image(label, wide[palette.calm]))
                portrait = publish(Image(f"{label}-portrait", tall[palette.calm]))
                yield scheme, Print(picture.name, picture.tint, palette, landscape, portrait)

    prints = [each for item in by_recipe.items() for each in prints_of(*item)]
    editions = [
        Edition(
            scheme,
            publish(grain_image(scheme.ground, settings.grain, cache)) if settings.grain else "",
            [each for owner, each in prints if owner is scheme],
        )
        for scheme in reading.schemes
    ]
    crops = [
        Crop(picture.name, sheet, field_named(picture.recipe.field).framing(sheet.portrait))
        for sheet in sizes
        for picture in plan.pictures.values()
        if not picture.tint
    ]
    files["dither.css"] = stylesheet(plan, reading, editions, crops, cache)

    cues: dict[tuple[str, str], Cues] = {}
    for key in sorted(plan.moving):
        own = [each for _, each in prints if (each.name, each.tint) == key]
        with _blamed_on(plan.pictures[key]):
            cues[key], images = cues_for(plan.pictures[key], own, settings, cache)
        for image in images:
            publish(image)
    return files | scripts(plan, reading, cues, cache)


@contextmanager
def _blamed_on(picture: Picture) -> Iterator[None]:
    try:
        yield
    except DitherError as error:
        raise DitherError(f"background `{picture.name}`: {error}") from None


def write_bundle(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
