"""How long the preview takes to show a change or a new sheet, on a small site and a large one."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.preview.running import next_build, previewing, settle
from tests.support.browser import WIDE_LAPTOP, Tab, launch
from tests.support.sites import ROOT, article, material, write_site
from tools.benchmarks.measure import Figure

SMALL, LARGE = 10, 1000  # pages
ROUNDS = 5
BOUNDS = {"A change": 1000, "A new sheet": 3000}  # ms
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
    times = {what: [] for what in BOUNDS}
    for number in range(ROUNDS):
        for control, value in (
            ("#places label:nth-child(2) input", None),
            ("[name=hue]", 30 * number + 10),
        ):
            times["A change"].append(settle(page).evaluate(TIME, [control, value, "#stage"]))
        settle(page).click("#reset")
        times["A new sheet"].append(settle(page).evaluate(TIME, ["#shuffle", None, "#places"]))
    return times


def timings_on(browser, folder, *queries):
    with previewing(folder) as url:
        next_build(url)
        tab = Tab(browser, WIDE_LAPTOP)
        for query in queries:
            tab.page.goto(url + query)
            yield timings(tab.page)
        tab.context.close()


def figures(scratch):
    times = {}
    with sync_playwright() as playwright, launch(playwright) as browser:
        (example,) = timings_on(browser, ROOT / "example_site", "")
        for count in (SMALL, LARGE):
            folder, last = site_of(scratch / str(count), count)
            times[count] = list(timings_on(browser, folder, "", f"?page=/{last}/&shuffle=100"))

    for what, most in BOUNDS.items():
        yield slowest(f"{what}, on the example's home page", example[what], most)
        for index, where in enumerate(("a hero", "the last page")):
            small, large = times[SMALL][index][what], times[LARGE][index][what]
            yield slowest(f"{what}, on {where}", small + large, most)
            growth = median(large) / median(small)
            detail = f"{median(large):.0f} against {median(small):.0f} ms"
            name = f"  with {LARGE} pages against {SMALL}"
            yield Figure(name, growth, "x", MOST_GROWTH, detail=detail)


def slowest(what, times, most):
    return Figure(what, max(times), "ms", most, detail=f"the slowest; median {median(times):.0f}")
