"""What a reader downloads."""

from playwright.sync_api import sync_playwright

from mkdocs_dither.engine.dots import render_dots, solve_bands
from mkdocs_dither.engine.encode import encode_dots
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.recipe import Recipe, Sheet
from tests.benchmarks.measure import Figure
from tests.engine.pictures import chances
from tests.support.browser import DESKTOP, PHONE, Tab, launch
from tests.support.server import serving
from tests.support.sites import build, write_site
from tests.support.weight import entropy_in_bytes, first_view_bytes, shown_entropy, wire_bytes

PAPER_SHADERS = 8000  # bytes, gzipped, of its dithering shader


def figures(scratch):
    site = build(write_site(scratch))
    with sync_playwright() as playwright, launch(playwright) as browser, serving(site) as url:
        for size, most in (DESKTOP, 60), (PHONE, 25):
            views = [
                first_view_bytes(Tab(browser, size, "dark").go(f"{url}?bg={name}"), site) / 1000
                for name in ("dunes", "aurora", "dunes-2", "aurora-2")
            ]
            what = "Heaviest first view at {}x{}".format(*size)
            yield Figure(what, max(views), "kB", most=most, detail=f"lightest {min(views):.3g}")
    loader = wire_bytes(site / "assets" / "dither" / "dither.js")
    detail = f"{loader / PAPER_SHADERS:.2f} of Paper Shaders' dithering"
    yield Figure("Loader, gzipped", loader / 1000, "kB", most=2, detail=detail)

    sheet = Sheet(960, 540)
    for field in BUILT_IN:
        recipe = Recipe(field, seed=7, text="Acme", stars=0)
        dots = render_dots(recipe, sheet)
        size = len(encode_dots(dots, [((1, 1, 1), (2, 2, 2), (3, 3, 3))])[0])
        known = entropy_in_bytes(chances(solve_bands(recipe, sheet)))
        detail = f"{size / shown_entropy(dots):.2f}x by blocks; {size / 1000:.1f} kB"
        yield Figure(
            f"{field.capitalize()}, bytes against entropy", size / known, "x", 1.25, detail=detail
        )
