"""Solves a field, and rolls each dot against its bands."""

from functools import lru_cache
from math import hypot
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.catalog import field_named, land_of
from mkdocs_dither.fields.drawings import drawing_of
from mkdocs_dither.fields.shared.light import strip_under
from mkdocs_dither.fields.shared.stage import HEADROOM
from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.maths import Floats, Numbers, centres
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.patterns import thresholds, uniform

Dots: TypeAlias = NDArray[np.uint8]
Places: TypeAlias = tuple[NDArray[np.intp], NDArray[np.intp]]  # rows and columns
Grid: TypeAlias = tuple[int, int]  # columns, rows

GROUND, RIM, BODY, HAZE, STAR, EMBLEM = range(6)

VIGNETTE_RADIUS = 1600 / hypot(1920, 1080)  # of the diagonal
MAX_STARS = 30_000
DOTS_TO_A_STAR = 1100  # in a lit sky, before those that fall on its land or its light are dropped
WORDS_WIDTH = 860  # px in the middle of a lit sky, where the words mostly stand
STRIP_STARS = 0.15  # the most to each column of a strip or of corners


def render_dots(recipe: Recipe, sheet: Sheet, still: Floats | None = None) -> Dots:
    """Gives the still, as (rows, columns) of GROUND, RIM, BODY, HAZE, STAR and EMBLEM.

    `still` spares solving its bands again.
    """
    bands = solve_bands(recipe, sheet) if still is None else still
    against = thresholds(recipe.pattern, sheet)
    dots = roll(bands, against)
    dots[scatter_stars(recipe, sheet, bands)] = STAR
    if recipe.emblem and not recipe.emblem_is_overlaid and sheet.composition == "sky":
        dots[_emblem_dots(recipe, sheet, against)] = EMBLEM
    return dots


def ink_numbers(dots: Dots) -> Dots:
    """Numbers the ground, the rim, the body, the haze and the emblem. Stars take the rim's."""
    return np.array([GROUND, RIM, BODY, HAZE, RIM, HAZE + 1], np.uint8).take(dots)


def staged_emblem(recipe: Recipe, sheet: Sheet) -> tuple[Stencil, Canvas]:
    """Gives the emblem in its place, and the canvas in whose coordinates it stands."""
    canvas = canvas_for(recipe, sheet)
    canvas = strip_under(canvas) if sheet.composition == "sky" else canvas
    return drawing_of(recipe.field).scenery.staged(recipe, canvas)[0], canvas


def emblem_box(recipe: Recipe, sheet: Sheet) -> tuple[int, int, int, int]:
    """Gives the emblem's left, top, width and height, in CSS px from the sheet's top left."""
    emblem, canvas = staged_emblem(recipe, sheet)
    x, y, width, height = emblem.box
    above_canvas = sheet.rows * sheet.dot_size - canvas.height
    return round(x - width / 2), round(above_canvas + y - height / 2), int(width), int(height)


def _emblem_dots(recipe: Recipe, sheet: Sheet, against: Floats) -> NDArray[np.bool_]:
    """Marks the emblem. Only its inner tones are dithered, so that its edges are clean."""
    emblem, canvas = staged_emblem(recipe, sheet)
    density = np.zeros(against.shape, np.float32)
    emblem.paint(density, 1, 1, canvas)
    is_inner = density > 0.25
    for axis in (0, 1):
        is_inner = is_inner & np.roll(is_inner, 1, axis) & np.roll(is_inner, -1, axis)
    marks: NDArray[np.bool_] = density > np.where(is_inner, 0.15 + 0.7 * against, 0.42)
    return marks


def solve_bands(
    recipe: Recipe, sheet: Sheet, phase: float = 0.0, grid: Grid | None = None
) -> Floats:
    """Solves the rim, body and haze as (3, rows, columns), with intensity and vignette.

    They are never negative, and may add up to more than 1. A coarser `grid` covers the same
    sheet and is sampled at the middles of its cells, as a texture is.
    """
    drawing = drawing_of(recipe.field)

    def scene(grid: Grid | None) -> Numbers:
        bands = drawing.scenery.solve(recipe, canvas_for(recipe, sheet, phase, grid))
        bands[:, 0] = 0  # big dots may be taller than the headroom
        return bands

    if sheet.composition == "window":
        bands: Floats = drawing.window(canvas_for(recipe, sheet, phase, grid))
    elif grid:
        # A scene has hard edges, which one sample to a cell would turn into stairs.
        fine = scene((2 * grid[0], 2 * grid[1]))
        tall = fine[..., ::2] + fine[..., 1::2]
        bands = (tall[:, ::2] + tall[:, 1::2]) / 4
    else:
        bands = scene(None)
    # In place, here and in the fields: at this size, fresh memory costs more than arithmetic.
    bands *= vignette(sheet, recipe.vignette, grid)
    if recipe.intensity != 1:
        bands *= recipe.intensity
    return bands


def roll(bands: Floats, against: Floats) -> Dots:
    """Gives each dot the first ink at which the bands' running sum passes its threshold."""
    total = bands[0].copy()
    passed = (against < total).view(np.uint8)
    for band in bands[1:]:
        total += band
        passed += (against < total).view(np.uint8)
    # Three sums passed is RIM, two BODY, one HAZE and none GROUND.
    dots: Dots = (4 - passed) & 3
    return dots


def scatter_stars(recipe: Recipe, sheet: Sheet, still: Floats | None = None) -> Places:
    """Places the stars, which stay put at every phase. `still` spares solving its bands again."""
    canvas = canvas_for(recipe, sheet)
    # Stars are a share of the dots, so bigger dots mean fewer of them.
    full = field_named(recipe.field).star_count * sheet.columns * sheet.rows / (960 * 540)
    if sheet.composition == "sky":
        full = 0 if recipe.on_paper else sheet.columns * sheet.rows / DOTS_TO_A_STAR
    count = round(min(full, MAX_STARS) * recipe.stars * min(recipe.intensity, 1))
    # The multiplier keeps neighbouring seeds from sharing a run of numbers.
    along, depth = uniform(2 * count, start=(recipe.seed + 1) * 0x9E3779B1).reshape(count, 2).T
    if not count:
        return along.astype(np.intp), along.astype(np.intp)
    if sheet.composition != "window":
        place = _stars_in_glow if sheet.composition == "sky" else _stars_over_land
        return place(
            recipe, sheet, solve_bands(recipe, sheet) if still is None else still, along, depth
        )
    x, y = drawing_of(recipe.field).place_stars(canvas, along, np.cbrt(depth))
    visible = (x >= 0) & (x < canvas.width) & (y >= 0) & (y < canvas.height)
    rows, columns = (np.stack([y, x])[:, visible] // sheet.dot_size).astype(np.intp)
    return rows, columns


def _stars_in_glow(_: Recipe, sheet: Sheet, still: Floats, along: Floats, depth: Floats) -> Places:
    """Places stars in the faintest light, above the land and clear of the words."""
    rows, columns = (depth * sheet.rows).astype(np.intp), (along * sheet.columns).astype(np.intp)
    rim, body, haze = still[:, rows, columns]
    up = (sheet.rows - rows) * sheet.dot_size / max(sheet.room, 1)
    is_aside = np.abs(columns - sheet.columns / 2) * sheet.dot_size > WORDS_WIDTH / 2
    visible = (rim + body < 0.03) & (haze > 0.12) & (up > 0.66) & (is_aside | (up < 0.85))
    return rows[visible], columns[visible]


def _stars_over_land(
    recipe: Recipe, sheet: Sheet, still: Floats, along: Floats, depth: Floats
) -> Places:
    """Places each star a little above the first ink of its column."""
    most = round(STRIP_STARS * sheet.columns * recipe.stars)
    columns = (along[:most] * sheet.columns).astype(np.intp)
    inked = still[:, :, columns].any(axis=0)
    skyline = inked.argmax(axis=0)  # 0 in a column with no ink, which so gets no star
    rows = (skyline - 2 - depth[: columns.size] * (sheet.rows / 2)).astype(np.intp)
    visible = rows > HEADROOM / 2 * sheet.rows
    return rows[visible], columns[visible]


def uses_phase(recipe: Recipe, sheet: Sheet) -> bool:
    """Tells whether the field has motion of its own."""
    grid = (64, 64)
    still = solve_bands(recipe, sheet, 0.0, grid)
    # No simple fractions: a field may repeat several times in a loop.
    moved = (solve_bands(recipe, sheet, phase, grid) for phase in (0.137, 0.419, 0.773))
    return any(not np.array_equal(still, bands) for bands in moved)


@lru_cache(maxsize=2)  # a loop asks for the same one at every phase
def vignette(sheet: Sheet, strength: float, grid: Grid | None = None) -> Floats:
    """Tells how much of the picture is left at each point, read-only: 1 in the middle."""
    columns, rows = grid or (sheet.columns, sheet.rows)
    radius = VIGNETTE_RADIUS * hypot(sheet.columns, sheet.rows)
    x = (centres(sheet.columns, columns) - sheet.columns / 2) / radius
    y = (centres(sheet.rows, rows) - sheet.rows / 2) / radius
    squared = x * x + (y * y)[:, None]
    left: Floats = 1 - strength * squared * np.sqrt(squared)
    left.flags.writeable = False
    return left


def canvas_for(
    recipe: Recipe, sheet: Sheet, phase: float = 0.0, grid: Grid | None = None
) -> Canvas:
    columns, rows = grid or (sheet.columns, sheet.rows)
    width, height = sheet.columns * sheet.dot_size, sheet.rows * sheet.dot_size
    return Canvas(
        x=centres(width, columns)[None, :],
        y=centres(height, rows)[:, None],
        width=width,
        height=height,
        seed=recipe.seed,
        phase=phase,
        text=recipe.text,
        font=recipe.font,
        mask=recipe.mask,
        image=recipe.image,
        on_paper=recipe.on_paper,
        composition=sheet.composition,
        room=sheet.room,
        is_backlit=sheet.is_backlit,
        land=land_of(recipe, under_day_sky=recipe.on_paper and sheet.composition == "sky"),
    )
