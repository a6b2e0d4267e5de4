"""The default layout: where its corners show, and that the art holds still."""

import shutil

import numpy as np
import pytest
from PIL import Image

from mkdocs_dither.pipeline.scripts import Script, minify
from mkdocs_dither.themes import THEMES
from tests.layouts.frame.test_closing import SHAPES, page_of
from tests.support.browser import DESKTOP, LAPTOP, LAYER, PHONE
from tests.support.builds import images, notes_in, try_build, write_plain_site
from tests.support.clean import REACH, art_behind_text, assert_clean, assert_unmoved
from tests.support.dense import write_dense_site
from tests.support.pixels import distance, hue_gap, share_apart
from tests.support.reading import HIDE_TEXT, broken_promises, view, view_without_layer
from tests.support.sites import PARAGRAPH, article, build, material, write_site

ONE = {"backgrounds": "dunes", "variations": 1}
END = 99_999
LAYOUTS = {
    f"{layout}.md": article(layout.title(), {"dither": {"layout": layout}})
    for layout in ("closing", "wallpaper", "none")
}
HOME = """{% extends "main.html" %}{% block content %}{% endblock %}{% block tabs %}
<section class="md-typeset" style="padding: 35vh 2rem 2rem"><h1>Home</h1>PROSE</section>
{% endblock %}""".replace("PROSE", f"<p>{PARAGRAPH}</p>" * 14)
TINTED = """{% extends "base.html" %}{% block extrahead %}{% if page and page.meta.colour %}
<style>body[data-md-color-primary] { --md-primary-fg-color: {{ page.meta.colour }} }</style>
{% endif %}{% endblock %}"""


def corners(tab):
    """The sides on which a corner is painted."""
    changed = distance(tab.settle().pixels(), view_without_layer(tab))[-240:] > 0.03
    return [
        side for side, half in zip("LR", np.array_split(changed, 2, 1), strict=True) if half.any()
    ]


def with_overrides(folder, options, files, **templates):
    theme = material() | {"custom_dir": "skin"}
    write_site(folder, options, files, theme=theme)
    (folder / "skin").mkdir()
    for name, text in templates.items():
        (folder / "skin" / f"{name}.html").write_text(text)
    return build(folder)


@pytest.fixture
def tmp_path(tmp_path, shared_cache):
    """Most sites here have the same colours and pictures, which are then made once."""
    (tmp_path / ".cache").symlink_to(shared_cache)
    return tmp_path


@pytest.fixture(scope="module")
def url(publish):
    return publish(ONE, LAYOUTS, theme=material("navigation.instant"))


@pytest.mark.slow
def test_corners_show_as_a_pair_in_a_wide_window(tmp_path, serve, open_tab):
    tab = open_tab(serve(build(write_dense_site(tmp_path, ONE))) + "retries/")
    for size, expected in [(LAPTOP, ""), (DESKTOP, "LR"), ((1920, 590), "")]:
        assert corners(tab.resize(size)) == list(expected), size
    assert_clean(tab)
    # The corners are gone before the closing landscape comes, at every step of the way.
    reach = tab.resize((1920, 700)).page.evaluate(REACH)
    for top in range(reach - 600, reach, 150):
        assert art_behind_text(tab.scroll(top))[0] == [], top


@pytest.mark.slow
def test_a_menu_that_opens_takes_both_corners_away(publish, open_tab):
    files = {f"part/{number}.md": f"# Page {number}" for number in range(30)}
    tab = open_tab(publish(ONE, files), (1600, 768))
    assert corners(tab) == ["L", "R"]
    tab.page.locator(".md-sidebar--primary label.md-nav__link", has_text="Part").click()
    tab.page.wait_for_selector(f"{LAYER}:not([data-corners])", state="attached")
    assert corners(tab) == []


@pytest.mark.slow
def test_the_public_hooks_say_where_there_is_no_text(open_tab, url):
    assert corners(open_tab(url, DESKTOP).add_style(".dither { --dither-left: 100px }")) == []


@pytest.mark.slow
def test_css_that_hides_the_layer_takes_the_closing_landscape_and_its_room_too(open_tab, url):
    tab = open_tab(url, DESKTOP).add_style("@media (width < 600px) { .dither { display: none } }")
    closing = tab.page.locator(".dither-closing")
    tab.resize(PHONE)
    assert not closing.is_visible()
    tab.resize(DESKTOP)
    assert closing.is_visible()
    assert corners(tab) == ["L", "R"]
    assert tab.complaints == []


@pytest.mark.slow
def test_the_art_is_back_after_printing(open_tab, url):
    tab = open_tab(url, DESKTOP)
    tab.page.pdf()
    assert corners(tab) == ["L", "R"]


@pytest.mark.slow
def test_each_layout_shows_its_own_also_under_instant_navigation(open_tab, url):
    tab = open_tab(url, DESKTOP)
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate("window.stayed = true")
    shown = """() => [...document.querySelectorAll(".dither-plate")]
      .filter((plate) => plate.checkVisibility()).map((plate) => plate.classList[1].slice(7))"""
    for title, expected in [
        ("Closing", ["strip"]),
        ("Wallpaper", ["wallpaper", "wallpaper"]),
        ("None", []),
        ("Home", ["corner", "corner", "strip"]),
    ]:
        tab.page.locator(".md-sidebar--primary a", has_text=title).first.click()
        tab.page.wait_for_selector(f"h1:has-text('{title}')")
        assert tab.settle().page.evaluate(shown) == expected
    assert (tab.page.evaluate("window.stayed"), tab.complaints) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "wallpaper/"])
def test_a_click_on_an_anchor_leaves_the_art_as_it_was(open_tab, url, path):
    tab = open_tab(url + path, DESKTOP)
    tab.page.wait_for_load_state("networkidle")
    before = tab.pixels()[-240:, :240]
    tab.page.locator(".md-sidebar--secondary a").first.click()
    tab.page.wait_for_url("**#section-0")
    tab.page.wait_for_timeout(300)
    assert share_apart(before, np.full_like(before, 255)) > 0.05
    assert distance(tab.settle().pixels()[-240:, :240], before).max() < 0.02


@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "wallpaper/"])
def test_a_toggle_shows_the_new_schemes_gradient_until_its_image_comes(open_tab, url, path):
    tab, held = open_tab(url + path, DESKTOP).add_style(HIDE_TEXT).scroll(END), []
    tab.page.route("**/*-dark*.webp", lambda route: held.append(route))
    with tab.page.expect_request("**/*-dark*.webp"):
        tab.page.click("[data-md-component=palette] label:visible")
    foot = np.s_[-220:-70, :240]
    waiting, ground = tab.rest().pixels()[foot], (30, 33, 41)
    assert 0.01 < distance(waiting, ground).max() < 0.2
    for route in held:
        route.continue_()
    assert distance(tab.settle().pixels()[foot], waiting).max() > 0.1


@pytest.mark.slow
def test_the_art_waits_for_the_themes_script_only_while_the_scheme_is_in_doubt(open_tab, url):
    for mode, is_early in {"light": True, "dark": False}.items():
        tab, held = open_tab(None, DESKTOP, mode), []
        tab.page.route("**/bundle.*.js", lambda route, _, held=held: held.append(route))
        with tab.page.expect_request_finished(lambda request: "dither.js" in request.url):
            tab.page.goto(url, wait_until="commit")
        tab.page.wait_for_selector("h1")
        assert tab.rest().pictures == ["dunes-light"] * is_early
        held[0].continue_()
        tab.page.wait_for_load_state()
        assert tab.settle().pictures == [f"dunes-{mode}"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["light", "dark"])
def test_if_the_image_never_arrives_a_gradient_stands_in(open_tab, url, mode):
    tab = open_tab(None, PHONE, mode)
    tab.page.route("**/*.webp", lambda route: route.abort())
    pixels = tab.go(url).scroll(END).pixels()
    assert share_apart(pixels, view_without_layer(tab), 0.01) >= 0.04


@pytest.mark.slow
def test_options_that_are_set_apply_in_the_frame(tmp_path, serve, open_tab):
    url, tab = serve(tmp_path / "site"), open_tab()

    def closing(option):
        build(write_plain_site(tmp_path, ONE | {"dot_size": 2} | option))
        return tab.go(f"{url}?{next(iter(option), '')}").scroll(END).pixels().astype(int)

    plain = closing({})
    for option in {"grain": 1}, {"scanlines": 1}, {"dot_size": 3}, {"stars": 1}, {"vignette": 1}:
        assert (np.abs(closing(option) - plain) > 4).any(), option


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["frame", "wallpaper"])
def test_text_outside_the_themes_column_is_kept_clear(tmp_path, serve, publish, open_tab, layout):
    files = {"index.md": "---\ntemplate: home.html\n---\n", "guide/second.md": article("Second")}
    options = ONE | {"layout": layout}
    home = serve(with_overrides(tmp_path, options, files, home=HOME))
    css = (
        "@media (width > 1300px) { .toc { position: fixed; top: 40vh; right: 1rem; width: 12rem } }"
    )
    files = {"index.md": article("Home\n\n[TOC]", sections=12), "site.css": css}
    urls = [home]
    for theme in "readthedocs", material():
        urls.append(publish(options, files, theme=theme, extra_css=["site.css"]))
    for tab in open_tab(None, DESKTOP, "dark"), open_tab(None, DESKTOP, "dark").without_loader():
        for address in urls:
            if layout == "frame":
                assert_clean(tab.go(address), [DESKTOP])
            else:
                assert broken_promises(*view(tab.go(address)), view_without_layer(tab)) == []


@pytest.mark.slow
def test_a_section_with_colours_of_its_own_gets_art_in_them(tmp_path, serve, open_tab):
    files = {"warnings.md": article("Warnings", {"colour": "#d84315"})}
    site = with_overrides(tmp_path, ONE, files, main=TINTED)
    url = serve(site)
    for path, brand in {"": (64, 81, 181), "warnings/": (216, 67, 21)}.items():
        for name in open_tab(url + path).images:
            dots = np.asarray(Image.open(site / "assets/dither" / name).convert("RGBA"))
            assert hue_gap(dots[dots[..., 3] > 0][:, :3], brand).max() <= 12


@pytest.mark.slow
def test_a_cached_stylesheet_of_the_last_deploy_is_not_used(tmp_path, serve, open_tab):
    tab = open_tab(url := serve(build(write_site(tmp_path, ONE | {"seed": 1}))))
    old = tab.images
    shutil.rmtree(tmp_path / "site")
    site = build(write_site(tmp_path, ONE | {"seed": 2}))
    tab.requests.clear()
    new = tab.go(f"{url}guide/second/").images
    assert new
    assert set(new).isdisjoint(old)
    assert all((site / "assets/dither" / name).exists() for name in new)
    assert tab.complaints == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("css", "cause"),
    [
        (".md-main { background: #faf6ee }", ".md-main"),
        ("body { transform: scale(1) }", "transform"),
    ],
)
def test_css_in_the_arts_way_is_passed_or_named(tmp_path, serve, open_tab, css, cause):
    def said(layout):
        options, files = ONE | {"layout": layout}, {"site.css": css}
        result = try_build(write_site(tmp_path, options, files, extra_css=["site.css"]), "--strict")
        assert result.exit_code == 0
        return notes_in(result.output)

    (line,) = said("wallpaper")
    assert cause in line
    assert "layout: frame" in line
    assert said("frame") == []
    tab = open_tab(serve(tmp_path / "site"), DESKTOP)
    assert corners(tab) == (["L", "R"] if cause == ".md-main" else [])
    assert_clean(tab, [DESKTOP])
    # The closing landscape's sky is the article's ground, with no band of another colour.
    sky = int(tab.page.locator(".dither-closing").bounding_box()["y"])
    assert len(np.unique(tab.pixels()[sky - 9 : sky + 9, 5], axis=0)) == 1


def test_layout_none_draws_nothing_and_contrast_leaves_the_layout_alone(tmp_path):
    assert images(build(write_site(tmp_path, ONE | {"layout": "none"}))) == []
    assets = build(write_site(tmp_path, ONE | {"contrast": "none"})) / "assets/dither"
    assert not list(assets.glob("dunes-dark-portrait.*"))
    assert list(assets.glob("*-closing.*"))


TITLE_APART = "<main><h1>Title</h1><div>CONTENT</div></main>"
NOTE = "<main>CONTENT<aside>A note</aside></main>"
TEMPLATES = {
    "painted": ("body > div { background: #fff; min-height: 100vh }", "<div>CONTENT</div>"),
    "row": ("main { display: flex; gap: 30px }", TITLE_APART),
    "grid": ("main { display: grid; grid-template-columns: 9em 1fr; gap: 30px }", TITLE_APART),
    "column": (
        "main { display: flex; flex-flow: column; align-items: start }",
        "<main>CONTENT</main>",
    ),
    "note": ("aside { position: absolute; top: 1000px; right: 9px; opacity: 0 }", NOTE),
}


@pytest.mark.slow
def test_unknown_templates_keep_their_text_in_place_and_in_sight(tmp_path, serve, open_tab):
    urls = []
    for name, plugins in {"with": [{"dither": ONE}], "without": []}.items():
        files = {f"{key}.md": article(key, {"template": f"{key}.html"}) for key in TEMPLATES}
        folder = write_plain_site(tmp_path / name, None, files, plugins=plugins)
        for key, (css, body) in TEMPLATES.items():
            css += "body { background: #fff } main { max-width: 600px; margin: auto }"
            page = f"<!doctype html><style>{css}</style><body>{body}</body>"
            (folder / "skin" / f"{key}.html").write_text(
                page.replace("CONTENT", "{{ page.content }}")
            )
        urls.append(serve(build(folder)))
    wide = (1600, 768)
    tab, twin = open_tab(None, wide), open_tab(None, wide)
    for key in TEMPLATES:
        ours, theirs = (
            each.go(f"{url}{key}/").pixels() for each, url in zip((tab, twin), urls, strict=True)
        )
        assert np.array_equal(ours[:500], theirs[:500]), key
        assert_unmoved(tab, twin, [wide])
        assert corners(tab) == ([] if key in ("painted", "note") else ["L", "R"]), key
        assert_clean(tab, [wide])


@pytest.mark.slow
def test_in_an_exported_page_it_follows_the_text_in_its_column(open_tab):
    site = {"places": [], "article": THEMES["generic"].article}
    script = minify(Script(("layouts/frame/placing.js",), site)).decode()
    check = """const mark = document.createElement("ins");
      placeAtEnd(mark);
      return mark.previousSibling?.data === "here" || mark.nextSibling?.data === "here";"""
    script = script.replace("})({", f";{check}}})({{")
    script = script.replace("document.currentScript.src", "location")  # it comes from no file
    page = open_tab().page
    beside = "<style>body:has(#s) { display: flex } #s { flex: 0 0 200px }</style>"
    # Its simpler rule ends these one wrapper further in or out than the build's does.
    for shape in SHAPES.keys() - {"bare last words", "a title set apart", "a table of data"}:
        page.set_content(beside + page_of(SHAPES[shape]))
        assert page.evaluate(script), shape


@pytest.mark.slow
def test_a_sites_rules_for_plain_elements_leave_the_landscape_alone(tmp_path, serve, open_tab):
    tab = open_tab(serve(build(write_plain_site(tmp_path, ONE))))
    before = tab.scroll(END).pixels()
    tab.add_style("""main:not(#any) > div, main:not(#any) > div > i {
      border: 2px solid; outline: 2px solid; box-shadow: 0 0 9px; background-color: red;
      padding: 2em; margin: 2em; width: 50%; max-width: 20em; height: 9em; min-height: 20em;
    }""")
    assert np.array_equal(tab.scroll(END).pixels(), before)


@pytest.mark.slow
def test_fixed_text_that_arrives_late_is_kept_clear(open_tab, url):
    tab = open_tab(url, DESKTOP)
    tab.page.evaluate("""() => {
      const link = document.body.appendChild(document.createElement("p"));
      link.style = "position: fixed; right: 20px; bottom: 60px; font-size: 16px";
      link.append("Send feedback");
    }""")
    assert corners(tab) == []
    assert_clean(tab, [DESKTOP])
