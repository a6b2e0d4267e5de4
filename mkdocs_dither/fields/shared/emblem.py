"""A site's logo, which rises behind the far ridge like a moon."""

from dataclasses import replace
from math import hypot

import numpy as np
from PIL import Image

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Sky, blank
from mkdocs_dither.fields.shared.light import as_wash
from mkdocs_dither.fields.shared.peak import FLOOR, Form, Peak, paint
from mkdocs_dither.fields.shared.stage import Stage, middle_of, outside
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, between, smoothstep
from mkdocs_dither.recipe import Recipe

LEVEL_IN_SKY = 0.44  # of the land's height: where the emblem stands under a lit sky
BELOW_WORDS = 0.19  # of the room; the words dim the light this far down
TALLEST = 0.5  # of the strip's height
WIDEST_ALONE, WIDEST_BESIDE = 0.66, 0.34  # of the strip's middle, without and with a subject there
GAP = 0.07  # of the middle, between the emblem and a subject
TONES = (1.0, 0.72)  # at its top and at its foot
TUCK = 0.08  # of the emblem's height; the most that the land may hide
WIDEST_IN_DISC = 2.2  # times its height
FILLS_DISC = 0.94  # its diagonal, as a share of the disc's width
MARGIN = 0.08  # of its height, round which a lit sky is as even as it is behind it
CALM_REACH = 0.36  # of the room: how far from it the field's light is back to its full strength
DAWN = 0.3  # of its height: how far up the light on the horizon may reach behind it
WASH = 0.2  # the tone behind it by day
# A loop is stored on a coarse grid, and leaves the still alone only where nothing moves nearby.
STILL_MARGIN = 18  # px
CLEARING = 0.4  # of the strip's height, over which the sky comes back beyond that margin


def place_emblem(
    recipe: Recipe, level: float, beside_subject: bool, canvas: Canvas
) -> tuple[Stencil, Stage]:
    """Stands the emblem at `level` of the height, and gives the room left for a subject."""
    middle = middle_of(canvas)
    widest = middle.width * (WIDEST_BESIDE if beside_subject else WIDEST_ALONE)
    bottom, tallest = level * canvas.height, TALLEST * canvas.height
    if canvas.composition == "sky":
        bottom = LEVEL_IN_SKY * canvas.height
        tallest = (1 - BELOW_WORDS) * canvas.room - (canvas.height - bottom)
    shape = _shape(recipe, widest, tallest)
    if not beside_subject:
        emblem = Stencil(shape, middle.x, bottom)
        return emblem, middle._replace(emblem=emblem.box)
    emblem = Stencil(shape, middle.x + (middle.width - shape.width) / 2, bottom)
    taken = shape.width + GAP * middle.width
    return emblem, Stage(middle.x - taken / 2, middle.width - taken, emblem.box)


def place_in_disc(recipe: Recipe, disc: Box, canvas: Canvas) -> tuple[Stencil, Stage] | None:
    """Fits the emblem inside a disc. It gives None for a wordmark, which would be too small."""
    width, height = _shape(recipe, disc.width, disc.height).size
    if width > WIDEST_IN_DISC * height:
        return None
    zoom = FILLS_DISC * disc.width / hypot(width, height)
    shape = _shape(recipe, zoom * width, zoom * height)
    emblem = Stencil(shape, disc.x, disc.y + shape.height / 2)
    return emblem, middle_of(canvas)._replace(emblem=emblem.box, holds_emblem=True)


def _shape(recipe: Recipe, width: float, height: float) -> Image.Image:
    from mkdocs_dither.media.mask import read_mask  # slow to import, and most sites have no logo

    shape = read_mask(recipe.emblem, max(int(width), 1), max(int(height), 1), "emblem")
    # The real logo needs only its place, and no land may hide any of it.
    return Image.new("L", shape.size) if recipe.emblem_is_overlaid else shape


def clearing(emblem: Box, canvas: Canvas) -> Numbers:
    """Gives what to multiply a sky by: 0 round the emblem, and 1 far from it."""
    return smoothstep(
        STILL_MARGIN, STILL_MARGIN + CLEARING * canvas.height, outside(emblem, canvas)
    )


def emblem_on_dune(emblem: Stencil, canvas: Canvas) -> Numbers:
    """Gives the tone of an emblem and one whole dune, for a picture that has no land of its own."""
    box, tone = emblem.box, blank(canvas)
    emblem.paint(tone, *TONES, canvas)
    top = box.y + box.height / 2 - emblem.spare_foot(TUCK)
    reach = max(box.width, 2.8 * (canvas.height - top))
    x, form = box.x + 0.15 * box.width, Form(fullness=0.7)
    paint(
        tone,
        Peak(x, top, canvas.height, 1.2 * reach, reach, 1, 0.5, 0.9, form, canvas.seed, mist=0.6),
        canvas,
    )
    return tone


def with_emblem(sky: Sky, emblem: Stencil, canvas: Canvas) -> Sky:
    """Gives a strip's sky with the emblem in it, for the land to come up to."""
    emblem.paint(sky.tone, *TONES, canvas)
    x, y, width, height = emblem.box
    tuck = emblem.spare_foot(TUCK)
    return sky._replace(resting=Box(x, y - tuck / 2, width, height - tuck))


def halo(box: Box, canvas: Canvas) -> Numbers:
    """Gives the glow that an emblem or a word casts on the sky round it."""
    across = (canvas.x - box.x) / (box.width / 2 + 0.42 * canvas.room)
    down = (canvas.y - box.y) / (0.5 * canvas.room)
    # Both are cut off where they are far too faint to show, as exp is slow when it underflows.
    glow: Numbers = (
        0.6 * np.exp(-1.5 * (across**2).clip(0, 16)) * np.exp(-1.5 * (down**2).clip(0, 16))
    )
    return as_wash(glow) if canvas.on_paper else glow


def behind_emblem(sky: Sky, box: Box, canvas: Canvas) -> Sky:
    """Gives a lit sky with an even haze behind the emblem, and its place kept clear of land."""
    reach = CALM_REACH * canvas.room
    side = box.width / 2 + reach
    rows = between(canvas.y, box.bottom - box.height - reach, box.bottom)
    columns = between(canvas.x, box.x - side, box.x + side)
    near = replace(canvas, x=canvas.x[:, columns], y=canvas.y[rows])
    # Its corners are rounded, or the light would outline a box.
    rounding = 0.35 * min(box.width, box.height)
    core = box._replace(width=box.width - 2 * rounding, height=box.height - 2 * rounding)
    calm = smoothstep(rounding + reach, rounding + MARGIN * box.height, outside(core, near))
    calm *= smoothstep(box.bottom, box.bottom - DAWN * box.height, near.y)
    tone = sky.tone[rows, columns]
    tone += calm * ((WASH if canvas.on_paper else FLOOR) - tone)
    return sky._replace(clear=(*sky.clear, box))
