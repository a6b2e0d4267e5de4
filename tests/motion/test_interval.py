"""`interval`, alone and with a moving background."""

import pytest

from tests.motion.watching import HOLD_FADES, PAUSE, PAUSE_SHOWS
from tests.support.sites import article

pytestmark = pytest.mark.slow

OPTIONS = {"backgrounds": ["signal", "dunes"], "variations": 1, "interval": 5, "dot_size": 4}
OPTIONS["layout"] = "wallpaper"


@pytest.fixture(scope="module")
def site(publish):
    looks = {"pinned": "signal", "moving": {"motion": True}}
    files = {f"{name}.md": article(name, {"dither": look}) for name, look in looks.items()}
    return publish(OPTIONS | {"rotate": "none", "fps": 60}, files)


def begins_a_change(viewer, seconds):
    """A change begins by decoding the next image."""
    before = viewer.page.evaluate("decodes")
    viewer.advance(seconds)
    return viewer.page.evaluate("decodes") > before


@pytest.mark.parametrize("page", ["", "moving/"])
def test_it_cross_fades_from_exactly_what_was_showing(site, watch, page):
    viewer = watch(site + page, scripts=[HOLD_FADES]).rest()
    if page:
        viewer.playing()
    assert not begins_a_change(viewer, 4.99)
    if page:
        assert 295 <= viewer.page.evaluate("spy.draws.length") <= 301  # `fps` is 60
    before = viewer.pixels().astype(int)
    viewer.advance(0.011)
    viewer.showing("dunes")
    assert (abs(viewer.pixels() - before) > 4).mean() < 0.01
    viewer.page.evaluate("fades.forEach((fade) => fade.finish())")
    viewer.until("!document.querySelector('.dither-ghost')")
    assert (abs(viewer.pixels() - before) > 4).mean() > 0.05
    viewer.advance(5.1)
    viewer.showing("signal")
    assert (viewer.contexts, bool(viewer.heavy_files)) == ((1, True) if page else (0, False))
    assert not viewer.complaints


def test_it_waits_while_hidden_paused_or_under_reduced_motion(site, watch):
    viewer = watch(site, scripts=[HOLD_FADES]).rest()
    assert viewer.offers_pause
    viewer.set_hidden(True)
    assert not begins_a_change(viewer, 60)
    viewer.set_hidden(False)
    viewer.page.dispatch_event(PAUSE, "click")
    assert not begins_a_change(viewer, 60)
    assert not begins_a_change(viewer.go(f"{site}guide/second/").rest(), 60)
    viewer.page.dispatch_event(PAUSE, "click")
    viewer.page.emulate_media(reduced_motion="reduce")
    assert not begins_a_change(viewer.until(f"!{PAUSE_SHOWS}"), 60)
    viewer.page.emulate_media(reduced_motion="no-preference")
    assert begins_a_change(viewer.until(PAUSE_SHOWS), 5.1)


def test_a_page_that_names_its_background_keeps_it(site, watch):
    viewer = watch(f"{site}pinned/", scripts=[HOLD_FADES]).rest()
    assert "interval.js" in viewer.tab.fetched
    assert not begins_a_change(viewer, 60)
    assert not viewer.offers_pause


def test_it_leaves_a_distant_landscape_unfetched(publish, watch):
    viewer = watch(publish(OPTIONS | {"layout": "closing", "dot_size": 8}))
    viewer.until(f"document.querySelector('{PAUSE}')").rest().advance(5.1)
    assert viewer.showing("dunes").rest().tab.images == []
