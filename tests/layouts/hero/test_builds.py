"""What a real build does with a hero: links, search, notes and errors."""

import io
import json
import re

import pytest
from PIL import Image, ImageDraw

from mkdocs_dither.html.document import Document
from tests.support.builds import notes_in, try_build, write_plain_site
from tests.support.sites import article, build, material, write_site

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
        (
            {"actions": [{"text": "Go", "link": "gone.md"}]},
            "index.md has the link or image `gone.md`",
        ),
        ({"actions": [{"text": "Go", "link": "guide/second.md#gone"}]}, "an anchor '#gone'"),
        ({"tagline": "See [it](gone.md)"}, "index.md has the link or image `gone.md`"),
        ({"image": "gone.svg"}, "index.md has the link or image `gone.svg`"),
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
def test_the_words_are_searchable_and_shown_once(tmp_path, theme):
    hero = {"title": "Spindrift", "tagline": "*Neap tides*", "command": {"uv": "uv add ebb"}}
    files = {"index.md": article("Home", {"dither": {"features": [{"title": "Slack water"}]}})}
    plugins = ["search", {"dither": QUICK | {"hero": hero}}]
    site = build(write_site(tmp_path, None, files, theme=theme, plugins=plugins))
    entries = json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]
    (text,) = (entry["text"] for entry in entries if entry["location"] == "")
    for words in "Spindrift", "Neap tides", "uv add ebb", "Slack water":
        assert words in text
        assert built(tmp_path).html.count(words) == 1


def test_every_language_has_the_sites_hero_and_no_other_page_has(tmp_path):
    languages = [{"locale": "en", "name": "en", "default": True}, {"locale": "fr", "name": "fr"}]
    plugins = [{"i18n": {"languages": languages}}, {"dither": QUICK | {"hero": {"actions": []}}}]
    files = {
        "index.md": "# Jobs that come back",
        "index.fr.md": "# Des tâches qui reviennent",
        "guide/index.md": "# Guide",
    }
    nav = ["guide/index.md", {"About": ["index.md"]}]
    build(write_plain_site(tmp_path, None, files, plugins=plugins, nav=nav, site_description="Ebb"))
    for folder, title in ("", "Jobs that come back"), ("fr/", "Des tâches qui reviennent"):
        hero = built(tmp_path, f"{folder}index.html").find(".dither-hero")
        assert hero.text.split() == [*title.split(), "Ebb"]
        assert not built(tmp_path, f"{folder}guide/index.html").find(".dither-hero")


def test_the_404_pages_hero_links_from_the_root_and_is_checked(tmp_path):
    links = ["guide/second.md", "index.md", "#top", "gone.md"]
    hero = {"title": "Adrift", "actions": [{"text": "Go", "link": link} for link in links]}
    options = QUICK | {"pages": {"404.html": {"hero": hero}}}
    write_site(tmp_path, options, site_url="https://example.org/docs/")
    assert "404.html has the link or image `gone.md`" in try_build(tmp_path).output
    page = built(tmp_path, "404.html")
    assert [each.text for each in page.find_all("h1")] == ["Adrift"]
    addresses = [link.attributes["href"] for link in page.find_all(".dither-hero a")]
    assert addresses[:3] == ["/docs/guide/second/", "/docs/", "#top"]


def png(size, colour, box=None):
    image, content = Image.new("RGBA", size, None if box else colour), io.BytesIO()
    if box:
        ImageDraw.Draw(image).ellipse(box, colour)
    image.save(content, "png")
    return content.getvalue()


def recording(size):
    first, second = (Image.new("RGB", size, colour) for colour in ("black", "navy"))
    content = io.BytesIO()
    first.save(content, "gif", save_all=True, append_images=[second])
    return content.getvalue()


def test_an_image_is_shown_by_what_its_file_holds(tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}">'
    drawing += '<path d="M0 0h{0}v{1}H0"/></svg>'
    cases = {
        "window.png": (png((1600, 1000), "grey"), "screenshot", "auto", "840x525"),
        "phone.png": (png((600, 1200), "grey"), "screenshot", "auto", "300x600"),
        "terminal.svg": (drawing.format(800, 400), "screenshot", "auto", "800x400"),
        "strip.png": (png((1920, 500), "grey"), "screenshot", "auto", "1120x292"),
        "moving.gif": (recording((480, 120)), "screenshot", "auto", "480x120"),
        "plaque.svg": (drawing.format(200, 100), "image", "day", "200x100"),
        "square.png": (png((900, 900), "teal"), "image", "day", "900x900"),
        "wide.png": (png((1200, 600), "teal", (0, 150, 1200, 450)), "image", "day", "1200x600"),
        "white.png": (png((90, 90), "white", (0, 0, 90, 90)), "image", "night", "90x90"),
    }
    files = {name: case[0] for name, case in cases.items()}
    files |= {f"{name}.md": with_hero({"image": name}) for name in cases}
    build(write_plain_site(tmp_path, QUICK, files, use_directory_urls=False))
    for name, (_, kind, sky, size) in cases.items():
        page = built(tmp_path, f"{name}.html")
        assert "{width}x{height}".format_map(page.find(f".dither-{kind} img").attributes) == size
        assert page.find(".dither-land").attributes["data-sky"] == sky, name


def test_features_need_no_hero_and_a_dirty_build_keeps_their_styles(tmp_path):
    features = [
        {"title": "<One>", "icon": "../dot.png", "link": "../index.md"},
        {"title": "Two", "icon": "material/database", "text": "A & B"},
    ]
    files = {"guide/second.md": article("Second", {"dither": {"features": features}})}
    files |= {"dot.png": png((40, 40), "red", (0, 0, 40, 40))}
    stylesheet = build(write_plain_site(tmp_path, QUICK, files)) / "assets/dither"
    page = built(tmp_path, "guide/second/index.html")
    cards = page.find_all("h1 + p + .dither-features .dither-feature")
    assert [card.text.split() for card in cards] == [["<One>"], ["Two", "A", "&", "B"]]
    assert [link.attributes["href"] for link in page.find_all(".dither-feature a")] == ["../../"]
    assert len({path.attributes["d"] for path in page.find_all(".dither-feature path")}) == 6
    assert try_build(tmp_path, "--dirty").exit_code == 0
    styles = "".join(path.read_text() for path in stylesheet.glob("*.css"))
    assert "dither-feature" in styles
    assert "dither-words" not in styles


def test_each_kind_of_icon_on_a_card_and_on_a_button(tmp_path):
    mascot = '<svg viewBox="0 0 9 9"><path d="M0 0h9L4 4z" fill="red"/>'
    mascot += '<path d="M0 9h9L4 5z" fill="blue"/></svg>'
    files = {"mascot.svg": mascot, "dot.png": png((40, 40), "red", (0, 0, 40, 40))}
    icons = ["👩‍🚀", "mascot.svg", "https://example.org/a.png", "dot.png", "material/database"]
    hero = {"actions": [{"text": "Go", "link": "index.md", "icon": icon} for icon in icons]}
    features = [{"title": "A", "icon": icon} for icon in icons]
    files["index.md"] = article("Home", {"dither": {"hero": hero, "features": features}})
    build(write_plain_site(tmp_path, QUICK, files))
    page = built(tmp_path)
    for part, dotted in (".dither-button", 0), (".dither-feature", 2):
        assert page.find(f"{part} .dither-icon").text == icons[0]
        assert [each.attributes["src"] for each in page.find_all(f"{part} img")] == icons[1:3]
        assert len(page.find_all(f"{part} svg")) == 2
        assert len(page.find_all(f"{part} .dither-dots")) == dotted


def test_an_unknown_icon_is_named(tmp_path):
    front_matter = {"dither": {"features": [{"title": "A", "icon": "material/no-such"}]}}
    write_plain_site(tmp_path, QUICK, {"index.md": article("Home", front_matter)})
    assert re.search(r"index.md: `features\[0\].icon`.*no-such", try_build(tmp_path).output)


def test_notes_name_a_hero_that_cannot_be_made_and_a_contrast_that_nothing_reads(tmp_path):
    files = {"index.md": with_hero(True, template="home.html")}
    write_plain_site(tmp_path, QUICK | {"pages": {"*": {"hero": True}}, "contrast": "none"}, files)
    (tmp_path / "skin/home.html").write_text("<!doctype html><section>Own</section><main></main>")
    result = try_build(tmp_path, "--strict")
    assert result.exit_code == 0
    notes = "\n".join(notes_in(result.output))
    assert notes.count("has no hero") == notes.count("index.md has no hero, because") == 1
    assert notes.count("`contrast` has no effect") == 1
    assert built(tmp_path).find(".dither-closing")
    assert not built(tmp_path).find(".dither-hero")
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


def test_panels_side_by_side_differ_even_with_one_background(tmp_path):
    build(write_plain_site(tmp_path, QUICK, {"index.md": '<p class="dither-panel">a</p>' * 3}))
    plates = built(tmp_path).find_all(".dither-panel > .dither-land")
    names = [plate.attributes.get("data-picture") for plate in plates]
    assert names == ["dunes", "dunes-2", "dunes-3"]
    assert list((tmp_path / "site/assets/dither").glob("dunes-3-*tall*"))


def test_a_panel_names_its_background_and_is_tall_outside_the_article(tmp_path):
    panels = (
        '<section class="dither-panel" data-background=" Aurora"><h1>a</h1></section>\n'
        '<article><ul><li class="dither-panel">b<li>c</ul><img class="dither-panel">'
        "<code>class=dither-panel</code></article>"
    )
    write_plain_site(tmp_path, QUICK, {"index.md": "---\ntemplate: home.html\n---\n"})
    (tmp_path / "skin/home.html").write_text(f"<!doctype html><body>{panels}")
    build(tmp_path)
    plates = [each.attributes for each in built(tmp_path).find_all(".dither-panel > .dither-land")]
    assert [(each["data-picture"], each["data-land"]) for each in plates] == [
        ("aurora", "tall"),
        ("dunes", "low"),
    ]
