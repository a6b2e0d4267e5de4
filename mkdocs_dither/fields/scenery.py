"""Puts a field's light, the site's emblem and the land together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.coast import COAST
from mkdocs_dither.fields.lands.forest import FOREST
from mkdocs_dither.fields.lands.lake import LAKE
from mkdocs_dither.fields.lands.range import RANGE
from mkdocs_dither.fields.lands.sand import SAND
from mkdocs_dither.fields.shared.emblem import (
    behind_emblem,
    clearing,
    emblem_on_dune,
    halo,
    place_emblem,
    place_in_disc,
    with_emblem,
)
from mkdocs_dither.fields.shared.faded import thinned
from mkdocs_dither.fields.shared.land import Land, Sky, blank
from mkdocs_dither.fields.shared.light import fade_to_top, strip_under
from mkdocs_dither.fields.shared.peak import FLOOR
from mkdocs_dither.fields.shared.stage import HEADROOM, Stage, middle_of
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.fields.shared.subject import Box
from mkdocs_dither.fields.shared.tone import bands_of
from mkdocs_dither.maths import Numbers, between
from mkdocs_dither.recipe import Composition, LandName, Recipe

LANDS: Mapping[LandName, Land] = {
    "sand": SAND,
    "range": RANGE,
    "forest": FOREST,
    "lake": LAKE,
    "coast": COAST,
}
STRIP_ROOM, CORNER_ROOM = 1 - HEADROOM, 0.56  # of the height: as much as land may take


@dataclass(frozen=True)
class Scenery:
    """The compositions of a field that is a light, and so can shine on any land."""

    strip: Callable[[Canvas, Stage], Sky]
    lit: Callable[[Canvas, Stage], Sky]  # on the strip under a sky
    emblem_level: float  # of a strip's height: where the emblem stands
    right_corner: Callable[[Canvas], Numbers] = blank  # its sky; that of the left one is blank
    # Where it has its own form of a land. That of `auto` is for a field that no other suits.
    own_lands: Mapping[LandName, Land] = field(default_factory=dict)
    # The compositions in which the emblem stands beside its subject, and not in that one's place.
    keeps_subject: tuple[Composition, ...] = ()
    disc: Callable[[Canvas], Box] | None = None  # a subject that can hold the emblem
    in_one_tone: ClassVar[bool] = True

    def staged(self, recipe: Recipe, canvas: Canvas) -> tuple[Stencil, Stage]:
        """Gives the emblem in its place, and the room that it leaves."""
        if self.disc and (inside := place_in_disc(recipe, self.disc(canvas), canvas)):
            return inside
        is_beside = canvas.composition in self.keeps_subject
        return place_emblem(recipe, self.emblem_level, is_beside, canvas)

    def solve(self, recipe: Recipe, canvas: Canvas) -> Numbers:
        """Gives the bands, as (3, rows, columns)."""
        land = self.own_lands.get(canvas.land) or LANDS[canvas.land]
        if canvas.composition == "corners":
            return bands_of(self._corners(land, canvas))
        if canvas.composition == "sky":
            strip, sky_on = strip_under(canvas), partial(self._lit_sky, recipe)
        else:
            strip = replace(canvas, room=STRIP_ROOM * canvas.height)
            sky_on = partial(self._strip_sky, recipe)
        sky = sky_on(strip)
        if strip.phase:
            sky = sky._replace(at_rest=lambda: sky_on(replace(strip, phase=0)).tone)
        tone = land.across(sky, strip)
        if canvas.composition == "sky":
            return bands_of(tone * fade_to_top(canvas), faintest=0)
        return bands_of(tone)

    def _strip_sky(self, recipe: Recipe, strip: Canvas) -> Sky:
        if not recipe.emblem:
            return self.strip(strip, middle_of(strip))
        emblem, stage = self.staged(recipe, strip)
        sky = with_emblem(self.strip(strip, stage), emblem, strip)
        return sky._replace(resting=None) if stage.holds_emblem else sky

    def _lit_sky(self, recipe: Recipe, strip: Canvas) -> Sky:
        stage = self.staged(recipe, strip)[1] if recipe.emblem else middle_of(strip)
        sky = self.lit(strip, stage)._replace(is_night=not strip.on_paper)
        if not stage.emblem or stage.holds_emblem:
            return sky
        return behind_emblem(sky, stage.emblem, strip)

    def _corners(self, land: Land, canvas: Canvas) -> Numbers:
        """Draws both as right-hand corners, with x running outward from the middle."""
        canvas = replace(canvas, room=CORNER_ROOM * canvas.height)
        half = canvas.width / 2
        split = between(canvas.x, 0, half).stop
        left = replace(canvas, x=half - canvas.x[:, :split][:, ::-1], width=half)
        right = replace(canvas, x=canvas.x[:, split:] - half, width=half)
        mirrored = land.corner(Sky(blank(left)), left, False)[:, ::-1]
        return np.hstack([mirrored, land.corner(Sky(self.right_corner(right)), right, True)])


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
            haze = halo(stencil.box, strip).clip(0, FLOOR)
            glow: Numbers = np.maximum(behind, bands_of(haze, faintest=0))
            return glow
        stencil, stage = self.staged(recipe, canvas)
        tone = emblem_on_dune(stencil, canvas)
        behind = thinned(self.fitted(canvas, stage), clearing(stencil.box, canvas))
        return np.where(tone > 0, bands_of(tone), behind)
