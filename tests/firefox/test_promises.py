"""The main browser checks again, in Firefox."""

import pytest

from tests.support.browser import DESKTOP, LAPTOP
from tests.support.clean import art_behind_text, assert_clean
from tests.support.crispness import EVEN_SITE, NO_SCANLINES, dot_size, scanlines
from tests.support.firefox import running_firefox
from tests.support.pixels import share_apart
from tests.support.reading import broken_promises, view, view_without_layer, worst_ratio
from tests.support.sites import article, material
from tests.support.weight import FETCHED_BEFORE_THE_END_NEARS

pytestmark = pytest.mark.slow

NARROW = (500, 950)  # the narrowest window that Firefox opens
FILES = {
    "hero.md": article("Hero", {"dither": {"background": "aurora", "hero": True}}),
    "long.md": article("Long", sections=20),
}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("profile")) as tab:
        yield tab


@pytest.fixture(scope="module")
def url(publish):
    return publish({"variations": 1}, FILES, theme=material("navigation.instant"))


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_the_art_shows_and_the_promise_holds(firefox, publish, mode):
    # A site of its own, so that Firefox has none of its images yet.
    url = publish({"variations": 1, "layout": "wallpaper"})
    for size, image, vivid in [
        (NARROW, f"dunes-{mode}-portrait", 0),
        (DESKTOP, f"dunes-{mode}", 0.01),
    ]:
        runs, pixels = view(firefox.go(url, size, mode).scroll(300))
        bare = view_without_layer(firefox)
        assert [name.split(".")[0] for name in firefox.images] == [image]
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare) >= 0.04
        assert share_apart(pixels, bare, 0.15) >= vivid


def test_the_frame_and_the_hero_keep_the_clean_promise(firefox, url):
    assert_clean(firefox.go(url, DESKTOP, "dark"), [NARROW, DESKTOP])
    assert art_behind_text(firefox.scroll(0))[1] > 0.005, "no corners"
    runs, pixels = view(firefox.go(f"{url}hero/", LAPTOP))
    assert share_apart(pixels, view_without_layer(firefox)) > 0.05
    assert [run["text"] for run in runs if run["body"] and worst_ratio(run, pixels) < 4.5] == []


def test_the_landscape_is_fetched_only_as_it_nears(firefox, publish):
    url = publish({"variations": 1}, FILES)
    firefox.resize(LAPTOP).driver.navigate(f"{url}long/")
    assert firefox.evaluate(FETCHED_BEFORE_THE_END_NEARS) is False


def test_a_long_sidebar_ends_at_the_land(firefox, url):
    gap = """async () => {
      const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();
      const fitted = ".md-sidebar--secondary [data-dither-fits]";
      while (!boxOf(fitted)) await new Promise(requestAnimationFrame);
      return boxOf(".dither-closing").top - boxOf(fitted).bottom;
    }"""
    assert abs(firefox.go(f"{url}long/", LAPTOP).scroll(99_999).evaluate(gap)) < 1


def test_dots_and_scanlines_are_whole_and_alike(firefox, publish):
    url = publish(**EVEN_SITE)
    for scale, dot, line in [(1, 2, 1), (1.1, 2, 1), (1.25, 3, 1), (1.5, 3, 2), (2.625, 5, 3)]:
        lined = firefox.go(url, (901, 601), scale=scale).pixels()
        plain = firefox.add_style(NO_SCANLINES).settle().pixels()
        assert dot_size(plain) == dot, scale
        assert scanlines(lined, plain) == (line, 3 * line, pytest.approx(0.35, abs=0.02)), scale


def test_instant_navigation_swaps_the_background(firefox, url):
    follow = """async () => {
      const layer = document.querySelector(".dither");
      const until = async (test) => { while (!test()) await new Promise(requestAnimationFrame); };
      await until(() => performance.getEntries().some((entry) => /sitemap/.test(entry.name)));
      await new Promise((done) => setTimeout(done, 200));
      const seen = [layer.dataset.background];
      const link = document.querySelector("a[href$='hero/']");
      for (const move of [() => link.click(), () => history.back()]) {
        move();
        await until(() => layer.dataset.background !== seen.at(-1));
        seen.push(layer.dataset.background);
      }
      return seen;
    }"""
    assert firefox.go(url, LAPTOP).evaluate(follow) == ["dunes", "aurora", "dunes"]
