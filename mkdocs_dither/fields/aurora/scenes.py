"""The aurora's light, in a strip and across a lit sky."""

from mkdocs_dither.fields.aurora.curtains import curtains, low_curtain
from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.scenery import Scenery
from mkdocs_dither.fields.shared.emblem import clearing
from mkdocs_dither.fields.shared.land import Sky, Source, blank
from mkdocs_dither.fields.shared.stage import Stage
from mkdocs_dither.fields.sun.scenes import lit as sunlit


def strip(canvas: Canvas, stage: Stage) -> Sky:
    """On a dark page, a curtain hangs behind the land. On white it would pass for a smear."""
    tone = blank(canvas) if canvas.on_paper else low_curtain(canvas)
    if stage.emblem:
        tone *= clearing(stage.emblem, canvas)
    return Sky(tone, Source(stage.x, 0))


def lit(canvas: Canvas, stage: Stage) -> Sky:
    """By day, curtains hang only over a range. Over other land they would pass for smears."""
    if canvas.on_paper and canvas.land != "range":
        return sunlit(canvas, stage)
    return Sky(curtains(canvas), Source(stage.x, 0, strength=0.8, falloff=0.3))


SCENERY = Scenery(strip, lit, emblem_level=0.68)
