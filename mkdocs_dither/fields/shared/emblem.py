"""A site's logo, which rises behind the far ridge like a moon."""

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.land import Sky, blank
from mkdocs_dither.fields.shared.light import as_wash, smooth
from mkdocs_dither.fields.shared.peak import Form, Peak, paint
from mkdocs_dither.fields.shared.stage import Stage, middle_of, outside
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.maths import Numbers, smoothstep
from mkdocs_dither.recipe import Recipe

LEVEL_IN_SKY = 0.44  # of the land's height: where the emblem stands under a lit sky
BELOW_WORDS = 0.19  # of the room; the words dim the light this far down
TALLEST = 0.5  # of the strip's height
WIDEST_ALONE, WIDEST_BESIDE = 0.66, 0.34  # of the strip's middle, without and with a subject there
GAP = 0.07  # of the middle, between the emblem and a subject
TONES = (1.0, 0.72)  # at its top and at its foot
TUCK = 0.08  # of the emblem's height; the most that the land may hide
# A loop is stored on a coarse grid, and leaves the still alone only where nothing moves nearby.
STILL_MARGIN = 18  # px
CLEARING = 0.4  # of the strip's height, over which the sky comes back beyond that margin


def place_emblem(
    recipe: Recipe, level: float, beside_subject: bool, canvas: Canvas
) -> tuple[Stencil, Stage]:
    """Stands the emblem at `level` of the height, and gives the room left for a subject."""
    from mkdocs_dither.media.mask import read_mask  # slow to import, and most sites have no logo

    middle = middle_of(canvas)
    widest = middle.width * (WIDEST_BESIDE if beside_subject else WIDEST_ALONE)
    bottom, tallest = level * canvas.height, TALLEST * canvas.height
    if canvas.composition == "sky":
        bottom = LEVEL_IN_SKY * canvas.height
        tallest = (1 - BELOW_WORDS) * canvas.room - (canvas.height - bottom)
    shape = read_mask(recipe.emblem, max(int(widest), 1), max(int(tallest), 1), "emblem")
    if recipe.emblem_is_overlaid:
        shape = shape.point(lambda _: 0)  # it keeps its place, and no land hides any of it
    x = middle.x + beside_subject * (middle.width - shape.width) / 2
    emblem = Stencil(shape, x, bottom)
    taken = beside_subject * (shape.width + GAP * middle.width)
    return emblem, Stage(middle.x - taken / 2, middle.width - taken, emblem.box)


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
    """Gives the glow that an emblem casts on the sky round it."""

    def tone_at(x: Numbers, y: Numbers) -> Numbers:
        across = (x - box.x) / (box.width / 2 + 0.42 * canvas.room)
        glow: Numbers = 0.6 * np.exp(-1.5 * (across**2 + ((y - box.y) / canvas.room * 2) ** 2))
        return as_wash(glow) if canvas.on_paper else glow

    return smooth(tone_at, canvas)


def behind_emblem(sky: Sky, box: Box, is_alone: bool, canvas: Canvas) -> Sky:
    """Gives a lit sky with the emblem's glow in it, and its place kept clear of land."""
    # The brighter of the two, without the crease that `maximum` would leave where they cross.
    tone = np.cbrt(sky.tone**3 + (0.92 * halo(box, canvas)) ** 3)
    if is_alone:  # the field's own light may pass behind it, and would fray its edges
        most = 0.3 if canvas.on_paper else 0.58  # tones short of the ink nearest the emblem's
        calm = smoothstep(0.6 * canvas.room, 0, outside(box, canvas))
        calm *= smoothstep(box.bottom + 0.1 * canvas.height, box.bottom, canvas.y)
        tone -= calm * (tone - most).clip(0, None)
    return sky._replace(tone=tone, clear=(*sky.clear, box))
