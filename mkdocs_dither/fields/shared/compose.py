"""Puts a field's scenes, the site's emblem and the land together."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.emblem import (
    behind_emblem,
    clearing,
    emblem_on_dune,
    halo,
    place_emblem,
    with_emblem,
)
from mkdocs_dither.fields.shared.faded import thinned
from mkdocs_dither.fields.shared.light import LitScene, fade_to_top, lit, strip_under
from mkdocs_dither.fields.shared.scene import Scene, painted
from mkdocs_dither.fields.shared.stage import Stage, middle_of
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.tone import bands_of
from mkdocs_dither.maths import Numbers, between
from mkdocs_dither.recipe import Recipe


@dataclass(frozen=True)
class Scenery:
    """The compositions of a field that has land of its own."""

    strip: Callable[[Canvas, Stage], Scene]
    corner: Callable[[Canvas, bool], Scene]  # a right-hand one; the flag is false for the left
    lit: Callable[[Canvas, Stage], LitScene]  # on the strip under a sky
    emblem_level: float  # of a strip's height: where the emblem stands
    has_subject: bool = True  # which the emblem must stand beside
    lights_emblem: bool = False  # under a lit sky, the emblem takes that subject's place
    in_one_tone: ClassVar[bool] = True

    def staged(self, recipe: Recipe, canvas: Canvas) -> tuple[Stencil, Stage]:
        """Gives the emblem in its place, and the room that it leaves."""
        is_subject = self.lights_emblem and canvas.composition == "sky"
        return place_emblem(recipe, self.emblem_level, self.has_subject and not is_subject, canvas)

    def solve(self, recipe: Recipe, canvas: Canvas) -> Numbers:
        """Gives the bands, as (3, rows, columns)."""
        if canvas.composition == "corners":
            return bands_of(self._corners(canvas))
        if canvas.composition == "sky":
            return bands_of(
                self._sky(recipe, strip_under(canvas)) * fade_to_top(canvas), faintest=0
            )
        if not recipe.emblem:
            return bands_of(painted(self.strip(canvas, middle_of(canvas)), canvas))
        stencil, stage = self.staged(recipe, canvas)
        return bands_of(painted(with_emblem(self.strip(canvas, stage), stencil, canvas), canvas))

    def _sky(self, recipe: Recipe, strip: Canvas) -> Numbers:
        stage = self.staged(recipe, strip)[1] if recipe.emblem else middle_of(strip)
        scene = self.lit(strip, stage)
        if stage.emblem:
            scene = behind_emblem(
                scene, stage.emblem, self.lights_emblem or not self.has_subject, strip
            )
        return lit(scene, strip)

    def _corners(self, canvas: Canvas) -> Numbers:
        """Draws both as right-hand corners, with x running outward from the middle."""
        half = canvas.width / 2
        split = between(canvas.x, 0, half).stop
        left = replace(canvas, x=half - canvas.x[:, :split][:, ::-1], width=half)
        right = replace(canvas, x=canvas.x[:, split:] - half, width=half)
        mirrored = painted(self.corner(left, False), left)[:, ::-1]
        return np.hstack([mirrored, painted(self.corner(right, True), right)])


@dataclass(frozen=True)
class Inset:
    """The compositions of a field that has no land, whose one picture is fitted to each."""

    fitted: Callable[[Canvas, Stage], Numbers]
    emblem_level: ClassVar[float] = 0.72
    in_one_tone: ClassVar[bool] = False

    def staged(self, recipe: Recipe, canvas: Canvas) -> tuple[Stencil, Stage]:
        return place_emblem(recipe, self.emblem_level, True, canvas)

    def solve(self, recipe: Recipe, canvas: Canvas) -> Numbers:
        if not recipe.emblem or canvas.composition == "corners":
            return self.fitted(canvas, middle_of(canvas))
        if canvas.composition == "sky":
            stencil, stage = self.staged(recipe, strip := strip_under(canvas))
            behind = thinned(self.fitted(canvas, stage), clearing(stencil.box, strip))
            glow: Numbers = np.maximum(behind, bands_of(halo(stencil.box, strip), faintest=0))
            return glow
        stencil, stage = self.staged(recipe, canvas)
        tone = emblem_on_dune(stencil, canvas)
        behind = thinned(self.fitted(canvas, stage), clearing(stencil.box, canvas))
        return np.where(tone > 0, bands_of(tone), behind)
