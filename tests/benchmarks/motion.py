"""What motion costs a reader's main thread, and what baking a loop costs a build."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from mkdocs_dither.options.settings import Settings
from mkdocs_dither.recipe import Recipe
from mkdocs_dither.site.cache import Cache
from mkdocs_dither.site.motion import cues_for
from mkdocs_dither.site.plan import Picture
from tests.support.browser import DESKTOP, Tab, launch
from tests.support.server import serving
from tests.support.sites import article, build, run, write_site

# Times every timer and animation frame on the page, and counts the draws.
STOPWATCH = """{
  const cost = (window.cost = { milliseconds: 0, draws: 0 });
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (task, ...rest) => schedule((...call) => {
      const start = performance.now();
      task(...call);
      if (cost.draws) cost.milliseconds += performance.now() - start;
    }, ...rest);
  }
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...call) {
    cost.draws++;
    drawArrays.apply(this, call);
  };
}"""
# An isolated page gets a clock that ticks in microseconds.
ISOLATED = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}


def script_per_frame(seconds=6):
    """Mean milliseconds of main-thread script for each frame of the aurora at 1920x1080."""
    options = {"backgrounds": ["aurora"], "variations": 1, "motion": True}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(write_site(Path(folder), options))
        with serving(site, headers=ISOLATED) as url, launch(playwright) as browser:
            page = Tab(browser, DESKTOP).page
            page.add_init_script(STOPWATCH)
            page.goto(url)
            page.wait_for_selector(".dither-motion", state="attached")
            page.wait_for_timeout(seconds * 1000)
            cost = page.evaluate("cost")
    # The first draw sets the canvas up, outside any timer or animation frame.
    return cost["milliseconds"] / (cost["draws"] - 1)


def bake_over_bare_build(field="aurora", repeats=3):
    """The time to bake one background's loops, over that of a 20-page build with no plugin."""
    picture = Picture(field, Recipe(field, seed=7), hue=0, motion=True)
    bake = _median_seconds(lambda: cues_for(picture, [], Settings(), Cache(None)), repeats)
    with TemporaryDirectory() as folder:
        pages = {f"page-{number}.md": article(f"Page {number}") for number in range(18)}
        write_site(Path(folder), files=pages, plugins=[])
        return bake / _median_seconds(
            lambda: run("mkdocs", "build", cwd=folder, check=True), repeats
        )


def _median_seconds(task, repeats):
    def timed():
        start = time.perf_counter()
        task()
        return time.perf_counter() - start

    return median(timed() for _ in range(repeats))
