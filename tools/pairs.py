"""Screenshots for a blind comparison with the plain page: `python -m tools.pairs SET FOLDER SEED`.

SET is `homes`, for home pages with `hero: true`, or `closings`, for the end of a dense page under
the aurora in the dark. It writes 1-A.png to 8-B.png in a shuffled order, and prints which of each
pair has the art.
"""

import sys
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, Tab, launch
from tests.support.dense import ROBOTO, write_dense_site
from tests.support.server import serving
from tests.support.sites import build, material, write_site
from tools.homes import DESCRIPTION, EXTENSIONS, HOMES

WINDOW, END = (1440, 900), 99_999
PALETTES = ("indigo", "teal", "red", "black")
LOOKS = [("light", "dunes"), ("dark", "aurora"), ("dark", "dunes"), ("light", "aurora")]


def homes(folder, has_art, seed):
    """Each view as its name, its built site, a page, a window, a scheme and how far to scroll."""
    random = Random(seed)
    palettes, looks = random.sample(PALETTES * 2, 8), random.sample(LOOKS * 2, 8)
    on_phone = random.choice(list(HOMES))
    for (name, files), primary, (mode, field) in zip(HOMES.items(), palettes, looks, strict=True):
        options = {"hero": True, "backgrounds": [field], "seed": random.getrandbits(30)}
        site = write_site(
            folder / name,
            files=files,
            site_name="Tidewater",
            site_description=DESCRIPTION,
            markdown_extensions=EXTENSIONS,
            theme=material(primary=primary, accent=primary.replace("black", "indigo")),
            plugins=["search", *[{"dither": options}] * has_art],
        )
        size = PHONE if name == on_phone else WINDOW
        yield f"{name} {primary} {mode} {field}", build(site), "", size, mode, 0


def closings(folder, has_art, seed):
    for number, primary in zip(range(8), cycle(PALETTES)):
        options = {"backgrounds": ["aurora"], "variations": 1, "seed": seed + number}
        plugins = ["search", *[{"dither": options}] * has_art]
        site = build(write_dense_site(folder / str(number), primary=primary, plugins=plugins))
        yield primary, site, "retries/", WINDOW if number else PHONE, "dark", END


def main(which, folder, seed):
    views, folder, random = (
        {"homes": homes, "closings": closings}[which],
        Path(folder),
        Random(seed),
    )
    folder.mkdir(parents=True, exist_ok=True)
    numbers, sides = random.sample(range(1, 9), 8), random.sample(["AB", "BA"] * 4, 8)
    with TemporaryDirectory() as scratch, sync_playwright() as running, launch(running) as browser:
        for has_art in (False, True):
            built = views(Path(scratch, str(has_art)), has_art, int(seed))
            for number, side, view in zip(numbers, sides, built, strict=True):
                name, site, page, size, mode, top = view
                with serving(site) as url:
                    tab = Tab(browser, size, mode).go(url + page).add_style(ROBOTO).settle()
                    tab.scroll(top).page.wait_for_timeout(600)
                    Image.fromarray(tab.pixels()).save(folder / f"{number}-{side[has_art]}.png")
                    tab.context.close()
                if has_art:
                    print(number, side[has_art], name, size)


if __name__ == "__main__":
    main(*sys.argv[1:])
