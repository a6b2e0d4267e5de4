"""What a page costs its reader's browser, against the same page without the plugin."""

import json
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, WIDE_LAPTOP, Tab, launch
from tests.support.server import serving
from tests.support.sites import article, build, write_site
from tools.benchmarks.measure import Figure, in_rounds, ratio

# Lighthouse's slow 4G: 150 ms a round trip, 1.6 Mbit/s.
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
ENTRIES = """(type) => new Promise((done) => {
  new PerformanceObserver((list) => done(list.getEntries().map((entry) => entry.toJSON())))
    .observe({ type, buffered: true });
  setTimeout(done, 200, []);
})"""


def visit(browser, url, network=None, size=DESKTOP):
    tab = Tab(browser, size)
    tab.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    if network:
        tab.devtools.send("Network.enable")
        tab.devtools.send("Network.emulateNetworkConditions", network)
    tab.page.goto(url)
    tab.page.wait_for_timeout(500)
    return tab


def main_thread(browser, url, size):
    tab = visit(browser, url, size=size)
    metrics = {
        each["name"]: each["value"]
        for each in tab.devtools.send("Performance.getMetrics")["metrics"]
    }
    shift = sum(entry["value"] for entry in tab.page.evaluate(ENTRIES, "layout-shift"))
    tab.context.close()
    return 1000 * metrics["TaskDuration"], shift


def idle_callbacks(browser, url):
    tab = visit(browser, url)
    tab.page.wait_for_timeout(1500)
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.page.wait_for_timeout(3000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tab.context.close()
    return sum(
        event["name"] in ("TimerFire", "FireAnimationFrame", "FireIdleCallback") for event in events
    )


def paints(browser, url):
    tab = visit(browser, url, SLOW)
    times = [
        tab.page.evaluate(ENTRIES, kind)[-1]["startTime"]
        for kind in ("paint", "largest-contentful-paint")
    ]
    tab.context.close()
    return times


def figures(scratch):
    files = {"index.md": article("Home", sections=16)}
    bare = build(write_site(scratch / "bare", None, files, plugins=[]))
    ours = build(write_site(scratch / "ours", None, files))
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        serving(bare) as bare_url,
        serving(ours) as url,
    ):

        def paired(rounds, measure):
            return in_rounds(
                rounds, partial(measure, browser, url), partial(measure, browser, bare_url)
            )

        for size in WIDE_LAPTOP, PHONE, DESKTOP:
            # The bare page alone varies by more than the bound, so this takes many rounds.
            with_art, without = paired(41, partial(main_thread, size=size))
            time, shift = map(median, (with_art - without).T)
            where, detail = "at {}x{}".format(*size), f"to {median(without[:, 0]):.0f} ms"
            yield Figure(f"Main-thread time added at load, {where}", time, "ms", 10, detail=detail)
            yield Figure(f"Layout shift added, {where}", shift, "", most=0)
        with_art, without = paired(1, idle_callbacks)
        yield Figure(
            "Timer and frame callbacks added, 3 s idle", (with_art - without)[0], "", most=0
        )
        with_art, without = paired(7, paints)
        yield ratio("First contentful paint, slow 4G", with_art[:, 0], without[:, 0])
        yield ratio("Largest contentful paint, slow 4G", with_art[:, 1], without[:, 1])
