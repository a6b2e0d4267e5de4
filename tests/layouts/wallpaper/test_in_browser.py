"""The wallpaper's promise and visibility on Material, beside the site without the plugin."""

import pytest

from tests.support.browser import DESKTOP, LAPTOP, PHONE
from tests.support.pixels import distance, share_apart
from tests.support.reading import broken_promises, view
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

MODES = pytest.mark.parametrize("mode", ["light", "dark"])
PAGES = {f"page-{n}.md": article(f"Page {n}", sections=0) for n in range(24)}
ONE = {"layout": "wallpaper", "backgrounds": "dunes", "variations": 1}


@pytest.fixture(scope="module")
def bare_url(publish):
    return publish(files=PAGES, plugins=[])


@pytest.fixture(scope="module")
def default_url(publish):
    return publish({"layout": "wallpaper", "variations": 1}, PAGES)


@MODES
@pytest.mark.parametrize("background", ["dunes", "aurora"])
def test_readable_holds_and_the_art_shows_at_every_width(
    open_tab, default_url, bare_url, mode, background
):
    tab = open_tab(f"{default_url}?bg={background}", PHONE, mode)
    twin = open_tab(bare_url, PHONE, mode)
    for size, top in [
        ((320, 568), 0),
        (PHONE, 900),
        ((768, 1024), 0),
        (LAPTOP, 600),
        ((2560, 1440), 0),
    ]:
        runs, pixels = view(tab.resize(size).scroll(top))
        bare_runs, bare = view(twin.resize(size).scroll(top))
        assert [run for run in runs if run["body"]] == [run for run in bare_runs if run["body"]]
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare) >= 0.04, size
    for margin in (slice(200), slice(-200, None)):
        assert share_apart(pixels[:, margin], bare[:, margin], 0.15) >= 0.02


def test_strict_holds_for_text_that_only_just_passed(publish, open_tab, bare_url):
    css = """
      [data-md-color-scheme=default] h2 { color: #767676 }
      [data-md-color-scheme=slate] h2 { color: #878787 }
    """
    url = publish(ONE | {"contrast": "strict"}, PAGES | {"site.css": css}, extra_css=["site.css"])
    for mode in "light", "dark":
        runs, pixels = view(open_tab(url, DESKTOP, mode))
        _, bare = view(open_tab(bare_url, DESKTOP, mode))
        assert broken_promises(runs, pixels, bare, "strict") == [], mode
        assert share_apart(pixels, bare) >= 0.04, mode


def test_none_is_full_strength_behind_text_too(publish, open_tab, bare_url):
    url = publish(ONE | {"contrast": "none"}, PAGES)
    for mode in "light", "dark":
        runs, pixels = view(open_tab(url, PHONE, mode))
        _, bare = view(open_tab(bare_url, PHONE, mode))
        assert share_apart(pixels, bare, 0.15) >= 0.04, mode
        assert broken_promises(runs, pixels, bare) != [], mode


@pytest.mark.parametrize(
    "css",
    [
        "html { background: #fff } body { background: var(--md-default-bg-color) }",
        "body::before { content: ''; position: fixed; inset: 0; z-index: -1; background: #1e2129 }",
        ".md-grid { max-width: 96% }",
    ],
)
def test_a_site_that_restyles_the_page_keeps_art_and_promise(publish, open_tab, css):
    site = {"files": {"site.css": css}, "extra_css": ["site.css"]}
    site["theme"] = material() | {"palette": {"scheme": "slate"}}
    url, tab = publish(ONE, **site), open_tab(None, DESKTOP)
    _, bare = view(tab.go(publish(**site, plugins=[])))
    runs, pixels = view(tab.go(url))
    assert broken_promises(runs, pixels, bare) == []
    assert share_apart(pixels, bare) >= 0.04

    assert broken_promises(*view(tab.without_loader().go(url)), bare) == []


def test_a_column_widened_on_an_open_page_takes_the_vivid_inks_with_it(open_tab, default_url):
    tab = open_tab(default_url, DESKTOP, "dark")
    ground = (30, 33, 41)
    assert distance(view(tab)[1][600:, 20:100], ground).max() > 0.3
    tab.add_style(".md-grid { max-width: none } .md-sidebar { visibility: hidden }")
    assert distance(view(tab)[1][600:, 20:100], ground).max() < 0.15


def test_public_hooks_set_the_margins(open_tab, default_url):
    tab = open_tab(default_url, DESKTOP, "dark").add_style(".dither { --dither-left: 0px }")
    apart = distance(view(tab)[1][600:], (30, 33, 41))
    assert apart[:, :200].max() < 0.15 < apart[:, -200:].max()
