"""What a moving picture needs in the browser.

A picture has a loop for each sheet: baked frames or, for a field that ignores the phase, only the
word to shimmer. Its playback names the loop and the inks that go with each of its stills.
"""

import json
from collections.abc import Callable
from itertools import chain

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.layouts.layer.surface import Still
from mkdocs_dither.recipe import Recipe, Sheet

# Bytes of images. Both orientations and the playback together stay under 150 kB.
LANDSCAPE_BUDGET, PORTRAIT_BUDGET = 102_000, 44_000
SHIMMER_SECONDS = 60  # the shader divides this into its beats
SHIMMER_FPS = 15  # dots that only blink gain nothing from more

Playback = dict[str, object]  # by the file name of a still


def bake(recipe: Recipe, sheet: Sheet) -> bytes:
    """A line of JSON and the two images, or nothing for a field with no motion of its own."""
    from mkdocs_dither.engine.dots import uses_phase
    from mkdocs_dither.engine.loop import bake_loop

    if not uses_phase(recipe, sheet):
        return b""
    loop = bake_loop(recipe, sheet, PORTRAIT_BUDGET if sheet.portrait else LANDSCAPE_BUDGET)
    header = json.dumps([loop.frames, loop.tile, len(loop.atlas)])
    return header.encode() + b"\n" + loop.atlas + loop.guide


def playback_of(
    picture: Picture, still: Still, baked: bytes, add_image: Callable[[str, bytes], str]
) -> dict[str, object]:
    """`add_image` takes an image's label and content, and gives its file name."""
    loop = {
        "name": picture.key + still.size.suffix,
        "sheet": (still.sheet.columns, still.sheet.rows),
        "seconds": SHIMMER_SECONDS,
        "fps": min(picture.settings.fps, SHIMMER_FPS),
        "frames": 0,  # which shimmers
        "tile": 0,
        "images": [],
    }
    if baked:
        header, _, content = baked.partition(b"\n")
        loop["frames"], loop["tile"], split = json.loads(header)
        label = picture.name + still.size.suffix
        images = {"loop": content[:split], "guide": content[split:]}
        loop["images"] = [add_image(f"{label}-{part}", image) for part, image in images.items()]
        loop["seconds"] = field_named(picture.entry.field).loop_seconds
        loop["fps"] = picture.settings.fps
    levels = chain(*still.colouring.inks, *still.colouring.lifted)
    return {"inks": [round(level / 255, 4) for level in levels], "loop": loop}
