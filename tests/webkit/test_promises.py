"""The clean promise, the wallpaper's promise and the hero, in WebKit."""

import shutil

import numpy as np
import pytest

from tests.support.browser import DESKTOP, LAPTOP
from tests.support.clean import REACH, art_behind_text, assert_clean
from tests.support.dense import write_dense_site
from tests.support.pixels import distance, luminance, share_apart
from tests.support.reading import HIDE_TEXT, broken_promises, view, view_without_layer, worst_ratio
from tests.support.sites import article, build
from tests.support.webkit import NARROW, running_webkit
from tests.support.weight import FETCHED_BEFORE_THE_END_NEARS

ONE = {"backgrounds": "dunes", "variations": 1}
HERO = {"tagline": "A year ahead.", "actions": [{"text": "Start", "link": "index.md"}]}
FILES = {
    "hero.md": article("Tide tables", {"dither": {"hero": HERO}}),
    "long.md": article("Tidenhub" * 6, {"dither": {"hero": HERO}}),
    "wallpaper.md": article("Wallpaper", {"dither": {"layout": "wallpaper"}}),
}
BOX = """(selector) => {
  const { left, top, right, bottom } = document.querySelector(selector).getBoundingClientRect();
  return [left, top, right, bottom].map(Math.round);
}"""
# WebKit smooths an icon's edge afresh at each paint, which alters some 35 px. A corner has 10,000.
JITTER = 200
# Safari gained these late. Under another name, this WebKit lacks them too.
LATE_FEATURES = ("animation-timeline", "shape(")


@pytest.fixture(scope="module", params=["light", "dark"])
def mode(request):
    return request.param


@pytest.fixture(scope="module")
def webkit(tmp_path_factory, mode):
    with running_webkit(tmp_path_factory.mktemp("home"), mode) as tab:
        yield tab


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_dense_site(tmp_path_factory.mktemp("dense"), ONE, FILES))


@pytest.fixture(scope="module")
def url(serve, site):
    return serve(site)


@pytest.fixture(scope="module")
def older_url(serve, site, tmp_path_factory):
    copy = shutil.copytree(site, tmp_path_factory.mktemp("older") / "site")
    for stylesheet in copy.glob("assets/dither/*.css"):
        css = stylesheet.read_text()
        for feature in LATE_FEATURES:
            assert feature in css
            css = css.replace(feature, f"unknown-{feature}")
        stylesheet.write_text(css)
    return serve(copy)


@pytest.fixture(scope="module")
def mkdocs_url(publish):
    return publish(ONE, theme={"name": "mkdocs", "color_mode": "auto"})


def assert_in_mode(tab, mode):
    ground = np.median(luminance(view_without_layer(tab)[::8, ::8]))
    assert ("dark" if ground < 0.5 else "light") == mode


def corners(tab):
    """The sides on which the layer's own plates paint."""
    hide = "(value) => { document.querySelector('.dither').style.visibility = value; }"
    pixels = tab.pixels()
    tab.evaluate(hide, "hidden")
    changed = distance(pixels[-240:], tab.pixels()[-240:]) > 0.02
    tab.evaluate(hide, "")
    halves = np.array_split(changed, 2, axis=1)
    return "".join(side for side, half in zip("LR", halves, strict=True) if half.sum() > JITTER)


def test_material_keeps_the_clean_promise(webkit, url, mode):
    assert_in_mode(webkit.go(f"{url}retries/", LAPTOP), mode)
    assert_clean(webkit, [NARROW, LAPTOP, DESKTOP])


def test_the_mkdocs_theme_keeps_the_clean_promise(webkit, mkdocs_url, mode):
    assert_in_mode(webkit.go(mkdocs_url, LAPTOP), mode)
    assert_clean(webkit, [NARROW, DESKTOP])


def test_corners_show_where_they_fit_and_are_gone_before_the_footer(webkit, url):
    webkit.go(f"{url}retries/", NARROW).add_style(HIDE_TEXT)
    for size, expected in [(NARROW, ""), (LAPTOP, ""), (DESKTOP, "LR")]:
        assert corners(webkit.resize(size)) == expected, size
    footer_arrives = webkit.evaluate(BOX, ".md-footer")[1] - DESKTOP[1]
    assert corners(webkit.scroll(footer_arrives - 400)) == "LR"
    for top in footer_arrives - 100, footer_arrives, webkit.evaluate(REACH):
        assert corners(webkit.scroll(top)) == "", top


def test_without_the_late_features_the_frame_is_still_clean(webkit, older_url):
    webkit.go(f"{older_url}retries/", DESKTOP).add_style(HIDE_TEXT)
    assert corners(webkit) == "LR"
    reach = webkit.evaluate(REACH)
    for top in range(reach, reach - 500, -100):
        assert art_behind_text(webkit.scroll(top))[0] == [], top
    assert corners(webkit.scroll(reach)) == ""
    assert art_behind_text(webkit)[1] > 0.02, "no closing landscape"


def test_the_footer_and_the_hero_end_in_a_crest(webkit, url):
    def relief(selector):
        """How far the colour below the box reaches up into it, at its most less at its least."""
        foot = webkit.evaluate(BOX, selector)[3]
        rows = view(webkit)[1][foot - 60 : foot + 1][::-1]
        return np.ptp((distance(rows, rows[0]) > 0.01).argmax(axis=0))

    webkit.go(f"{url}retries/", LAPTOP).scroll(99_999)
    assert 12 <= relief(".dither-closing") <= 24
    webkit.go(f"{url}hero/", LAPTOP)
    assert 32 <= relief(".dither-hero") <= 48


@pytest.mark.parametrize(("size", "vivid"), [(NARROW, 0), (DESKTOP, 0.01)])
def test_the_wallpaper_shows_and_keeps_its_promise(webkit, url, size, vivid):
    runs, pixels = view(webkit.go(f"{url}wallpaper/", size).scroll(300))
    bare = view_without_layer(webkit)
    assert broken_promises(runs, pixels, bare) == []
    assert share_apart(pixels, bare) >= 0.04
    assert share_apart(pixels, bare, 0.15) >= vivid


@pytest.mark.parametrize(("path", "size"), [("hero/", LAPTOP), ("long/", NARROW)])
def test_a_hero_is_readable_shows_its_land_and_fits(webkit, url, path, size):
    runs, pixels = view(webkit.go(url + path, size))
    left, top, right, bottom = webkit.evaluate(BOX, ".dither-hero")
    words = [run for run in runs if top <= run["box"][1] < bottom - 48]
    assert len(words) >= 3
    assert [run["text"] for run in words if worst_ratio(run, pixels) < 4.5] == []
    land = slice(max(run["box"][3] for run in words), bottom - 48)
    assert share_apart(pixels[land], view_without_layer(webkit)[land]) > 0.2
    widths = """() => ["html", "h1"].map((s) => document.querySelector(s).scrollWidth)"""
    assert (left, right, max(webkit.evaluate(widths))) == (0, pixels.shape[1], pixels.shape[1])


def test_the_landscape_is_fetched_as_it_nears(webkit, publish):
    url = publish(ONE, {"index.md": article("Long", sections=20)})
    webkit.resize(LAPTOP).send("/url", url=url)
    assert webkit.evaluate(FETCHED_BEFORE_THE_END_NEARS) is False
