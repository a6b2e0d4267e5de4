"""Wherever and however a built site is hosted, a browser shows the art."""

import os
import re
from urllib.parse import quote

import pytest

from tests.support.builds import SMALL, images, shown, tags, try_build, write_plain_site
from tests.support.pixels import share_apart
from tests.support.sites import article, build, material, write_site

ODD_NAME = "über uns/日本語/v1.2/100% sure & more"
WINDOW = (800, 600)

pytestmark = pytest.mark.slow


def assert_art_shows(tab, background):
    """The right image arrived, and it is what colours the window."""
    assert tab.background == background
    assert tab.pictures == [f"{background}-light"]
    assert [line for line in tab.complaints if "assets/dither" in line] == []
    with_dots = tab.scroll(99_999).pixels()
    tab.add_style(".dither-plate::before { background-image: none !important }")
    assert share_apart(with_dots, tab.settle().pixels()) > 0.01


@pytest.fixture(scope="module", params=[True, False], ids=["directories", "html files"])
def subpath(request, tmp_path_factory, serve):
    """A site below the host's root: its folder, its URL, and how its page URLs end."""
    folder = tmp_path_factory.mktemp("subpath")
    url = serve(folder / "site", prefix="/team/d%C3%B6cs/")
    files = {f"{ODD_NAME}.md": article("Odd", {"dither": "aurora"})}
    config = {"site_url": url.replace("%C3%B6", "ö"), "use_directory_urls": request.param}
    site = build(write_plain_site(folder, None, files, **config))
    return site, url, "/" if request.param else ".html"


def test_pages_below_a_subpath_show_the_art_whatever_their_names(subpath, open_tab):
    _, url, ending = subpath
    assert_art_shows(open_tab(url, WINDOW), "dunes")
    assert_art_shows(open_tab(url + quote(ODD_NAME) + ending, WINDOW), "aurora")


def test_the_404_page_shows_the_art_at_a_deep_missing_url(subpath, open_tab):
    _, url, _ = subpath
    tab = open_tab(url + "no/such/page/at/all", WINDOW)
    assert tab.page.inner_text("main") == "Not found."
    assert_art_shows(tab, "dunes")


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    """A site that loads every script and style that we have."""
    options = {"rotate": "load", "interval": 3600, "motion": True, "pages": {"guide/": {"hue": 40}}}
    files = {"index.md": article("Home", {"dither": {"hero": True}})}
    return build(write_plain_site(tmp_path_factory.mktemp("everything"), options, files))


def test_a_strict_content_security_policy_is_not_violated(everything, serve, open_tab):
    url = serve(everything, headers={"Content-Security-Policy": "default-src 'self'"})
    tab = open_tab(None, WINDOW)
    tab.page.add_init_script(
        """window.violations = [];
        addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective))"""
    )
    for path in ("", "guide/second/"):
        with tab.page.expect_request_finished(lambda request: "player.js" in request.url):
            tab.go(url + path).scroll(99_999 if path else 0)
        tab.page.get_by_role("button").wait_for()  # the pause button
        tab.page.wait_for_load_state("networkidle")
        assert tab.page.evaluate("() => violations") == []
    assert all(request.startswith(url) for request in tab.requests)

    # The policy is in force, and a violation would have been heard.
    tab.page.evaluate("() => document.body.setAttribute('style', 'color: red')")
    tab.page.wait_for_function("() => violations.length")


def test_urls_are_relative_files_with_no_backslash_and_none_is_in_a_custom_property(everything):
    assets = everything / "assets/dither"
    css = "".join(path.read_text() for path in assets.glob("*.css"))
    urls = set(re.findall(r"url\((.*?)\)", css))
    assert urls
    assert urls <= {path.name for path in assets.iterdir()}
    assert re.findall(r"[{;]\s*--[\w-]+\s*:[^;}]*url\(", css) == []
    for page in everything.rglob("*.html"):
        links = [found.get("href") or found.get("src") or "" for found in tags(page)]
        ours = [link for link in links if "dither" in link]
        assert len(ours) == 2
        assert not any("\\" in link for link in ours)


def test_with_the_offline_plugin_the_art_shows_from_a_file_url(tmp_path, open_tab):
    plugins = [{"dither": SMALL | {"rotate": "visit", "pages": {"guide/": "aurora"}}}, "offline"]
    # Given a shim of its own, the offline plugin links none from a CDN.
    config = {"theme": material(), "plugins": plugins, "extra": {"polyfills": ["iframe-worker.js"]}}
    site = build(write_site(tmp_path, None, {"iframe-worker.js": ""}, **config))
    tab = open_tab((site / "guide/second.html").as_uri(), WINDOW)
    assert_art_shows(tab, "aurora")
    tab.go((site / "index.html").as_uri())
    assert tab.background in ("dunes", "aurora")
    assert tab.complaints == []
    assert all(request.startswith(("file:", "data:")) for request in tab.requests)


def build_dirty(project, edited):
    """Rebuild with only one page newer than its HTML. Then clear away what no build needs."""
    for source in (project / "docs").rglob("*.md"):
        os.utime(source, (0, 2**32 if source == project / "docs" / edited else 0))
    for image in (project / "site/assets/dither").glob("*.webp"):
        image.unlink()
    result = try_build(project, "--dirty")
    assert result.exit_code == 0, result.output
    return project / "site"


def test_after_the_backgrounds_change_a_dirty_build_leaves_no_page_bare(tmp_path, serve, open_tab):
    build(write_plain_site(tmp_path))
    site = build_dirty(write_plain_site(tmp_path, {"backgrounds": "signal"}), "index.md")
    assert (shown(site / "index.html"), images(site)) == ("signal", ["signal-light"])
    assert shown(site / "guide/second/index.html") == "aurora"  # as the first build left it

    url = serve(site) + "guide/second/"
    assert_art_shows(open_tab(url, WINDOW), "signal")
    unscripted = open_tab(url, WINDOW, java_script_enabled=False)
    with unscripted.page.expect_request("**/*.webp"):
        unscripted.page.keyboard.press("End")
    assert unscripted.pictures == ["signal-light"]


def test_a_dirty_build_keeps_what_the_pages_that_it_skips_need(tmp_path):
    files = {
        "guide/.meta.yml": "dither: {background: eclipse, hue: 40, hero: true}",
        "tinted.md": article("Tinted", {"dither": {"intensity": 0.5}}),
        "zero.md": article("Off", {"dither": False}),
    }
    plugins = ["material/meta", {"dither": SMALL}, {"minify": {"minify_html": True}}]
    site = build(write_plain_site(tmp_path, None, files, plugins=plugins))
    assets = {path.name: path.read_bytes() for path in (site / "assets/dither").iterdir()}
    assert "eclipse-light" in images(site)
    build_dirty(tmp_path, "index.md")
    assert {path.name: path.read_bytes() for path in (site / "assets/dither").iterdir()} == assets
