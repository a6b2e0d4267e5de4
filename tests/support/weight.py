"""What things weigh on the wire."""

import gzip
import re
from typing import NamedTuple

from tests.support.browser import DESKTOP, PHONE, WIDE_LAPTOP, Tab
from tests.support.sites import article, build, write_site


class View(NamedTuple):
    path: str
    size: tuple[int, int]
    top: int  # how far it is scrolled
    stated: float  # kB, as the README and docs/performance.md give it
    most: float | None = None  # kB, whatever they give


VIEWS = {
    "A long page at 1440x900": View("long/", WIDE_LAPTOP, 0, 6.9, 10),
    "A long page on a phone": View("long/", PHONE, 0, 6.9, 10),
    "A long page at 1920x1080, with corners": View("long/", DESKTOP, 0, 12.8),
    "The same, read to its end": View("long/", DESKTOP, 99_999, 38.3),
    "Read to its end on a phone": View("long/", PHONE, 99_999, 16.6),
    "A hero's first view at 1920x1080": View("", DESKTOP, 0, 72, 90),
    "A hero's first view on a phone": View("", PHONE, 0, 29, 35),
}
# It then scrolls to just above the closing landscape, and waits for that to be fetched.
FETCHED_BEFORE_THE_END_NEARS = """async () => {
  const wait = (time) => new Promise((done) => setTimeout(done, time));
  const isFetched = () => performance.getEntries().some(({ name }) => /closing/.test(name));
  await wait(300);
  const atFirst = isFetched();
  const { top } = document.querySelector(".dither-closing").getBoundingClientRect();
  scrollTo({ top: top - innerHeight * 1.4, behavior: "instant" });
  while (!isFetched()) await wait(50);
  return atFirst;
}"""
_PICTURE = re.compile(r"(.*-(?:light|dark))(-.*?)\.\w+\.webp")


def build_weighed_site(folder):
    """Builds a site with the default options, a hero and a long page."""
    hero = {"tagline": "A year ahead.", "command": "pip install tides"}
    files = {
        "index.md": article("Tides", {"dither": {"hero": hero}}, 16),
        "long.md": article("Long", sections=16),
    }
    # A hero is drawn only for its own picture, and any of the four may open a site.
    for name in ("dunes", "dunes-2", "aurora", "aurora-2"):
        files[f"{name}.md"] = article("Tides", {"dither": {"hero": hero, "background": name}}, 1)
    return build(write_site(folder, None, files))


def wire_bytes(path):
    content = path.read_bytes()
    return len(gzip.compress(content) if path.suffix in (".css", ".js") else content)


def view_kilobytes(browser, url, site, view):
    """Weighs all that a view fetches from us, in whichever background and scheme is heaviest."""
    tab = Tab(browser, view.size)
    tab.page.goto(url + view.path)
    tab.rest().page.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", view.top)
    fetched = tab.rest().fetched
    tab.context.close()

    assets = site / "assets" / "dither"
    kinds = [found[2] for found in map(_PICTURE.fullmatch, fetched) if found]
    pictures = {found[1] for path in assets.iterdir() if (found := _PICTURE.fullmatch(path.name))}
    images = max(
        sum(wire_bytes(path) for kind in kinds for path in assets.glob(f"{picture}{kind}.*"))
        for picture in pictures
    )
    rest = sum(wire_bytes(assets / name) for name in fetched if not _PICTURE.fullmatch(name))
    return (images + rest) / 1000
