"""What a reader downloads."""

from playwright.sync_api import sync_playwright

from tests.support.browser import launch
from tests.support.server import serving
from tests.support.sites import build, write_site
from tests.support.weight import VIEWS, build_weighed_site, view_kilobytes, wire_bytes
from tools.benchmarks.measure import Figure

PAPER_SHADERS = 8000  # bytes, gzipped, of its dithering shader


def figures(scratch):
    site = build_weighed_site(scratch / "hero")
    with sync_playwright() as playwright, launch(playwright) as browser, serving(site) as url:
        for what, view in VIEWS.items():
            weight = view_kilobytes(browser, url, site, view)
            yield Figure(what, weight, "kB", most=view.most, detail=f"stated as {view.stated}")
    loader = wire_bytes(build(write_site(scratch / "plain")) / "assets" / "dither" / "dither.js")
    detail = f"{loader / PAPER_SHADERS:.2f} of Paper Shaders' dithering"
    yield Figure("Loader, gzipped", loader / 1000, "kB", most=4, detail=detail)
