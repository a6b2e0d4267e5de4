"""What a request may choose, and the YAML that it gets."""

from dataclasses import replace

import pytest
import yaml

from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.options.settings import read_settings
from mkdocs_dither.preview.choice import as_yaml, chosen_project
from mkdocs_dither.preview.studio import SAMPLE_SCHEMES, Studio


def project_with(options, base):
    return Project(base, read_settings(options, base), config={"site_name": "A", "plugins": []})


def chosen_settings(project, query):
    return chosen_project(Studio(project, SAMPLE_SCHEMES), query).settings


def pasted(project, query):
    (plugin,) = yaml.safe_load(as_yaml(project, chosen_settings(project, query)))["plugins"]
    return plugin["dither"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"field": "dune"}, "Did you mean `dunes`?"),
        ({"field": "unlisted.py:draw"}, "`field` cannot be 'unlisted.py:draw'"),
        ({"backgrounds": "unlisted.py:draw"}, "`backgrounds` is not an option"),
        ({"mask": "unlisted.py"}, "`mask` is not an option"),
        ({"cache_dir": "elsewhere"}, "`cache_dir` is not an option"),
        ({"seed": "-1"}, "Use a whole number from 0"),
        ({"hue": "nan"}, "Use a number of degrees"),
        ({"intensity": "5"}, "Use a number from 0 to 4"),
        ({"pattern": ""}, "Use one of: noise, blue, bayer"),
    ],
)
def test_a_request_chooses_only_among_what_is_offered(tmp_path, query, message):
    (tmp_path / "unlisted.py").write_text("def draw(canvas): return 0, 0, 0")
    with pytest.raises(DitherError) as refusal:
        chosen_settings(project_with({}, tmp_path), query)
    assert message in str(refusal.value)


def test_untouched_controls_give_the_sites_own_pictures(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/logo.png").touch()
    (tmp_path / "art/mine.py").touch()
    backgrounds = [
        {"field": "type", "name": "logo", "mask": "art/logo.png", "hue": 41.5, "seed": 3},
        {"field": "art/mine.py:dunes", "intensity": 2, "pattern": "bayer", "motion": True},
    ]
    project = project_with({"backgrounds": backgrounds, "hue": -20, "stars": 0.5}, tmp_path)
    assert list(Studio(project, SAMPLE_SCHEMES).offers)[:4] == [
        "logo",
        "dunes",
        "dunes (original)",
        "aurora",
    ]
    written = [{"field": "type", "name": "logo", "mask": "art/logo.png"}, "art/mine.py:dunes"]
    for name, entry in zip(["logo", "dunes"], written, strict=True):
        options = pasted(project, {"field": name})
        assert options["backgrounds"] == [entry]
        (picture,) = Plan(project_with(options, tmp_path)).pictures.values()
        own = Plan(project).pictures[name]
        assert (picture.recipe, picture.settings.hue) == (own.recipe, own.settings.hue)
        assert picture.settings.motion == own.settings.motion


def test_the_yaml_is_right_whether_it_replaces_the_options_or_joins_them(tmp_path):
    colours = {"primary": "#38bdf8", "dark": {"link": "var(--link)"}}
    options = {"hue": 40, "grain": False, "dot_size": 3, "fps": 12, "colors": colours}
    project, query = project_with(options, tmp_path), {"hue": "0", "grain": "1", "stars": "0"}
    chosen, copied = chosen_settings(project, query), pasted(project, query)
    assert (chosen.hue, chosen.grain, chosen.stars, chosen.dot_size) == (0, 1, 0, 3)
    assert read_settings(copied, tmp_path) == chosen
    assert read_settings(options | copied, tmp_path) == chosen
    assert "vignette" not in copied


@pytest.mark.parametrize("text", ["yes", "007", "a: b # c", "!ENV X", "Ωμέγα\n\n  'два'\u2028x"])
def test_lettering_stays_text_in_the_yaml(tmp_path, text):
    project = project_with({"backgrounds": [{"field": "type", "text": text}]}, tmp_path)
    assert pasted(project, {})["backgrounds"] == [{"field": "type", "text": text}]


def test_a_site_with_the_default_plugins_keeps_its_search(tmp_path):
    project = replace(project_with({}, tmp_path), config={})
    plugins = yaml.safe_load(as_yaml(project, chosen_settings(project, {})))["plugins"]
    assert plugins[0] == "search"
