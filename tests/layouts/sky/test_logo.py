"""A logo of several colours is shown as it is, on pages and on cards."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mkdocs_dither.cards.card import Backdrop, Card, Words
from mkdocs_dither.cards.painter import Painter
from mkdocs_dither.colour.inks.oklch import contrast
from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.media.logo_picture import logo_picture
from mkdocs_dither.media.logos import has_several_colours
from mkdocs_dither.recipe import Recipe
from tests.support.browser import LAPTOP, PHONE

WHITE, BLACK, NIGHT, CLEAR = (255, 255, 255), (0, 0, 0), (18, 18, 54), (0, 0, 0, 0)
NAVY, GREEN, RED = (16, 40, 74), (0, 200, 40), (220, 30, 30)


def write_logo(path, patch=NAVY, figure=GREEN, paper=CLEAR):
    """A square figure on a round patch, with smooth edges."""
    image = Image.new("RGBA", (800, 800), paper)
    ImageDraw.Draw(image).ellipse((40, 40, 760, 760), patch)
    ImageDraw.Draw(image).rectangle((240, 240, 560, 560), figure)
    image = image.reduce(4)
    (image.convert("RGB") if path.suffix == ".jpg" else image).save(path)
    return str(path)


def figure_in(pixels):
    """The width and height of what is the figure's green, and the share of that box it fills."""
    rows, columns = np.nonzero(np.abs(pixels - np.array(GREEN)).max(axis=2) < 30)
    if not rows.size:
        return 0, 0, 0
    width, height = np.ptp(columns) + 1, np.ptp(rows) + 1
    return width, height, rows.size / (width * height)


def assert_figure_is_whole(pixels):
    width, height, filled = figure_in(pixels)
    assert width > 20 and abs(width - height) <= 2 and filled > 0.95


@pytest.mark.parametrize(
    ("name", "colours", "is_several"),
    [
        ("a.png", (NAVY, GREEN, CLEAR), True),
        ("a.jpg", (NAVY, GREEN, WHITE), True),
        ("a.png", (WHITE, WHITE, RED), True),
        ("a.png", (RED, CLEAR, CLEAR), False),
        ("a.jpg", (RED, WHITE, WHITE), False),
        ("a.png", (WHITE, BLACK, BLACK), False),
    ],
)
def test_plain_paper_and_soft_edges_are_no_second_colour(tmp_path, name, colours, is_several):
    assert has_several_colours(write_logo(tmp_path / name, *colours), "emblem") is is_several


@pytest.mark.parametrize(
    ("patch", "ground"), [(NAVY, NIGHT), (WHITE, WHITE), (RED, NIGHT), (NAVY, WHITE)]
)
def test_a_logos_edge_is_never_lost_on_its_ground(tmp_path, patch, ground):
    picture = logo_picture(write_logo(tmp_path / "a.png", patch), ground)
    shown = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture).convert("RGB")
    assert_figure_is_whole(pixels := np.asarray(shown))
    up_to_the_figure = pixels[shown.height // 2, : shown.width // 4].tolist()
    assert max(contrast(each, ground) for each in up_to_the_figure) > 3
    assert tuple(up_to_the_figure[-1]) == patch


def test_a_card_has_the_logos_own_colours(tmp_path):
    recipe = Recipe("dunes", emblem=write_logo(tmp_path / "a.png"))
    scheme = Scheme("light", "light", WHITE, BLACK, RED, BLACK, RED)
    png, _ = Painter("").paint(Card(Words("Kiln"), Backdrop(recipe, scheme, 0, 8)))
    assert_figure_is_whole(np.asarray(Image.open(BytesIO(png)).convert("RGB")))


@pytest.mark.slow
def test_a_hero_and_a_closing_show_it_over_moving_dots_and_a_page_only_once(
    tmp_path, publish, open_tab
):
    options = {"backgrounds": ["dunes"], "variations": 1, "dot_size": 8, "motion": True}
    url = publish(options | {"hero": True, "emblem": write_logo(tmp_path / "a.png")})
    tab = open_tab(url, PHONE)
    tab.page.wait_for_selector(".dither-land canvas")
    assert_figure_is_whole(tab.pixels())

    tab = open_tab(url, LAPTOP, "dark", reduced_motion="reduce")
    assert_figure_is_whole(tab.pixels())
    assert figure_in(tab.scroll(10**5).pixels()) == (0, 0, 0)
    assert_figure_is_whole(tab.go(f"{url}guide/second/").scroll(10**5).pixels())
