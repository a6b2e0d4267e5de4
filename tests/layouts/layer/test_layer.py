"""What the wallpaper's layer is, what it fetches, and when it gets out of the way."""

import numpy as np
import pytest

from tests.support.browser import DESKTOP, LAPTOP, LAYER, PHONE
from tests.support.environments import require
from tests.support.pixels import distance, share_apart
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import ROOT

pytestmark = pytest.mark.slow

DARK_READER = ROOT / ".ci" / "node_modules" / "darkreader" / "darkreader.js"
ONE = {"layout": "wallpaper", "backgrounds": "dunes", "variations": 1}


@pytest.fixture(scope="module")
def url(publish):
    return publish(ONE)


def labels(tab):
    return [name.split(".")[0] for name in tab.images]


@pytest.mark.parametrize(
    ("size", "mode", "image"),
    [
        (DESKTOP, "dark", "dunes-dark"),
        (LAPTOP, "light", "dunes-light"),
        (PHONE, "dark", "dunes-dark-portrait"),
    ],
)
def test_a_first_view_fetches_only_the_image_it_shows(open_tab, url, size, mode, image):
    tab = open_tab(url, size, mode)
    assert labels(tab) == [image]
    assert all(request.startswith(url) for request in tab.requests)
    assert tab.complaints == []
    assert tab.page.locator(".dither").count() == 1
    assert tab.page.get_attribute(LAYER, "aria-hidden") == "true"


def test_the_toggle_switches_inks_and_a_stored_choice_never_fetches_the_other(open_tab, url):
    tab = open_tab(url, DESKTOP, "light")
    tab.page.click("[data-md-component=palette] label:visible")
    _, pixels = view(tab)
    assert labels(tab) == ["dunes-light", "dunes-dark"]
    _, fresh = view(open_tab(url, DESKTOP, "dark"))
    # Chromium's compositing rounds two loads of one page up to two levels apart.
    assert np.abs(pixels.astype(int) - fresh)[200:].max() <= 2
    tab.requests.clear()
    assert labels(tab.go(url)) == ["dunes-dark"]


def test_without_javascript_the_art_shows_vivid_margins_and_all(open_tab, url):
    pixels = open_tab(url, DESKTOP, java_script_enabled=False).pixels()[100:, :200]
    assert share_apart(pixels, np.full_like(pixels, 255), 0.15) >= 0.02


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_if_the_image_never_arrives_a_gradient_stands_in(open_tab, url, mode):
    tab = open_tab(None, PHONE, mode)
    tab.page.route("**/*.webp", lambda route: route.abort())
    runs, pixels = view(tab.go(url))
    bare = view_without_layer(tab)
    assert share_apart(pixels, bare, 0.01) >= 0.04
    assert distance(pixels[500:-1, :10], pixels[501:, :10]).max() < 0.01  # smooth
    assert broken_promises(runs, pixels, bare) == []


def test_grain_lies_in_the_margins_unless_it_is_off(open_tab, publish, url):
    def roughness(tab):
        sky = tab.pixels()[60:120, :60, 1].astype(int)
        return np.median(abs(np.diff(sky)))

    smooth = open_tab(publish(ONE | {"grain": False}), DESKTOP, "dark")
    assert roughness(smooth) <= 1 < 4 <= roughness(open_tab(url, DESKTOP, "dark"))
    assert not [name for name in smooth.fetched if "grain" in name]


@pytest.mark.parametrize(
    "media", [{"media": "print"}, {"forced_colors": "active"}, {"contrast": "more"}]
)
def test_it_hides_from_readers_who_need_plain_ground(open_tab, url, media):
    tab = open_tab(url)
    assert tab.page.is_visible(LAYER)
    tab.page.emulate_media(**media)
    assert tab.page.is_hidden(LAYER)


def test_it_takes_no_clicks_focus_or_selection(open_tab, url):
    page = open_tab(url, DESKTOP).page
    assert not page.evaluate(
        "document.elementsFromPoint(20, 900).some((e) => e.closest('.dither'))"
    )
    assert page.eval_on_selector(LAYER, "(layer) => layer.innerText") == ""
    assert page.eval_on_selector(LAYER, "(layer) => getComputedStyle(layer).userSelect") == "none"
    tab_stops = "(layer) => [layer, ...layer.querySelectorAll('*')].map((part) => part.tabIndex)"
    assert set(page.eval_on_selector(LAYER, tab_stops)) == {-1}


@pytest.mark.parametrize(
    ("mode", "ground", "text"), [("light", "#181a1b", "#e8e6e3"), ("dark", "#fff", "#111")]
)
def test_text_survives_an_extension_that_turns_the_colours_over(open_tab, url, mode, ground, text):
    tab = open_tab(url, LAPTOP, mode)
    tab.add_style(
        f"html, body {{ background: {ground} !important }} * {{ color: {text} !important }}"
    )
    assert broken_promises(*view(tab), view_without_layer(tab)) == []


def test_text_survives_dark_reader(open_tab, url):
    require(DARK_READER.exists(), "Dark Reader, which `python3 .ci/dev.py lint` installs,")
    tab = open_tab(url, LAPTOP)
    tab.page.add_script_tag(path=DARK_READER)
    tab.page.evaluate("DarkReader.enable()")
    tab.page.wait_for_function("getComputedStyle(document.body).color.match(/\\d+/) > 128")
    runs, pixels = view(tab)
    assert np.median(pixels) < 60
    assert broken_promises(runs, pixels, view_without_layer(tab)) == []
