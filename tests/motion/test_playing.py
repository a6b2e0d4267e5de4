"""What a reader sees and fetches while a background moves, and every reason that it stops."""

import numpy as np
import pytest

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import GROUND, roll, solve_bands
from mkdocs_dither.render.patterns import thresholds
from tests.motion.watching import BLOCK_STORAGE, CANVAS, PAUSE, Viewer, changed
from tests.support.browser import DESKTOP, LAPTOP, PHONE, Tab, launch
from tests.support.pixels import ratio
from tests.support.sites import article, build, material, write_site

pytestmark = pytest.mark.slow

# A bar of the rim ink that crosses the sheet once in a loop.
BAR = """import numpy as np
def bar(canvas):
    angle = 2 * np.pi * (canvas.x / canvas.width - canvas.phase - 0.5)
    return np.exp(40 * (np.cos(angle) - 1)), 0, 0
"""
OPTIONS = {
    "backgrounds": ["aurora", "signal", "dunes", {"field": "docs/bar.py:bar", "pattern": "blue"}],
    "variations": 1,
    "seed": 7,
    "layout": "wallpaper",
    "motion": True,
}
LOOKS = {
    "aurora": "aurora",
    "signal": "signal",
    "dunes": "dunes",
    "bar": "bar",
    "last": "signal",
    "quiet": {"background": "signal", "motion": False},
    "bare": False,
}
FILES = {f"{name}.md": article(name.title(), {"dither": look}) for name, look in LOOKS.items()}
SAVE_DATA = "Object.defineProperty(NetworkInformation.prototype, 'saveData', { value: true })"
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"
HIDDEN = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
ONLY_THE_LAYER = "body > :not(.dither) { opacity: 0 }"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("moving")


@pytest.fixture(scope="module")
def site(serve, folder):
    url = serve(folder / "site")
    theme = material("navigation.instant")
    build(write_site(folder, OPTIONS, FILES | {"bar.py": BAR}, site_url=url, theme=theme))
    return url


def assert_hands_over_cleanly(viewer):
    viewer.playing().rest().tab.add_style(ONLY_THE_LAYER)
    first = viewer.pixels()
    viewer.advance(3)
    later = viewer.pixels()
    viewer.page.emulate_media(reduced_motion="reduce")
    still = viewer.until(f"!document.querySelector('{CANVAS}')").pixels()
    assert changed(first, still) < 0.001
    assert changed(later, still) > 0.03
    assert not viewer.complaints


def test_the_first_frame_looks_like_the_still(site, watch):
    assert_hands_over_cleanly(watch(f"{site}signal/", (1600, 400), "light"))


def test_dots_and_scanlines_keep_their_pixels_on_a_scaled_screen(site, playwright):
    # A real scale: at an emulated fraction, Chromium resamples the mask of a composited layer.
    arguments = "--force-device-scale-factor=1.25", "--window-size=501,401"
    with launch(playwright, *arguments) as browser:
        tab = Tab(browser, None, "dark", no_viewport=True)
        assert_hands_over_cleanly(Viewer(tab).go(f"{site}signal/"))


@pytest.mark.parametrize(
    ("field", "size"), [("aurora", (1000, 560)), ("signal", PHONE), ("bar", (1920, 100))]
)
def test_the_loop_returns_to_the_still_without_a_seam(site, watch, field, size):
    viewer = watch(f"{site}{field}/", size).playing()
    still = viewer.dots()
    viewer.advance(field_named(field).loop_seconds - 0.17)
    frames = [viewer.dots()]
    for _ in range(3):
        viewer.advance(0.2)
        frames.append(viewer.dots())
    assert changed(frames[1], still) <= 0.05
    steps = [changed(frames[step], frames[step + 1]) for step in range(3)]
    assert 0 < max(steps) < 2 * min(steps)


def test_between_baked_frames_the_rings_are_where_the_field_puts_them(site, watch):
    viewer = watch(f"{site}signal/", DESKTOP).playing()
    recipe, sheet = Recipe("signal", seed=7), Sheet(960, 540)
    for seconds in (2, 0.14):
        viewer.advance(seconds)
        # The first draw sets the canvas up, and the clock starts with the second.
        phase = viewer.page.evaluate("spy.draws.at(-1) - spy.draws[1]") / 1000
        bands = solve_bands(recipe, sheet, phase / field_named("signal").loop_seconds)
        inked = roll(bands, thresholds("noise", sheet)) != GROUND
        assert ((viewer.dots()[..., 3] > 0) != inked).mean() < 0.02


def test_a_shape_travels_at_full_strength(site, watch):
    viewer = watch(f"{site}bar/", (1920, 200)).playing()
    viewer.advance(1)
    places, peaks = [], []
    for _ in range(5):
        viewer.advance(0.1)
        density = (viewer.dots()[..., 3] > 0).mean(axis=0)
        density = np.convolve(density, np.ones(9) / 9, "same")
        places.append(np.average(np.arange(density.size), weights=density**2))
        peaks.append(density.max())
    assert np.diff(places) == pytest.approx(960 * 0.1 / field_named("own").loop_seconds, rel=0.25)
    assert min(peaks) > 0.9


def test_a_field_without_motion_shimmers_a_few_dots_at_a_time(site, watch):
    viewer = watch(f"{site}dunes/", LAPTOP).playing()
    still = viewer.dots()
    viewer.advance(5)
    later = viewer.dots()
    assert 0.001 < changed(still, later) < 0.04
    assert later[..., 3].mean() == pytest.approx(still[..., 3].mean(), rel=0.02)
    assert not [name for name in viewer.heavy_files if name.endswith(".webp")]


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_text_keeps_its_contrast_as_the_rings_pass(site, watch, mode):
    viewer = watch(f"{site}signal/", (1700, 400), mode).playing()
    viewer.tab.add_style(ONLY_THE_LAYER)
    ground, link = {
        "light": ((255, 255, 255), (64, 81, 181)),
        "dark": ((30, 33, 41), (84, 136, 232)),
    }[mode]
    for size in [(1700, 400), (1400, 400)]:
        viewer.advance(3)
        # No time passes after the resize, so this is the very next frame.
        viewer.page.set_viewport_size({"width": size[0], "height": size[1]})
        pixels = viewer.pixels()
        column = viewer.page.locator(".md-main__inner").bounding_box()
        behind = pixels[:, int(column["x"]) : int(column["x"] + column["width"])]
        assert viewer.has_canvas
        assert ratio(behind, link).min() >= max(4.5, 0.85 * ratio(ground, link))
        assert ratio(pixels, link).min() < 3  # the margins are vivid


def test_the_canvas_has_one_pixel_for_each_dot_in_the_window(site, watch):
    scale = 3
    viewer = watch(f"{site}signal/", (400, 640), device_scale_factor=scale).playing()
    rows, columns = viewer.dots().shape[:2]
    box = viewer.page.locator(CANVAS).bounding_box()
    dot = box["width"] / columns
    assert dot * scale == pytest.approx(round(dot * scale), abs=0.001)
    assert box["height"] / rows == pytest.approx(dot, abs=0.001)
    assert columns < 400 / dot + 2
    assert rows < 640 / dot + 2
    assert rows * columns <= 400 * 640 * 1.75**2


def test_one_context_serves_every_scheme_orientation_and_page(site, watch):
    viewer = watch(f"{site}signal/").playing()
    viewer.advance(2)
    dark = viewer.dots()
    viewer.page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    light = viewer.dots()
    assert np.array_equal(dark[..., 3] > 0, light[..., 3] > 0)
    assert changed(dark, light) > 0.05

    viewer.page.set_viewport_size({"width": 300, "height": 480})
    viewer.until("spy.contexts[0].canvas.height > spy.contexts[0].canvas.width").playing()
    for title, moves in [("Quiet", False), ("Aurora", True), ("Bare", False), ("Last", True)]:
        viewer.follow(title)
        if moves:
            viewer.showing({"Aurora": "aurora", "Last": "signal"}[title]).playing()
        viewer.rest()
        assert (viewer.advance(0.5) > 0, viewer.offers_pause) == (moves, moves)
    assert viewer.contexts == 1
    assert not viewer.complaints


def test_thirty_frames_a_second_and_none_while_hidden(site, watch):
    viewer = watch(f"{site}signal/").playing()
    assert 145 <= viewer.advance(5) <= 150
    viewer.set_hidden(True)
    assert viewer.advance(5) == 0
    viewer.set_hidden(False)
    assert 28 <= viewer.advance(1) <= 30


def test_reduced_motion_is_followed_live(site, watch):
    viewer = watch(f"{site}signal/", reduced_motion="reduce").rest()
    assert (viewer.advance(1), viewer.heavy_files, viewer.offers_pause) == (0, [], False)
    viewer.page.emulate_media(reduced_motion="no-preference")
    assert viewer.playing().advance(1) > 0
    viewer.page.emulate_media(reduced_motion="reduce")
    viewer.until(f"!document.querySelector('{CANVAS}')")
    assert (viewer.advance(1), viewer.offers_pause) == (0, False)


@pytest.mark.parametrize(
    ("page", "script"),
    [("signal", SAVE_DATA), ("signal", NO_WEBGL), ("signal", HIDDEN), ("quiet", "0")],
    ids=["save-data", "no-webgl", "opened-hidden", "page-opts-out"],
)
def test_nothing_heavy_loads_where_it_would_not_run(site, watch, page, script):
    viewer = watch(f"{site}{page}/", scripts=[script]).rest().rest()
    assert ("motion.js" in viewer.tab.fetched) == (page != "quiet")
    assert (viewer.advance(1), viewer.heavy_files, viewer.complaints) == (0, [], [])
    assert viewer.offers_pause == (script == HIDDEN)


def test_the_still_shows_from_the_file_system(site, folder, watch):
    viewer = watch((folder / "site/signal/index.html").as_uri()).rest()
    assert "motion.js" in viewer.tab.fetched
    assert (viewer.advance(1), viewer.heavy_files, viewer.contexts) == (0, [], 0)
    assert not [line for line in viewer.complaints if "dither" in line]


def test_a_strict_policy_allows_it(site, folder, serve, watch):
    url = serve(folder / "site", headers={"Content-Security-Policy": "default-src 'self'"})
    viewer = watch(f"{url}signal/").playing()
    assert viewer.advance(1) > 0
    assert viewer.dots()[..., 3].any()
    assert not [line for line in viewer.complaints if "assets/dither" in line]


def test_a_lost_context_leaves_the_still(site, watch):
    viewer = watch(f"{site}signal/").playing()
    still = viewer.pixels()
    viewer.advance(2)
    viewer.page.evaluate("spy.contexts[0].getExtension('WEBGL_lose_context').loseContext()")
    viewer.until(f"!document.querySelector('{CANVAS}')")
    assert (viewer.advance(1), viewer.contexts) == (0, 1)
    assert changed(viewer.pixels(), still) < 0.001
    # Chromium itself notes the loss.
    assert not [line for line in viewer.complaints if "CONTEXT_LOST_WEBGL" not in line]


def test_slow_frames_halve_the_rate_and_then_bring_back_the_still(site, watch):
    viewer = watch(f"{site}signal/").playing()
    viewer.page.evaluate("spy.frameCost = 70")
    viewer.advance(2)
    viewer.page.evaluate("spy.frameCost = 0")
    assert 28 <= viewer.advance(2) <= 31
    viewer.page.evaluate("spy.frameCost = 150")
    viewer.advance(4)
    assert (viewer.advance(1), viewer.has_canvas, viewer.offers_pause) == (0, False, False)


def test_the_pause_button_works_by_keyboard_and_is_remembered(site, watch):
    viewer = watch(f"{site}signal/").playing()
    viewer.tab_back_to_pause()
    assert viewer.page.evaluate("document.activeElement.ariaLabel") == "Pause the background"
    assert viewer.page.get_attribute(PAUSE, "title") == "Pause the background"
    viewer.page.keyboard.press("Enter")
    assert viewer.page.get_attribute(PAUSE, "title") == "Play the background"
    assert (viewer.advance(1), viewer.has_canvas) == (0, True)

    viewer.tab.requests.clear()
    viewer.go(f"{site}aurora/").until(f"document.querySelector('{PAUSE}')").rest()
    assert viewer.page.get_attribute(PAUSE, "aria-pressed") == "true"
    assert viewer.page.get_attribute(PAUSE, "title") == "Play the background"
    assert (viewer.advance(1), viewer.heavy_files) == (0, [])
    viewer.tab_back_to_pause()
    viewer.page.keyboard.press("Space")
    assert viewer.playing().advance(1) > 0


def test_the_pause_button_works_with_storage_blocked(site, watch):
    viewer = watch(f"{site}signal/", scripts=[BLOCK_STORAGE]).playing()
    for moves in (False, True):
        viewer.page.dispatch_event(PAUSE, "click")
        assert (viewer.advance(1) > 0) == moves
    assert not [line for line in viewer.complaints if "assets/dither" in line]
