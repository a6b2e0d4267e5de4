"""The page, in a real browser."""

import re

import numpy as np
import pytest
import yaml

from mkdocs_dither.fields.catalog import BUILT_IN
from tests.preview.running import previewing, settle
from tests.support import pixels
from tests.support.browser import ADD_STYLE, PHONE, to_pixels
from tests.support.sites import build, write_site

NAME = "<i>R&D</i> \"x\" 'y'"
OWN_FIELDS = """
def slope(canvas):
    depth = canvas.y / canvas.height
    return 0.2 * depth, 0.3, 0.3

def broken(canvas):
    raise ValueError("<b>no</b> luck")
"""
OPTIONS = {
    "backgrounds": [
        "art.py:slope",
        {"field": "type", "name": "wordmark", "text": "Acme: #1", "hue": 120},
        "art.py:broken",
    ],
    "colors": {"primary": "#0f766e"},
    "dot_size": 4,
    "grain": 0.5,
}
THEME = {"name": "mkdocs", "color_mode": "auto", "highlightjs": False}
COLOUR = "(element) => getComputedStyle(element).color.match(/\\d+/g).map(Number)"
# The focused control's name, whether it or its label is outlined, and whether it is uncovered.
FOCUS = """() => {
  const control = document.activeElement;
  const shown = control.type === "radio" ? control.parentNode : control;
  const { x, y, width, height } = control.getBoundingClientRect();
  const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === control;
  return [control.name || control.id, getComputedStyle(shown).outlineStyle !== "none" && isOnTop];
}"""
COUNT_DRAWS = """{
  const { prototype } = WebGL2RenderingContext, { drawArrays } = prototype;
  prototype.drawArrays = function (...given) {
    top.draws = (top.draws ?? 0) + 1;
    drawArrays.apply(this, given);
  };
}"""


def write_project(folder, options=OPTIONS, theme=THEME):
    write_site(folder, options, site_name=NAME, theme=theme)
    (folder / "art.py").write_text(OWN_FIELDS)
    return folder


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with previewing(write_project(tmp_path_factory.mktemp("project"))) as url:
        yield url


@pytest.fixture
def open_page(open_tab, url):
    tabs = []

    def open_one(size=(1280, 720), at=url, **context):
        tabs.append(open_tab(at, size, **context))
        return settle(tabs[-1].page)

    yield open_one
    complaints = [complaint for tab in tabs for complaint in tab.complaints]
    # Headless Chromium says this of its own software compositor, for any WebGL canvas.
    assert [each for each in complaints if "GPU stall due to ReadPixels" not in each] == []


def frame(page, mode):
    return page.query_selector(f"#stage .{mode} iframe").content_frame()


def shown_image(page, holder):
    """The bytes of the image that the layer in a page or a frame shows."""
    image = holder.eval_on_selector(
        ".dither > i", "(plate) => getComputedStyle(plate, '::before').backgroundImage"
    )
    return page.request.get(image[5:-2]).body()


def options_on(page):
    return yaml.safe_load(page.input_value("#yaml"))["plugins"][-1]["dither"]


def test_every_field_is_offered_in_light_and_dark(open_page):
    page = open_page()
    labels = page.locator(".tile .name").all_text_contents()
    assert labels == ["slope", "wordmark", "broken", *BUILT_IN]
    page.wait_for_selector(".tile:last-child img:not([hidden])")
    images = page.eval_on_selector_all(
        ".tile:not(.failed) img", "(images) => images.map((image) => image.src)"
    )
    assert len(set(images)) == 2 * (len(labels) - 1)

    stage = to_pixels(page.locator("#stage").screenshot())
    light, dark = stage[-120:-20, 20:120], stage[-120:-20, -120:-20]
    assert pixels.luminance(light).mean() > 2 * pixels.luminance(dark).mean()
    for corner in (light, dark):
        assert pixels.hue_gap(corner.mean(axis=(0, 1)), (15, 118, 110)) < 45

    assert page.text_content("header p") == frame(page, "dark").text_content("h1") == NAME


def test_the_copied_yaml_builds_the_same_picture(open_page, open_tab, serve, tmp_path):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    before = shown_image(page, frame(page, "dark"))
    page.get_by_role("radio", name="wordmark").check()
    assert page.input_value("#hue") == "120"
    for label, value in {"Hue": "200", "Intensity": "1.5", "Seed": "41", "Stars": "0"}.items():
        page.get_by_label(label, exact=True).fill(value)
    page.get_by_label("Vignette").fill("0.25")
    page.get_by_role("radio", name="bayer").check()
    page.get_by_role("radio", name="strict").check()
    settle(page).get_by_role("button", name="Copy YAML").click()
    page.wait_for_selector("#copied:text('Copied')")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == page.input_value("#yaml")
    chosen = {"hue": 200, "intensity": 1.5, "seed": 41, "stars": False, "vignette": 0.25}
    assert options_on(page).items() >= (chosen | {"pattern": "bayer", "contrast": "strict"}).items()

    config = write_project(tmp_path) / "mkdocs.yml"
    config.write_text(config.read_text().partition("plugins:")[0] + copied)
    site = serve(build(tmp_path))
    for mode in ("light", "dark"):
        previewed = shown_image(page, frame(page, mode))
        assert previewed == shown_image(page, open_tab(site, mode=mode).page) != before
        weights = page.text_content(f"dl[data-mode={mode}] .weights")
        stated = float(re.search(r"([\d.]+) kB landscape", weights)[1])
        assert stated == pytest.approx(len(previewed) / 1000, abs=0.051)


@pytest.mark.parametrize("contrast", ["readable", "none"])
def test_the_worst_contrast_is_the_one_on_the_screen(open_page, contrast):
    page = open_page()
    page.get_by_role("radio", name=contrast).check()
    settle(page)
    for mode, half in (("light", np.s_[:, :200]), ("dark", np.s_[:, -200:])):
        sample = frame(page, mode)
        texts = [sample.eval_on_selector(tag, COLOUR) for tag in ("p", "a", "small")]
        sample.evaluate(ADD_STYLE, "article { opacity: 0 }")
        behind = to_pixels(page.screenshot(clip=sample.locator("article").bounding_box()))[half]
        colours = np.unique(behind.reshape(-1, 3), axis=0)
        measured = min(pixels.ratio(np.array(text), colours).min() for text in texts)
        stated = float(page.text_content(f"dl[data-mode={mode}] .contrast b").removesuffix(":1"))
        assert measured - 0.2 <= stated <= measured + 0.02  # it is rounded down to a tenth
        assert page.is_visible(f"dl[data-mode={mode}] .low") == (stated < 4.5)


@pytest.mark.parametrize("size", [(1280, 720), PHONE])
def test_it_works_by_keyboard(open_page, size):
    page = open_page(size, permissions=["clipboard-read", "clipboard-write"])
    keys = {
        "field": "ArrowRight",
        "view": "ArrowRight",
        "hue": "ArrowRight",
        "intensity": "End",
        "seed": "5",
        "shuffle": None,
        "pattern": "ArrowLeft",
        "contrast": "ArrowRight",
        "motion": None,
        "grain": "Home",
        "stars": "ArrowLeft",
        "vignette": "Home",
        "scanlines": "Home",
        "copy": None,
        "yaml": None,
    }
    for name, key in keys.items():
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS) == [name, True]
        if key:
            page.keyboard.press(key)
    settle(page)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("#copied:text('Copied')")
    assert yaml.safe_load(page.evaluate("navigator.clipboard.readText()"))["plugins"][0] == {
        "dither": {
            "backgrounds": [{"field": "type", "name": "wordmark", "text": "Acme: #1"}],
            "variations": 1,
            "seed": 5,
            "hue": 121,
            "intensity": 4,
            "pattern": "bayer",
            "contrast": "strict",
            "grain": False,
            "stars": 0.95,
            "vignette": False,
            "scanlines": False,
            "dot_size": 4,
            "colors": {"primary": "#0f766e"},
        }
    }
    assert page.locator("iframe:visible").count() == page.locator("dl:visible").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    unnamed = re.findall(
        r"- (?:radio|slider|switch|spinbutton|button|textbox)\b(?! \")",
        page.locator("main").aria_snapshot(),
    )
    assert unnamed == []


def test_changes_made_while_one_is_drawn_collapse_into_the_last(open_page):
    page = open_page()
    hues = []
    page.on("request", lambda request: hues.extend(re.findall(r"/scene\?.*hue=(\d+)", request.url)))
    page.eval_on_selector(
        "#hue",
        """(slider) => {
          for (let hue = 1; hue <= 50; hue++) {
            slider.value = hue;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
          }
        }""",
    )
    assert options_on(settle(page))["hue"] == 50
    assert hues == ["1", "50"]


def test_motion_plays_until_it_is_switched_off(open_page):
    page = open_page((900, 600))
    page.add_init_script(COUNT_DRAWS)
    page.get_by_role("radio", name="dark").check()
    page.get_by_role("radio", name="signal").check()
    page.get_by_role("switch", name="Motion").check()
    assert options_on(settle(page))["motion"] is True
    assert "kB loop" in page.inner_text("dl:visible .weights")
    # Draws, not screenshots: on a slow machine the player soon returns to the still.
    page.wait_for_function("() => window.draws > 5")
    assert "loading" not in page.get_attribute("iframe.moving", "class")

    page.get_by_role("switch", name="Motion").uncheck()
    assert "motion" not in options_on(settle(page))
    assert [each.url for each in page.frames if each.locator("canvas").count()] == []


def test_errors_show_as_text_and_pass(open_page):
    page = open_page()
    page.get_by_role("radio", name="broken").check()
    assert "ValueError at line 7 of art.py: <b>no</b> luck" in settle(page).inner_text("#error")
    assert page.is_disabled("#copy")
    page.get_by_role("radio", name="slope").check()
    page.fill("#seed", "-3")
    assert "`seed` cannot be '-3'" in settle(page).inner_text("#error")
    page.click("#shuffle")
    assert settle(page).inner_text("#error") == ""
    assert options_on(page)["seed"] == int(page.input_value("#seed"))


def test_a_site_with_one_mode_shows_it_and_a_reload_reads_the_site_again(open_page, tmp_path):
    theme = {"name": "readthedocs", "highlightjs": False}
    with previewing(write_project(tmp_path, theme=theme)) as url:
        page = open_page(at=url)
        assert page.locator("#stage iframe").count() == 1
        assert frame(page, "light").get_attribute(".dither", "data-background") == "slope"
        assert page.locator("[name=view]").count() == 0

        write_project(tmp_path, {"pattern": "<i>bayer"}, theme)
        page.reload()
        assert "cannot be '<i>bayer'. Did you mean `bayer`?" in page.inner_text("#error")

        write_project(tmp_path, OPTIONS | {"pattern": "bayer"}, theme)
        page.reload()
        assert options_on(settle(page))["pattern"] == "bayer"
        page.goto("about:blank")
