"""Options that stand where they are not read get a note, and stop nothing."""

import json

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.config.misplaced import notes_on_front_matter
from mkdocs_dither.config.project import load_project
from tests.discover.running import apply, write
from tests.support.builds import try_build, write_plain_site

NONE = 'layout = "none"'
TOOL, PLUGINS = "[tool.mkdocs-dither]", "`plugins: {dither: {...}}`"


def notes_on(folder, name, text):
    write(folder, {name: text})
    return load_project(str(folder / name)).notes


@pytest.mark.parametrize(
    ("name", "text", "key", "fix"),
    [
        ("dither.toml", f"{NONE}\nbogus = 1", "layout", "[plugins.dither]"),
        ("dither.toml", f"[dither]\n{NONE}", "dither", "[plugins.dither]"),
        ("dither.yml", "dither: {layout: none}", "dither", PLUGINS),
        ("dither.yml", "dot-size: 8", "dot-size", PLUGINS),
        ("mkdocs.yml", "plugins: [dither]\ndither: {layout: none}", "dither", PLUGINS),
        ("mkdocs.yml", "plugins:\n- dither:\n  layout: none", "plugins.layout", PLUGINS),
        ("mkdocs.yml", "plugins: [mkdocs-dither: {hue: 9}]", "plugins.mkdocs-dither", PLUGINS),
        ("pyproject.toml", f"[tool.mkdocs_dither]\n{NONE}", "tool.mkdocs_dither", TOOL),
        ("pyproject.toml", f"[tool.dither]\n{NONE}", "tool.dither", TOOL),
        ("pyproject.toml", f"[project.plugins.dither]\n{NONE}", "project.plugins.dither", TOOL),
        ("zensical.toml", f"[project]\n[plugins.dither]\n{NONE}", "plugins.dither", "[project."),
    ],
)
def test_the_file_the_key_and_the_right_place_are_named(tmp_path, name, text, key, fix):
    (note,) = notes_on(tmp_path, name, text)
    assert note.startswith(f"{name}: `{key}` has no effect")
    assert fix in note


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("dither.toml", f"[plugins.dither]\n{NONE}"),
        ("dither.toml", f"{TOOL}\n{NONE}"),
        ("zensical.toml", f"[project.plugins.dither]\n{NONE}"),
        ("pyproject.toml", '[tool.poetry.dependencies]\nmkdocs-dither = "*"\n[tool.cards]'),
        ("mkdocs.yml", "plugins: [search, dither: {layout: none}]\nextra: {dither: 1}"),
        ("mkdocs.yml", "plugins: {dither: {}, motion: {speed: 2}}"),
        ("mkdocs.yml", "dither: &ours {hue: 9}\nplugins: [dither: {<<: *ours, seed: 1}]"),
    ],
)
def test_what_is_read_or_is_not_ours_gets_no_note(tmp_path, name, text):
    assert notes_on(tmp_path, name, text) == ()


def test_a_command_says_it_aside_and_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = "<!doctype html><p>Text"
    write(tmp_path, {"pyproject.toml": f"[tool.mkdocs_dither]\n{NONE}", "index.html": page})
    result = CliRunner().invoke(main, ["colors", "--json"])
    assert json.loads(result.stdout)["schemes"]
    assert TOOL in result.stderr


@pytest.mark.parametrize(
    ("key", "fix"),
    [
        ("dither.hero.title", "`dither: {hero: {title: ...}}`"),
        ("Dither-hero", "`dither: {hero: ...}`"),
        ("mkdocs-dither", "`dither: ...`"),
    ],
)
def test_front_matter_keys_are_given_their_nested_form(key, fix):
    (note,) = notes_on_front_matter("a.md", {key: True, "Dither": 1, "dither_id": 1, 7: 1})
    assert f"a.md: `{key}`" in note
    assert fix in note


@pytest.mark.parametrize(
    ("key", "value", "fix"),
    [
        ("hero", {"title": "Kiln", "comand": "make"}, "`dither: {hero: ...}`"),
        ("Hero", True, "`dither: {hero: ...}`"),
        ("features", [{"title": "Fast"}], "`dither: {features: ...}`"),
        ("background", "aurora", "`dither: {background: ...}`"),
        ("dithr", {"hero": True}, "`dither: ...`"),
        ("dihter", False, "`dither: ...`"),
    ],
)
def test_a_key_beside_dither_is_told_where_it_belongs(key, value, fix):
    (note,) = notes_on_front_matter("a.md", {key: value})
    assert fix in note


def test_a_heros_key_is_told_so_only_on_a_page_that_has_a_hero():
    meta = {"title": "A", "tagline": "Builds that repeat."}
    assert notes_on_front_matter("a.md", meta) == []
    (note,) = notes_on_front_matter("a.md", meta | {"dither": {"hero": True}})
    assert "`dither: {hero: {tagline: ...}}`" in note


def test_a_themes_own_keys_get_no_note():
    meta = {"hero": "Some words", "features": ["tabs"], "background": "red", "layout": "post"}
    others = {"title": "A", "editor": "B", "hide": ["toc"], "either": 1, "other": {"a": 1}}
    assert notes_on_front_matter("a.md", meta | others) == []


def test_a_dotted_key_is_named_by_apply_and_by_a_strict_build_that_passes(tmp_path):
    files = {"dotted.md": "---\ndither.hero: true\n---\n# Title\n"}
    result = try_build(write_plain_site(tmp_path, {"layout": "none"}, files), "--strict")
    assert result.exit_code == 0, result.output
    for printed in (result.output, apply(tmp_path)):
        assert "front matter of dotted.md: `dither.hero` has no effect" in printed
