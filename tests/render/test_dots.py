import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest
from PIL import Image

from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import (
    STAR,
    canvas_for,
    render_dots,
    roll,
    solve_bands,
    uses_phase,
    vignette,
)
from mkdocs_dither.render.encode import encode_dots
from mkdocs_dither.render.patterns import thresholds
from tests.render import reference
from tests.render.pictures import LANDSCAPE, PORTRAIT, SHEETS, least_overlap, own_field


@pytest.mark.parametrize("seed", [0, 2**32 - 1])
@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("field", reference.FIELDS)
def test_the_fast_path_agrees_with_the_plain_reference(field, sheet, seed):
    recipe = Recipe(field, seed, stars=0)
    dots, canvas = render_dots(recipe, sheet), canvas_for(recipe, sheet)
    fast, plain = reference.sample(field, canvas, dots, 2000)
    assert (fast == plain).mean() >= 0.97
    assert least_overlap(fast, plain) >= 0.8


def test_earlier_bands_win_the_roll():
    bands = np.full((3, 1, 7), 0.25, np.float32)
    against = np.array([[0, 0.24, 0.25, 0.49, 0.5, 0.74, 0.75]], np.float32)
    assert roll(bands, against).tolist() == [[1, 1, 2, 2, 3, 3, 0]]


@pytest.mark.parametrize("intensity", [0, 0.5, 1, 1.5])
@pytest.mark.parametrize("pattern", ["noise", "blue", "bayer"])
def test_density_is_band_strength_times_intensity(tmp_path, pattern, intensity):
    recipe = own_field(tmp_path, "return 0.1, 0.2, 0.3", pattern=pattern, intensity=intensity)
    dots = render_dots(recipe, PORTRAIT)
    shares = [(dots == ink).mean() for ink in (1, 2, 3)]
    assert shares == pytest.approx(np.array([0.1, 0.2, 0.3]) * intensity, abs=1 / 64)


def test_the_vignette_thins_the_corners_by_the_cube_of_the_radius(tmp_path):
    dots = render_dots(own_field(tmp_path, "return 1, 0, 0", vignette=1), LANDSCAPE)
    assert dots[250:290, 460:500].mean() == pytest.approx(1, abs=0.001)
    assert dots[:40, :40].mean() == pytest.approx(1 - (np.hypot(920, 500) / 1600) ** 3, abs=0.03)
    assert np.allclose(vignette(LANDSCAPE, 0.5), (1 + vignette(LANDSCAPE, 1)) / 2)


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_stars_follow_their_strength_and_leave_other_dots_alone(field):
    none, half, full = (
        render_dots(Recipe(field, stars=stars, text="Acme"), LANDSCAPE) for stars in (0, 0.5, 1)
    )
    assert not (none == STAR).any()
    assert (half == STAR).sum() / (full == STAR).sum() == pytest.approx(0.5, abs=0.1)
    assert np.array_equal(full[full != STAR], none[full != STAR])


def test_another_process_makes_the_same_bytes_and_imports_little():
    script = """
import sys
from hashlib import sha256
from mkdocs_dither.render.dots import render_dots
from mkdocs_dither.render.encode import encode_dots
from mkdocs_dither.recipe import Recipe, Sheet
for field in ("dunes", "aurora", "eclipse"):
    dots = render_dots(Recipe(field, 5), Sheet(240, 480))
    print(sha256(encode_dots(dots, ((1, 2, 3),) * 3)).hexdigest())
slow = {"coloraide", "mkdocs", "PIL.TiffImagePlugin", "mkdocs_dither.media.lettering"}
assert not slow & set(sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    pictures = (render_dots(Recipe(f, 5), PORTRAIT) for f in ("dunes", "aurora", "eclipse"))
    images = (encode_dots(dots, ((1, 2, 3),) * 3) for dots in pictures)
    assert output.split() == [sha256(image).hexdigest() for image in images]


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_dot_size_changes_the_grain_and_not_the_picture(field):
    recipe = Recipe(field, stars=0, text="Acme")
    fine, coarse = (
        (render_dots(recipe, Sheet(480 // size, 960 // size, size)) > 0)
        .reshape(4, 240 // size, 2, 240 // size)
        .mean(axis=(1, 3))
        for size in (1, 8)
    )
    assert coarse == pytest.approx(fine, abs=0.05)


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_only_aurora_signal_and_coast_move(field):
    assert uses_phase(Recipe(field, text="Acme"), PORTRAIT) == (
        field in ("aurora", "signal", "coast")
    )


@pytest.mark.parametrize(
    ("rim", "moves"), [("0.5", False), ("np.sin(4 * np.pi * canvas.phase) ** 2", True)]
)
def test_a_users_field_moves_if_it_reads_the_phase(tmp_path, rim, moves):
    assert uses_phase(own_field(tmp_path, f"return {rim}, 0, 0"), PORTRAIT) == moves


@pytest.mark.parametrize("field", ["aurora", "signal"])
def test_a_loop_moves_in_small_steps_and_has_no_seam(field):
    frames = [solve_bands(Recipe(field), LANDSCAPE, n / 24, (96, 54)) for n in range(25)]
    steps = np.abs(np.diff(frames, axis=0)).mean(axis=(1, 2, 3))
    assert np.abs(frames[24] - frames[0]).max() < 0.005
    assert steps.max() < 0.6 * np.abs(frames[6] - frames[0]).mean()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("sheet", "grid"), [(LANDSCAPE, (192, 108)), (PORTRAIT, (60, 120))])
@pytest.mark.parametrize("field", ["aurora", "signal"])
def test_coarse_bands_roll_to_nearly_the_same_dots(field, sheet, grid, seed):
    recipe = Recipe(field, seed, stars=0)
    size = sheet.columns, sheet.rows
    coarse = solve_bands(recipe, sheet, grid=grid)
    bands = np.stack([Image.fromarray(band).resize(size, Image.BILINEAR) for band in coarse])
    rolled, still = roll(bands, thresholds("noise", sheet)), render_dots(recipe, sheet)
    assert (rolled == still).mean() >= 0.95
    assert least_overlap(rolled, still) >= 0.7
