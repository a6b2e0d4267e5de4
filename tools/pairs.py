"""Screenshots for a blind comparison with the plain page: `python -m tools.pairs SET FOLDER SEED`.

SET is `homes`, for home pages with `hero: true` on a desktop and a phone, or `closings`, for the
end of a dense page under the aurora in the dark. It writes 1-A.png, 1-B.png and so on in a
shuffled order, and prints which of each pair has the art.
"""

import sys
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, WIDE_LAPTOP, Tab, launch
from tests.support.dense import ROBOTO, write_dense_site
from tests.support.server import serving
from tests.support.sites import build
from tools.homes import HOMES, build_home

END = 99_999  # px, further than any page scrolls
# A headless window draws no scroll bar, so the room that Zensical keeps for one would be a gap.
NO_GUTTER = "html { scrollbar-gutter: auto !important }"
PALETTES = ("indigo", "teal", "red", "black")


class Shot(NamedTuple):
    name: str
    site: Path
    page: str
    window: tuple[int, int]
    mode: str
    scroll: int = 0


def homes(folder, has_art, seed):
    random = Random(seed)
    for name, home in HOMES.items():
        primary, mode = random.choice(PALETTES), random.choice(("light", "light", "dark"))
        options = {"hero": True, "variations": 1, "seed": random.getrandbits(30)}
        site = build_home(folder / name, home, options if has_art else None, primary)
        for window in WIDE_LAPTOP, PHONE:
            yield Shot(f"{name} {home.theme} {primary} {mode}", site, "", window, mode)


def closings(folder, has_art, seed):
    for number, primary in zip(range(8), cycle(PALETTES)):
        options = {"backgrounds": ["aurora"], "variations": 1, "seed": seed + number}
        plugins = ["search", {"dither": options}] if has_art else ["search"]
        site = build(write_dense_site(folder / str(number), primary=primary, plugins=plugins))
        yield Shot(primary, site, "retries/", WIDE_LAPTOP if number else PHONE, "dark", END)


def take(browser, shot, path):
    with serving(shot.site) as url:
        tab = Tab(browser, shot.window, shot.mode).go(url + shot.page)
        tab.add_style(ROBOTO + NO_GUTTER).settle()
        tab.scroll(shot.scroll).page.wait_for_timeout(600)
        Image.fromarray(tab.pixels()).save(path)
        tab.context.close()


def main(which, folder, seed):
    shots_of, folder, random = (
        {"homes": homes, "closings": closings}[which],
        Path(folder),
        Random(seed),
    )
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, sync_playwright() as running, launch(running) as browser:
        plain = shots_of(Path(scratch, "plain"), False, int(seed))
        with_art = shots_of(Path(scratch, "art"), True, int(seed))
        pairs = list(zip(plain, with_art, strict=True))
        random.shuffle(pairs)
        orders = random.sample(["AB", "BA"] * (len(pairs) // 2), len(pairs))
        for number, (pair, order) in enumerate(zip(pairs, orders, strict=True), 1):
            for shot, side in zip(pair, order, strict=True):
                take(browser, shot, folder / f"{number}-{side}.png")
            print(number, order[1], pair[1].name, pair[1].window)


if __name__ == "__main__":
    main(*sys.argv[1:])
