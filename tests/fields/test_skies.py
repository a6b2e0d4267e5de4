"""The lit composition of every field: that of a hero, a panel or a card."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mkdocs_dither.fields.aurora.curtains import curtains
from mkdocs_dither.fields.catalog import BUILT_IN, DEFAULTS, SELF_CONTAINED
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import (
    BODY,
    EMBLEM,
    HAZE,
    RIM,
    STAR,
    canvas_for,
    render_dots,
    solve_bands,
    uses_phase,
)
from mkdocs_dither.render.encode import encode_dots
from tests.render.pictures import PLACES, tone
from tests.support.drawn import LETTER_E, harbour, svg

SEEDS = [number * 107_374_183 for number in range(24)]
every_place = pytest.mark.parametrize(("field", "land"), PLACES)
every_sky = pytest.mark.parametrize("on_paper", [False, True], ids=["night", "day"])


def sheets(dot_size=1, **view):
    surface = surface_of(View("tall", **view))
    return [surface.sheet(size, dot_size) for size in surface.sizes]


def recipe_of(field, **more):
    return Recipe(field, **{"pattern": "blue", "stars": 0, "vignette": 0, "text": "Kelp"} | more)


@every_sky
@every_place
def test_a_sky_has_all_three_inks_fades_out_at_its_top_and_joins_itself(field, land, on_paper):
    recipe = recipe_of(field, seed=3, land=land, on_paper=on_paper)
    for sheet in sheets(2):
        dots, picture = render_dots(recipe, sheet), tone(recipe, sheet)
        assert min((dots == ink).mean() for ink in (RIM, BODY, HAZE)) > 0.0005
        assert picture[:4].max() < 0.01
        # Its light reaches up behind the words.
        assert (dots[: -sheet.room // 2] > 0).mean() > 0.004
        steps = np.abs(np.diff(np.hstack([picture[:, -9:], picture[:, :9]]))).mean(axis=0)
        assert steps[8] <= 2 * np.delete(steps, 8).max() + 0.001


@pytest.mark.parametrize("field", [*DEFAULTS, "forest", "coast"])
def test_no_seed_is_lopsided_or_the_twin_of_another(field):
    sheet = sheets(5)[0]
    pictures = [tone(recipe_of(field, seed=seed), sheet)[:, 48:-48] for seed in SEEDS]
    for picture in pictures:
        left, right = (half.sum() for half in np.hsplit(picture, 2))
        assert 0.6 < left / right < 1 / 0.6
    for one, other in combinations(pictures, 2):
        assert (np.abs(one - other) > 0.15).mean() > 0.04


@pytest.mark.parametrize("view", [View("tall"), View("tall", has_emblem=True), View("stage")])
def test_the_heaviest_field_leaves_room_in_a_heros_first_view(view, tmp_path):
    """That is 90 kB, or 35 kB on a phone, of which the stylesheet and the loader take 12."""
    (logo := tmp_path / "logo.svg").write_text(svg(f'<path d="{LETTER_E}"/>'))
    surface, inks = surface_of(view), [(level,) * 3 for level in (200, 120, 60, 250)]
    emblem = str(logo) if view.has_emblem else ""
    for seed, land in enumerate(BUILT_IN["aurora"].lands):
        recipe = recipe_of("aurora", seed=SEEDS[seed], land=land, stars=1, emblem=emblem)
        for size, most in zip(surface.sizes, (78_000, 23_000), strict=True):
            assert len(encode_dots(render_dots(recipe, surface.sheet(size, 1)), inks)) <= most


@every_sky
def test_no_aurora_has_a_hard_vertical_edge(on_paper):
    sheet = sheets(3)[0]
    for seed in SEEDS[:12]:
        sky = curtains(canvas_for(recipe_of("aurora", seed=seed, on_paper=on_paper), sheet))
        # An edge is a step between two columns that holds for 60 px of height.
        steps = np.lib.stride_tricks.sliding_window_view(np.diff(sky), 20, axis=0).mean(axis=-1)
        assert np.abs(steps).max() < 0.1


def test_the_dunes_sun_is_small_and_low_and_lights_the_land_that_is_near_it():
    sheet, places = sheets(2)[0], set()
    for seed in SEEDS[:6]:
        picture = tone(recipe_of("dunes", seed=seed, land="sand"), sheet)
        rows, columns = np.nonzero(picture > 0.999)
        assert rows.size > 60
        assert rows.size * sheet.dot_size**2 < np.pi * 33**2
        assert rows.min() > sheet.rows - 0.8 * sheet.room / 2
        land = np.roll(picture[-25:], -int(columns.mean()) + 100, axis=1)
        assert land[:, :200].mean() > 1.4 * land[:, 480:680].mean()
        places.add(int(columns.mean()) // 10)
    assert len(places) >= 5


@every_place
def test_only_the_aurora_the_signal_and_water_move_and_dry_land_does_not(field, land):
    recipe, sheet = recipe_of(field, land=land), sheets(4)[1]
    has_water = land in ("lake", "coast")
    assert uses_phase(recipe, sheet) == (field in ("aurora", "signal") or has_water)
    still = tone(recipe, sheet)
    assert np.abs(tone(recipe, sheet, 0.9999) - still).mean() < 0.001
    if not has_water:
        assert (tone(recipe, sheet, 0.4)[-2:] == still[-2:]).all()


def test_stars_are_sparse_come_only_at_night_and_keep_clear_of_the_words():
    sheet, recipe = sheets()[0], recipe_of("dunes", stars=1)
    stars = render_dots(recipe, sheet) == STAR
    assert 50 < stars.sum() < stars.size / 1500
    assert not stars[: -sheet.room, 560:-560].any()
    assert not (render_dots(replace(recipe, on_paper=True), sheet) == STAR).any()


@pytest.mark.parametrize("field", [*SELF_CONTAINED, "photo", "own"])
def test_an_emblem_is_whole_clean_and_under_the_words(field, tmp_path):
    logo = Image.new("RGBA", (240, 240))
    ImageDraw.Draw(logo).rectangle((20, 20, 219, 219), "black")
    logo.save(tmp_path / "logo.png")
    harbour().save(tmp_path / "harbour.png")
    (tmp_path / "own.py").write_text("def f(c):\n    return 0.5, 0.5, 0\n")
    recipe = recipe_of(
        f"{tmp_path / 'own.py'}:f" if field == "own" else field,
        emblem=str(tmp_path / "logo.png"),
        image=str(tmp_path / "harbour.png"),
    )
    sheet = sheets(has_emblem=True)[1]
    dots = render_dots(recipe, sheet)
    rows, columns = np.nonzero(dots == EMBLEM)
    top, bottom, left, right = rows.min(), rows.max() + 1, columns.min(), columns.max() + 1
    assert bottom - top == pytest.approx(right - left, abs=1)
    assert rows.size >= (bottom - top) * (right - left) - 4 > 85**2
    assert top > sheet.rows - sheet.room + 40
    assert abs(left + right - sheet.columns) + right - left < 320
    margin = 2 if field == "eclipse" else 6  # its corona begins just beyond the emblem's corners
    assert (dots[top - margin : bottom, left - margin : right + margin] == RIM).mean() < 0.002


@every_sky
@every_place
def test_any_size_of_sky_is_drawn(field, land, on_paper):
    for columns, rows, room in [(2, 2, 1), (75, 25, 20), (40, 300, 200), (900, 30, 30)]:
        with np.errstate(invalid="raise", divide="raise", over="raise"):
            bands = solve_bands(
                recipe_of(field, land=land, on_paper=on_paper), Sheet(columns, rows, 2, "sky", room)
            )
        assert (bands.shape, bands.dtype) == ((3, rows, columns), np.float32)
        assert 0 <= bands.min() <= bands.max() <= 1


def test_no_aurora_burns_out_to_a_flat_band():
    sheet = sheets(3)[0]
    for seed in SEEDS:
        assert 0.7 < curtains(canvas_for(recipe_of("aurora", seed=seed), sheet)).max() < 0.95


def test_a_phones_aurora_has_no_streaks_under_its_hems():
    surface = surface_of(View("low"))
    sheet = surface.sheet(surface.sizes[1], 2)
    for seed in SEEDS:
        under = curtains(canvas_for(recipe_of("aurora", seed=seed), sheet))[-8]
        assert np.abs(np.diff(under, 2)).max() < 0.001
