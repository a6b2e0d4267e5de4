"""The inks of the closing landscape, and the colours of a hero's sky."""

from itertools import product

import pytest
from coloraide import Color

from mkdocs_dither.colour.inks.tonal import tonal_inks
from mkdocs_dither.colour.scheme import Scheme

WHITE, SLATE, BLACK, SEA = (255, 255, 255), (30, 33, 41), (0, 0, 0), (0, 43, 54)
INDIGO, TEAL, RED = (64, 81, 181), (0, 148, 133), (239, 85, 82)
YELLOW, LIME, ORANGE = (255, 236, 61), (203, 220, 56), (255, 167, 36)
COOL, WARM = [INDIGO, TEAL, LIME], [RED, YELLOW, ORANGE, (233, 32, 99)]


def scheme(primary, ground=WHITE, **roles):
    mode = "light" if sum(ground) > 380 else "dark"
    text = (33, 33, 33) if mode == "light" else (200, 200, 205)
    return Scheme(mode, mode, ground, text, INDIGO, text, primary, **roles)


def colour(rgb):
    return Color("srgb", [channel / 255 for channel in rgb])


def hue_gap(one, other, turn=0):
    return abs((colour(one).get("oklch.h") - colour(other).get("oklch.h") - turn + 180) % 360 - 180)


@pytest.mark.parametrize(
    ("primary", "ground"),
    [*product(COOL, [WHITE, SLATE, BLACK]), *product(WARM, [WHITE])],
)
def test_inks_are_three_steps_from_the_ground_in_the_sites_hue(primary, ground):
    inks = tonal_inks(scheme(primary, ground), 0)
    assert max(hue_gap(ink, primary) for ink in inks) <= 12
    rim, body, haze = (colour(ink).contrast(colour(ground)) for ink in inks)
    assert rim > 1.15 * body > 1.15**2 * haze > 1.15**3


@pytest.mark.parametrize("ground", [SLATE, BLACK, SEA, (10, 31, 68)])
@pytest.mark.parametrize("primary", WARM)
def test_on_a_dark_page_a_warm_brand_stays_rich_over_a_cool_haze(primary, ground):
    rim, body, haze = map(colour, inks := tonal_inks(scheme(primary, ground), 0))
    assert hue_gap(inks[0], primary) <= 21
    assert hue_gap(inks[1], primary) <= 30  # toward amber or mulberry
    assert rim.get("oklch.c") > 0.12
    assert body.get("oklch.c") > 0.1
    assert 200 < haze.get("oklch.h") < 290
    assert rim.luminance() > body.luminance() > haze.luminance() > colour(ground).luminance()


@pytest.mark.parametrize("primary", [WHITE, BLACK, (117, 117, 117), None])
def test_a_neutral_primary_takes_the_links_hue(primary):
    assert max(hue_gap(ink, INDIGO) for ink in tonal_inks(scheme(primary), 0)) <= 12


def test_a_grey_that_was_asked_for_stays_grey():
    grey = scheme((117, 117, 117), origins={"primary": "option colors"})
    assert all(max(ink) - min(ink) <= 1 for ink in tonal_inks(grey, 0))


@pytest.mark.parametrize(
    ("primary", "ground"),
    [
        *product([INDIGO, TEAL], [(44, 47, 64), SEA, (43, 33, 24)]),
        *product([INDIGO, TEAL, RED, ORANGE], [(253, 246, 227)]),
    ],
)
def test_on_a_tinted_ground_inks_keep_the_brands_hue_and_are_no_greyer(primary, ground):
    for ink in tonal_inks(scheme(primary, ground), 0):
        assert hue_gap(ink, primary) <= 12
        assert colour(ink).get("oklch.c") > colour(ground).get("oklch.c")


def test_the_haze_takes_the_hue_of_a_ground_too_rich_for_the_brands():
    primary, navy = TEAL, (10, 31, 68)
    rim, body, haze = tonal_inks(scheme(primary, navy), 0)
    assert max(hue_gap(rim, primary), hue_gap(body, primary), hue_gap(haze, navy)) <= 12
    assert colour(haze).get("oklch.c") > colour(navy).get("oklch.c")


def test_secondary_and_tertiary_set_the_rim_and_the_haze():
    inks = tonal_inks(scheme(INDIGO, secondary=RED, tertiary=TEAL), 0)
    assert max(map(hue_gap, inks, (RED, INDIGO, TEAL))) <= 12


def test_hue_turns_the_inks():
    assert max(hue_gap(ink, INDIGO, 70) for ink in tonal_inks(scheme(INDIGO), 70)) <= 5
