"""A landing page's parts in a browser: tabs, buttons, cards, code and screenshots."""

import numpy as np
import pytest

from tests.layouts.hero.looking import box
from tests.support.browser import PHONE, WIDE_LAPTOP
from tests.support.pixels import distance, luminance
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

OPTIONS = {"backgrounds": "dunes", "variations": 1, "dot_size": 4}
COMMANDS = {"pip": "pip install tide", "uv": "uv add tide", "conda": f"conda {'-c forge ' * 6}tide"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ACTIONS = [
    {"text": "Start", "link": "guide/second.md", "icon": "star.svg"},
    {"text": "Source", "link": "guide/second.md", "icon": "fontawesome/brands/github"},
]
FEATURES = [{"title": "Fast", "text": "See [the figures](pair.md).", "link": "guide/second.md"}]
OWN_BLOCK = """<div class="dither-hero" markdown>
# Own

=== "Python"

    ```python title="app.py" linenums="1"
    async def send(to="me", retries=3): ...  # once
    ```
</div>
"""
# The colour that each run of code is painted in, as bytes.
CODE_COLOURS = """() => {
  const paint = new OffscreenCanvas(1, 1).getContext("2d");
  return [...document.querySelectorAll(".dither-hero .highlight span")].map((span) => {
    paint.fillStyle = getComputedStyle(span.closest(".highlight")).backgroundColor;
    paint.fillRect(0, 0, 1, 1);
    paint.fillStyle = getComputedStyle(span).webkitTextFillColor;
    paint.fillRect(0, 0, 1, 1);
    return [...paint.getImageData(0, 0, 1, 1).data].slice(0, 3);
  });
}"""


def drawing(width, height, colour):
    size = f'width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{colour}"/></svg>'


def landing(hero, **more):
    return article("Tide", {"dither": {"hero": hero, **more}}, sections=2)


@pytest.fixture(scope="module")
def url(publish):
    files = {
        "index.md": landing({"actions": ACTIONS}, features=FEATURES),
        "pair.md": landing({"image": {"light": "pale.svg", "dark": "dark.svg"}}),
        "dark.md": landing({"image": "dark.svg"}),
        "strip.md": landing({"image": "strip.svg", "align": "left"}),
        "own.md": OWN_BLOCK,
        "star.svg": '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
        "pale.svg": drawing(1600, 1000, "#fff"),
        "dark.svg": drawing(1600, 1000, "#111"),
        "strip.svg": drawing(1920, 500, "#111"),
    }
    tabbed = {"pymdownx.tabbed": {"alternate_style": True}}
    return publish(
        OPTIONS | {"hero": {"command": COMMANDS}},
        files,
        theme=material("navigation.instant"),
        markdown_extensions=["md_in_html", "pymdownx.superfences", tabbed],
    )


def shown_command(tab):
    return tab.page.inner_text(".dither-command:visible code")


@pytest.mark.parametrize("size", [PHONE, WIDE_LAPTOP])
def test_tabs_need_no_script_and_shift_nothing(open_tab, url, size):
    tab = open_tab(None, size, java_script_enabled=False, has_touch=True)
    tab.page.goto(url)
    before = box(tab, ".dither-tabs"), box(tab, "article")
    assert before[0][2] <= size[0]
    assert shown_command(tab) == COMMANDS["pip"]
    for label, choose in ("conda", tab.page.tap), ("uv", tab.page.click):
        choose(f".dither-tabs label:text-is('{label}')")
        assert shown_command(tab) == COMMANDS[label]
        assert (box(tab, ".dither-tabs"), box(tab, "article")) == before
    assert not tab.page.locator(".dither-command button:visible").count()
    tab.page.emulate_media(media="print")
    assert tab.page.locator(".dither-command:visible").all_inner_texts() == [*COMMANDS.values()]


def test_the_keyboard_chooses_a_tab_and_copies_it_and_no_word_is_covered(open_tab, url):
    tab = open_tab(f"{url}guide/second/", WIDE_LAPTOP, permissions=CLIPBOARD)
    tab.page.click(".md-header .md-logo")
    tab.page.focus(".dither-buttons a:last-child")
    for key in "Tab", "ArrowRight", "Tab":
        tab.page.keyboard.press(key)
    before = tab.settle().pixels()
    tab.page.keyboard.press("Enter")
    said = tab.page.wait_for_selector("[role=status]:not(:empty)", state="attached").text_content()
    changed = distance(tab.pixels(), before) > 0.05
    assert said == "Copied to clipboard"
    assert tab.page.evaluate("navigator.clipboard.readText()") == COMMANDS["uv"]
    left, top, right, bottom = map(round, box(tab, ".dither-command:visible button"))
    assert changed.sum() == changed[top - 6 : bottom + 6, left - 6 : right + 6].sum() > 0


def test_the_site_colours_the_first_button_and_its_icon_follows_its_words(open_tab, url):
    tab = open_tab(url)
    colours = """(button) => {
      const paint = new OffscreenCanvas(1, 1).getContext("2d");
      const { backgroundColor, color } = getComputedStyle(button);
      const icon = getComputedStyle(button.querySelector("path")).fill;
      return [backgroundColor, color, icon].map((each) => {
        paint.fillStyle = each;
        paint.fillRect(0, 0, 1, 1);
        return [...paint.getImageData(0, 0, 1, 1).data].slice(0, 3);
      });
    }"""
    black, white, amber, navy = [0, 0, 0], [255, 255, 255], [255, 179, 0], [0, 0, 128]
    for css, expected in (
        ("--dither-button: #ffb300", [amber, black, black]),
        ("--dither-button: navy", [navy, white, white]),
    ):
        tab.add_style(f":root {{ {css} }} * {{ transition: none !important }}")
        assert tab.page.locator(".dither-primary").evaluate(colours) == expected


def test_a_card_leads_to_its_link_and_its_text_to_its_own(open_tab, url):
    tab = open_tab(url, WIDE_LAPTOP)
    left, top, _, _ = box(tab, ".dither-feature")
    under = "([x, y]) => document.elementFromPoint(x, y).href"
    assert tab.page.evaluate(under, [left + 8, top + 8]) == f"{url}guide/second/"
    tab.page.click(".dither-feature a:text-is('the figures')")
    tab.page.wait_for_url(f"{url}pair/")


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_code_in_an_own_block_is_dark_at_night_and_still_highlighted(open_tab, url, mode):
    tab = open_tab(f"{url}own/", WIDE_LAPTOP, mode)
    left, top, right, bottom = map(round, box(tab, ".dither-hero .tabbed-set"))
    tones = luminance(tab.pixels()[top:bottom, left:right])
    assert (tones > 0.1).mean() < 0.15
    left, top, _, _ = map(round, box(tab, ".dither-hero .highlight"))
    well = luminance(tab.pixels()[top + 5, left + 20])
    colours = {tuple(each) for each in tab.page.evaluate(CODE_COLOURS)}
    assert len(colours) >= 4
    assert min(luminance(np.array(each)) + 0.05 for each in colours) / (well + 0.05) >= 4.5


def test_a_pair_of_screenshots_shifts_nothing_and_never_leaves_an_empty_frame(open_tab, url):
    tab, held = open_tab(None, WIDE_LAPTOP), []
    for name in "pale", "dark":
        tab.page.route(f"**/{name}.svg", lambda route: held.append(route))
    tab.page.goto(f"{url}pair/", wait_until="domcontentloaded")
    before = box(tab.settle(), "article")
    held.pop().continue_()
    tab.page.wait_for_selector("[data-arrived]")
    left, top, right, bottom = map(round, box(tab, ".dither-screenshot img:visible"))
    assert (right - left, bottom) == (840, round(box(tab, ".dither-hero")[3]))
    assert f"{url}dark.svg" not in tab.requests

    with tab.page.expect_request("**/dark.svg"):
        tab.page.evaluate("document.getElementById('__palette_1').click()")
    assert tuple(tab.settle().pixels()[top + 50, left + 50]) == (255, 255, 255)
    held.pop().continue_()
    tab.page.wait_for_selector("[data-for=light]", state="hidden")
    assert tuple(tab.settle().pixels()[top + 50, left + 50]) == (17, 17, 17)
    assert box(tab, "article") == before


def test_a_dark_screenshot_keeps_a_clean_edge_and_leaves_land_in_view(open_tab, url):
    tab = open_tab(f"{url}dark/", WIDE_LAPTOP)
    left, top, _, bottom = map(round, box(tab, ".dither-screenshot img"))
    tones = luminance(tab.pixels()[top + 20 : bottom + 10, left + 200])
    assert ((tones > 0.02) & (tones < 0.95)).sum() <= 2
    for width in 390, 800, 1000:
        tab.resize((width, 900))
        assert box(tab, ".dither-hero")[3] - box(tab, ".dither-screenshot img")[3] >= 120


def test_a_wide_recording_is_large_and_whole_under_the_words(open_tab, url):
    tab = open_tab(f"{url}strip/", WIDE_LAPTOP)
    for size, least in (WIDE_LAPTOP, 1000), (PHONE, 340):
        left, top, right, bottom = box(tab.resize(size), ".dither-screenshot img")
        assert right - left >= least
        assert (right - left) / (bottom - top) == pytest.approx(1920 / 500, abs=0.02)
        assert box(tab, "h1")[3] < top < bottom < box(tab, ".dither-hero")[3] - 100
