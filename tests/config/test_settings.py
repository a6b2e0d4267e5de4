"""Options as people type them give the clean result, or a message with the fix."""

from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mkdocs_dither.colour.scheme import ROLES
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings, read_settings
from mkdocs_dither.errors import DitherError


def read(text):
    return read_settings(yaml.safe_load(text), Path("/nowhere"))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("backgrounds: [Dunes, ' AURORA ']", "backgrounds: [dunes, aurora]"),
        ("backgrounds: eclipse", "backgrounds: [eclipse]"),
        ("backgrounds: dunes, signal", "backgrounds: [dunes, signal]"),
        ("backgrounds: {field: type, text: '2026'}", "backgrounds: [{field: type, text: '2026'}]"),
        ("backgrounds: [dunes, aurora, Dunes, {field: dunes}]", "backgrounds: [dunes, aurora]"),
        ("hue: 41deg", "hue: 41"),
        ("hue: '41'", "hue: 41"),
        ("hue: 41 °", "hue: 41"),
        ("hue: -0.25turn", "hue: 270"),
        ("intensity: 1", "intensity: 1.0"),
        ("rotate: off", "rotate: none"),
        ("rotate: None", "rotate: none"),
        ("contrast: false", "contrast: none"),
        ("Pattern: Blue", "pattern: blue"),
        ("dot-size: 3px", "dot_size: 3"),
        ("interval: 30s", "interval: 30"),
        ("interval: off", "interval: 0"),
        ("grain: 'no'", "grain: 0"),
        ("motion: 'True'", "motion: true"),
        ("colors: {Dark: {Primary: ' red '}}", "colors: {dark: {primary: red}}"),
    ],
)
def test_typed_input_reads_as_the_clean_form(typed, clean):
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("backgrounds: [dune]", ["backgrounds[0]", "dune", "Did you mean `dunes`?"]),
        ("background: dunes", ["`background`", "front matter", "did you mean `backgrounds`?"]),
        ("backgrounds: []", ["backgrounds", "enabled: false"]),
        ("backgrounds: [{seed: 3}]", ["backgrounds[0].field", "empty"]),
        ("backgrounds: [dunes, {field: dunes, seed: 3}]", ["`dunes`", "`name`"]),
        ("backgrounds: [dunes, {field: aurora, name: dunes-2}]", ["`dunes-2`", "`name`"]),
        ("backgrounds: [{field: dunes, name: ../up}]", ["name", "../up", "letters"]),
        ("backgrounds: [{field: dunes, name: '</script>'}]", ["name", "</script>"]),
        ("backgrounds: [{field: dunes, name: 'a\"b'}]", ["name", 'a"b']),
        (
            "backgrounds: [{field: type, font: gone.ttf}]",
            ["font", "gone.ttf", "configuration file"],
        ),
        ("backgrounds: [{field: dunes, text: Acme}]", ["text", "`type`"]),
        (f"backgrounds: {['dunes'] * 51}", ["51", "at most 50"]),
        ("colors:\n  primary: #38bdf8", ["colors.primary", "empty", "quote"]),
        ("colors:\n  dark:\n    link: #38bdf8", ["colors.dark.link", "quote"]),
        ("colors: red", ["colors", "red", "mapping"]),
        ("rotate: pages", ["rotate", "pages", "Did you mean `page`?"]),
        ("rotate: on", ["rotate", "true", "page, section, load, visit, none"]),
        ("intensity: .nan", ["intensity", "nan", "0 to 4"]),
        ("intensity: true", ["intensity", "true", "0 to 4"]),
        ("hue: .inf", ["hue", "inf", "degrees"]),
        ("variations: 2.5", ["variations", "2.5", "whole number"]),
        ("interval: 0.01", ["interval", "0.01", "at least 1"]),
        ("scanlines: 35", ["scanlines", "35", "0 to 1"]),
        ("pages: [api/]", ["pages", "mapping"]),
        ("pages: {'!api/': true}", ["!api/", "Drop the `!`"]),
        ("pages: {api/: {background: auror}}", ['pages."api/".background', "`aurora`"]),
        ("pages: {api/: {colour: 4}}", ['pages."api/".colour', "hue"]),
    ],
)
def test_a_wrong_option_names_itself_its_value_and_the_fix(typed, expected):
    with pytest.raises(DitherError) as raised:
        read(typed)
    assert [part for part in expected if part not in str(raised.value)] == []


def test_too_many_backgrounds_in_all_are_refused():
    entries = [{"field": "dunes", "name": f"d{number}x"} for number in range(11)]
    with pytest.raises(DitherError, match=r"220 backgrounds.*at most 200"):
        read_settings({"backgrounds": entries, "variations": 20}, Path())


def test_the_last_matching_pattern_wins():
    site = read("pages: {api/: false, '*.draft.md': eclipse, /api/index.md: {hue: 9}}")
    assert site.request_for("api/deep/a.md", {}) == Request(enabled=False)
    assert site.request_for("api/b.draft.md", {}) == Request(True, "eclipse")
    assert site.request_for("api/index.md", {}) == Request(True, choices=(("hue", 9),))
    assert site.request_for("apiary.md", {}) == Request()


KEYS = st.sampled_from(
    [*(field.name for each in (Settings, Entry, Request) for field in fields(each)), *ROLES, "dark"]
)
WORDS = st.sampled_from(["dunes", "type", "none", "41deg", "a.py:f", "**/[", "\\", "1e999"])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | WORDS | st.dates()
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(KEYS | SCALARS, inner), max_leaves=6
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(KEYS, VALUES)
def test_any_yaml_gives_a_value_or_a_clear_error(key, value):
    with suppress(DitherError):
        assert isinstance(read_settings({key: value}, Path("/nowhere")), Settings)
    with suppress(DitherError):
        assert isinstance(Settings().request_for("a.md", {"dither": value}), Request)
