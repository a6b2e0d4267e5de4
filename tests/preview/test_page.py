"""The page, in a real browser."""

import re

import numpy as np
import pytest
import yaml
from playwright.sync_api import expect

from mkdocs_dither.fields.catalog import SELF_CONTAINED
from tests.preview.pasting import paste
from tests.preview.running import previewing, settle
from tests.support import pixels
from tests.support.browser import ADD_STYLE, PHONE, to_pixels
from tests.support.drawn import LETTER_E, svg
from tests.support.sites import build, write_site

pytestmark = pytest.mark.slow

NAME = "<i>R&D</i> \"x\" 'y'"
OWN_FIELDS = """import time
def slope(canvas):
    depth = canvas.y / canvas.height
    return 0.2 * depth, 0.3, 0.3

def broken(canvas):
    raise ValueError("<b>no</b> luck")

def endless(canvas):
    open("running", "w").close()
    while True:
        time.sleep(0.1)
"""
OPTIONS = {
    "backgrounds": [
        "art.py:slope",
        {"field": "type", "name": "wordmark", "text": "Acme: #1", "hue": 120},
        "art.py:broken",
    ],
    "colors": {"primary": "#0f766e"},
    "variations": 1,
    "pages": {"guide/": "slope"},
    "dot_size": 4,
    "grain": 0.5,
}
IN_A_GROUP = """\
plugins:
  - material/group:
      enabled: true
      plugins:
        - dither:
            enabled: !ENV [ART, true]  # off for drafts
            backgrounds: [signal, {field: type, name: wordmark, hue: 120}]
            variations: 1
            pages: {guide/: signal}
            colors: {primary: teal}
            emblem: logo.svg
            cards: true
            dot_size: 4
            fps: 12
  - search
"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]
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
def folder(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="module")
def url(folder):
    with previewing(folder) as url:
        yield url


@pytest.fixture
def open_page(open_tab, url, folder):
    tabs = []

    def open_one(query="", size=(1366, 650), options=OPTIONS, theme=THEME, **context):
        if options is not None:
            write_project(folder, options, theme)
        tabs.append(open_tab(f"{url}?{query}", size, **context))
        return settle(tabs[-1].page)

    yield open_one
    complaints = [complaint for tab in tabs for complaint in tab.complaints]
    # Headless Chromium says this of its own software compositor, for any WebGL canvas.
    assert [each for each in complaints if "GPU stall due to ReadPixels" not in each] == []


def frame(page, mode):
    return page.query_selector(f"#stage .{mode} iframe").content_frame()


def shown_image(page, holder, plate=".dither-strip"):
    """The bytes of the image that a plate shows, in a page or a frame."""
    image = holder.eval_on_selector(
        plate, "(plate) => getComputedStyle(plate, '::before').backgroundImage"
    )
    return page.request.get(image[5:-2]).body()


def options_on(page):
    return yaml.safe_load(page.input_value("#options"))[0]["dither"]


def thumbnails(page):
    images = "(halves) => halves.map((half) => half.style.getPropertyValue('--image'))"
    return page.eval_on_selector_all(".tile:not(.failed) .half", images)


def inked_share(page, rows, columns):
    """How much of that part of the light stage is in the site's hue."""
    part = to_pixels(settle(page).locator("#stage").screenshot())[rows, columns].astype(int)
    return (part[..., 1] - part[..., 0] > 8).mean()


def test_it_shows_every_field_and_every_part_of_the_layout(open_page):
    page = open_page("field=dunes&view=light&dot_size=1")
    labels = page.locator(".tile .name").all_text_contents()
    assert labels == ["slope", "wordmark", "broken", *SELF_CONTAINED]
    page.wait_for_function("() => !document.querySelector('.tile .half:not([style])')")
    strips = thumbnails(page)
    assert len(set(strips)) == 2 * (len(labels) - 1)

    closing, corner = (np.s_[-110:-70], np.s_[300:600]), (np.s_[-25:-5], np.s_[-100:-20])
    assert inked_share(page, *closing) > 0.3
    page.get_by_role("radio", name="top").check()
    assert inked_share(page, *corner) > 0.2
    page.get_by_role("radio", name="closing").check()
    assert inked_share(page, *corner) == 0
    assert "at the end of the page" in page.inner_text("#absence")
    assert "corners" not in page.inner_text("#facts")

    page.get_by_role("radio", name="hero").check()
    assert frame(settle(page), "light").inner_text(".dither-hero h1") == NAME
    assert page.text_content("header small") == NAME
    page.wait_for_selector(".tile:first-child .light[data-composition=sky]")


def test_the_copied_text_builds_the_same_picture(open_page, open_tab, serve, folder):
    config = write_project(folder) / "mkdocs.yml"
    (folder / "logo.svg").write_text(svg(f'<path d="{LETTER_E}"/>'))
    site_text = config.read_text().partition("plugins:")[0] + "site_url: https://a.example/\n"
    config.write_text(site_text + IN_A_GROUP)
    page = open_page("field=wordmark", (1100, 500), options=None, permissions=CLIPBOARD)
    before = shown_image(page, frame(page, "dark"))
    assert page.input_value("#hue") == "120"
    page.get_by_label("Seed").fill("41")
    page.get_by_label("Stars").fill("1")
    config.write_text(saved := config.read_text().replace("fps: 12", "fps: 9"))
    page.evaluate("""() => {
      const [slider, button] = ["hue", "copy"].map((id) => document.getElementById(id));
      slider.value = 200;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      button.click();
    }""")
    page.wait_for_selector("#copied:text('Copied')")
    copied = page.evaluate("navigator.clipboard.readText()")
    added = "fps: 9\n            seed: 41\n            stars: true\n"
    expected = saved.replace("fps: 9\n", added).replace("hue: 120", "hue: 200")
    expected = expected.replace("[signal, ", "[").replace("200}]", "200}, signal]")
    assert paste(folder, copied, page.inner_text("#where")) == expected

    site = serve(build(folder))
    for mode in ("light", "dark"):
        previewed = shown_image(page, frame(settle(page), mode))
        assert previewed == shown_image(page, open_tab(site, (760, 400), mode).page) != before
        weights = page.text_content(f"dl[data-mode={mode}] .weights")
        stated = float(re.search(r"([\d.]+) kB closing", weights)[1])
        assert stated == pytest.approx(len(previewed) / 1000, abs=0.051)


def test_reload_and_back_restore_the_controls_with_the_picture(open_page):
    def state():
        plate = ".dither-calm" if settle(page).is_checked("[value=wallpaper]") else ".dither-strip"
        controls = page.evaluate("[...new FormData(document.forms[0])].join(' ')")
        return controls, options_on(page), shown_image(page, frame(page, "dark"), plate)

    page = open_page("view=dark", PHONE)
    first = state()
    page.get_by_role("radio", name="wallpaper").check()
    second = state()
    assert "vignette,1" in second[0]
    assert "vignette" not in second[1]
    page.get_by_label("Hue").fill("90")
    third = state()
    assert first[2] != second[2] != third[2]
    page.reload()
    assert state() == third
    for earlier in (second, first):
        with page.expect_response("**/choice?*"):
            page.go_back()
        assert state() == earlier


def test_the_worst_contrast_is_the_one_on_the_screen(open_page):
    page = open_page("layout=wallpaper", (1366, 800))
    for contrast in ("readable", "none"):
        page.get_by_role("radiogroup", name="Contrast").get_by_label(contrast).check()
        settle(page)
        for mode, half in (("light", np.s_[:, :200]), ("dark", np.s_[:, -100:])):
            sample = frame(page, mode)
            texts = [sample.eval_on_selector(tag, COLOUR) for tag in ("p", "a", "small")]
            sample.evaluate(ADD_STYLE, "header, .md-container { opacity: 0 }")
            area = sample.locator("article").bounding_box() | {"y": 250, "height": 450}
            behind = to_pixels(page.screenshot(clip=area))[half]
            colours = np.unique(behind.reshape(-1, 3), axis=0)
            measured = min(pixels.ratio(np.array(text), colours).min() for text in texts)
            stated = float(page.text_content(f"dl[data-mode={mode}] .contrast b")[:-2])
            assert measured - 0.2 <= stated <= measured + 0.02  # it is rounded down to a tenth
            assert page.is_visible(f"dl[data-mode={mode}] .low") == (stated < 4.5)


def test_it_works_by_keyboard(open_page):
    """On a phone, where the stage stays in view and could cover the focused control."""
    page = open_page(size=PHONE, permissions=CLIPBOARD)
    keys = {
        "reset": None,
        "field": "ArrowRight",
        "part": "ArrowLeft",
        "view": "ArrowRight",
        "layout": "ArrowRight",
        "hue": "ArrowRight",
        "intensity": "End",
        "seed": "5",
        "shuffle": None,
        "pattern": "ArrowLeft",
        "dot_size": "End",
        "motion": None,
        "grain": "Home",
        "stars": "ArrowRight",
        "vignette": None,
        "scanlines": "Home",
        "copy": None,
        "options": None,
    }
    for name, key in keys.items():
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS) == [name, True]
        if key:
            page.keyboard.press(key)
        if name == "field":
            expect(page.locator("#hue")).to_have_value("120")  # that entry's own
    settle(page)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("#copied:text('Copied')")
    slope, wordmark, broken = OPTIONS["backgrounds"]
    changed = {"backgrounds": [wordmark | {"hue": 121}, slope, broken], "layout": "closing"}
    changed |= {"intensity": 4, "seed": 5, "pattern": "noise", "dot_size": 8}
    changed |= {"grain": False, "stars": 0.05, "scanlines": False}
    copied = yaml.safe_load(page.evaluate("navigator.clipboard.readText()"))
    assert copied == [{"dither": OPTIONS | changed}]
    assert page.locator("iframe:visible").count() == page.locator("dl:visible").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    unnamed = re.findall(
        r"- (?:radio|slider|switch|spinbutton|button|textbox)\b(?! \")",
        page.get_by_role("main").aria_snapshot(),
    )
    assert unnamed == []


def test_changes_made_while_one_is_drawn_collapse_into_the_last(open_page):
    page = open_page("view=dark", PHONE)
    hues = []
    page.on(
        "request", lambda request: hues.extend(re.findall(r"/mockup\?.*hue=(\d+)", request.url))
    )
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
    assert hues in (["50"], ["1", "50"])


def test_motion_plays_until_it_is_switched_off(open_page):
    page = open_page("view=dark&field=signal&layout=closing&dot_size=8", (900, 600))
    page.add_init_script(COUNT_DRAWS)
    page.get_by_role("switch", name="Motion").check()
    assert options_on(settle(page))["motion"] is True
    assert "kB of motion" in page.inner_text("dl:visible .weights")
    # Draws, not screenshots: on a slow machine the player soon returns to the still.
    page.wait_for_function("() => window.draws > 5")
    assert page.locator("iframe:not(.loading)").count() == 1

    page.get_by_role("switch", name="Motion").uncheck()
    assert "motion" not in options_on(settle(page))
    assert [each.url for each in page.frames if each.locator("canvas").count()] == []


def test_errors_show_as_text_and_pass(open_page):
    page = open_page("view=dark", PHONE)
    page.get_by_role("radio", name="broken").check()
    assert "ValueError at line 7 of art.py: <b>no</b> luck" in settle(page).inner_text("#error")
    assert page.is_disabled("#copy")
    page.get_by_role("radio", name="slope").check()
    page.fill("#seed", "-3")
    assert "`seed` cannot be '-3'" in settle(page).inner_text("#error")
    page.click("#shuffle")
    assert settle(page).inner_text("#error") == ""
    assert options_on(page)["seed"] == int(page.input_value("#seed"))


def test_a_reload_reads_the_site_again_and_an_endless_field_holds_up_nothing(open_page, folder):
    """It comes last, so that the preview has to exit while the field is still running."""
    theme = {"name": "readthedocs", "highlightjs": False}
    page = open_page(size=PHONE, options={}, theme=theme)
    assert page.locator("#stage iframe").count() == 1
    assert frame(page, "light").get_attribute(".dither", "data-background") == "dunes"
    assert page.locator("[name=view]").count() == 0

    write_project(folder, {"pattern": "<i>bayer"}, theme)
    page.reload()
    assert "cannot be '<i>bayer'. Did you mean `bayer`?" in page.inner_text("body")

    write_project(folder, {"backgrounds": ["art.py:endless"]}, theme)
    page.reload()
    expect(page.locator("#drawing")).to_have_css("opacity", "1")
    while not (folder / "running").exists():
        page.wait_for_timeout(20)
    page.get_by_role("radio", name="aurora").check()
    page.wait_for_selector("#stage[aria-busy=false]", timeout=5000)  # half the field's limit
    assert frame(page, "light").get_attribute(".dither", "data-background") == "aurora"
    expect(page.locator("#drawing")).to_have_css("opacity", "0")
