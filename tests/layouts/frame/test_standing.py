"""The closing landscape stands on a painted footer or the page's foot, and spares the sidebars."""

import numpy as np
import pytest

from tests.discover.running import write
from tests.layouts.frame.standing import (
    END,
    assert_stands,
    at_the_end,
    clickable,
    wait_until_clickable,
)
from tests.support.browser import LAYER, PHONE, WIDE_LAPTOP
from tests.support.builds import SMALL, write_plain_site
from tests.support.clean import assert_clean
from tests.support.sites import PARAGRAPH, article, build, material, run

pytestmark = pytest.mark.slow

HERO = {"dither": {"hero": True}}
FILES = {
    "few.md": article("Few", sections=12),
    "few-hero.md": article("Few under a hero", HERO, 12),
    "many.md": article("Many", sections=40),
    "many-hero.md": article("Many under a hero", HERO, 40),
    "short.md": "# Short",
} | {f"z{number:02}.md": article(f"Page {number}", sections=3) for number in range(30)}
CONTENTS, NAVIGATION = ".md-sidebar--secondary a", ".md-sidebar--primary a"
BEIGE = (233, 226, 208)
CARD = f"body {{ background: rgb{BEIGE} }} .md-content .md-typeset {{ background: white }}"


@pytest.fixture(scope="module")
def url(publish):
    theme = material("navigation.footer", "navigation.instant")
    files = FILES | {"site.css": CARD}
    return publish(SMALL | {"backgrounds": "dunes"}, files, theme=theme, extra_css=["site.css"])


def restyle(tab, css):
    """The loader looks at the footers again when the window changes."""
    tab.add_style(css).page.evaluate("dispatchEvent(new Event('resize'))")


def test_it_stands_on_the_first_painted_footer_or_else_on_the_foot(open_tab, url):
    tab = open_tab(f"{url}few/", WIDE_LAPTOP)
    assert_stands(tab, ".md-footer")
    restyle(tab, ".md-footer { background: none }")
    assert_stands(tab, ".md-footer-meta")
    restyle(tab, f".md-footer-meta {{ background: rgb{BEIGE} }}")  # the page's own colour
    assert_stands(tab)
    restyle(tab, ".md-footer-meta { background: linear-gradient(red, blue) }")
    assert_stands(tab, ".md-footer-meta")
    tab.page.wait_for_load_state("networkidle")
    tab.page.locator(".md-footer__link--next").click()
    tab.page.wait_for_selector("h1:has-text('Many')")
    assert_stands(tab, ".md-footer-meta")
    assert tab.complaints == []


def test_a_footer_in_the_pages_colour_leaves_the_corners_their_room(open_tab, url):
    tab = open_tab(f"{url}few/", (2400, 900))
    restyle(tab, f".md-footer {{ background: rgb{BEIGE} }}")
    assert_stands(tab, ".md-footer-meta")
    assert tab.page.get_attribute(LAYER, "data-corners") == ""


def test_without_the_loader_the_ridge_has_the_colour_that_is_really_below_it(open_tab, url):
    tab = open_tab(None, WIDE_LAPTOP).without_loader().go(f"{url}few/")
    tab.add_style(".md-footer { background: none }").scroll(END)
    base = round(tab.page.locator(".md-footer").bounding_box()["y"])
    under_the_peak = tab.pixels()[base - 12 : base, 880:930]
    assert np.array_equal(np.unique(under_the_peak.reshape(-1, 3), axis=0), [BEIGE])


@pytest.mark.parametrize("page", ["few", "few-hero"])
def test_contents_that_just_fit_above_the_land_keep_every_link(open_tab, url, page):
    tab = at_the_end(open_tab(f"{url}{page}/", WIDE_LAPTOP))
    last = tab.page.locator(CONTENTS).last.bounding_box()
    spare = tab.page.locator(".dither-closing").bounding_box()["y"] - last["y"] - last["height"]
    at_the_end(tab.resize((WIDE_LAPTOP[0], WIDE_LAPTOP[1] - int(spare) + 2)))
    assert clickable(tab, CONTENTS) == [f"Section {number}" for number in range(12)]


@pytest.mark.parametrize("page", ["many", "many-hero"])
def test_longer_contents_run_down_to_the_land_and_show_the_current_entry(open_tab, url, page):
    tab = at_the_end(open_tab(f"{url}{page}/", WIDE_LAPTOP))
    wait_until_clickable(tab, CONTENTS, "Section 39")
    sidebar = tab.page.locator(".md-sidebar--secondary .md-sidebar__scrollwrap")
    box, land = sidebar.bounding_box(), tab.page.locator(".dither-closing").bounding_box()
    assert box["y"] > 48
    assert box["y"] + box["height"] == pytest.approx(land["y"], abs=1)
    # The reader may scroll it away, and further up the page it is the theme's again.
    sidebar.evaluate("(sidebar) => sidebar.scrollTo(0, 0)")
    assert "Section 0" in clickable(tab.rest(), CONTENTS)
    assert tab.scroll(1500).rest().page.locator("[data-dither-fits]").count() == 0
    assert tab.complaints == []


def test_the_navigation_shows_its_page_and_stops_at_a_clear_footers_words(open_tab, url):
    tab = open_tab(f"{url}z29/", WIDE_LAPTOP)
    assert "Page 29" in clickable(at_the_end(tab), NAVIGATION)
    restyle(tab.go(f"{url}short/"), ".md-footer, .md-footer-meta { background: none }")
    box = at_the_end(tab).page.locator(".md-sidebar__scrollwrap").first.bounding_box()
    footer = tab.page.locator(".md-footer").bounding_box()
    assert box["y"] + box["height"] == pytest.approx(footer["y"], abs=1)


# Each has the links of its contents, and its painted footer.
SPHINX_THEMES = {
    "furo": (".toc-drawer a", None),
    "pydata_sphinx_theme": (".bd-toc a", None),
    "sphinx_book_theme": (".bd-toc a", None),
    "shibuya": (".localtoc a", ".sy-foot"),
    "sphinx_rtd_theme": (None, None),
    "alabaster": (None, None),
}


@pytest.mark.parametrize("theme", SPHINX_THEMES)
def test_sphinxs_themes(theme, tmp_path, serve, open_tab):
    contents, footer = SPHINX_THEMES[theme]
    titles = [f"Section {number}" for number in range(8)]
    sections = "".join(f"{title}\n---------\n\n{PARAGRAPH}\n\n" for title in titles)
    conf = f'html_theme = "{theme}"\nextensions = ["mkdocs_dither.sphinx"]\n'
    conf += f"dither = {SMALL | {'backgrounds': 'dunes'}}"
    write(tmp_path / "docs", {"index.rst": f"Tides\n=====\n\n{sections}", "conf.py": conf})
    result = run("sphinx", "docs", "out", cwd=tmp_path)
    assert result.returncode == 0, result.stdout

    tab = open_tab(serve(tmp_path / "out"), (1440, 700))
    assert_stands(tab, footer)
    if contents:
        assert set(titles) <= set(clickable(at_the_end(tab), contents))
    assert_stands(tab.resize(PHONE), ".sphinxsidebar" if theme == "alabaster" else footer)
    if theme in ("sphinx_book_theme", "shibuya"):  # tests/discover holds the others to it
        assert_clean(tab, [(1440, 700)])


COLUMN = "main { max-width: 600px; margin: auto }"
BLACK = "footer { background: #111; color: #eee; padding: 20px; margin-top: 40px }"
PAGE = "<main>CONTENT</main><footer>Acme</footer>"
# Each has its CSS and its body, and what the land stands on. It stays in the column for "main".
UNKNOWN_THEMES = {
    "painted": (COLUMN + BLACK, PAGE, "footer"),
    "clear": (COLUMN, PAGE, None),
    "narrow": ("body { max-width: 600px; margin: 40px auto; padding: 20px }", PAGE, None),
    "row": ("body { display: flex }", "<nav>Links</nav><main>CONTENT</main>", "main"),
    "lifted": ("main { position: absolute }", "<main>CONTENT</main>", "main"),
    "card": ("body { background: #234 } main { background: #fff }", PAGE, "main"),
}


def test_in_an_unknown_theme_it_leaves_the_column_only_where_that_is_safe(
    tmp_path, serve, open_tab
):
    files = {
        f"{name}-{sections}.md": article(name, {"template": f"{name}.html"}, sections)
        for name in UNKNOWN_THEMES
        for sections in (0, 8)
    }
    folder = write_plain_site(tmp_path, {"backgrounds": "dunes"}, files)
    for name, (css, body, _) in UNKNOWN_THEMES.items():
        page = f"<!doctype html><style>{css}</style><body>{body}</body>"
        (folder / f"skin/{name}.html").write_text(page.replace("CONTENT", "{{ page.content }}"))
    url, tab = serve(build(folder)), open_tab()
    for name, (_, _, base) in UNKNOWN_THEMES.items():
        tab.go(f"{url}{name}-8/")
        if base == "main":
            assert tab.page.locator("main > .dither-closing").count() == 1, name
            continue
        assert_stands(tab, base)
        assert_stands(tab.resize(PHONE), base)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE[0], name
        assert_stands(tab.resize(WIDE_LAPTOP).go(f"{url}{name}-0/"), base)
        assert tab.page.locator(".dither-closing").bounding_box()["width"] > 1400, name
    assert [each for each in tab.complaints if "favicon" not in each] == []
