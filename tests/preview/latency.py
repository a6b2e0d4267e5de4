"""Times a change, from the control's event to the frame that shows it.

Run `python -m tests.preview.latency` on an idle machine.
"""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.preview.running import previewing, settle
from tests.support.browser import Tab, launch
from tests.support.sites import ROOT

CHANGES = 9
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


def main():
    with (
        previewing(ROOT / "example_site") as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = Tab(browser).go(url).page
        fresh = iter(range(10, 360))  # no value comes twice, so nothing is answered from the cache
        for view in ("dark", "both"):
            page.check(f"[name=view][value={view}]")
            for field in ("dunes", "aurora"):
                page.check(f"[name=field][value={field}]")
                for control in ("hue", "seed"):
                    times = []
                    for _ in range(CHANGES):
                        settle(page).wait_for_timeout(700)  # for the thumbnails
                        times.append(page.evaluate(TIME_A_CHANGE, [control, next(fresh)]))
                    print(
                        f"{view:5} {field:7} {control:5} median {median(times):4.0f} ms, "
                        f"from {min(times):.0f} to {max(times):.0f}"
                    )


if __name__ == "__main__":
    main()
