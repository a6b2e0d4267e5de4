"""The byte budgets, from what a real browser fetches."""

import json

import pytest

from tests.support.browser import DESKTOP, PHONE, WIDE_LAPTOP
from tests.support.sites import build, write_site
from tests.support.weight import VIEWS, build_weighed_site, view_kilobytes, wire_bytes

SLACK = 0.03  # of a stated weight, either way
# Counts the calls by which a script of ours could measure the text.
COUNT_MEASURES = """window.measures = 0;
for (const { prototype } of [Element, Range]) {
  const real = prototype.getBoundingClientRect;
  prototype.getBoundingClientRect = function () {
    measures += new Error().stack.includes("/assets/dither/");
    return real.call(this);
  };
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, shared_cache):
    folder = tmp_path_factory.mktemp("site")
    (folder / ".cache").symlink_to(shared_cache)
    return build_weighed_site(folder)


@pytest.fixture(scope="module")
def url(site, serve):
    return serve(site)


@pytest.mark.slow
@pytest.mark.parametrize("name", VIEWS)
def test_a_view_weighs_what_the_manual_says(browser, site, url, name):
    view = VIEWS[name]
    weight = view_kilobytes(browser, url, site, view)
    assert weight == pytest.approx(view.stated, rel=SLACK)
    assert view.most is None or weight <= view.most


@pytest.mark.slow
@pytest.mark.parametrize(("size", "scripted"), [(WIDE_LAPTOP, False), (PHONE, True)])
def test_the_landscape_is_fetched_a_window_before_it_shows(open_tab, url, size, scripted):
    tab = open_tab(None, size, java_script_enabled=scripted)
    tab.page.goto(f"{url}long/", wait_until="networkidle")
    assert tab.images == []
    to_go = tab.page.locator(".dither-closing").bounding_box()["y"] - size[1]
    with tab.page.expect_request("**/*-closing*"):
        tab.page.mouse.wheel(0, to_go - size[1])


@pytest.mark.slow
def test_under_1600_px_nothing_is_measured_or_fetched_for_corners(open_tab, url):
    tab = open_tab(None, (1599, 900))
    tab.page.add_init_script(COUNT_MEASURES)
    tab.page.goto(f"{url}long/")
    assert (tab.rest().page.evaluate("measures"), tab.images) == (0, [])
    tab.page.set_viewport_size({"width": 1600, "height": 900})
    assert tab.rest().page.evaluate("measures") > 0
    assert ["-corners." in name for name in tab.images] == [True]


def test_the_loader_fits_4_kb_with_ten_times_the_backgrounds(tmp_path):
    site = build(write_site(tmp_path, {"variations": 20, "dot_size": 8}))
    assert wire_bytes(site / "assets" / "dither" / "dither.js") <= 4000


@pytest.mark.slow
def test_an_open_page_sets_no_timer_and_asks_for_no_frame(url, open_tab):
    tab = open_tab()
    tab.page.add_init_script("""
      window.callers = [];
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (...rest) => (callers.push(new Error().stack), real(...rest));
      }""")
    callers = tab.go(url).scroll(300).page.evaluate("callers")
    assert callers
    assert [stack for stack in callers if "/assets/dither/" in stack] == []


@pytest.mark.slow
def test_nothing_shifts_and_scrolling_runs_our_script_only_for_the_end(browser, url, open_tab):
    tab = open_tab(f"{url}long/", DESKTOP)
    tab.page.wait_for_load_state("networkidle")
    shifts = """() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const moved = observer.takeRecords().flatMap((entry) => entry.sources);
      return moved.filter(({ node }) => node?.matches?.(".dither *, .dither-closing *")).length;
    }"""
    assert tab.page.evaluate(shifts) == 0

    def our_calls(action):
        browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
        action()
        events = json.loads(browser.stop_tracing())["traceEvents"]
        calls = (event["args"]["data"] for event in events if event["name"] == "FunctionCall")
        return [call for call in calls if "/assets/dither/" in call.get("url", "")]

    assert our_calls(lambda: [tab.scroll(top) for top in (200, 900, 1500, 0)]) == []
    assert our_calls(lambda: tab.scroll(99_999)) != []
    tab.scroll(0)  # near the land, a script keeps the sidebars in their places
    assert our_calls(lambda: [tab.scroll(top) for top in (200, 900, 1500)]) == []
