"""What motion costs a reader's main thread, and what baking a loop costs a build."""

from functools import partial

from playwright.sync_api import sync_playwright

from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.motion.loops import bake
from mkdocs_dither.recipe import Recipe
from tests.support.browser import DESKTOP, Tab, launch
from tests.support.server import serving
from tests.support.sites import build, write_site
from tests.support.weight import wire_bytes
from tools.benchmarks import builds
from tools.benchmarks.measure import Figure, in_rounds, milliseconds, ratio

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


def script_per_frame(folder, layout, seconds=4):
    """Mean milliseconds of main-thread script for each frame of the aurora at 1920x1080."""
    options = {"backgrounds": ["aurora"], "variations": 1, "motion": True, "layout": layout}
    site = build(write_site(folder, options))
    with (
        sync_playwright() as playwright,
        serving(site, headers=ISOLATED) as url,
        launch(playwright) as browser,
    ):
        page = Tab(browser, DESKTOP).page
        page.add_init_script(STOPWATCH)
        page.goto(url)
        page.evaluate("scrollTo(0, 1e6)")
        page.wait_for_selector(".dither-motion", state="attached")
        page.wait_for_timeout(seconds * 1000)
        cost = page.evaluate("cost")
    # The first draw sets the canvas up, outside any timer or animation frame.
    return cost["milliseconds"] / (cost["draws"] - 1)


def figures(scratch):
    for layout in ("closing", "wallpaper"):
        per_frame = script_per_frame(scratch / layout, layout)
        yield Figure(f"Script for each frame of the {layout}", per_frame, "ms", most=0.5)
        assets = scratch / layout / "site" / "assets" / "dither"
        kinds = ("playback", "loop", "guide")
        data = sum(wire_bytes(path) for kind in kinds for path in assets.glob(f"*-{kind}.*"))
        yield Figure(f"Data of the {layout}, both sizes", data / 1000, "kB", most=150)
    code = sum(wire_bytes(assets / name) for name in ("motion.js", "player.js"))
    detail = f"and {wire_bytes(assets / 'pause.js') / 1000:.2f} for the pause button"
    yield Figure("Code, gzipped", code / 1000, "kB", most=5, detail=detail)

    bare = builds.site(scratch / "bare", 20)
    for field in ("aurora", "signal"):
        # Each with its layout's defaults.
        for surface, dot_size, recipe in (
            (CLOSING, 1, Recipe(field, seed=7, pattern="blue", stars=0, vignette=0)),
            (WALLPAPER, 2, Recipe(field, seed=7)),
        ):
            sheets = [surface.sheet(size, dot_size) for size in surface.sizes]
            bakes, without = in_rounds(
                3,
                partial(milliseconds, partial(bake_each, recipe, sheets)),
                lambda: builds.build(bare)[0],
            )
            name = f"Baking the {field}'s {surface.name}, against a bare build"
            yield ratio(name, bakes, without, most=2)


def bake_each(recipe, sheets):
    for sheet in sheets:
        bake(recipe, sheet)
