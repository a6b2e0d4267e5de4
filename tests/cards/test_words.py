"""The words and the tags that a built page gets."""

import re

import pytest

from mkdocs_dither.cards.card import Words
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.card_words import page_words

OWN = '<meta name="description" content="Its own">'
IMAGE = (
    '<meta property="og:image" content="/a.png"><meta property="og:image:width" content="9">'
    '<meta name="twitter:image" content="/a.png"><meta name="twitter:card" content="summary">'
)


def words(html, name="Tide", shared="", hero=None, **known):
    page, document = (
        BuiltPage("a.html", PageArt("", Request(hero=hero)), **known),
        Document(html.encode()),
    )
    return page_words(page, document, Head(document), Words(name, description=shared))


@pytest.mark.parametrize(
    ("html", "given", "description"),
    [
        ("<title>About - Tide</title><h1>About</h1>", {"shared": "Ebb"}, "Ebb"),
        ('<meta property="og:title" content="Overview">' + OWN, {"shared": "Ebb"}, "Its own"),
        ("<title>Get started - Tide</title><h1>Get started</h1>", {}, ""),
        ('<meta name="description" content="None"><h1>Welcome to Tide!</h1>', {}, ""),
        (
            "<title>Tide 3.1 documentation</title><h1>Tables for scripts<a>¶</a>",
            {},
            "Tables for scripts",
        ),
        ("<h1>Tide: tables for C#</h1>", {}, "tables for C#"),
        ("", {"shared": "Ebb", "hero": Hero(title="Hello", tagline="A queue")}, "A queue"),
        (OWN, {"hero": Hero(tagline="A queue")}, "Its own"),
    ],
)
def test_a_home_page_has_the_sites_name_over_its_description(html, given, description):
    found = words(html, is_home=True, title="Start here", section="Basics", **given)
    assert found == Words("Tide", description=description)


@pytest.mark.parametrize(
    ("html", "name", "title"),
    [
        ("<title>A - B - Tide</title>", "Tide", "A - B"),
        ("<title>Retries - Guide - Tide</title><h1>Tide</h1><h1>Retries</h1>", "Tide", "Retries"),
        ("<title>Tide | Retries</title>", "Tide", "Retries"),
        ("<title>\n Retries &#8212; Tide 1.0 documentation</title>", "Tide", "Retries"),
        ("<title>Retries — The manual</title><h1>Retries<a>#</a></h1>", "Tide", "Retries"),
        ("<title>Tide</title><h1>Retries<a>¶</a></h1>", "Tide", "Retries"),
        ("<title>A - C++ (new)</title>", "C++ (new)", "A"),
        ("<title>Tide - Tide</title>", "Tide", ""),
    ],
)
def test_a_title_is_told_from_the_sites_name(html, name, title):
    assert words(html, name).title == title


def test_an_inner_page_has_its_section_or_its_date_and_nothing_twice():
    found = words("", title="Retries", section="Q &amp; A", description="When <b> fails")
    assert found == Words("Tide", "Retries", "When <b> fails", "Q & A")
    assert words("", title="Guide", section="Guide", description="Guide") == Words("Tide", "Guide")
    assert words("", date="2026-03-04").date == "4 March 2026"
    published = (
        '<html lang="ja"><meta property="article:published_time" content="2026-03-04T09:00">'
    )
    assert words(published).date == "2026-03-04"


@pytest.mark.parametrize(
    ("article", "sentence"),
    [
        ("<p>It sorts <code>seeds</code><br>by date. Then more.", "It sorts seeds by date."),
        ("<p>Hello! Use v1.2, e.g. with Dr. Who. More.", "Hello! Use v1.2, e.g. with Dr. Who."),
        ("<p>潮見表は毎日の潮を教えます。次の文。", "潮見表は毎日の潮を教えます。"),
        ("<p>It needs a key<sup><a href=#n>1</a></sup> to start:</p>", "It needs a key to start"),
        ("<p><a href=a><img alt='The build is passing'></a><p>Tables for all.", "Tables for all."),
        ("<p><a href=a>Read the guide</a> | <a href=b>See the API</a>", "Ebb"),
        ("<div class=admonition><p>This page is out of date.</div>", "Ebb"),
        ("<details><p>The answer is forty-two.</details><p hidden>Nobody sees this one.", "Ebb"),
        ("<h1>Retries and timeouts</h1><p>Retries and timeouts.", "Ebb"),
        (f"<p>{'tides ' * 99}", "tides " * 32 + "tides…"),
    ],
)
def test_a_page_with_no_description_takes_its_first_sentence(article, sentence):
    html = f"<nav><p>Words of the navigation.</nav><main>{article}</main>"
    assert words(html, shared="Ebb").description == sentence


@pytest.mark.parametrize(
    ("name", "shared", "description"),
    [
        ("Kiln", "", "Kiln fires your builds."),
        ("Kiln", "Kiln!", "Kiln fires your builds."),
        ("Kiln", "Documentation for Kiln", "Kiln fires your builds."),
        ("Kiln", "Kiln: builds that repeat", "builds that repeat"),
        ("Kiln - builds that repeat", "", "builds that repeat"),
        ("Kiln - builds that repeat", "Builds that repeat.", "Builds that repeat."),
    ],
)
def test_a_home_card_has_the_name_and_the_pitch_once_each(name, shared, description):
    found = words("<h1>Overview</h1><p>Kiln fires your builds.", name, shared, is_home=True)
    assert found == Words("Kiln", description=description)


def test_a_protected_page_says_only_what_it_shows_in_clear():
    html = "<title>Plans - Tide</title><p>Enter the password to read this page."
    secrets = {"title": "Merger", "section": "Board", "description": "Sell", "date": "2026-03-04"}
    assert words(html, is_protected=True, **secrets) == Words("Tide", "Plans")


@pytest.mark.parametrize(
    "start", ["<meta charset=utf-8>", "<script></script><meta charset=utf-8>", ""]
)
def test_tags_stand_after_the_charset_and_before_anything_long(start):
    document = Document(f"<head>{start}<style>{' ' * 40_000}</style></head><body>".encode())
    edited = document.edited(Head(document).edits(Words("Tide"), "", "https://a/c.png", False))
    assert edited.find(b"charset") < edited.index(b"og:") < edited.index(b"<style>")


def tagged(html, said, replace=False):
    document = Document(source := f"<head>{html}</head>".encode())
    edited = document.edited(Head(document).edits(said, "https://a/", "https://a/c.png", replace))
    assert Document(edited).edited([]) == source
    pairs = re.findall(r'<meta \w+="(.*?)" content="(.*?)">', edited.decode())
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


def test_replace_leaves_nothing_of_the_templates_image():
    assert tagged(IMAGE, Words("Tide"), replace=True) == tagged("", Words("Tide"))


def test_an_image_for_x_alone_is_kept_and_gets_no_alt_of_ours():
    found = tagged('<meta name="twitter:image" content="/a.png">', Words("Tide"))
    assert (found["twitter:image"], found.get("twitter:image:alt")) == ("/a.png", None)


@pytest.mark.parametrize("text", ["tides " * 99, "潮" * 600])
def test_tags_keep_to_the_lengths_that_x_allows(text):
    found = tagged("", Words("Tide", text, text))
    for name, most in (("title", 70), ("description", 200), ("image:alt", 420)):
        content = re.sub(r"&#\d+;", "…", found[f"twitter:{name}"])
        assert most - 7 < len(content) <= most
        assert content.endswith("…")
