"""Every dot and scanline is a whole number of device pixels, and the layer stays put."""

import json

import numpy as np
import pytest

from tests.support.browser import LAYER, PHONE, Tab, launch
from tests.support.crispness import EVEN_SITE, NO_SCANLINES, dot_size, edges, scanlines

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url(publish):
    return publish(**EVEN_SITE)


def measure(tab):
    lined = tab.pixels()
    plain = tab.add_style(NO_SCANLINES).pixels()
    tab.page.evaluate("document.adoptedStyleSheets = []")
    return dot_size(plain), *scanlines(lined, plain)


@pytest.mark.parametrize(
    ("scale", "size", "dot", "line"),
    [
        (1, (320, 568), 2, 1),
        (1, (1920, 1080), 2, 1),
        (1, (1921, 801), 3, 1),
        (1, (3840, 700), 4, 1),
        (1, (5120, 500), 6, 1),
        (1, (901, 1201), 4, 1),
        (1.1, (1241, 699), 2, 1),
        (1.25, (1536, 731), 3, 1),
        (1.5, (1281, 601), 3, 2),
        (2, (1001, 601), 4, 2),
        (2.625, (411, 731), 5, 3),
        (3, PHONE, 6, 3),
    ],
)
def test_dots_and_scanlines_are_whole_and_alike(open_tab, url, scale, size, dot, line):
    measured = measure(open_tab(url, size, device_scale_factor=scale))
    assert measured == (dot, line, 3 * line, pytest.approx(0.35, abs=0.02))


@pytest.mark.parametrize(("scale", "dot"), [(1.1, 2), (1.25, 3), (2.625, 5)])
def test_on_a_screen_that_is_scaled_and_not_emulated(playwright, url, scale, dot):
    arguments = f"--force-device-scale-factor={scale}", "--window-size=801,601"
    with launch(playwright, *arguments) as browser:
        tab = Tab(browser, None, no_viewport=True)
        assert measure(tab.without_loader().go(url))[0] == dot


def test_zooming_an_open_page_snaps_again(open_tab, url):
    tab = open_tab(url, None, no_viewport=True)
    for scale, dot in [(1.8, 4), (0.9, 2)]:
        size = {
            "width": round(1200 / scale),
            "height": round(700 / scale),
            "deviceScaleFactor": scale,
            "mobile": False,
        }
        tab.devtools.send("Emulation.setDeviceMetricsOverride", size)
        tab.page.wait_for_function(
            "(scale) => Math.abs(getComputedStyle(document.querySelector('.dither'))"
            ".getPropertyValue('--_scale') - scale) < 1e-3",
            arg=scale,
        )
        width = tab.page.eval_on_selector(
            ".dither-vivid", "(plate) => getComputedStyle(plate, '::before').backgroundSize"
        )
        assert float(width.split("px")[0]) * scale / 960 == pytest.approx(dot, abs=1e-3)


@pytest.mark.parametrize("layout", ["frame", "wallpaper"])
def test_scrolling_repaints_nothing_of_the_layer(browser, publish, open_tab, layout):
    tab = open_tab(publish({"variations": 1, "layout": layout}), (1600, 768)).scroll(40)

    def repaints(action):
        browser.start_tracing(
            page=tab.page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"]
        )
        action()
        events = json.loads(browser.stop_tracing())["traceEvents"]
        paints = [event for event in events if event["name"] in ("Paint", "PaintImage")]
        return [paint for paint in paints if "dither" in json.dumps(paint["args"])]

    assert repaints(lambda: [tab.scroll(top) for top in (100, 300, 600)]) == []
    assert (
        repaints(lambda: tab.add_style(".dither-plate::before { --_dot: 5px !important }").settle())
        != []
    )


def test_a_collapsing_address_bar_moves_nothing(open_tab, publish):
    tab = open_tab(
        publish({"variations": 1, "layout": "wallpaper"}), PHONE, is_mobile=True, has_touch=True
    )
    geometry = """(layer) => {
      const dots = getComputedStyle(layer.querySelector("i"), "::before");
      return [layer.getBoundingClientRect().toJSON(), dots.backgroundSize, dots.backgroundPosition];
    }"""
    before = tab.page.eval_on_selector(LAYER, geometry)
    tab.devtools.send("Emulation.setSmallViewportHeightDifferenceOverride", {"difference": 56})
    probe = """() => {
      const box = document.body.appendChild(document.createElement("div"));
      return ["100svh", "100lvh"].map((height) => ((box.style.height = height), box.offsetHeight));
    }"""
    small, large = tab.settle().page.evaluate(probe)
    assert large - small == 56
    assert tab.page.eval_on_selector(LAYER, geometry) == before


@pytest.fixture(scope="module")
def closing_url(publish):
    options = EVEN_SITE["options"] | {"layout": "closing", "scanlines": 0, "pattern": "noise"}
    css = ".dither-strip { opacity: 1 !important; background: none !important }"
    return publish(options, EVEN_SITE["files"] | {"bare.css": css}, extra_css=["bare.css"])


@pytest.mark.parametrize(
    ("scale", "dot"), [(1, 1), (1.25, 1), (1.5, 1), (2, 2), (2.625, 2), (3, 3)]
)
def test_the_closing_landscapes_dots_are_whole_and_alike(open_tab, closing_url, scale, dot):
    tab = open_tab(closing_url, (801, 600), device_scale_factor=scale).scroll(99_999)
    foot = int(tab.page.locator(".md-footer").bounding_box()["y"] * scale) - int(24 * scale)
    patch = tab.pixels()[foot - 50 : foot, int(300 * scale) : int(500 * scale)]
    assert {*np.diff(edges(patch, 0)), *np.diff(edges(patch, 1))} == {dot}
    assert len(np.unique(patch.reshape(-1, 3), axis=0)) == 4
