"""A landing page sits well in every known theme, under a policy that forbids us a `style`."""

import re

import pytest

from mkdocs_dither.html.document import Document
from tests.discover.generators import SPHINX_THEMES
from tests.layouts.hero.looking import assert_readable_over_dots, box
from tests.support.browser import PHONE
from tests.support.builds import try_build
from tests.support.sites import PARAGRAPH, run, write_site
from tools.homes import LOGO

pytestmark = pytest.mark.slow

WIDE = (1440, 900)
MKDOCS_THEMES = ("material", "mkdocs", "readthedocs", "terminal", "shadcn", "dracula")
FEATURES = [{"title": f"Feature {n}", "text": "Some words."} for n in range(5)]
OPTIONS = {"backgrounds": "dunes", "variations": 1, "dot_size": 4, "layout": "none", "hero": True}
PANELS = '<div class="grid">' + '<div class="dither-panel" data-background="dunes">A</div>' * 2
PROSE = f"{PARAGRAPH.replace('[', '').replace('](#section-1)', '')}\n\n" * 12
MARKDOWN = f"""<p align="center"><img src="logo.svg" alt="logo"></p>

# Tide tables

High and low water.

    pip install tide

## Gauges

{PANELS}</div>

{PROSE}## Tables

{PROSE}"""
RST = f"""Tide tables
===========

.. image:: logo.svg
   :align: center

High and low water.

.. code-block:: sh

   pip install tide

Gauges
------

.. raw:: html

   {PANELS}</div>

{PROSE}Tables
------

{PROSE}"""


def built_with(theme, folder):
    if theme in MKDOCS_THEMES:
        options = OPTIONS | {"pages": {"index.md": {"features": FEATURES}}}
        files = {"index.md": MARKDOWN, "logo.svg": LOGO}
        settings = {"name": theme, "font": False, "highlightjs": False}
        plugins = ["search", {"dither": options}]
        write_site(folder, None, files, site_name="Tide", theme=settings, plugins=plugins)
        assert try_build(folder).exit_code == 0  # shadcn warns outside a git repository
        return folder / "site"
    options = OPTIONS | {"pages": {"index.rst": {"features": FEATURES}}}
    conf = "extensions = ['mkdocs_dither.sphinx']\nproject = 'Tide'\n"
    conf += f"html_theme = {theme!r}\ndither = {options!r}"
    for name, text in {"conf.py": conf, "index.rst": RST, "logo.svg": LOGO}.items():
        (folder / name).write_text(text)
    result = run("sphinx", "-qW", ".", "site", cwd=folder)
    assert result.returncode == 0, result.stdout
    return folder / "site"


def where_the_anchor_lands(tab, address):
    tab.go(address).add_style("* { scroll-behavior: auto !important }")
    tab.page.evaluate("location.hash = 'tables'")
    return box(tab.settle(), "#tables")[1]


@pytest.mark.parametrize("theme", [*MKDOCS_THEMES, *SPHINX_THEMES])
def test_a_landing_page(open_tab, serve, tmp_path, theme):
    site = built_with(theme, tmp_path)
    (site / "plain.html").write_bytes(Document((site / "index.html").read_bytes()).edited([]))
    address = serve(site, headers={"Content-Security-Policy": "style-src 'self'; img-src 'self'"})
    tab = open_tab(None, WIDE)
    plain = where_the_anchor_lands(tab, f"{address}plain.html")
    assert where_the_anchor_lands(tab, address) == pytest.approx(plain, abs=2)
    assert plain < 200

    hero, words = box(tab.go(address), ".dither-hero"), box(tab, ".dither-veiled")
    logo = box(tab, ".dither-logo img")
    assert (logo[2] - logo[0], logo[3] - logo[1]) == (96, 96)
    assert words[0] + words[2] == pytest.approx(hero[0] + hero[2], abs=2)
    assert hero[3] - hero[1] <= 440
    assert tab.page.is_visible(".dither-hero h1")
    said = " ".join(re.sub("[¶#\uf0c1]", "", tab.page.text_content(".dither-hero")).split())
    assert re.fullmatch("Tide tables High and low water. (Second|Gauges) pip install tide", said)
    assert box(tab, ".dither-panel + .dither-panel")[0] - box(tab, ".dither-panel")[2] == 16
    assert box(tab, ".dither-features > :last-child")[2] == pytest.approx(
        box(tab, ".dither-features")[2], abs=1
    )
    assert_readable_over_dots(tab, ".dither-hero")
    tab.resize(PHONE)
    for selector in ".dither-hero", ".dither-command", ".dither-feature":
        assert 0 <= box(tab, selector)[0] < box(tab, selector)[2] <= PHONE[0]
