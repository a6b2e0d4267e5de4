"""The sky of a hero and a panel, from screenshots."""

import re

import numpy as np
import pytest

from tests.support.browser import DESKTOP, PHONE
from tests.support.drawn import svg
from tests.support.pixels import hue_gap, oklab
from tests.support.reading import view, worst_ratio
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

# No picture or frame is harder on text than solid rim ink.
GLARE = "def glare(canvas):\n    return 1, 0, 0\n"
LONG = "Background jobs that always come back in, on the database that you already run"
WORDS = {"tagline": LONG, "command": "pip install tidewater"}
PANEL = f'<div class="dither-panel"><h2>{LONG}</h2><p>{LONG} <a href="#a">or not</a></p></div>'
HEROES = {
    "centred": {"title": "Tidewater", **WORDS},
    "left": {"title": LONG, "align": "left", **WORDS},
    "day": {"title": LONG, "sky": "day", **WORDS},
    "cover": {"title": LONG, "height": 130},
}
ORANGE = (255, 122, 26)
DISC = svg('<circle cx="1" cy="1" r="1" fill="#ff7a1a"/>', 'viewBox="0 0 2 2"')


@pytest.fixture(scope="module")
def glaring(publish):
    files = {f"{name}.md": article("", {"dither": {"hero": h}}, 1) for name, h in HEROES.items()}
    files |= {"glare.py": GLARE, "panel.md": f"# Panel\n\n{PANEL}"}
    options = {"backgrounds": ["docs/glare.py:glare"], "variations": 1, "dot_size": 4}
    return publish(options | {"intensity": 4}, files, theme=material(primary="light green"))


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_text_passes_on_the_worst_pixel_of_the_worst_picture(glaring, open_tab, mode):
    tab = open_tab(None, PHONE, mode)
    for page in (*HEROES, "panel"):
        tab.go(f"{glaring}{page}/")
        for size in (PHONE, (1500, 600)):
            runs, pixels = view(tab.resize(size))
            box = tab.page.locator(".dither-hero, .dither-panel").bounding_box()
            top, bottom = round(box["y"]), round(box["y"] + box["height"])
            inside = [
                run
                for run in runs
                if top <= run["box"][1] < bottom - 40
                and box["x"] <= run["box"][0] < box["x"] + box["width"]
            ]
            assert min(worst_ratio(run, pixels) for run in inside) >= 4.5, (page, size)
            # The picture is there, and would have failed.
            assert worst_ratio(inside[0] | {"box": (0, top, size[0], bottom - 30)}, pixels) < 3.5
            assert tab.page.evaluate("document.documentElement.scrollWidth") <= size[0]


@pytest.fixture(scope="module")
def marked(publish):
    short = "# Title\n\nA line.\n"
    files = {
        "logo.svg": DISC,
        "index.md": short,
        "plain.md": short,
        "off.md": f"---\ndither: {{emblem: false, hero: true}}\n---\n{short}",
        "panel.md": f"{short}\n{PANEL}",
    }
    options = {"backgrounds": ["dunes"], "variations": 1, "dot_size": 2, "hero": True}
    options |= {"emblem": "docs/logo.svg", "colors": {"primary": "#f060d0"}}
    return publish(options, files, theme=material(primary="teal"))


def test_the_header_melts_into_a_deep_sky_whatever_the_primary_option_says(marked, open_tab):
    column = open_tab(marked, DESKTOP).pixels()[:, 8].astype(int)
    assert np.abs(column[49] - column[46]).max() <= 3
    assert np.abs(np.diff(column[46:74], axis=0)).max() <= 6
    assert oklab(column[260:300])[:, 0].mean() < 0.4


def test_the_emblem_shows_once_in_its_logos_hue_and_a_page_can_turn_it_off(marked, open_tab):
    def emblems(page):
        """The share of the window in the logo's hue, and the images of the plates in the page."""
        tab = open_tab(marked + page, DESKTOP)
        pixels = tab.pixels()[::4, ::4]
        is_vivid = np.hypot(*np.moveaxis(oklab(pixels)[..., 1:], -1, 0)) > 0.08
        closing = next(name for name in tab.images if "closing" in name)
        lands = {re.sub(r".*-light-|\..*", "", name) for name in tab.images} - {"closing"}
        return (is_vivid & (hue_gap(pixels, ORANGE) < 8)).sum() * 16, closing, lands

    (home, bare, lit), (_, usual, _) = emblems(""), emblems("plain/")
    assert (home > 6000, lit, bare != usual) == (True, {"tall-emblem"}, True)
    assert emblems("off/") == (0, bare, {"tall"})
    assert emblems("panel/")[1:] == (usual, {"low"})
