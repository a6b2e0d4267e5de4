"""How long a change in the preview takes, from the control's event to the frame that shows it."""

from itertools import product
from statistics import median

from playwright.sync_api import sync_playwright

from tests.preview.running import previewing, settle
from tests.support.browser import Tab, launch
from tests.support.sites import ROOT
from tools.benchmarks.measure import Figure

CHANGES = 4
TIME_A_CHANGE = """([name, value]) => new Promise((done) => {
  const input = document.getElementById(name), start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  const stage = document.getElementById("stage");
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(stage, { attributeFilter: ["aria-busy"] });
})"""


def figures(_scratch):
    with (
        previewing(ROOT / "example_site") as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = Tab(browser).go(url).page
        fresh = iter(range(10, 360))  # no value comes twice, so nothing is answered from the cache
        for view, modes in {"dark": "one mode", "both": "both modes"}.items():
            page.check(f"[name=view][value={view}]")
            times = []
            for field, control in product(("dunes", "aurora"), ("hue", "seed")):
                page.check(f"[name=field][value={field}]")
                for _ in range(CHANGES):
                    settle(page).wait_for_timeout(700)  # for the thumbnails
                    times.append(page.evaluate(TIME_A_CHANGE, [control, next(fresh)]))
            detail = f"from {min(times):.0f} to {max(times):.0f}"
            yield Figure(f"A change, with {modes} in view", median(times), "ms", detail=detail)
