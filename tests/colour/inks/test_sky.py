"""The colours of a hero, a panel or a card."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from mkdocs_dither.colour.inks.oklch import arc, contrast, oklch
from mkdocs_dither.colour.inks.sky import buttons_on, card_sky, emblem_ink, sky_of
from mkdocs_dither.colour.scheme import Scheme, is_dark

WHITE, BLACK, SLATE = (255, 255, 255), (20, 21, 26), (30, 33, 41)
INDIGO, RED, TEAL, YELLOW = (64, 81, 181), (239, 85, 82), (0, 148, 133), (255, 236, 61)
PINK, LIME = (255, 64, 129), (203, 220, 56)


def page(brand, ground=WHITE, **roles):
    mode, text = ("dark", (190, 193, 198)) if is_dark(ground) else ("light", (33, 33, 33))
    return Scheme("", mode, ground, text, brand, text, brand, **{"header": brand} | roles)


def hue_gap(one, other):
    return abs(arc(oklch(one)[2], oklch(other)[2]))


def test_text_and_buttons_pass_on_every_sky_and_its_inks_run_one_way():
    random = Random(1)
    grounds = [WHITE, SLATE, (0, 0, 0), (65, 69, 88), (250, 240, 220), (116, 116, 116)]
    for ground, choice, _ in product(grounds, ("night", "day"), range(6)):
        scheme = page(tuple(random.randbytes(3)), ground, accent=tuple(random.randbytes(3)))
        sky = sky_of(scheme, random.choice((0, 120)), choice)
        for behind in (sky.ground, sky.veil, *(sky.melt or ())[1:]):
            assert min(contrast(sky.text, behind), contrast(sky.muted, behind)) >= 4.5, scheme
        fill, label, well = buttons_on(sky, scheme)
        assert min(contrast(fill, label), contrast(well, sky.text)) >= 4.5, scheme
        steps = [oklch(each)[0] for each in (*sky.inks, sky.ground)]
        assert steps == sorted(steps, reverse=not sky.on_paper), scheme


@pytest.mark.parametrize(
    ("header", "is_day"),
    [(INDIGO, False), (BLACK, False), (None, False), (WHITE, True), (YELLOW, True), (LIME, True)],
)
def test_auto_is_day_only_under_a_pale_header_on_a_light_page(header, is_day):
    assert sky_of(page(INDIGO, header=header), 0).on_paper == is_day
    for choice in ("auto", "day", "night"):
        assert sky_of(page(INDIGO, SLATE, header=header), 0, choice).ground == SLATE


def test_on_a_dark_page_only_a_dark_header_melts():
    assert sky_of(page(INDIGO, SLATE, header=BLACK), 0).melt[0] == BLACK
    assert sky_of(page(RED, SLATE), 0).melt is None


def test_a_day_keeps_the_pages_ground_text_and_button():
    sky = sky_of(scheme := page(INDIGO), 0, "day")
    assert (sky.ground, sky.text, sky.melt) == (WHITE, scheme.text, None)
    assert buttons_on(sky, scheme)[:2] == (INDIGO, WHITE)


def test_the_primary_option_changes_the_inks_and_never_floods_the_sky():
    magenta = (240, 96, 208)
    scheme = replace(page(magenta, header=BLACK), origins={"primary": "option colors.primary"})
    sky = sky_of(scheme, 0)
    assert sky.melt[0] == BLACK
    assert oklch(sky.ground)[0] < 0.23
    assert hue_gap(sky.inks[1], magenta) < 15


@pytest.mark.parametrize("brand", [INDIGO, RED, TEAL])
def test_the_body_is_the_brands_and_the_rim_leans_to_the_accent(brand):
    rim, body, haze = sky_of(page(brand, SLATE), 0).inks
    assert hue_gap(body, brand) < 15 < hue_gap(rim, brand) < 60
    assert oklch(haze)[1] > oklch(SLATE)[1] + 0.02
    accent = LIME if brand == TEAL else PINK if brand == INDIGO else (255, 171, 0)
    rim = sky_of(page(brand, SLATE, accent=accent), 0).inks[0]
    assert hue_gap(rim, brand) <= 62
    assert hue_gap(rim, accent) <= max(hue_gap(brand, accent) - 55, 5)


@pytest.mark.parametrize("choice", ["night", "day"])
def test_secondary_and_tertiary_set_the_rim_and_the_haze(choice):
    inks = sky_of(page(INDIGO, secondary=RED, tertiary=TEAL), 0, choice).inks
    assert max(map(hue_gap, inks, (RED, INDIGO, TEAL))) <= 12


@pytest.mark.parametrize("ground", [WHITE, SLATE])
@pytest.mark.parametrize("brand", [YELLOW, (255, 210, 48), (255, 167, 36), RED, PINK])
def test_a_warm_light_falls_on_a_cool_night_and_its_header_does_not_melt(brand, ground):
    sky = sky_of(page(brand, ground), 0, "night")
    _, body, haze = sky.inks
    assert all(240 < oklch(each)[2] < 320 for each in (sky.ground, haze))
    assert hue_gap(body, brand) < 22
    assert oklch(body)[0] > 0.6 and oklch(body)[1] > 0.13  # neither brown nor khaki
    assert sky.melt is None


def test_a_greys_night_has_no_hue():
    grey = sky_of(page((117, 117, 117)), 0)
    assert max(oklch(each)[1] for each in (grey.ground, *grey.inks)) < 0.01


def test_the_sky_option_is_the_night_of_a_light_page_and_of_every_card():
    navy = (0, 26, 58)
    light, dark = page(TEAL, sky=navy), page(TEAL, SLATE, sky=navy)
    assert (sky_of(light, 40).ground, sky_of(light, 0, "day").ground) == (navy, WHITE)
    assert (sky_of(dark, 0).ground, card_sky(dark, 0).ground) == (SLATE, navy)
    assert hue_gap(sky_of(light, 0).inks[1], TEAL) < 15


def test_text_passes_and_inks_stand_out_whatever_the_sky_option_is():
    random = Random(2)
    corners = product((0, 128, 255), repeat=3)
    for wanted in [*corners, *(tuple(random.randbytes(3)) for _ in range(20))]:
        sky = sky_of(page(tuple(random.randbytes(3)), sky=wanted), 0, "night")
        for behind in (sky.ground, sky.veil, *(sky.melt or ())[1:]):
            assert min(contrast(sky.text, behind), contrast(sky.muted, behind)) >= 4.5, wanted
        steps = [oklch(each)[0] for each in (*sky.inks, sky.ground)]
        assert steps == sorted(steps, reverse=True), wanted


def test_an_emblem_keeps_its_logos_hue_and_a_grey_one_takes_the_rims():
    for ground in (WHITE, SLATE):
        assert hue_gap(ink := emblem_ink(RED, ground, TEAL), RED) < 5
        assert contrast(ink, ground) > 3
        assert emblem_ink(None, ground, TEAL) == TEAL
