"""Screenshots for a blind comparison with the plain page: `python -m tools.pairs FOLDER SEED`.

It writes 1-A.png to 8-B.png in a shuffled order, and prints which of each pair has the art.
"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, Tab, launch
from tests.support.dense import ROBOTO, write_dense_site
from tests.support.server import serving
from tests.support.sites import build

WINDOW, TOP, END = (1440, 900), 0, 99_999
SITES = {"indigo": "Tidewater", "teal": "Halyard", "red": "Ember", "black": "Quarry"}
VIEWS = [
    ("indigo", "light", "dunes", WINDOW, TOP),
    ("indigo", "dark", "aurora", DESKTOP, TOP),
    ("teal", "light", "aurora", DESKTOP, TOP),
    ("teal", "dark", "dunes", WINDOW, TOP),
    ("red", "light", "dunes", DESKTOP, TOP),
    ("black", "dark", "aurora", WINDOW, TOP),
    ("red", "dark", "dunes", WINDOW, END),
    ("black", "light", "aurora", WINDOW, END),
]


def main(folder, seed):
    folder, random = Path(folder), Random(seed)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, sync_playwright() as running, launch(running) as browser:
        sites = {
            (primary, has_art): build(
                write_dense_site(
                    Path(scratch, f"{primary}-{has_art}"),
                    primary=primary,
                    site_name=name,
                    plugins=["search", "dither"] if has_art else ["search"],
                )
            )
            for primary, name in SITES.items()
            for has_art in (True, False)
        }
        sides = random.sample("AB" * 4, 8)
        for number, view in enumerate(random.sample(VIEWS, 8), start=1):
            primary, mode, field, size, top = view
            for side in "AB":
                with serving(sites[primary, side == sides[number - 1]]) as url:
                    tab = Tab(browser, size, mode).go(f"{url}retries/?bg={field}")
                    tab.add_style(ROBOTO).settle().scroll(top).page.wait_for_timeout(600)
                    Image.fromarray(tab.pixels()).save(folder / f"{number}-{side}.png")
                    tab.context.close()
            print(number, sides[number - 1], *view)


if __name__ == "__main__":
    main(*sys.argv[1:])
