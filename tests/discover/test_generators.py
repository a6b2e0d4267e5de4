"""`apply` on what Zensical and Sphinx really build, judged from pixels."""

import shutil
from typing import NamedTuple

import numpy as np
import pytest

from tests.discover.generators import build_sphinx, build_zensical
from tests.discover.running import apply, configure
from tests.support.browser import LAPTOP, LAYER
from tests.support.builds import shown
from tests.support.clean import assert_clean, assert_unmoved
from tests.support.environments import side_python  # noqa: F401  (marks these as slow)
from tests.support.pixels import distance, hue_gap
from tests.support.reading import view_without_layer

pytestmark = pytest.mark.slow

SECTIONS = {"Guide": ["Retries", "Priorities"], "About": ["Licence"]}
OPTIONS = {"backgrounds": ["dunes", "horizon"], "variations": 1, "dot_size": 2}


class Look(NamedTuple):
    brand: tuple[int, int, int]
    article: str
    footer: str
    switch: str = ""  # what a reader clicks for the other scheme
    has_corners: bool = False  # at 1920 px; the others have a sidebar in the way
    is_footer_painted: bool = False  # if not, the land follows it


PALETTE = "[data-md-component=palette] label:visible"
LOOKS = {
    "modern": Look((0, 148, 133), "article", ".md-footer-meta", PALETTE, is_footer_painted=True),
    "furo": Look((10, 75, 255), "article", ".content > footer", ".theme-toggle:visible"),
    "pydata_sphinx_theme": Look(
        (10, 125, 145), "article", ".bd-footer", ".theme-switch-button:visible"
    ),
    "sphinx_rtd_theme": Look((41, 128, 185), "[role=main]", ".rst-content > footer"),
    "alabaster": Look((0, 75, 107), "[role=main]", "div.footer", has_corners=True),
}


@pytest.fixture(scope="module", params=LOOKS)
def built(request, tmp_path_factory, serve):
    """The look, the site's folder, and the addresses of one page with the art and without."""
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "modern":
        site, path = build_zensical(folder, request.param, OPTIONS), "retries/"
    else:
        site, path = build_sphinx(folder, request.param, SECTIONS), "guide/retries.html"
        configure(folder, "".join(f"{key} = {value!r}\n" for key, value in OPTIONS.items()))
    twin = shutil.copytree(site, folder / "twin")
    assert len(apply(folder, site.name).splitlines()) == 1
    return LOOKS[request.param], site, serve(site) + path, serve(twin) + path


def test_it_is_clean_in_the_brands_hue_at_the_foot_of_the_page(built, open_tab):
    look, _, url, twin = built
    tab = open_tab(url, (1920, 700))
    inked = (tab.pixels() != view_without_layer(tab))[-240:].any(axis=(0, 2))
    # No part of the theme may cover a corner and leave a scrap of it, or one without the other.
    widths = sorted([inked[:960].sum(), inked[960:].sum()])
    assert widths[0] > 200 if look.has_corners else widths[1] == 0

    tab.resize(LAPTOP).scroll(10**6)
    article, closing, footer = (
        tab.page.locator(selector).bounding_box()
        for selector in (look.article, ".dither-closing", look.footer)
    )
    above, ground = (article, footer["y"]) if look.is_footer_painted else (footer, LAPTOP[1])
    assert above["y"] + above["height"] <= closing["y"] + 1
    assert closing["y"] + closing["height"] == pytest.approx(ground, abs=1)
    pixels, bare = tab.pixels(), view_without_layer(tab)
    assert np.median(hue_gap(pixels[distance(pixels, bare) > 0.1], look.brand)) < 15
    below = ".sphinxsidebar h1 { display: none }"  # on a phone it follows the article
    assert_unmoved(tab.add_style(below), open_tab(twin).add_style(below))
    assert_clean(tab)
    assert tab.page.locator(LAYER).count() == 1


def test_it_follows_the_system_and_then_the_readers_switch(built, open_tab):
    look, _, url, _ = built
    tab = open_tab(url, LAPTOP, "dark")
    image = "(plate) => getComputedStyle(plate, '::before').backgroundImage"

    def wait_for(mode):
        tab.page.wait_for_function(
            f"({image})(document.querySelector('.dither-strip')).includes('-{mode}-')"
        )

    wait_for("dark" if look.switch else "light")
    if look.switch:
        tab.page.click(look.switch)
        if (choice := tab.page.locator("[data-mode=light]:not(html):visible")).count():
            choice.first.click()
        wait_for("light")


def test_neighbours_in_the_navigation_differ(built):
    _, site, _, _ = built
    if (site / "objects.inv").exists():
        order = ["index", "guide/index", "guide/retries", "guide/priorities", "about/index"]
    else:
        order = ["index", "installation/index", "first-queue/index", "concepts/index"]
    assert [shown(site / f"{name}.html") for name in order] == (["dunes", "horizon"] * 3)[
        : len(order)
    ]
