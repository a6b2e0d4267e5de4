"""The horizon against the constants of the poster that it ports, at 1920x1080."""

import numpy as np
import pytest

from mkdocs_dither.fields.horizon import window as horizon
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import BODY, HAZE, RIM, STAR, canvas_for, render_dots, solve_bands
from tests.render.pictures import LANDSCAPE

RECIPE = Recipe("horizon", vignette=0)
CANVAS = canvas_for(RECIPE, LANDSCAPE)
CENTRE_X, CENTRE_Y, RADIUS = 93.8, 1080 - 2586.9, 2675.3  # after the flip
DISTANCE = np.hypot(CANVAS.x - CENTRE_X, CANVAS.y - CENTRE_Y) - RADIUS


def test_the_circle():
    assert horizon.arc(CANVAS)[:3] == pytest.approx((CENTRE_X, CENTRE_Y, RADIUS), abs=0.3)
    rows, columns = np.nonzero(solve_bands(RECIPE, LANDSCAPE)[0] >= 1)
    assert (2 * columns.min(), 1080 - 2 * rows.min()) == pytest.approx((776, 631.8), abs=5)


def test_the_rim_is_solid_for_5_px_even_under_the_vignette_and_the_inside_is_bare():
    dots = render_dots(Recipe("horizon", stars=0), LANDSCAPE)
    assert (dots[(DISTANCE > 0.2) & (DISTANCE < 4.8)] == RIM).all()
    assert (dots[(DISTANCE > 5.2) & (DISTANCE < 7)] == RIM).mean() < 0.8
    assert not dots[DISTANCE < -0.2].any()


@pytest.mark.parametrize(("near", "far"), [(6, 14), (14, 40), (60, 100), (100, 200), (200, 300)])
def test_measured_density_follows_the_band_formulas(near, far):
    ring = (near <= DISTANCE) & (far > DISTANCE)
    d = DISTANCE[ring]
    a = np.exp(-d / 14)
    b = np.exp(-d / 120) * 0.85 * np.minimum(d / 10, 1)
    c = np.exp(-d / 600) * 0.7 * np.minimum(d / 30, 1)
    expected = np.diff(np.minimum([0 * a, a, a + b, a + b + c], 1).mean(axis=1))
    # Seeds shift the stripes, which then average out.
    dots = np.stack([render_dots(Recipe("horizon", n, vignette=0), LANDSCAPE) for n in range(8)])
    measured = [(dots[:, ring] == ink).mean() for ink in (RIM, BODY, HAZE)]
    assert measured == pytest.approx(expected, abs=0.035)


def test_the_stripes_swing_by_16_percent_and_make_2_2_cycles_across_the_arc():
    ring = (DISTANCE > 30) & (DISTANCE < 60)
    swing = solve_bands(RECIPE, LANDSCAPE)[2][ring] / (0.7 * np.exp(-DISTANCE[ring] / 600)) - 1
    ends = np.arctan2(np.array([1080, 1080 - 631.8]) - CENTRE_Y, np.array([776, 1920]) - CENTRE_X)
    angle = np.arctan2(CANVAS.y - CENTRE_Y, CANVAS.x - CENTRE_X)[ring]
    turn = 2 * np.pi * 2.2 * (angle - ends[0]) / (ends[1] - ends[0])
    fit, residual, *_ = np.linalg.lstsq(np.stack([np.sin(turn), np.cos(turn)], 1), swing, None)
    assert np.hypot(*fit) == pytest.approx(0.16, abs=0.001)
    assert residual[0] / swing.size < 1e-6


def test_about_7750_stars_hug_the_inside_of_the_rim():
    stars = render_dots(RECIPE, LANDSCAPE) == STAR
    assert stars.sum() == pytest.approx(7750, rel=0.03)
    assert -502 < DISTANCE[stars].min() < DISTANCE[stars].max() < 2
    # A cube root makes the density rise with the square of the nearness.
    inner, outer = (stars[np.abs(DISTANCE + depth) < 40].mean() for depth in (275, 50))
    assert inner / outer == pytest.approx(0.25, abs=0.04)


@pytest.mark.parametrize(
    ("size", "scale"), [((96, 54), 0.5), ((720, 405), 0.75), ((1440, 810), 1.5), ((4000, 2000), 2)]
)
def test_lengths_scale_with_the_root_of_the_area_within_limits(size, scale):
    assert canvas_for(RECIPE, Sheet(*size)).scale == pytest.approx(scale)
