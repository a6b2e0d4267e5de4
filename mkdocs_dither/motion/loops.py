"""What a moving picture needs in the browser.

A picture has a loop for each sheet: baked frames or, for a field that ignores the phase, only the
word to shimmer. Its playback names the loop and the inks that go with each of its stills.
"""

import json
from collections.abc import Callable
from io import BytesIO
from itertools import chain
from math import sqrt

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.layouts.layer.surface import Still
from mkdocs_dither.recipe import Recipe, Sheet

# Bytes of images. Both orientations of the wallpaper stay under 150 kB, and so does either of them
# with the land of a hero and of a panel.
LANDSCAPE_BUDGET, PORTRAIT_BUDGET = 102_000, 44_000
STRIP_BUDGET = 31  # times the root of its area in CSS px, since a smaller one has finer detail
SKY_BUDGET = 26  # likewise; a sky is larger, and smoother
SHIMMER_SECONDS = 60  # the shader divides this into its beats
SHIMMER_FPS = 15  # dots that only blink gain nothing from more

Playback = dict[str, object]  # by the file name of a still


def bake(recipe: Recipe, sheet: Sheet) -> bytes:
    """Bakes a loop into a line of JSON, and then its images."""
    from mkdocs_dither.render.dots import uses_phase
    from mkdocs_dither.render.loop import Loop, bake_loop
    from mkdocs_dither.render.strip_loop import bake_strip, shimmer_strip

    moves = uses_phase(recipe, sheet)
    if sheet.composition != "window":
        loop = (bake_strip if moves else shimmer_strip)(recipe, sheet, budget_of(sheet))
    else:
        loop = bake_loop(recipe, sheet, budget_of(sheet)) if moves else Loop(0, {})
    lengths = {name: len(image) for name, image in loop.images.items()}
    header = json.dumps([loop.frames, loop.intensity, lengths])
    return b"".join([header.encode(), b"\n", *loop.images.values()])


def budget_of(sheet: Sheet) -> int:
    if sheet.composition != "window":
        rate = SKY_BUDGET if sheet.composition == "sky" else STRIP_BUDGET
        return round(rate * sqrt(sheet.columns * sheet.rows) * sheet.dot_size)
    return PORTRAIT_BUDGET if sheet.portrait else LANDSCAPE_BUDGET


def playback_of(
    picture: Picture,
    still: Still,
    recipe: Recipe,
    baked: bytes,
    add_image: Callable[[str, bytes], str],
) -> dict[str, object]:
    """Describes a still's motion. `add_image` takes a label and an image, and gives a name."""
    content = BytesIO(baked)
    frames, intensity, lengths = json.loads(content.readline())
    own = picture.name + still.size.suffix
    labels = {"atlas": f"{own}-loop", "guide": f"{own}-guide", "ranks": "pattern-guide"}
    images = {name: add_image(labels[name], content.read(size)) for name, size in lengths.items()}
    loop = {
        # Schemes share a loop only where they have the same dots, which a photo's do not.
        "name": f"{picture.key}{still.size.suffix} {recipe.on_paper}",
        "sheet": (still.sheet.columns, still.sheet.rows),
        "seconds": field_named(picture.entry.field).loop_seconds if frames else SHIMMER_SECONDS,
        "fps": picture.settings.fps if frames else min(picture.settings.fps, SHIMMER_FPS),
        "atlas": (1 if intensity else 3, frames, intensity),
        "images": images,
    }
    levels = chain(*still.colouring.inks, *still.colouring.lifted)
    return {"inks": [round(level / 255, 4) for level in levels], "loop": loop}
