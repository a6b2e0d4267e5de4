"""An export on a real Zensical build."""

import subprocess
import tomllib

import numpy as np
import pytest

from tests.support.browser import LAYER
from tests.support.clean import art_behind_text
from tests.support.environments import side_python
from tests.support.pixels import distance, hue_gap
from tests.support.reading import HIDE_TEXT, view_without_layer
from tests.support.sites import article, material, write_site

pytestmark = pytest.mark.slow

ZENSICAL_SLATE, TEAL = (0x0B, 0x0C, 0x0F), (0, 148, 133)
PANEL = '# Panel\n\n<div class="dither-panel" data-background="horizon">Words</div>\n'
NAV = [{"Start": ["index.md", "café.md"]}, {"Guide": ["guide/second.md", "panel.md"]}]


def run(*command, cwd):
    result = subprocess.run(
        [side_python("zensical"), "-m", *command], cwd=cwd, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def url(tmp_path_factory, serve):
    folder = tmp_path_factory.mktemp("zensical")
    url = serve(folder / "site", "/repo/")
    files = {"café.md": article("Café"), "panel.md": PANEL, "own.css": "h1 { z-index: 7 }"}
    theme = material("navigation.instant", primary="teal")
    options = {"rotate": "section", "variations": 1, "dot_size": 2}
    options["backgrounds"] = ["dunes", "aurora"]
    write_site(folder, options, files, theme=theme, site_url=url, nav=NAV, extra_css=["own.css"])
    printed = run("mkdocs_dither", "export", "docs/assets/dither", cwd=folder)
    assert not (folder / "site").exists()
    config = (folder / "mkdocs.yml").read_text().partition("extra_css")[0]
    (folder / "mkdocs.yml").write_text(config + printed.partition("Add to mkdocs.yml:")[2])
    run("zensical", "build", cwd=folder)
    return url


def test_it_has_zensicals_own_colours_and_follows_the_toggle(open_tab, url):
    tab = open_tab(url).add_style(HIDE_TEXT)
    assert tab.page.evaluate("getComputedStyle(document.querySelector('h1')).zIndex") == "7"
    for mode, ground in {"light": (255, 255, 255), "dark": ZENSICAL_SLATE}.items():
        pixels, bare = tab.scroll(10**6).pixels(), view_without_layer(tab)
        assert tuple(bare[400, 5]) == ground
        assert tab.pictures[-1] == f"dunes-{mode}"
        assert art_behind_text(tab)[0] == []
        assert np.median(hue_gap(pixels[distance(pixels, bare) > 0.1], TEAL)) < 15
        tab.page.click("[data-md-component=palette] label:visible")


def test_sections_rotate_and_a_panel_gets_its_land_under_instant_navigation(open_tab, url):
    tab = open_tab(f"{url}café/")
    assert tab.background == "dunes"
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate("window.stayed = true")
    tab.page.locator(".md-sidebar--primary a", has_text="Panel").evaluate("(link) => link.click()")
    tab.wait_for("aurora")
    land = tab.page.locator(".dither-panel > .dither-land")
    assert "horizon-light" in land.evaluate(
        "(e) => getComputedStyle(e, '::before').backgroundImage"
    )
    assert land.get_attribute("data-land") == "low"
    tab.page.go_back()
    tab.wait_for("dunes")
    assert tab.page.evaluate("window.stayed")
    assert tab.page.locator(LAYER).count() == tab.page.locator(".dither-closing").count() == 1
    assert tab.complaints == []


def test_zensical_toml_gives_the_options_and_gets_whole_lists(tmp_path):
    (tmp_path / "docs").mkdir()
    head = '[project]\nsite_name = "A"\n'
    options = '[project.plugins.dither]\nbackgrounds = "signal"\ndot_size = 8\n'
    own = 'extra_javascript = [{path = "a.js", defer = true}]\n'
    (tmp_path / "zensical.toml").write_text(head + own + options)
    lines = run("mkdocs_dither", "export", "docs/art", cwd=tmp_path).partition("[project]:")[2]
    assert tomllib.loads(lines) == {
        "extra_css": ["art/dither.css"],
        "extra_javascript": [{"path": "a.js", "defer": True}, "art/dither.js"],
    }
    assert {path.name.split("-")[0] for path in tmp_path.glob("docs/art/*-*.webp")} == {"signal"}
    (tmp_path / "zensical.toml").write_text(head + lines + options)
    assert "already" in run("mkdocs_dither", "export", "docs/art", cwd=tmp_path)
