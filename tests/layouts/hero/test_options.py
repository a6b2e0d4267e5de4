"""`hero` is read as people type it, and a mistake names its key and its fix."""

from pathlib import Path

import pytest
import yaml

from mkdocs_dither.config.options.hero import FEATURES, HERO, Action, Hero, HeroImage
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
