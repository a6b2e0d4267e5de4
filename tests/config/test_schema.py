"""schema.json, for editors, says what the plugin's own reader does."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from mkdocs_dither.config.options.settings import OPTIONS, Settings, read_settings
from mkdocs_dither.errors import DitherError
from tools import schema as declared

SCHEMA = json.loads(declared.SCHEMA.read_text("utf-8"))
DEFINED = {name: SCHEMA["definitions"][name] for name in OPTIONS}


def test_it_is_a_schema_that_tells_good_from_bad():
    Draft7Validator.check_schema(SCHEMA)
    valid = Draft7Validator(SCHEMA).is_valid
    assert valid("dither")
    assert valid({"dither": {"enabled": False, "pages": {"api/": False, "blog/": {"hue": 40}}}})
    assert valid({"dither": {"colors": {"primary": "red", "dark": {"ground": "#000"}}}})
    assert not valid({"dither": {"colors": {"primry": "red"}}})
    assert not valid({"dither": {"backgrounds": [{"feild": "dunes"}]}})


def test_the_schema_and_the_manual_are_what_the_declarations_give():
    fix = "Run `python -m tools.schema`."
    assert declared.SCHEMA.read_text("utf-8") == declared.schema(), fix
    assert declared.MANUAL.read_text("utf-8") == declared.manual(), fix


def test_the_stated_defaults_read_as_the_defaults():
    defaults = {name: option["default"] for name, option in DEFINED.items() if "default" in option}
    assert set(DEFINED) - set(defaults) == {"seed", "colors", "pages", "cards"}
    assert read_settings(defaults, Path()) == Settings()


@pytest.mark.parametrize("name", [name for name in DEFINED if "maximum" in DEFINED[name]])
def test_the_stated_ranges_are_those_that_are_read(name):
    for bound, step in (DEFINED[name]["minimum"], -1), (DEFINED[name]["maximum"], 1):
        assert getattr(read_settings({name: bound}, Path()), name) == bound
        with pytest.raises(DitherError, match=name):
            read_settings({name: bound + step}, Path())
