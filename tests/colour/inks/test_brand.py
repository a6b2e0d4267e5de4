"""The brand is the colour that a reader would call the site's."""

import pytest

from mkdocs_dither.colour.inks.brand import find_brand
from mkdocs_dither.colour.inks.oklch import arc, oklch
from mkdocs_dither.colour.scheme import Scheme

WHITE, BLACK, GREY, CREAM = (255, 255, 255), (20, 21, 26), (117, 117, 117), (253, 240, 213)
RED, BLUE, GREEN, VIOLET = (239, 85, 82), (64, 81, 181), (0, 199, 83), (138, 43, 226)
AUBERGINE, FOREST, NAVY, STEEL = (36, 16, 48), (11, 46, 31), (10, 31, 68), (84, 109, 120)
STOCK = {"accent": "fallback"}
ALL_STOCK = dict.fromkeys(("primary", "link", "accent"), "fallback")


def scheme(primary, link, accent=None, origins=None, ground=WHITE):
    origins = origins or {}
    fallbacks = tuple(role for role, origin in origins.items() if origin == "fallback")
    roles = ground, GREY, link, GREY, primary, accent
    return Scheme("", "light", *roles, origins=origins, fallbacks=fallbacks)


def brand(*site):
    return find_brand(scheme(*site))


@pytest.mark.parametrize(
    ("site", "colour", "reason"),
    [
        ((RED, BLUE, GREEN, {}, (44, 47, 64)), RED, "the theme's primary"),
        ((STEEL, BLUE), STEEL, "the theme's primary"),
        ((BLACK, BLUE, GREEN), BLUE, "link colour, since the primary is neutral"),
        ((BLACK, BLUE, GREEN, STOCK), BLUE, "link colour"),
        ((BLACK, BLUE, GREEN, {"accent": "option colors.accent"}), GREEN, "accent colour"),
        ((BLACK, STEEL, GREEN, STOCK), STEEL, "link colour"),
        ((WHITE, GREY, GREEN, STOCK), GREEN, "accent colour"),
        ((AUBERGINE, VIOLET, GREEN), VIOLET, "link colour, since the primary is nearly black"),
        ((AUBERGINE, GREEN, VIOLET), VIOLET, "accent colour, since the primary is nearly black"),
        ((AUBERGINE, AUBERGINE, RED), RED, "accent colour, since the primary is nearly black"),
        ((BLACK, BLUE, GREEN, {"link": "fallback"}), GREEN, "accent colour"),
        ((BLUE, RED, GREEN, {"primary": "fallback"}), RED, "one that the site never set"),
        ((BLUE, RED, GREEN, ALL_STOCK), BLUE, "the theme's primary"),
        ((CREAM, BLUE), BLUE, "nearly white"),
        ((None, BLUE), BLUE, "missing"),
        ((GREY, BLUE, RED, {"primary": "option colors.primary"}), GREY, "`colors` sets"),
        ((BLACK, GREY, GREY), BLACK, "a grey"),
    ],
)
def test_the_rule(site, colour, reason):
    assert brand(*site).colour == colour
    assert reason in brand(*site).reason


@pytest.mark.parametrize(
    ("site", "deep"),
    [((FOREST, FOREST, BLUE, STOCK), FOREST), ((GREY, GREY, None, {}, NAVY), NAVY)],
)
def test_a_deep_colour_with_no_vivid_one_beside_it_is_brightened(site, deep):
    _, chroma, hue = oklch(brand(*site).colour)
    assert chroma > 0.09
    assert abs(arc(hue, oklch(deep)[2])) < 3
