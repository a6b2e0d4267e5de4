"""The byte budgets, from what a real browser fetches."""

import json

import pytest

from tests.support.browser import DESKTOP, PHONE
from tests.support.sites import build, write_site
from tests.support.weight import first_view_bytes, wire_bytes


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_site(tmp_path_factory.mktemp("site")))


@pytest.mark.slow
@pytest.mark.parametrize(("size", "budget"), [(DESKTOP, 60_000), (PHONE, 25_000)])
def test_a_first_view_fits_its_budget(site, serve, open_tab, size, budget):
    heaviest = max(site.glob("assets/dither/*-dark-closing.*"), key=wire_bytes)
    tab = open_tab(f"{serve(site)}?bg={heaviest.name.partition('-dark')[0]}", size, "dark")
    assert len(tab.pictures) == 1
    assert first_view_bytes(tab, site) <= budget


def test_the_loader_fits_3_kb_with_ten_times_the_backgrounds(tmp_path):
    site = build(write_site(tmp_path, {"variations": 20, "dot_size": 8}))
    assert wire_bytes(site / "assets" / "dither" / "dither.js") <= 3000


@pytest.mark.slow
def test_an_open_page_sets_no_timer_and_asks_for_no_frame(site, serve, open_tab):
    tab = open_tab()
    tab.page.add_init_script("""
      window.callers = [];
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (...rest) => (callers.push(new Error().stack), real(...rest));
      }""")
    callers = tab.go(serve(site)).scroll(300).page.evaluate("callers")
    assert callers
    assert [stack for stack in callers if "/assets/dither/" in stack] == []


@pytest.mark.slow
def test_nothing_shifts_and_no_script_of_ours_runs_while_scrolling(browser, site, serve, open_tab):
    tab = open_tab(serve(site), DESKTOP)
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

    assert our_calls(lambda: [tab.scroll(top) for top in (200, 900, 99_999, 0)]) == []
    assert our_calls(lambda: tab.resize((1600, 900))) != []
