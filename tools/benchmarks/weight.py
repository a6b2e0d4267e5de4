"""What a reader downloads."""

from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, Tab, launch
from tests.support.server import serving
from tests.support.sites import build, write_site
from tests.support.weight import first_view_bytes, wire_bytes
from tools.benchmarks.measure import Figure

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
    yield Figure("Loader, gzipped", loader / 1000, "kB", most=3, detail=detail)
