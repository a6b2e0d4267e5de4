"""schema.json, for editors, says what the plugin's own reader does."""

import json
from dataclasses import fields
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from jsonschema import Draft7Validator

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.layouts.wallpaper.palette import Contrast
from mkdocs_dither.options import backgrounds, pages
from mkdocs_dither.options.settings import Rotate, Settings, read_settings
from mkdocs_dither.recipe import Pattern
from mkdocs_dither.schemes.scheme import ROLES

SCHEMA = json.loads(files("mkdocs_dither").joinpath("schema.json").read_text())
DEFINITIONS = SCHEMA["definitions"]
OPTIONS = {
    name: DEFINITIONS[option["$ref"].rpartition("/")[2]] if "$ref" in option else option
    for name, option in DEFINITIONS["options"]["properties"].items()
    if name != "enabled"  # MkDocs reads this one
}


def test_it_is_a_schema_that_tells_good_from_bad():
    Draft7Validator.check_schema(SCHEMA)
    valid = Draft7Validator(SCHEMA).is_valid
    assert valid("dither")
    assert valid({"dither": {"enabled": False, "pages": {"api/": False, "blog/": {"hue": 40}}}})
    assert valid({"dither": {"colors": {"primary": "red", "dark": {"ground": "#000"}}}})
    assert not valid({"dither": {"colors": {"primry": "red"}}})
    assert not valid({"dither": {"backgrounds": [{"feild": "dunes"}]}})


def test_names_and_choices_are_the_same():
    assert list(OPTIONS) == [field.name for field in fields(Settings)]
    assert tuple(DEFINITIONS["background"]["properties"]) == backgrounds.KEYS
    assert tuple(DEFINITIONS["page"]["properties"]) == pages.KEYS
    assert tuple(DEFINITIONS["role"]["enum"]) == ROLES
    assert tuple(DEFINITIONS["field"]["anyOf"][0]["enum"]) == BUILT_IN
    for name, choices in {"rotate": Rotate, "contrast": Contrast, "pattern": Pattern}.items():
        assert tuple(OPTIONS[name]["enum"]) == get_args(choices)


def test_defaults_are_the_same():
    defaults = {name: option["default"] for name, option in OPTIONS.items() if "default" in option}
    assert set(OPTIONS) - set(defaults) == {"seed", "colors", "pages"}
    assert read_settings(defaults, Path()) == Settings()


@pytest.mark.parametrize("name", [name for name in OPTIONS if "maximum" in OPTIONS[name]])
def test_ranges_are_the_same(name):
    for bound, step in (OPTIONS[name]["minimum"], -1), (OPTIONS[name]["maximum"], 1):
        assert getattr(read_settings({name: bound}, Path()), name) == bound
        with pytest.raises(DitherError, match=name):
            read_settings({name: bound + step}, Path())
