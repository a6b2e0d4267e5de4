"""What must hold of the built-in artwork at any seed and in any window."""

import numpy as np
import pytest

from mkdocs_dither.fields.catalog import BUILT_IN, SELF_CONTAINED
from mkdocs_dither.fields.dunes import window as dunes
from mkdocs_dither.fields.eclipse import window as eclipse
from mkdocs_dither.fields.shared.noise import simplex, weather
from mkdocs_dither.fields.signal import window as signal
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import BODY, HAZE, RIM, canvas_for, render_dots, solve_bands
from tests.render import reference
from tests.render.pictures import LANDSCAPE, PORTRAIT, SHEETS

SEEDS = [n * 107_374_182 for n in range(40)]
WINDOWS = {LANDSCAPE: [(683, 384), (512, 384)], PORTRAIT: [(160, 284), (220, 290)]}  # in dots


def crop(dots, anchor, width, height):
    top, left = (dots.shape[0] - height) * anchor[1], (dots.shape[1] - width) * anchor[0]
    return dots[round(top) :, round(left) :][:height, :width]


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("field", ["dunes", "aurora"])
def test_no_seed_is_empty_or_a_blot_in_any_window(field, sheet):
    for seed in SEEDS:
        recipe = Recipe(field, seed)
        dots = render_dots(recipe, sheet)
        for window in WINDOWS[sheet]:
            seen = crop(dots, BUILT_IN[field].framing(sheet.portrait).anchor, *window)
            assert 0.08 <= (seen > 0).mean() <= 0.55, seed
            assert all((seen == ink).mean() > 0.004 for ink in (RIM, BODY, HAZE)), seed
        margin = sheet.columns // 8
        assert min((dots[:, :margin] > 0).mean(), (dots[:, -margin:] > 0).mean()) > 0.04, seed


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_seeds_differ_in_more_than_their_stars(field):
    one, other = (render_dots(Recipe(field, n, stars=0, text="Acme"), LANDSCAPE) for n in (1, 2))
    assert (one != other).sum() > 2000


@pytest.mark.parametrize("size", [(8, 8), (4096, 8), (8, 2048), (750, 250), (333, 334)])
@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_any_shape_of_sheet_gives_valid_bands(field, size):
    with np.errstate(invalid="raise", divide="raise", over="raise"):
        bands = solve_bands(Recipe(field, text="Acme"), Sheet(*size))
    assert (bands.shape, bands.dtype) == ((3, *size[::-1]), np.float32)
    assert 0 <= bands.min() <= bands.max() < 5


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("field", ["eclipse", "type"])
def test_a_subject_is_always_in_view_and_the_edges_are_bare(field, sheet):
    for seed in SEEDS[:6]:
        recipe = Recipe(field, seed, text="Wide words")
        bands, frame = solve_bands(recipe, sheet), BUILT_IN[field].framing(sheet.portrait)
        size = round(frame.subject[0] * sheet.columns), round(frame.subject[1] * sheet.rows)
        bright = bands[0] > 0.3
        assert crop(bright, frame.anchor, *size).sum() == bright.sum() > 300
        total = bands.sum(axis=0)
        assert max(total[[0, -1]].max(), total[:, [0, -1]].max()) < 0.003


def test_the_eclipse_is_a_closed_ring_that_leaks_a_little_inside():
    recipe = Recipe("eclipse", stars=0)
    canvas = canvas_for(recipe, LANDSCAPE)
    x, y, radius = eclipse.disc(canvas)
    distance = np.hypot(canvas.x - x, canvas.y - y) - radius
    dots = render_dots(recipe, LANDSCAPE)
    assert (dots[(distance > 0.01) & (distance < 1)] == RIM).all()
    assert 0.2 < (dots[(distance < 0) & (distance > -6)] > 0).mean() < 0.7
    assert (dots[distance < -80] > 0).mean() < 0.001


def test_each_dune_has_a_lit_slope_and_a_shaded_one():
    for seed in SEEDS[:8]:
        recipe = Recipe("dunes", seed, vignette=0)
        canvas, bands = canvas_for(recipe, LANDSCAPE), solve_bands(recipe, LANDSCAPE)
        nearest = dunes.ridges(canvas)[-1]
        below = np.abs(canvas.y - nearest.crest(canvas.x) - 40) < 10
        across = nearest.turns(canvas.x) % 1
        lit, shaded = below & (across > 0.7), below & (across > 0.05) & (across < 0.35)
        assert bands.sum(axis=0)[lit].mean() > 3 * bands.sum(axis=0)[shaded].mean()


def test_the_signals_rings_travel_outward_by_a_wavelength_in_a_loop():
    recipe = Recipe("signal", vignette=0)
    x, y, wavelength, _ = signal.wave(canvas_for(recipe, LANDSCAPE))
    for phase in (0, 0.25, 0.5, 0.75):
        leftward = solve_bands(recipe, LANDSCAPE, phase)[0, int(y / 2), int(x / 2) :: -1]
        start, end = (round((edge + phase) * wavelength / 2) for edge in (1.2, 2.2))
        radius = 2 * (start + leftward[start:end].argmax())
        assert radius == pytest.approx((1.7 + phase) * wavelength, abs=5)


def test_simplex_noise_fills_its_range_and_the_warp_is_the_articles():
    y, x = np.mgrid[-20:20:0.11, -20:20:0.11].astype(np.float32)
    noise = simplex(x, y, seed=3)
    assert -1.001 <= noise.min() < -0.9 < 0.9 < noise.max() <= 1.001
    points = np.linspace(-3, 3, 50)
    expected = [reference.warped(point, 0.3 * point, 3)[0] for point in points]
    assert weather(points, 0.3 * points, 3).field == pytest.approx(expected, abs=1e-3)
