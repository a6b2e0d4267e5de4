"""The inks of an aurora, which would pass for a fire in a warm brand's own."""

from itertools import product

import pytest

from mkdocs_dither.colour.inks.hues import is_warm
from mkdocs_dither.colour.inks.oklch import arc, oklch
from mkdocs_dither.layouts.frame.surfaces import CLOSING, CORNERS
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from tests.colour.inks.test_sky import INDIGO, PINK, RED, SLATE, TEAL, YELLOW, page

SKY = surface_of(View("tall"))
REDDISH = [RED, PINK, (255, 110, 66)]


def plain_and_glowing(surface, scheme):
    return [surface.colouring_of(scheme, 0, "readable", glows).inks for glows in (False, True)]


@pytest.mark.parametrize(
    ("surface", "brand"), [*product([SKY, CLOSING], REDDISH), (CLOSING, YELLOW)]
)
def test_a_warm_brand_moves_to_the_rim_over_a_cool_body(surface, brand):
    rim, body, haze = map(oklch, plain_and_glowing(surface, page(brand, SLATE))[1])
    assert is_warm(rim[2])
    assert not is_warm(body[2])
    assert haze[0] < body[0] < rim[0]


@pytest.mark.parametrize("brand", [INDIGO, TEAL])
def test_in_a_dark_closing_a_cool_brand_shows_more_and_keeps_its_hues(brand):
    plain, glowing = (
        list(map(oklch, inks)) for inks in plain_and_glowing(CLOSING, page(brand, SLATE))
    )
    assert plain[2][0] + 0.02 < glowing[2][0] < glowing[1][0] - 0.05
    for before, after in zip(plain[:2], glowing[:2], strict=True):
        assert abs(arc(before[2], after[2])) < 5


def test_a_cool_or_golden_sky_a_chosen_rim_a_light_page_and_corners_stay_as_they_are():
    for surface, scheme in [
        (SKY, page(INDIGO)),
        (SKY, page(YELLOW, SLATE)),
        (SKY, page(RED, secondary=TEAL)),
        (CLOSING, page(RED)),
        (CORNERS, page(RED, SLATE)),
    ]:
        plain, glowing = plain_and_glowing(surface, scheme)
        assert plain == glowing
