"""What a real build does with a hero: links, search, notes and errors."""

import json
import re

import pytest

from mkdocs_dither.html.document import Document
from tests.support.builds import try_build, write_plain_site
from tests.support.sites import ROOT, article, build, material, write_site

QUICK = {"backgrounds": "dunes", "variations": 1, "dot_size": 8}


def with_hero(hero, title="Home", **front_matter):
    return article(title, {"dither": {"hero": hero}, **front_matter}, sections=2)


def built(folder, path="index.html"):
    return Document(folder.joinpath("site", path).read_bytes().replace(b"<!--dither:", b"<!--"))


def test_links_and_the_image_resolve_as_in_markdown(tmp_path):
    links = ["../index.md#home", "../index.md", "https://example.org/?a=1&b=2"]
    hero = {"image": "../a b.svg", "actions": [{"text": "Go", "link": link} for link in links]}
    files = {"guide/second.md": with_hero(hero), "a b.svg": "<svg/>"}
    build(write_plain_site(tmp_path, QUICK, files, validation={"anchors": "warn"}))
    page = built(tmp_path, "guide/second/index.html")
    assert page.find(".dither-hero img").attributes["src"] == "../../a%20b.svg"
    addresses = [link.attributes["href"] for link in page.find_all(".dither-hero a")]
    assert addresses == ["../../#home", "../../", links[2]]


@pytest.mark.parametrize(
    ("hero", "message"),
    [
        ({"actions": [{"text": "Go", "link": "gone.md"}]}, "'index.md' contains a link 'gone.md'"),
        ({"actions": [{"text": "Go", "link": "guide/second.md#gone"}]}, "an anchor '#gone'"),
        ({"image": "gone.svg"}, "'index.md' contains a link 'gone.svg'"),
        (
            {"tagine": "A"},
            "index.md: `dither.hero.tagine` is not an option. Did you mean `tagline`",
        ),
    ],
)
def test_a_mistake_fails_a_strict_build_and_names_the_page(tmp_path, hero, message):
    write_plain_site(tmp_path, QUICK, {"index.md": with_hero(hero)}, validation={"anchors": "warn"})
    result = try_build(tmp_path, "--strict")
    assert result.exit_code != 0
    assert result.output.count(message) == 1


@pytest.mark.parametrize("theme", [material(), {"name": "mkdocs"}], ids=["material", "mkdocs"])
def test_the_title_and_tagline_are_searchable_and_shown_once(tmp_path, theme):
    files = {"index.md": with_hero({"title": "Spindrift", "tagline": "Neap tides"})}
    site = build(
        write_site(tmp_path, None, files, theme=theme, plugins=["search", {"dither": QUICK}])
    )
    entries = json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]
    (text,) = (entry["text"] for entry in entries if entry["location"] == "")
    assert "Spindrift" in text
    assert "Neap tides" in text
    assert built(tmp_path).html.count("Neap tides") == 1


def test_where_no_hero_can_be_made_the_page_has_its_usual_art_and_one_line_says_why(tmp_path):
    files = {"index.md": with_hero(True, template="home.html")}
    write_plain_site(tmp_path, QUICK | {"pages": {"*": {"hero": True}}}, files)
    (tmp_path / "skin/home.html").write_text("<!doctype html><section>Own</section><main></main>")
    result = try_build(tmp_path, "--strict")
    assert result.exit_code == 0
    for source, path in ("index.md", "index.html"), ("404.html", "404.html"):
        assert result.output.count(f"{source} has no hero, because") == 1
        assert built(tmp_path, path).find(".dither-closing")
        assert not built(tmp_path, path).find(".dither-hero")
    assert built(tmp_path, "guide/second/index.html").find(".dither-hero h1").text == "Second"


def test_a_heading_that_the_sites_stylesheet_hides_stays_hidden(tmp_path):
    files = {"index.md": with_hero(True), "own.css": "main > h1 { display: none }"}
    build(write_plain_site(tmp_path, QUICK, files, extra_css=["own.css"]))
    assert built(tmp_path).find(".dither-hero p")
    assert built(tmp_path).find("main > h1")


def test_art_on_the_home_page_only(tmp_path):
    options = QUICK | {"layout": "none", "pages": {"/index.md": {"hero": True}}}
    build(write_plain_site(tmp_path, options, {"guide/index.md": article("Guide")}))
    assert built(tmp_path).find(".dither-hero > .dither-land")
    assert not built(tmp_path, "guide/index.html").find(".dither-hero, .dither-closing")


def test_the_manuals_panels_get_their_land(tmp_path):
    manual = (ROOT / "docs/landing.md").read_text("utf-8")
    cards, section, template = re.findall(r"^```html\n(.*?)^```", manual, re.M | re.S)
    (tmp_path / "overrides").mkdir()
    (tmp_path / "overrides/home.html").write_text(template)
    files = {"index.md": f"---\ntemplate: home.html\n---\n{cards}\n{section}"}
    build(write_site(tmp_path, QUICK, files, theme=material() | {"custom_dir": "overrides"}))
    plates = built(tmp_path).find_all(".dither-panel > .dither-land")
    assert [plate.attributes["data-land"] for plate in plates] == ["tall", "low", "low", "low"]
