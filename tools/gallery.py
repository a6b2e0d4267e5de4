"""Draws every picture in docs/images with the product: `python -m tools.gallery`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from mkdocs_dither import render_poster
from mkdocs_dither.cli import main
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from tests.preview.running import previewing, settle
from tests.support.browser import PHONE, Tab, launch
from tests.support.dense import ROBOTO, write_dense_site
from tests.support.drawn import harbour
from tests.support.server import serving
from tests.support.sites import ROOT, article, build

IMAGES = ROOT / "docs" / "images"
END, GAP = 99_999, 12


def row(*pictures):
    sheet = Image.new("RGBA", (sum(p.width + GAP for p in pictures) - GAP, pictures[0].height))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (sum(before.width + GAP for before in pictures[:index]), 0))
    return sheet


def column(*pictures):
    turned = (picture.transpose(Image.Transpose.TRANSPOSE) for picture in pictures)
    return row(*turned).transpose(Image.Transpose.TRANSPOSE)


def save(name, picture):
    """Lossy, since dots do not compress and nobody measures these."""
    picture.save(IMAGES / f"{name}.webp", quality=75, method=4, exact=True)


def shot(browser, site, path, size, mode, top=0, within=None):
    with serving(site) as url:
        tab = Tab(browser, size, mode).go(url + path).add_style(ROBOTO).settle().scroll(top)
        tab.page.wait_for_timeout(600)  # for the theme's header to settle
        picture = Image.fromarray(tab.pixels())
        if not within:
            return picture
        box = tab.page.locator(within).bounding_box()
        return picture.crop((0, box["y"], picture.width, box["y"] + box["height"]))


def fields(browser, scratch):
    scratch.mkdir()
    harbour().save(scratch / "harbour.jpg")
    options = {"backgrounds": [*SELF_CONTAINED, {"field": "photo", "image": "harbour.jpg"}]}
    write_dense_site(scratch, options | {"variations": 1, "seed": 7})
    for sky in ("night", "day"):
        hero = {"title": "Tidewater", "tagline": "A job queue in your database.", "sky": sky}
        page = article("Tidewater", {"dither": {"hero": hero}, "hide": ["navigation", "toc"]}, 4)
        (scratch / "docs" / f"{sky}.md").write_text(page)
    site = build(scratch)
    for field in (*SELF_CONTAINED, "photo"):
        halves = []
        for sky, mode in (("night", "dark"), ("day", "light")):
            path, size = f"{sky}/?bg={field}", (1100, 700)
            hero = shot(browser, site, path, size, "light", within=".dither-hero")
            halves.append(
                column(hero, shot(browser, site, path, size, mode, END, ".dither-closing"))
            )
        source = {"image": scratch / "harbour.jpg"} if field == "photo" else {}
        both = column(*halves)
        save(field, row(both, render_poster(field, size=(520, both.height), seed=7, **source)))
    patterns = ("noise", "blue", "bayer")
    save("patterns", row(*(render_poster("eclipse", size=(420, 420), pattern=p) for p in patterns)))


def before_and_after(browser, scratch):
    plain = build(write_dense_site(scratch / "plain", plugins=["search"]))
    ours = build(write_dense_site(scratch / "ours", plugins=["search", "dither"]))
    views = (shot(browser, s, "retries/?bg=dunes", (960, 640), "light", END) for s in (plain, ours))
    save("before-after", row(*views))


def example(browser, scratch):
    skip = shutil.ignore_patterns(".cache", "site")
    site = build(project := shutil.copytree(ROOT / "example_site", scratch, ignore=skip))
    cards = (site / f"assets/dither/cards/{page}index.png" for page in ("", "guide/retries/"))
    save("cards", row(*(Image.open(card).convert("RGB") for card in cards)))
    views = [("", (1440, 844), "dark"), ("guide/retries/?bg=dunes", PHONE, "light", END)]
    save("example", row(*(shot(browser, site, *view) for view in views)))
    with previewing(project) as url:
        tab = Tab(browser, (1440, 900)).go(url)
        settle(tab.page).wait_for_timeout(3000)  # for the thumbnails
        save("preview", Image.fromarray(tab.pixels()))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as running, launch(running) as chromium:
        for draw in (fields, before_and_after, example):
            draw(chromium, Path(folder, draw.__name__))
    main(["card", "-f", f"{ROOT}/mkdocs.yml", "--size", "1280x320", "-o", f"{IMAGES}/banner.png"])
