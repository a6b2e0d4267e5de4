"""What a moving picture needs in the browser.

A picture has a loop for each sheet: baked frames or, for a field that ignores the phase, only the
word to shimmer. Its playback names the loop and the inks that go with each of its stills.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.layouts.wallpaper.sheets import Still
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
    picture: Picture,
    stills: Sequence[Still],
    baked: Mapping[Sheet, bytes],
    publish: Callable[[str, bytes], str],
) -> Playback:
    """`publish` takes an image's label and content, and gives its file name."""
    playback: Playback = {}
    for sheet, stored in baked.items():
        loop = {
            "name": f"{picture.key} {sheet.columns}",
            "sheet": (sheet.columns, sheet.rows),
            "seconds": SHIMMER_SECONDS,
            "fps": min(picture.settings.fps, SHIMMER_FPS),
            "frames": 0,  # which shimmers
            "tile": 0,
            "images": [],
        }
        if stored:
            header, _, content = stored.partition(b"\n")
            loop["frames"], loop["tile"], split = json.loads(header)
            label = f"{picture.name}-portrait" if sheet.portrait else picture.name
            images = {"loop": content[:split], "guide": content[split:]}
            loop["images"] = [publish(f"{label}-{part}", image) for part, image in images.items()]
            loop["seconds"] = field_named(picture.entry.field).loop_seconds
            loop["fps"] = picture.settings.fps
        for still in stills:
            levels = chain(*still.palette.calm, *still.palette.vivid)
            playback[still.portrait if sheet.portrait else still.landscape] = {
                "inks": [round(level / 255, 4) for level in levels],
                "loop": loop,
            }
    return playback
