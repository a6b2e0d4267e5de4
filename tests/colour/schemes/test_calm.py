"""The ink solver keeps the reading promise for any palette."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mkdocs_dither.colour.inks.vivid import scheme_inks
from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.layouts.wallpaper.calm import solve_palette
from tests.support.pixels import distance, hue_gap, ratio

COLOURS = st.tuples(*[st.integers(0, 255)] * 3)
GROUNDS = COLOURS | st.tuples(*[st.integers(0, 50)] * 3) | st.tuples(*[st.integers(235, 255)] * 3)
EVERY_GREY = np.repeat(np.arange(256)[:, None], 3, axis=1)

PAPER = ("light", (255, 255, 255), (33, 33, 33), (64, 81, 181), (117, 117, 117))
SLATE = ("dark", (30, 33, 41), (190, 193, 198), (84, 136, 232), (140, 142, 149))
BRANDS = "ef5552 ab47bd 4051b5 2094f3 00bdd6 009485 4cae4f cbdc38 ffec3d ffa724 795649"


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    GROUNDS, COLOURS, COLOURS, COLOURS, st.floats(0, 360), st.sampled_from(["readable", "strict"])
)
def test_every_pixel_behind_text_keeps_the_promise(ground, text, link, brand, hue, contrast):
    palette = solve_palette(Scheme("any", "dark", ground, text, link, text, brand), hue, contrast)
    # A bare dot, and a dot under a scanline.
    shares = palette.opacity * np.array([1, 0.65])[:, None, None]
    behind = (ground + (np.array(palette.calm) - ground) * shares).reshape(-1, 1, 3)
    texts = np.array([text, link, *EVERY_GREY])
    before, after = ratio(texts, ground), ratio(texts, behind).min(axis=0)
    assert (after >= 0.85 * before).all()
    promised = slice(None) if contrast == "strict" else slice(2)
    assert (after[promised][before[promised] >= 4.5] >= 4.5).all()


@pytest.mark.parametrize("colours", [PAPER, SLATE])
@pytest.mark.parametrize("brand", BRANDS.split())
def test_calm_inks_are_seen_and_lift_to_the_brand(colours, brand):
    scheme = Scheme("any", *colours, tuple(bytes.fromhex(brand)))
    palette = solve_palette(scheme, 0, "readable")
    assert palette.opacity == 1
    assert distance(palette.calm[:2], scheme.ground).min() >= 0.03
    assert distance(palette.vivid, scheme.ground).min() >= 0.15
    assert distance(palette.vivid, scheme_inks(scheme)).max() < 0.09
    assert hue_gap(palette.vivid[1], scheme.primary) < 18


def test_no_promise_stores_the_inks_at_full_strength():
    scheme = Scheme("any", *SLATE, (0, 148, 133))
    assert solve_palette(scheme, 0, "none").calm == scheme_inks(scheme)
