"""How long the preview takes to show a change or a new sheet, on a small site and a large one."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.preview.running import next_build, previewing, settle
from tests.support.browser import WIDE_LAPTOP, Tab, launch
from tests.support.sites import article, material, write_site
from tools.benchmarks.measure import Figure

SMALL, LARGE = 10, 1000  # pages
ROUNDS = 5
MOST_GROWTH = 1.25  # what the noise between two runs may account for
# From a control's event to the frame after the one in which the region has stopped being busy.
TIME = """([control, value, region]) => new Promise((done) => {
  const element = document.querySelector(control), start = performance.now();
  if (value === null) element.click();
  else Object.assign(element, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.querySelector(region), { attributeFilter: ["aria-busy"] });
})"""


def site_of(folder, count):
    """Its navigation is pruned, or each page would itself grow with the site."""
    paths = [f"part-{n // 20:02}/page-{n:03}.md" for n in range(count)]
    files = {path: article(f"Page {number}", sections=3) for number, path in enumerate(paths)}
    theme = material("navigation.prune")
    return write_site(folder, {"hero": True}, files, theme=theme), paths[-1].removesuffix(".md")


def timings(page):
    """Nothing comes twice, so that no answer is from the cache. The times are in ms."""
    times = {"change": [], "sheet": []}
    for number in range(ROUNDS):
        for control, value in (
            ("#places label:nth-child(2) input", None),
            ("[name=hue]", 30 * number + 10),
        ):
            times["change"].append(settle(page).evaluate(TIME, [control, value, "#stage"]))
        settle(page).click("#reset")
        times["sheet"].append(settle(page).evaluate(TIME, ["#shuffle", None, "#places"]))
    return times


def figures(scratch):
    times = {}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for count in (SMALL, LARGE):
            folder, last = site_of(scratch / str(count), count)
            with previewing(folder) as url:
                next_build(url)
                page = Tab(browser, WIDE_LAPTOP).page
                for where, query in (("a hero", ""), ("the last page", f"?page=/{last}/")):
                    page.goto(url + query)
                    for what, taken in timings(page).items():
                        times[what, where, count] = taken
                page.close()

    for what, words, most in (("change", "A change", 1000), ("sheet", "A new sheet", 3000)):
        for where in ("a hero", "the last page"):
            small, large = times[what, where, SMALL], times[what, where, LARGE]
            detail = f"the slowest; the median is {median(small + large):.0f}"
            yield Figure(f"{words}, on {where}", max(small + large), "ms", most, detail=detail)
            detail = f"{median(large):.0f} against {median(small):.0f} ms"
            growth = median(large) / median(small)
            yield Figure(
                f"  with {LARGE} pages against {SMALL}", growth, "x", MOST_GROWTH, detail=detail
            )
