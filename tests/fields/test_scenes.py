"""Strips and corners: the low compositions of every field."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mkdocs_dither.fields.shared.stencil import Stencil
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import (
    BODY,
    HAZE,
    RIM,
    STAR,
    emblem_box,
    render_dots,
    solve_bands,
    uses_phase,
)
from mkdocs_dither.render.encode import encode_dots
from tests.render.pictures import PLACES, tone
from tests.support.drawn import harbour

WIDE, NARROW = Sheet(1920, 160, 1, "strip"), Sheet(720, 160, 1, "strip")
CORNERS = Sheet(880, 240, 1, "corners")
IN_VIEW = {WIDE: slice(620, 1300), NARROW: slice(210, 510)}
BUDGETS = {WIDE: 26_000, NARROW: 11_500, CORNERS: 8_000}
INKS = ((90, 110, 200), (160, 175, 235), (215, 222, 250))
SEEDS = range(5)  # one for each kind of desert

every_place = pytest.mark.parametrize(("field", "land"), PLACES)
every_field = pytest.mark.parametrize(("field", "land"), [*PLACES, ("own", "auto")])
every_aurora = pytest.mark.parametrize(("field", "land"), [p for p in PLACES if p[0] == "aurora"])


@pytest.fixture
def recipe(field, land, tmp_path):
    if field == "own":
        (tmp_path / "own.py").write_text("def f(c):\n    return 0, c.x / c.width, 1\n")
        field = f"{tmp_path / 'own.py'}:f"
    return Recipe(field, pattern="blue", stars=0, vignette=0, text="Tidewater", land=land)


@every_field
def test_a_strip_has_a_clear_top_and_joins_itself(recipe):
    for seed in SEEDS:
        for sheet in (WIDE, NARROW):
            picture = tone(replace(recipe, seed=seed), sheet)
            assert not picture[:20].any()
            assert picture[-8:, IN_VIEW[sheet]].all()
            # The step across the seam is like those beside it.
            ends = np.hstack([picture[:, -9:], picture[:, :9]])
            steps = np.abs(np.diff(ends)).mean(axis=0)
            assert steps[8] <= 2 * np.delete(steps, 8).max() + 0.001


@every_field
def test_each_corner_is_whole_and_comes_down_before_the_middle(recipe):
    for seed in SEEDS:
        inked = tone(replace(recipe, seed=seed), CORNERS) > 0
        assert not inked[:20].any()
        assert not inked[:, 434:446].any()
        for half in (inked[:, 439::-1], inked[:, 440:]):
            assert half[:, :240].sum() > 5000
            assert half[:, :50].sum(axis=0).max() < 25
            assert half[-1, 100:].all()


@pytest.mark.parametrize(("field", "land"), [("aurora", "range")])
def test_on_paper_the_auroras_range_stands_under_a_clear_sky(recipe):
    for seed in SEEDS:
        paper = replace(recipe, seed=seed, on_paper=True)
        inked = tone(paper, WIDE) > 0
        assert not inked[:20].any()
        assert (inked[1:] >= inked[:-1]).all()  # nothing floats
        assert len(encode_dots(render_dots(paper, NARROW), INKS)) <= BUDGETS[NARROW]


@every_aurora
def test_on_a_dark_page_a_curtain_shows_over_the_land_and_moves_calmly(recipe):
    still, later = (
        render_dots(recipe, WIDE, solve_bands(recipe, WIDE, phase)) for phase in (0, 0.5 / 14)
    )
    is_sky = ~np.maximum.accumulate(tone(replace(recipe, on_paper=True), WIDE) > 0)
    assert 0.05 < (still[is_sky] == HAZE).mean() < 0.3
    assert 0.005 < np.isin(still[is_sky], (RIM, BODY)).mean() < 0.05  # more would pass for flames
    # In half a second: the share of a window of 1440x900 that changes.
    assert 0.002 < (still != later)[:, 240:-240].sum() / (1440 * 900) < 0.01


@every_place
def test_seeds_and_corners_differ(recipe, land):
    rows = 32 if land in ("lake", "coast") else 46  # open water is much alike at any seed
    strips = [tone(replace(recipe, seed=seed), WIDE, grid=(480, 46))[:rows] for seed in SEEDS]
    for one, other in combinations(strips, 2):
        assert np.abs(one - other).sum() > 0.25 * one.sum()
    left, right = np.hsplit(tone(recipe, CORNERS), 2)
    assert np.abs(left[:, ::-1] - right).sum() > 0.25 * left.sum()


@every_place
def test_pictures_keep_to_their_budgets(recipe, land):
    for seed in SEEDS if land in ("sand", "range") else [0]:
        for sheet, budget in BUDGETS.items():
            assert len(encode_dots(render_dots(replace(recipe, seed=seed), sheet), INKS)) <= budget


def blocks(picture, cell):
    """Means over one cell by six."""
    return np.asarray(Image.fromarray(picture).reduce((6 * cell, cell)))


@every_field
def test_a_picture_is_the_same_on_a_coarse_grid_and_with_big_dots(recipe, land):
    # Pines and ripples are finer than these samples, which so hit or miss them.
    slack = 1.5 if land in ("forest", "lake", "coast") else 1
    for sheet in (NARROW, CORNERS):
        grid = sheet.columns // 8, sheet.rows // 8
        fine = blocks(tone(recipe, sheet), 8)
        assert np.abs(blocks(tone(recipe, sheet, grid=grid), 1) - fine).mean() < 0.01 * slack
        big_dots = Sheet(*grid, 8, sheet.composition)
        assert np.abs(blocks(tone(recipe, big_dots), 1) - fine).mean() < 0.02 * slack


@every_field
@pytest.mark.parametrize("size", [(1, 1), (7, 3), (40, 300), (3000, 12)])
def test_any_size_is_drawn(recipe, size):
    for composition in ("strip", "corners"):
        bands = solve_bands(recipe, Sheet(*size, 1, composition))
        assert bands.shape == (3, size[1], size[0])
        assert bands.dtype == np.float32
        assert bands.min() >= 0
        assert not bands[:, 0].any()


@every_place
def test_aurora_signal_and_water_move_in_a_loop_and_corners_never(recipe, field, land):
    assert uses_phase(recipe, NARROW) == (field in ("aurora", "signal") or land == "coast")
    assert np.abs(tone(recipe, NARROW, 0.9999) - tone(recipe, NARROW)).mean() < 0.001
    assert not uses_phase(recipe, CORNERS)


@pytest.mark.parametrize(("field", "land"), [("dunes", "sand"), ("aurora", "forest")])
@pytest.mark.parametrize("sheet", [WIDE, CORNERS])
def test_stars_are_only_in_the_sky(recipe, sheet):
    stars = render_dots(replace(recipe, stars=1), sheet) == STAR
    below_skyline = np.maximum.accumulate(tone(recipe, sheet) > 0)
    assert stars.sum() > 20
    assert not stars[:5].any()
    assert not (stars & below_skyline).any()


def draw_logos(path, size):
    """A frame, hollow or solid: two logos of one outline, whose skies differ only inside it."""
    paths = path / "hollow.png", path / "solid.png"
    for is_solid, file in enumerate(paths):
        logo = Image.new("RGBA", size)
        ImageDraw.Draw(logo).rectangle((0, 0, *size), "black" if is_solid else None, "black", 4)
        padded = Image.new("RGBA", (size[0] + 40, size[1] + 40))
        padded.paste(logo, (20, 20))
        padded.save(file)
    return map(str, paths)


@every_field
@pytest.mark.parametrize("size", [(400, 400), (1000, 200)])
def test_an_emblem_is_whole_in_view_on_clear_sky_and_still(recipe, field, size, tmp_path):
    hollow, solid = (replace(recipe, emblem=path) for path in draw_logos(tmp_path, size))
    for seed, sheet in enumerate((WIDE, NARROW)):
        hollow, solid = replace(hollow, seed=seed), replace(solid, seed=seed)
        behind, picture = tone(hollow, sheet), tone(solid, sheet)
        left, top, width, height = emblem_box(solid, sheet)
        assert width >= (60 if field == "eclipse" else 78)
        assert IN_VIEW[sheet].start <= left <= IN_VIEW[sheet].stop - width
        shown = slice(top + 2, top + int(0.9 * height) - 2), slice(left + 2, left + width - 2)
        assert picture[shown].min() > 0.5
        assert not behind[shown].any()
        assert np.array_equal(tone(solid, sheet, 0.4)[shown], picture[shown])
    assert np.array_equal(tone(solid, CORNERS), tone(replace(solid, emblem=""), CORNERS))


@pytest.mark.parametrize("sheet", IN_VIEW)
def test_a_photo_moves_aside_for_an_emblem(sheet, tmp_path):
    harbour().save(tmp_path / "harbour.png")
    photo = Recipe("photo", vignette=0, image=str(tmp_path / "harbour.png"))
    _, logo = draw_logos(tmp_path, (400, 400))
    inked = tone(replace(photo, emblem=logo), sheet)[:100].any(axis=0)  # above the dune
    assert inked.sum() == inked[IN_VIEW[sheet]].sum()
    photo_left, photo_right, logo_left, logo_right = np.flatnonzero(np.diff(inked))
    assert photo_right - photo_left > logo_right - logo_left >= 78


def stacked():
    """A disc over a row of upright strokes, which stand for a name."""
    logo = Image.new("L", (100, 100))
    ImageDraw.Draw(logo).ellipse((15, 0, 84, 69), 255)
    for left in range(0, 100, 18):
        ImageDraw.Draw(logo).rectangle((left, 88, left + 9, 99), 255)
    return logo


@every_field
def test_a_name_under_an_emblem_is_not_buried(recipe, tmp_path):
    logo = Image.new("RGBA", (100, 100))
    logo.putalpha(stacked())
    logo.save(path := tmp_path / "logo.png")
    for seed in range(2):
        marked = replace(recipe, emblem=str(path), seed=seed, on_paper=True)
        picture = tone(marked, NARROW)
        # The last row of the name has all six strokes, with clear sky between them.
        _, top, _, height = emblem_box(marked, NARROW)
        last = top + height - 1
        strokes = "".join("#" if each > 0.5 else "~" if each else " " for each in picture[last])
        assert re.search(r"(#{5,}~* {3,}~*){5}#{5,}", strokes)


@pytest.mark.parametrize(
    ("draw", "least", "most"),
    [
        (lambda pen: pen.ellipse((0, 0, 99, 99), 255), 8, 8),
        (lambda pen: pen.rounded_rectangle((0, 0, 99, 99), 20, 255), 8, 8),
        (lambda pen: pen.polygon([(50, 0), (99, 99), (0, 99)], 255), 8, 8),
        (lambda pen: pen.polygon([(0, 0), (99, 0), (50, 99)], 255), 8, 8),
        (lambda pen: pen.ellipse((0, 0, 99, 99), None, 255, 6), 0, 2),
        (lambda pen: pen.line([(3, 0), (3, 96), (99, 96)], 255, 7), 0, 3.5),
        (
            lambda pen: pen.polygon([(0, 0), (99, 0), (99, 91), (30, 91), (20, 99), (20, 91)], 255),
            0,
            3,
        ),
        (lambda pen: pen.bitmap((0, 0), stacked(), 255), 0, 0),
        (
            lambda pen: (pen.rectangle((0, 0, 99, 99), 128), pen.bitmap((0, -4), stacked(), 255)),
            0,
            1,
        ),
    ],
    ids=["disc", "tile", "peak", "shield", "ring", "L", "tail", "name", "name on a tile"],
)
def test_land_hides_only_a_plain_foot(draw, least, most):
    shape = Image.new("L", (100, 100))
    draw(ImageDraw.Draw(shape))
    assert least <= Stencil(shape, 0, 0).spare_foot(0.08) <= most
