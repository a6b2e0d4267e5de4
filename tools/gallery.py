"""Draws the pictures in docs/images with the product: `python -m tools.gallery [SET ...]`."""

import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from PIL import Image
from playwright.sync_api import sync_playwright

from mkdocs_dither import render_poster
from mkdocs_dither.cli import main
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from tests.preview.running import previewing, settle
from tests.support.browser import PHONE, Tab, launch
from tests.support.dense import ROBOTO, write_dense_site
from tests.support.drawn import harbour, svg
from tests.support.server import serving
from tests.support.sites import ROOT, article, build, material, write_site

IMAGES = ROOT / "docs" / "images"
END, GAP = 99_999, 12
# Invented projects, each with a colour and a place.
HOMES = [
    ("Understory", "Search inside your own process.", "teal", {"field": "forest", "seed": 3}),
    ("Tidewater", "A job queue in your database.", "indigo", {"field": "coast", "seed": 7}),
    ("Stillwater", "Snapshots for any file system.", "blue", {"field": "aurora", "land": "lake"}),
    ("Kiln", "Builds that repeat.", "deep orange", {"field": "dunes", "land": "sand"}),
]
LIFEBUOY = svg(
    '<circle cx="120" cy="120" r="92" fill="none" stroke="#f8f4ea" stroke-width="56"/>'
    '<circle cx="120" cy="120" r="92" fill="none" stroke="#e5432e" stroke-width="56"'
    ' stroke-dasharray="72.26" stroke-dashoffset="36.13"/>'
    '<circle cx="120" cy="120" r="40" fill="#ffc531"/>',
    'viewBox="0 0 240 240"',
)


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
        box = within and tab.page.locator(within).bounding_box()
        tab.context.close()
    return picture.crop((0, box["y"], picture.width, box["y"] + box["height"])) if box else picture


def hero_page(title, tagline, **keys):
    hero = {"title": title, "tagline": tagline, **keys}
    return article(title, {"dither": {"hero": hero}, "hide": ["navigation", "toc"]}, 4)


def home(browser, folder, name, pitch, colour, options, size=(1000, 470)):
    """The top of an invented project's home page."""
    button = {"text": "Get started", "link": "guide/second.md"}
    files = {"index.md": hero_page(name, pitch, actions=[button])}
    theme = material(primary=colour) | {"icon": {"logo": "material/sail-boat"}}
    write_site(folder, options | {"variations": 1}, files, site_name=name, theme=theme)
    return shot(browser, build(folder), "", size, "light")


def places(browser, scratch):
    shots = [
        home(browser, scratch / name, name, pitch, colour, {"backgrounds": [place]})
        for name, pitch, colour, place in HOMES
    ]
    save("places", column(row(*shots[:2]), row(*shots[2:])))


def lands(browser, scratch):
    shots = []
    for land in ("range", "forest", "lake", "coast"):
        options = {"backgrounds": [{"field": "aurora", "land": land}], "seed": 11}
        shots.append(home(browser, scratch / land, "Aurora", f"land: {land}", "teal", options))
    save("lands", column(row(*shots[:2]), row(*shots[2:])))


def emblems(browser, scratch):
    scratch.mkdir()
    (scratch / "logo.svg").write_text(LIFEBUOY)
    shots = []
    for name, emblem in {"Lifeline": str(scratch / "logo.svg"), "Tidewater": True}.items():
        options = {"backgrounds": ["coast"], "emblem": emblem}
        pitch = "A job queue in your database."
        shots.append(home(browser, scratch / name, name, pitch, "indigo", options, (900, 520)))
    save("emblems", row(*shots))


def fields(browser, scratch):
    scratch.mkdir()
    harbour().save(scratch / "harbour.jpg")
    skies = {"night": "dark", "day": "light"}  # with the mode that its closing is shown in
    pages = {
        f"{sky}.md": hero_page("Tidewater", "A job queue in your database.", sky=sky)
        for sky in skies
    }
    for field in (*SELF_CONTAINED, "photo"):
        source = {"image": str(scratch / "harbour.jpg")} if field == "photo" else {}
        options = {"backgrounds": [{"field": field, **source}], "variations": 1, "seed": 7}
        site, strips = build(write_dense_site(scratch, options, pages)), []
        for sky, mode in skies.items():
            strips.append(shot(browser, site, f"{sky}/", (1100, 700), "light", 0, ".dither-hero"))
            strips.append(shot(browser, site, f"{sky}/", (1100, 700), mode, END, ".dither-closing"))
        left = column(*strips)
        save(field, row(left, render_poster(field, size=(520, left.height), seed=7, **source)))
    patterns = ("noise", "blue", "bayer")
    save("patterns", row(*(render_poster("eclipse", size=(420, 420), pattern=p) for p in patterns)))


def tutorial_steps(folder):
    """Makes the tutorial's edits in a folder, and yields after each that changes the site."""
    text, config = (ROOT / "docs/tutorial.md").read_text("utf-8"), {}
    (folder / "docs").mkdir(parents=True)
    for name, block in re.findall(r'^```\w+ title="(.*?)"\n(.*?)^```', text, re.M | re.S):
        path = folder / name
        if name == "mkdocs.yml":
            added = yaml.safe_load(block)
            earlier, ours = config.get("plugins", [None])[-1], added["plugins"][-1]
            if isinstance(earlier, dict):
                ours["dither"] = earlier["dither"] | ours["dither"]
            config |= added
            path.write_text(yaml.safe_dump(config))
        else:  # front matter goes above what is there
            path.write_text(block + (path.read_text() if path.exists() else ""))
        if config:
            yield


def tutorial(browser, scratch):
    steps, size = tutorial_steps(scratch), (1280, 620)
    for name, path in {"landscape": "guide/", "hero": "", "written": ""}.items():
        next(steps)
        save(f"tutorial-{name}", shot(browser, build(scratch), path, size, "light"))
    with previewing(scratch) as url:
        tab = Tab(browser, (1440, 900))
        tab.page.goto(url)
        settle(tab.page).get_by_role("radio", name="coast", exact=True).check()
        settle(tab.page)
        save("preview", Image.fromarray(tab.pixels()))
    list(steps)
    save(
        "tutorial-card", Image.open(build(scratch) / "assets/dither/cards/index.png").convert("RGB")
    )


def example(browser, scratch):
    skip = shutil.ignore_patterns(".cache", "site")
    site = build(shutil.copytree(ROOT / "example_site", scratch, ignore=skip))
    cards = (site / f"assets/dither/cards/{page}index.png" for page in ("", "guide/retries/"))
    save("cards", row(*(Image.open(card).convert("RGB") for card in cards)))
    views = [("", (1440, 844), "dark"), ("guide/retries/?bg=forest", PHONE, "light", END)]
    save("example", row(*(shot(browser, site, *view) for view in views)))


def banner(*_):
    arguments = ["card", "-f", f"{ROOT}/mkdocs.yml", "--size", "1280x320"]
    main([*arguments, "-o", f"{IMAGES}/banner.png"], standalone_mode=False)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as running, launch(running) as chromium:
        for draw in (places, lands, emblems, fields, tutorial, example, banner):
            if draw.__name__ in sys.argv[1:] or not sys.argv[1:]:
                draw(chromium, Path(folder, draw.__name__))
