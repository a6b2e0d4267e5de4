"""`hero` is read as people type it, and a mistake names its key and its fix."""

from pathlib import Path

import pytest
import yaml

from mkdocs_dither.config.options.hero import FEATURES, HERO, Action, Hero, HeroImage, Tab
from mkdocs_dither.config.options.prose import html_of
from mkdocs_dither.config.options.settings import read_settings
from mkdocs_dither.errors import DitherError


def read(typed):
    return HERO.read("dither.hero", yaml.safe_load(typed), Path())


@pytest.mark.parametrize(
    ("typed", "hero"),
    [
        ("true", Hero()),
        ("'Yes'", Hero()),
        ("{}", Hero()),
        ("false", False),
        ("{Title: '1984', ALIGN: Left, height: 540px}", Hero("1984", align="left", height=540)),
        ("{image: a.png, sky: Night}", Hero(image=HeroImage("a.png"), sky="night")),
        ("{image: {dark: b.png, alt: ''}}", Hero(image=HeroImage(dark="b.png"))),
        ("{height: Screen}", Hero(height="screen")),
        ("{actions: [{text: Go, link: a b.md}]}", Hero(actions=(Action("Go", "a b.md"),))),
        ("{actions: []}", Hero(actions=())),
        (
            "{command: {pip: a, Arch Linux: b}}",
            Hero(command=(Tab("pip", "a"), Tab("Arch Linux", "b"))),
        ),
        ("{title: '', tagline: ' ', command: '', image: ''}", Hero(tagline="")),
        ("title:\ntagline:\nactions:", Hero(tagline="", actions=())),
    ],
)
def test_what_is_read(typed, hero):
    assert read(typed) == hero


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Tidewater", r"`dither.hero` cannot be 'Tidewater'. Use true, false, or a mapping"),
        ("{tagine: a}", r"`dither.hero.tagine` is not an option. Did you mean `tagline`"),
        ("{title: [a]}", r"`dither.hero.title` cannot be .* in quotes"),
        ("{title: 3.10}", r"`dither.hero.title` .* number. Put it in quotes"),
        ("{actions: [{text: 010, link: a}]}", r"\[0\].text` .* number. Put it in quotes"),
        ('{command: "a\\nb"}', r"`dither.hero.command` .* Use one line"),
        ("{image: {alt: a}}", r"`dither.hero.image` names no image"),
        ("{sky: dusk}", r"`dither.hero.sky` .* auto, night, day"),
        ("{align: centre}", r"`dither.hero.align` .* Did you mean `center`"),
        ("{height: 119}", r"`dither.hero.height` cannot be 119. .* from 120 .* `screen`"),
        ("{height: 100vh}", r"`dither.hero.height` .* `screen`"),
        ("{actions: {text: a, link: b}}", r"`dither.hero.actions` .* Use a list"),
        ("{actions: [{text: a}]}", r"`dither.hero.actions\[0\]` has no `link`"),
        ("{actions: [{text: a, url: b}]}", r"`dither.hero.actions\[0\].url` .* text, link"),
        ("actions:\n- text: a\n  link: #b", r"\[0\].link` is empty. .* anchor in quotes"),
        ("{image: 'http://[a'}", r"`dither.hero.image` cannot be"),
        ("{image: 'Demo.MP4?v=2'}", r'`dither.hero.image` .* video.* class "dither-hero"'),
        ("{image: {dark: a.webm}}", r"`dither.hero.image.dark` .* video"),
        ("{title: No}", r"`dither.hero.title` .* true or false.* quotes"),
        ("{title: 2026-01-31}", r"cannot be 2026-01-31. It was read as a date"),
        ("{tagline: Fast, small, and free.}", r'needs quotes: `tagline: "Fast, small, and free."`'),
        ("{tagline: Fast, and more: free, sky: day}", r'`tagline: "Fast, and more: free"`'),
        ("{actions: [{text: Go, now, link: a}]}", r'needs quotes: `text: "Go, now"`'),
        ("{command: {pip: pip install a,b}}", r'needs quotes: `pip: "pip install a, b"`'),
        ("{command: {3.10: a}}", r"`dither.hero.command.3.1` .* number"),
        ("{command: [a, b]}", r"`dither.hero.command` .* tabs such as"),
        ("{command: {a: a, b: b, c: c, d: d, e: e, f: f, g: g}}", r"7 tabs. Give it at most 6"),
    ],
)
def test_what_is_refused(typed, message):
    with pytest.raises(DitherError, match=message):
        read(typed)


@pytest.mark.parametrize(
    ("features", "message"),
    [([{"title": "a"}] * 13, "13 entries. List at most 12"), ([{"text": "a"}], "has no `title`")],
)
def test_features_that_are_refused(features, message):
    with pytest.raises(DitherError, match=message):
        FEATURES.read("dither.features", features, Path())


@pytest.mark.parametrize(
    ("front_matter", "hero"),
    [
        ({"title": "Own", "align": "center"}, Hero("Own", "Rule", sky="day")),
        ({"tagline": ""}, Hero(tagline="", sky="day", align="left")),
        (True, Hero(tagline="Rule", sky="day", align="left")),
        (False, False),
    ],
)
def test_front_matter_beats_a_rule_key_by_key(front_matter, hero):
    rule = {"hero": {"tagline": "Rule", "sky": "day", "align": "left"}}
    settings = read_settings({"pages": {"*": rule}}, Path())
    assert settings.request_for("a.md", {"dither": {"hero": front_matter}}).hero == hero


@pytest.mark.parametrize(
    ("options", "front_matter", "message"),
    [
        ({}, {"tagline": "a"}, "`dither.tagline` is not an option here. It belongs under `hero`."),
        ({}, {"hero": {"features": []}}, "belongs directly under `dither` in a page's front"),
        ({}, {"hero": {"alt": "a"}}, "belongs under `hero.image`"),
        ({}, {"cards": True}, "belongs among the site's options"),
        ({"features": []}, {}, "belongs directly under `dither` .* or .* a pattern of `pages`"),
    ],
)
def test_a_misplaced_key_says_where_it_belongs(options, front_matter, message):
    with pytest.raises(DitherError, match=message):
        read_settings(options, Path()).request_for("a.md", {"dither": front_matter})


@pytest.mark.parametrize(
    ("typed", "html", "words"),
    [
        ("`a<b` **c** _d_", "<code>a&lt;b</code> <strong>c</strong> <em>d</em>", "a<b c d"),
        ("[a](b.md?c=1&d=2)", '<a href="link/b.md?c=1&amp;d=2">a</a>', "a"),
        ("a ![b](c.png)", 'a <img alt="b" src="image/c.png">', "a "),
        ('<a href="b">&copy;', '&lt;a href="b"&gt;&amp;copy;', '<a href="b">&copy;'),
        ("<div>a</div>", "&lt;div&gt;a&lt;/div&gt;", "<div>a</div>"),
        (r"# 2 * 3, a_b_c, \*d\*", "# 2 * 3, a_b_c, *d*", "# 2 * 3, a_b_c, *d*"),
        ("1. a\n- b", "1. a - b", "1. a - b"),
    ],
)
def test_a_tagline_is_inline_markdown(typed, html, words):
    hero = HERO.read("hero", {"tagline": typed}, Path())
    tagline = hero.with_links("link/{}".format, "image/{}".format).tagline
    assert (html_of(tagline), tagline) == (html, words)
