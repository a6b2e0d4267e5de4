"""The inks belong to the brand, and stand out from the ground."""

import numpy as np
import pytest

from mkdocs_dither.colour.inks.vivid import derive_inks, rotate_hue, scheme_inks
from mkdocs_dither.colour.scheme import Scheme
from tests.support.pixels import distance, hue_gap, oklab

SLATE, WHITE, BLACK, GREY = (30, 33, 41), (255, 255, 255), (0, 0, 0), (117, 117, 117)
TEAL, PINK, INDIGO = (0, 148, 133), (233, 32, 99), (64, 81, 181)
YELLOW, LIME, BROWN = (255, 236, 61), (203, 220, 56), (121, 86, 73)
GROUNDS = pytest.mark.parametrize("ground", [SLATE, WHITE])


def chroma(colours):
    return np.hypot(*np.moveaxis(oklab(colours), -1, 0)[1:])


def scheme(ground, link=GREY, **roles):
    return Scheme("any", "dark", ground, GREY, link, GREY, **roles)


@GROUNDS
@pytest.mark.parametrize("brand", [TEAL, PINK, INDIGO, YELLOW, LIME, BROWN, (38, 18, 48)])
def test_one_hue_gives_three_related_inks_in_order_of_strength(ground, brand):
    inks = derive_inks(ground, brand)
    assert hue_gap(inks[1], brand) < 12
    assert all(hue_gap(ink, brand) < 62 for ink in inks)
    rim, body, haze = abs(oklab(inks)[:, 0] - oklab(ground)[0])
    assert rim > body > haze
    assert distance(inks, ground).min() >= 0.15


@GROUNDS
@pytest.mark.parametrize("brand", [YELLOW, LIME, BROWN])
def test_no_ink_is_olive_or_drab(ground, brand):
    for ink in derive_inks(ground, brand):
        assert chroma(ink) > 0.085
        assert oklab(ink)[0] > 0.7 or hue_gap(ink, YELLOW) > 25


@GROUNDS
def test_secondary_and_tertiary_lend_their_own_hues(ground):
    rim, body, haze = derive_inks(ground, TEAL, PINK, INDIGO)
    assert max(hue_gap(rim, PINK), hue_gap(body, TEAL), hue_gap(haze, INDIGO)) < 8


@GROUNDS
@pytest.mark.parametrize("neutral", [WHITE, BLACK, GREY])
def test_a_neutral_primary_borrows_a_hue_or_goes_monochrome(ground, neutral):
    assert hue_gap(scheme_inks(scheme(ground, primary=neutral, accent=PINK))[1], PINK) < 12
    assert hue_gap(scheme_inks(scheme(ground, TEAL, primary=neutral, accent=GREY))[1], TEAL) < 12
    monochrome = scheme_inks(scheme(ground, primary=neutral, accent=neutral))
    assert chroma(monochrome).max() < 0.02
    assert distance(monochrome, ground).min() >= 0.15


def test_the_sites_own_link_colour_goes_before_the_themes_stock_accent():
    origins = {"accent": "assets/stylesheets/palette.0a1b.min.css: body", "link": "site.css: a"}
    inks = scheme_inks(scheme(WHITE, PINK, primary=WHITE, accent=INDIGO, origins=origins))
    assert hue_gap(inks[1], PINK) < 12


def test_a_grey_that_the_user_asks_for_stays_grey():
    origins = {"primary": "option colors.primary"}
    assert chroma(scheme_inks(scheme(WHITE, PINK, primary=GREY, origins=origins))).max() < 0.02


def test_hue_is_the_css_matrix():
    poster = ((0x38, 0xBD, 0xF8), (0xC0, 0x84, 0xFC), (0x46, 0x0F, 0x55))
    assert rotate_hue(poster, 41) == ((0x89, 0xA0, 0xFF), (0xF7, 0x79, 0xCB), (0x60, 0x0B, 0x2F))
    assert rotate_hue(poster, 0) == poster
