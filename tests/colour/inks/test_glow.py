"""The inks of an aurora, which would pass for a fire in a warm brand's own."""

import pytest

from mkdocs_dither.colour.inks.hues import is_warm
from mkdocs_dither.colour.inks.oklch import oklch
from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.layouts.sky.view import View
from tests.colour.inks.test_sky import INDIGO, PINK, RED, SLATE, TEAL, YELLOW, page

every_surface = pytest.mark.parametrize("surface", [CLOSING, surface_of(View("tall"))])


def inks(surface, scheme, is_all_glow):
    return surface.colouring_of(scheme, 0, "readable", is_all_glow).inks


@every_surface
@pytest.mark.parametrize("brand", [RED, PINK, YELLOW, (255, 110, 66)])
def test_a_warm_brand_moves_to_the_rim_over_a_cool_body(surface, brand):
    rim, body, haze = map(oklch, inks(surface, page(brand, SLATE), is_all_glow=True))
    assert is_warm(rim[2])
    assert not is_warm(body[2])
    assert oklch(SLATE)[0] < haze[0] < body[0] < rim[0]


@every_surface
def test_a_cool_brand_and_a_chosen_rim_stay_as_they_are(surface):
    for scheme in (page(INDIGO, SLATE), page(TEAL, SLATE), page(RED, SLATE, secondary=TEAL)):
        assert inks(surface, scheme, is_all_glow=True) == inks(surface, scheme, is_all_glow=False)


def test_so_does_a_closing_on_a_light_page():
    assert inks(CLOSING, page(RED), is_all_glow=True) == inks(CLOSING, page(RED), is_all_glow=False)
