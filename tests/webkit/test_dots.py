"""Every dot and scanline is a whole number of device pixels, in WebKit."""

import numpy as np
import pytest

from tests.support.crispness import EVEN_SITE, NO_SCANLINES, dot_size, edges, scanlines
from tests.support.webkit import running_webkit

WINDOW = (901, 601)
NO_TILE = ".dither-plate { --_scanline-tile: initial !important }"
BARE_STRIP = ".dither-strip { opacity: 1 !important; background: none !important }"
FOOT = "() => document.querySelector('.dither-closing').getBoundingClientRect().bottom"


@pytest.fixture(scope="module", params=[1, 2])
def scale(request):
    return request.param


@pytest.fixture(scope="module")
def webkit(tmp_path_factory, scale):
    with running_webkit(tmp_path_factory.mktemp("home"), scale=scale) as tab:
        assert tab.evaluate("() => devicePixelRatio") == scale
        yield tab


@pytest.fixture(scope="module")
def wallpaper_url(publish):
    return publish(**EVEN_SITE)


@pytest.fixture(scope="module")
def closing_url(publish):
    options = EVEN_SITE["options"] | {"layout": "closing", "scanlines": 1, "pattern": "noise"}
    return publish(options, EVEN_SITE["files"] | {"bare.css": BARE_STRIP}, extra_css=["bare.css"])


def with_and_without_scanlines(tab):
    return tab.settle().pixels(), tab.add_style(NO_SCANLINES).settle().pixels()


def test_the_wallpapers_dots_and_scanlines_are_whole_and_alike(webkit, wallpaper_url, scale):
    lined, plain = with_and_without_scanlines(webkit.go(wallpaper_url, WINDOW))
    assert dot_size(plain) == 2 * scale
    assert scanlines(lined, plain) == (scale, 3 * scale, pytest.approx(0.35, abs=0.02))


def test_without_their_tile_the_scanlines_fall_into_bands(webkit, wallpaper_url):
    """When this fails, WebKit no longer needs the tile."""
    lined, plain = with_and_without_scanlines(webkit.go(wallpaper_url, WINDOW).add_style(NO_TILE))
    with pytest.raises(AssertionError, match=r"uneven scanlines|mixed strengths"):
        scanlines(lined, plain)


def test_the_closing_landscapes_dots_and_scanlines_are_whole_and_alike(webkit, closing_url, scale):
    foot = round(webkit.go(closing_url, WINDOW).scroll(99_999).evaluate(FOOT))
    patch = np.s_[(foot - 74) * scale : (foot - 24) * scale, 300 * scale : 500 * scale]
    lined, plain = (pixels[patch] for pixels in with_and_without_scanlines(webkit))
    assert {*np.diff(edges(plain, 0)), *np.diff(edges(plain, 1))} == {scale}
    assert len(np.unique(plain.reshape(-1, 3), axis=0)) == 4
    assert scanlines(lined, plain) == (scale, 3 * scale, pytest.approx(0.35, abs=0.02))
