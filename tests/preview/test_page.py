"""The page, in a real browser."""

import base64
import io
import re

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.preview.pasting import paste
from tests.preview.running import in_frame, previewing, settle
from tests.support.browser import PHONE, WIDE_LAPTOP
from tests.support.sites import article, build, material, write_site

pytestmark = pytest.mark.slow

NAME = "<i>R&D</i> \"x\" 'y'"
HOME = article("Home", {"dither": {"background": "dunes", "hero": {"tagline": "Tides."}}}, 2)
SHOWS_DARK_ART = """() => ["::before", "::after"].some((part) => {
  const plate = document.querySelector(".dither-hero .dither-plate");
  return getComputedStyle(plate, part).backgroundImage.includes("-dark-");
})"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# The focused control's name, and whether it is both marked and in view.
FOCUS = """() => {
  const control = document.activeElement;
  const shown = control.type === "radio" ? control.parentNode : control;
  const { x, y, width, height } = control.getBoundingClientRect();
  const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === control;
  const name = control.name || control.id || control.textContent;
  return [name, getComputedStyle(shown).outlineStyle !== "none" && isOnTop];
}"""


def write_project(folder, home=HOME, **options):
    options = {"dot_size": 4, "cards": True} | options
    config = {"site_name": NAME, "site_url": "https://example.org/docs/"}
    theme = material("navigation.instant", "navigation.sections")
    return write_site(folder, options, {"index.md": home}, theme=theme, **config)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="module")
def url(folder):
    with previewing(folder) as url:
        yield url


@pytest.fixture
def open_page(open_tab, url):
    def open_one(query="", size=WIDE_LAPTOP):
        page = open_tab(None, size, permissions=CLIPBOARD).page
        page.set_default_timeout(60_000)
        page.goto(f"{url}?{query}")
        return settle(page)

    return open_one


def picture_in(page):
    return in_frame(page).get_attribute("body > .dither", "data-picture")


def scheme_in(page):
    return in_frame(page).get_attribute("body", "data-md-color-scheme")


def test_it_shows_the_real_pages_in_either_scheme_and_on_either_screen(open_page):
    page = open_page()
    assert page.inner_text("#where") == f"{NAME} index.md"
    assert "Tides." in in_frame(page).inner_text(".dither-hero")
    assert page.locator("#places img:visible").count() == 12
    assert page.input_value("[name=stars]") == "1"  # a hero has them, though the default is none
    assert in_frame(page).evaluate("innerWidth") >= 1270

    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("radio", name="Phone").check()
    assert scheme_in(page) == "slate"
    in_frame(page).wait_for_function(SHOWS_DARK_ART)
    in_frame(page).wait_for_function("() => Math.abs(innerWidth - 390) < 2")
    page.get_by_role("radio", name="Desktop").check()

    in_frame(page).get_by_role("link", name="Second").first.click()
    expect(page.locator("#source")).to_have_text("guide/second.md")
    assert (scheme_in(settle(page)), page.input_value("[name=stars]")) == ("slate", "0")
    assert page.get_by_role("radio", name="No hero").is_checked()
    in_frame(page).locator("label[for^=__palette]:visible").click()
    expect(page.get_by_role("radio", name="Light")).to_be_checked()

    # The landscape is far below, and a change brings it into view.
    page.get_by_role("radio", name="forest", exact=True).check()
    assert picture_in(settle(page)).startswith("forest")
    expect(in_frame(page).locator(".dither-closing")).to_be_in_viewport()
    page.reload()
    assert picture_in(settle(page)).startswith("forest")
    expect(page.get_by_role("radio", name="forest", exact=True)).to_be_checked()
    page.go_back()
    expect(page.get_by_role("radio", name="as it is")).to_be_checked()
    page.go_back()
    expect(page.locator("#source")).to_have_text("index.md")


def test_by_keyboard_on_a_phone_what_is_copied_builds_the_card_shown(open_page, tmp_path):
    """The stage stays in view there, and could cover the focused control."""
    page = open_page(size=PHONE)
    keys = {
        "home": None,
        "mode": "ArrowRight",
        "screen": None,
        "shuffle": "Enter",
        "place": "ArrowRight",
        "reset": None,
        "hue": "End",
        "sky": "ArrowRight",
        "layout": "ArrowRight",
        "motion": None,
        "More": None,
        "Copy": "Enter",
    }
    for name, key in keys.items():
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS) == [name, True]
        if key:
            page.keyboard.press(key)
            settle(page)
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    (entry,) = yaml.safe_load(copied)
    assert set(entry["dither"]) == {"backgrounds", "hue", "layout"}
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    roles = page.locator("body").aria_snapshot()
    assert re.findall(r"- (?:radio|slider|switch|button)\b(?! \")", roles) == []

    write_project(tmp_path)
    paste(tmp_path / "mkdocs.yml", copied, "Merge")
    paste(tmp_path / "docs/index.md", page.locator("#changes pre").last.text_content(), "Merge")
    shown = base64.b64decode(page.get_attribute("#card", "src").partition(",")[2])
    with Image.open(build(tmp_path) / "assets/dither/cards/index.png") as built:
        assert (
            built.convert("RGB").tobytes() == Image.open(io.BytesIO(shown)).convert("RGB").tobytes()
        )


def test_changes_made_while_one_is_drawn_collapse_into_the_last(open_page):
    page, hues = open_page(), []
    page.on(
        "request", lambda sent: hues.extend(re.findall(r"/page\?.*hue%3A(\d+).*only=", sent.url))
    )
    slide = """(slider) => {
      for (let hue = 1; hue <= 300; hue++) {
        slider.value = hue;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }"""
    page.eval_on_selector("[name=hue]", slide)
    assert "hue: 300" in settle(page).inner_text("#changes")
    assert hues == ["1", "300"] and "300" in page.url
    page.click("#reset")
    assert settle(page).input_value("[name=hue]") == "0" and page.is_visible("#unchanged")


def test_motion_follows_the_still_and_stops_when_it_is_switched_off(open_page):
    page = open_page("set=dot_size:8:index.html")
    page.get_by_role("switch", name="Motion").check()
    in_frame(settle(page)).wait_for_selector("script[src*='motion.js']", state="attached")
    page.get_by_role("switch", name="Motion").uncheck()
    assert in_frame(settle(page)).locator("script[src*='motion.js'], canvas").count() == 0


def test_it_follows_edits_and_recovers_from_errors(open_page, folder):
    """It comes last, as it changes the project."""
    page = open_page("set=hue:40:index.html")
    write_project(folder, pattern="<i>bayer")
    page.wait_for_selector("#error:has-text(\"cannot be '<i>bayer'. Did you mean `bayer`?\")")
    write_project(folder, HOME.replace("Tides.", "Spring tides."), hue=40)
    page.wait_for_selector("#unchanged")  # the file now has what was chosen
    assert "Spring tides." in in_frame(settle(page)).inner_text(".dither-hero")
    assert page.is_hidden("#error")
