"""An export on a real Zensical build."""

import subprocess

import numpy as np
import pytest
import yaml

from tests.support.browser import DESKTOP, LAYER
from tests.support.environments import side_python
from tests.support.pixels import distance, hue_gap, share_apart
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import material, write_site

ZENSICAL_SLATE, TEAL = (0x0B, 0x0C, 0x0F), (0, 148, 133)


def run(*command, cwd):
    result = subprocess.run(
        [side_python("zensical"), "-m", *command], cwd=cwd, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def url(tmp_path_factory, serve):
    folder = tmp_path_factory.mktemp("zensical")
    url = serve(folder / "site")
    theme = material("navigation.instant", primary="teal")
    write_site(folder, {"rotate": "load", "variations": 1}, theme=theme, site_url=url)
    printed = run("mkdocs_dither", "export", "docs/assets/dither", cwd=folder)
    assert not (folder / "site").exists()
    lines = printed.partition("Add to mkdocs.yml:")[2]
    assert list(yaml.safe_load(lines)) == ["extra_css", "extra_javascript"]
    with (folder / "mkdocs.yml").open("a") as config:
        config.write(lines)
    run("zensical", "build", cwd=folder)
    return url


def test_it_has_zensicals_own_colours_and_follows_the_toggle(open_tab, url):
    tab = open_tab(f"{url}?bg=dunes", DESKTOP, "light")
    for mode, ground in {"light": (255, 255, 255), "dark": ZENSICAL_SLATE}.items():
        runs, pixels = view(tab)
        bare = view_without_layer(tab)
        assert tuple(bare[900, 5]) == ground
        assert tab.images[-1].startswith(f"dunes-{mode}.")
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare) >= 0.04
        assert np.abs(np.median(pixels[80:140, :60], axis=(0, 1)) - ground).max() <= 3
        assert np.median(hue_gap(pixels[distance(pixels, bare) > 0.2], TEAL)) < 40
        tab.page.click("[data-md-component=palette] label:visible")


def test_it_rotates_under_instant_navigation(open_tab, url):
    tab = open_tab(url)
    first = tab.background
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate("window.stayed = true")
    tab.page.locator(".md-sidebar--primary a", has_text="Second").evaluate("(link) => link.click()")
    tab.wait_for(({"dunes", "aurora"} - {first}).pop())
    tab.page.go_back()
    tab.wait_for(first)
    assert tab.page.evaluate("window.stayed")
    assert tab.page.locator(LAYER).count() == 1
    assert tab.complaints == []


def test_zensical_toml_gives_the_options_and_gets_toml_lines(tmp_path):
    (tmp_path / "docs").mkdir()
    config = '[project]\nsite_name = "A"\n[project.plugins.dither]\nbackgrounds = "signal"\n'
    (tmp_path / "zensical.toml").write_text(config)
    printed = run("mkdocs_dither", "export", "docs/art", cwd=tmp_path)
    assert 'extra_css = ["art/dither.css"]' in printed
    assert {path.name.split("-")[0] for path in tmp_path.glob("docs/art/*-*.webp")} == {"signal"}
