"""Draws the pictures in docs/images with the product: `python -m tests.gallery`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from mkdocs_dither import render_poster
from mkdocs_dither.fields.catalog import BUILT_IN
from tests.support.browser import Tab, launch
from tests.support.server import serving
from tests.support.sites import ROOT, build

IMAGES = ROOT / "docs" / "images"


def save(name, pictures, gap=12):
    """Side by side. Lossy, since grain does not compress and nobody measures these."""
    width = sum(picture.width + gap for picture in pictures) - gap
    sheet, left = Image.new("RGBA", (width, pictures[0].height)), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + gap
    sheet.save(IMAGES / f"{name}.webp", quality=72, method=6)


def posters():
    for field in BUILT_IN:
        views = [("dark", (1067, 600)), ("light", (320, 600))]
        save(field, [render_poster(field, size=size, mode=mode, seed=7) for mode, size in views])
    patterns = ("noise", "blue", "bayer")
    save("patterns", [render_poster("eclipse", size=(420, 420), pattern=p) for p in patterns])


def screenshot():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build(shutil.copytree(ROOT / "example_site", Path(scratch) / "example"))
        with serving(site) as url, launch(playwright) as browser:
            views = [("", (1500, 844), "dark"), ("guide/scheduling/?bg=dunes", (390, 844), "light")]
            tabs = [Tab(browser, size, mode).go(url + path) for path, size, mode in views]
            save("example", [Image.fromarray(tab.pixels()) for tab in tabs])


if __name__ == "__main__":
    posters()
    screenshot()
