from itertools import combinations
from random import Random

import numpy as np
import pytest

from mkdocs_dither.recipe import Recipe
from mkdocs_dither.render.dots import render_dots
from mkdocs_dither.render.encode import encode_dots
from mkdocs_dither.render.grain import grain_offsets, grain_tile
from tests.render.pictures import INKS, LANDSCAPE, PORTRAIT, decode


def painted(dots, inks):
    return np.array([(0, 0, 0, 0), *((*ink, 255) for ink in (*inks, inks[0]))])[dots]


@pytest.mark.parametrize("pattern", ["noise", "bayer"])
def test_every_palette_decodes_to_its_exact_inks_on_a_clear_ground(pattern):
    dots = render_dots(Recipe("dunes", pattern=pattern), LANDSCAPE)
    palettes = [INKS, ((0, 0, 0), (255, 255, 255), (0, 0, 0))]
    for inks in palettes:
        assert np.array_equal(decode(encode_dots(dots, inks)), painted(dots, inks))


@pytest.mark.parametrize("used", [c for n in range(1, 5) for c in combinations(range(4), n)])
def test_a_picture_may_leave_any_inks_out(used):
    random = Random(str(used))
    for shape in [(1, 1), (3, 5), (40, 67)]:
        dots = np.array(random.choices(used, k=shape[0] * shape[1]), np.uint8).reshape(shape)
        palettes = [tuple(tuple(random.randbytes(3)) for _ in range(3)) for _ in range(8)]
        for inks in palettes:
            assert np.array_equal(decode(encode_dots(dots, inks)), painted(dots, inks))


@pytest.mark.parametrize(("sheet", "limit"), [(LANDSCAPE, 48_000), (PORTRAIT, 16_000)])
@pytest.mark.parametrize("field", ["dunes", "aurora"])
def test_the_default_fields_fit_their_byte_budget(field, sheet, limit):
    pictures = (render_dots(Recipe(field, seed), sheet) for seed in range(12))
    assert max(len(encode_dots(dots, INKS)) for dots in pictures) <= limit


def test_grain_is_up_to_12_either_way_and_salt_and_pepper_10_more():
    offsets = grain_offsets(1024, 512, 1)
    assert (offsets.min(), offsets.max()) == (-22, 22)
    # Of the specks, those whose grain already leans 2.5 or more the same way pass 12.
    assert (offsets > 12).mean() == pytest.approx(0.022 * 9.5 / 24, rel=0.05)
    assert (offsets < -12).mean() == pytest.approx(0.023 * 9.5 / 24, rel=0.05)


@pytest.mark.parametrize("strength", [0, 0.4, 1])
@pytest.mark.parametrize(
    "ground", [(0, 0, 0), (255, 255, 255), (30, 33, 41), (253, 246, 227), (0, 43, 255)]
)
def test_the_grain_tile_adds_the_grain_to_its_ground(ground, strength):
    data = grain_tile(ground, strength)
    tile = decode(data).astype(float)
    shown = ground + (tile[..., :3] - ground) * tile[..., 3:] / 255
    wanted = np.clip(grain_offsets(*tile.shape[:2], strength)[..., None] + ground, 0, 255)
    assert np.abs(shown - wanted).max() <= 0.5
    assert len(data) <= 4000
