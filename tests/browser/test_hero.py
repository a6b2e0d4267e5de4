"""A hero page opens at full strength, keeps its title readable, and calms down below."""

import pytest

from tests.support.browser import DESKTOP, LAPTOP, PHONE
from tests.support.pixels import distance
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import PARAGRAPH, article, material

HERO = "---\ndither: {background: dunes, hero: true}\n---\n"
FADE_PIXELS = 110  # at the foot of the first screen
REST = article("", sections=8).partition("\n")[2]
FILES = {
    "short.md": f"{HERO}# Short\n\nA short lead.\n\n## More\n\nOne line.\n",
    "hero.md": f"{HERO}# Hero\n\nA short lead.\n\n[One](index.md) [Two](index.md)\n{REST}",
    "untitled.md": f"{HERO}A short lead.\n{REST}",
    "logo.md": f"{HERO}Above the title.\n\n<div><h1>Logo</h1></div>\n\nA short lead.\n{REST}",
    "long.md": f"{HERO}# A title that runs on for several lines\n\n{PARAGRAPH * 3}\n{REST}",
}


@pytest.fixture(scope="module")
def url(publish):
    options = {"backgrounds": "dunes", "variations": 1}
    return publish(options, FILES, theme=material("navigation.instant"))


def vivid_pixels(tab):
    """Where the text column is in vivid inks. The promise must hold meanwhile."""
    runs, pixels = view(tab)
    bare = view_without_layer(tab)
    assert broken_promises(runs, pixels, bare) == []
    width = pixels.shape[1]
    middle = slice(width // 4, -width // 4)
    return distance(pixels[:, middle], bare[:, middle]) >= 0.15


def full_strength(tab):
    return vivid_pixels(tab).mean()


@pytest.mark.parametrize(
    ("size", "mode"), [(PHONE, "light"), (PHONE, "dark"), (DESKTOP, "dark"), (LAPTOP, "light")]
)
def test_it_opens_vivid_and_calms_down(open_tab, url, size, mode):
    tab = open_tab(f"{url}hero/", size, mode)
    opening = vivid_pixels(tab)
    assert opening.mean() > 0.06

    # The picture stays put, and only the edge of the vivid part rises with the page.
    edge = size[1] // 2
    scrolled = vivid_pixels(tab.scroll(edge))
    above = slice(edge - FADE_PIXELS)
    assert opening[above].sum() > 100
    assert scrolled[above][opening[above]].mean() > 0.95
    assert not scrolled[edge:].any()

    assert full_strength(tab.scroll(size[1])) == 0
    assert len(tab.images) == 1
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("size", [PHONE, (1024, 768), LAPTOP, DESKTOP])
def test_a_short_page_ends_at_its_footer(open_tab, url, size):
    tab = open_tab(f"{url}short/", size)
    past_footer = """document.documentElement.scrollHeight - scrollY
      - document.querySelector(".md-footer").getBoundingClientRect().bottom"""
    for top in 0, size[1] // 2, size[1], 3 * size[1]:
        assert tab.scroll(top).page.evaluate(past_footer) < 1


def test_the_title_is_readable_without_javascript(open_tab, url):
    tab = open_tab(None, LAPTOP, "dark")
    tab.page.route("**/dither.js", lambda route: route.abort())
    assert full_strength(tab.go(f"{url}hero/")) > 0.06


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("hero/", "Hero A short lead. One Two"),
        ("untitled/", "Untitled A short lead."),
        ("logo/", "Above the title. Logo A short lead."),
    ],
)
def test_the_first_screen_holds_the_title_and_lead_alone(open_tab, url, path, text):
    page = open_tab(url + path).page
    assert " ".join(page.inner_text(".dither-hero").split()) == text
    assert page.locator("h1").count() == 1


def test_a_lead_longer_than_the_screen_stays_readable(open_tab, url):
    assert full_strength(open_tab(f"{url}long/", (320, 568), "dark")) < 0.01


def test_it_comes_and_goes_under_instant_navigation(open_tab, url):
    tab = open_tab(url, LAPTOP, "dark")
    tab.page.wait_for_load_state("networkidle")
    tab.page.click(".md-sidebar--primary a:has-text('Hero')")
    tab.page.wait_for_selector(".dither-hero[data-placed]")
    assert full_strength(tab) > 0.06
    tab.page.go_back()
    tab.page.wait_for_selector(".dither-hero", state="detached")
    assert full_strength(tab) == 0
    assert tab.complaints == []
