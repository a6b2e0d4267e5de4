"""In every theme the art shows, the text stays readable, and no patch of ground hides either."""

import subprocess

import numpy as np
import pytest

from tests.layouts.frame.standing import assert_stands
from tests.support.browser import DESKTOP, PHONE
from tests.support.clean import assert_clean, assert_unmoved
from tests.support.environments import side_python
from tests.support.pixels import share_apart
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import article, build, material, write_site

pytestmark = pytest.mark.slow

THEMES = {
    "material": (material("navigation.tabs", "navigation.path"), ["dark"]),
    "materialx": (material() | {"name": "materialx"}, ["light", "dark"]),
    "mkdocs": ({"name": "mkdocs", "color_mode": "auto"}, ["light", "dark"]),
    "readthedocs": ({"name": "readthedocs"}, ["light"]),
    "terminal": ({"name": "terminal", "palette": "dark"}, ["dark"]),
    "shadcn": ({"name": "shadcn"}, ["light", "dark"]),
    "dracula": ({"name": "dracula"}, ["dark"]),
    "darkly": ({"name": "darkly"}, ["dark"]),
    "unknown": ({"name": None, "custom_dir": "skin"}, ["light"]),
}
# The painted footer that the closing landscape stands on, or None for the foot of the page.
FOOTINGS = dict.fromkeys(["mkdocs", "readthedocs", "terminal", "shadcn", "darkly", "unknown"])
FOOTINGS |= {"material": ".md-footer", "materialx": ".md-footer-meta"}
UNKNOWN = """<!doctype html><html><head><title>A</title></head><body style="margin: 0">
<header>A header on the ground</header><div style="display: flex">
<aside style="flex: 0 0 22%">{{ "<p>A sidebar on the ground</p>" * 30 }}</aside>
<main>{{ page.content }}</main></div></body></html>"""
FILES = {"guide/second.md": article("Second", {"dither": {"layout": "wallpaper"}})}
ONE = {"backgrounds": "dunes", "variations": 1}


def build_in(name, folder, **config):
    write_site(folder, ONE, FILES, theme=THEMES[name][0], **config)
    (folder / "skin").mkdir()
    (folder / "skin" / "main.html").write_text(UNKNOWN)
    if name != "materialx":
        return build(folder)
    subprocess.run([side_python(name), "-m", "mkdocs", "build", "--strict"], cwd=folder, check=True)
    return folder / "site"


@pytest.mark.parametrize("name", THEMES)
def test_theme(name, tmp_path, serve, open_tab):
    url, bare_url = serve(tmp_path / "with" / "site"), serve(tmp_path / "without" / "site")
    build_in(name, tmp_path / "with", site_url=url)
    build_in(name, tmp_path / "without", site_url=bare_url, plugins=[])
    for mode in THEMES[name][1]:
        tab, twin = (open_tab(f"{each}guide/second/", PHONE, mode) for each in (url, bare_url))
        assert [image.split(".")[0] for image in tab.images] == [f"dunes-{mode}-portrait"]
        for size, top in (PHONE, 0), (DESKTOP, 500):
            runs, pixels = view(tab.resize(size).scroll(top))
            _, bare = view(twin.resize(size).scroll(top))
            assert broken_promises(runs, pixels, bare) == [], (mode, size)
            assert share_apart(pixels, view_without_layer(tab)) >= 0.04, (mode, size)

    # While our script is on its way, the page is as it would be without us, in the last mode too.
    late = open_tab(None, PHONE, mode)
    arrive = late.with_late_loader(url)
    assert share_apart(late.pixels(), twin.resize(PHONE).go(bare_url).pixels()) < 0.002
    arrive()

    assert_unmoved(tab.go(url), twin.go(bare_url))
    assert_clean(tab)
    if name in FOOTINGS:
        assert_stands(tab, FOOTINGS[name])
    assert_clean(tab.without_loader().go(url), [DESKTOP])


@pytest.mark.parametrize(
    ("theme", "titles"),
    [
        (material(), ".md-sidebar .md-nav__title"),
        (
            material("navigation.tabs"),
            ".md-nav--lifted > ul > .md-nav__item--active > .md-nav__link",
        ),
        ({"name": "shadcn"}, "#toc p"),
    ],
)
def test_sidebar_titles_neither_hide_the_art_nor_overlap_links(publish, open_tab, theme, titles):
    files = {f"guide/{n}.md": article(f"Page {n}", sections=40 * (n == 0)) for n in range(40)}
    tab = open_tab(
        publish(ONE | {"layout": "wallpaper"}, files, theme=theme) + "guide/0/", (1366, 500)
    )
    tab.add_style(
        ".dither { background: red } i { display: none !important } * { color: #0000 !important }"
    )
    pixels = tab.settle().pixels()
    shown = tab.page.locator(titles).filter(visible=True).all()
    boxes = [
        box for title in shown if (box := title.bounding_box())["height"] > 1 and box["y"] < 400
    ]
    assert boxes
    for box in boxes:
        left, top = int(box["x"]), int(box["y"])
        patch = pixels[top : top + int(box["height"]), left : left + int(box["width"])]
        assert (patch == (255, 0, 0)).all(axis=-1).mean() > 0.9

    overlap = """(title) => {
      let scroller = title;
      while (scroller.scrollHeight < scroller.clientHeight + 100) scroller = scroller.parentNode;
      scroller.scrollTo({ top: 100, behavior: "instant" });
      const own = title.getBoundingClientRect();
      return [scroller.scrollTop, [...scroller.querySelectorAll("a")].filter((link) => {
        const box = link.getBoundingClientRect();
        return !title.contains(link) && box.top < own.bottom - 2 && box.bottom > own.top + 2;
      }).length];
    }"""
    assert np.array_equal(shown[0].evaluate(overlap), [100, 0])
