"""In each theme, the probe page and a built page both read as Chromium shows the built page."""

import logging

import pytest
from mkdocs.commands.build import build
from mkdocs.structure.files import Files

from mkdocs_dither.colour.schemes.reading import read_page
from mkdocs_dither.discover.probe import open_site, probe_page
from mkdocs_dither.themes import PROBE_HREF, THEMES
from tests.colour.css.pages import disagreements
from tests.support.sites import material, write_site

SITES = {
    "material": (material(primary="deep orange"), "material", 2),
    "mkdocs": ({"name": "mkdocs", "color_mode": "auto"}, "mkdocs", 2),
    "mkdocs-dark": ({"name": "mkdocs", "color_mode": "dark"}, "mkdocs", 1),
    "darkly": ({"name": "darkly"}, "mkdocs", 1),
    "readthedocs": ({"name": "readthedocs"}, "readthedocs", 1),
    "terminal": ({"name": "terminal", "palette": "gruvbox_dark"}, "terminal", 1),
    "shadcn": ({"name": "shadcn"}, "shadcn", 2),
    "dracula": ({"name": "dracula"}, "dracula", 1),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SITES)
def test_theme(name, tmp_path, serve, open_tab):
    theme, key, count = SITES[name]
    write_site(tmp_path, theme=theme, plugins=["search"], validation={"anchors": "ignore"})
    config, html, fetch = open_site(str(tmp_path / "mkdocs.yml"))
    reading = read_page(html, fetch, {})
    assert (reading.theme, len(reading.schemes)) == (key, count)
    assert (reading.column_is_stock, reading.notes) == (True, ())

    # Not strict: shadcn warns outside a git repository.
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    site = tmp_path / "site"
    assert read_page((site / "index.html").read_text("utf-8"), fetch, {}) == reading
    url = serve(site)
    for mode in ("light", "dark")[:count]:
        tab = open_tab(url, mode=mode).page
        assert disagreements(reading, tab, f'{THEMES[key].column} p > a[href="#section-1"]') == {}


@pytest.mark.parametrize(
    ("block", "stylesheet"),
    [
        ("{{ build_date_utc }}{{ 'a\\\\b.css' | url }}", "own.css"),
        ("{{ page.meta.author.name | from_a_plugin }}", "own.css"),
        ("{{ 1 / 0 }}", "theme.css"),
    ],
)
def test_the_probe_is_stable_and_silent_whatever_a_template_does(
    block, stylesheet, tmp_path, caplog
):
    (tmp_path / "skin").mkdir()
    (tmp_path / "skin" / "main.html").write_text(
        "{% extends 'base.html' %}{% block extrahead %}"
        f"<link rel=stylesheet href=own.css>{block}"
        "{% endblock %}"
    )
    write_site(tmp_path, theme={"name": "readthedocs", "custom_dir": "skin"}, plugins=[])
    config, html, _ = open_site(str(tmp_path / "mkdocs.yml"))
    with caplog.at_level(logging.WARNING):
        assert probe_page(config, config.theme.get_env(), Files([])) == html
    assert caplog.records == []
    assert stylesheet in html
    assert PROBE_HREF in html
