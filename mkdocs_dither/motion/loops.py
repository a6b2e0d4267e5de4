"""What a moving picture needs in the browser, through the cache. numpy loads only on a miss.

A picture has a reel for each orientation: a baked loop, or for a field that ignores the phase,
only the word to shimmer. Its cues name the reel and the inks that go with each of its stills.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.build.images import Image, fingerprint, sheets
from mkdocs_dither.build.plan import Picture
from mkdocs_dither.build.stylesheet import Print
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.recipe import Recipe, Sheet

# Bytes of images. Both orientations and the cues together stay under 150 kB.
LANDSCAPE_BUDGET, PORTRAIT_BUDGET = 102_000, 44_000
LOOP_SECONDS = {"aurora": 14, "signal": 9}
OWN_LOOP_SECONDS = 12
SHIMMER_SECONDS = 60  # the shader divides this into its beats
SHIMMER_FPS = 15  # dots that only blink gain nothing from more

Cues = dict[str, object]  # by the file name of a still


@dataclass(frozen=True)
class Reel:
    """The player reads these by name."""

    name: str
    sheet: tuple[int, int]  # columns and rows
    seconds: float
    fps: int
    frames: int = 0  # 0 shimmers
    tile: int = 0
    images: list[str] = field(default_factory=list)  # the file names of the atlas and the guide


def cues_for(
    picture: Picture, prints: Sequence[Print], settings: Settings, cache: Cache
) -> tuple[Cues, list[Image]]:
    """`prints` are the picture's, one for each scheme. The images are those that the cues name."""
    cues: Cues = {}
    images: list[Image] = []
    for sheet in sheets(settings.dot_size):
        reel, baked = _reel(picture, sheet, settings.fps, cache)
        images += baked
        for each in prints:
            levels = chain(*each.palette.calm, *each.palette.vivid)
            still = each.portrait if sheet.portrait else each.landscape
            cues[still] = {
                "inks": [round(level / 255, 4) for level in levels],
                "reel": asdict(reel),
            }
    return cues, images


def _reel(picture: Picture, sheet: Sheet, fps: int, cache: Cache) -> tuple[Reel, list[Image]]:
    recipe = picture.recipe
    label = f"{picture.name}-portrait" if sheet.portrait else picture.name
    identity = f"{picture.name} {picture.tint} {sheet.columns}", (sheet.columns, sheet.rows)
    drawing = fingerprint(recipe)
    key = key_of("loop", drawing, sheet)
    if (stored := cache.get(key)) is None:
        stored = _bake(recipe, sheet)
        if fingerprint(recipe) == drawing:  # or a file was saved meanwhile, and the key is stale
            cache.put(key, stored)
    if not stored:
        return Reel(*identity, SHIMMER_SECONDS, min(fps, SHIMMER_FPS)), []
    header, _, content = stored.partition(b"\n")
    frames, tile, split = json.loads(header)
    images = [Image(f"{label}-loop", content[:split]), Image(f"{label}-guide", content[split:])]
    seconds = LOOP_SECONDS.get(recipe.field, OWN_LOOP_SECONDS)
    return Reel(*identity, seconds, fps, frames, tile, [image.name for image in images]), images


def _bake(recipe: Recipe, sheet: Sheet) -> bytes:
    """A line of JSON and the two images, or nothing for a field with no motion of its own."""
    from mkdocs_dither.engine.dots import uses_phase
    from mkdocs_dither.engine.loop import bake_loop

    if not uses_phase(recipe, sheet):
        return b""
    loop = bake_loop(recipe, sheet, PORTRAIT_BUDGET if sheet.portrait else LANDSCAPE_BUDGET)
    header = json.dumps([loop.frames, loop.tile, len(loop.atlas)])
    return header.encode() + b"\n" + loop.atlas + loop.guide
