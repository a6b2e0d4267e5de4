"""Options as mkdocs.yml spells them, through real builds."""

import pytest

from tests.support.builds import images, snapshot, try_build, write_plain_site
from tests.support.sites import build


def write_typed(folder, options, files=None, **config):
    """`options` is YAML text, so that YAML's own traps spring."""
    write_plain_site(folder, None, files, plugins=[], **config)
    path = folder / "mkdocs.yml"
    lines = ["variations: 1", "dot_size: 8", *options.splitlines()]
    plugins = "plugins:\n- dither:\n" + "".join(f"    {line}\n" for line in lines)
    path.write_text(path.read_text().replace("plugins: []\n", plugins))
    return folder


def test_typed_options_build_the_same_site_as_clean_ones(tmp_path):
    clean = "backgrounds: [dunes]\nhue: 41.0\nintensity: 1.0\nrotate: none"
    expected = snapshot(build(write_typed(tmp_path / "clean", clean)))
    for number, typed in enumerate(
        [
            "backgrounds: Dunes\nhue: 41deg\nintensity: 1\nrotate: off",
            'backgrounds: [dunes, DUNES, " dunes"]\nhue: "41"\nrotate: None',
        ]
    ):
        assert snapshot(build(write_typed(tmp_path / str(number), typed))) == expected
    other = clean.replace("41.0", "42")
    assert snapshot(build(write_typed(tmp_path / "other", other))) != expected


def test_a_stylesheet_with_a_bom_and_crlf_gives_the_same_colours(tmp_path):
    css = "body {\n  background: #101418;\n  color: #eee;\n}\na {\n  color: #f9a;\n}\n"
    sites = [
        build(write_typed(tmp_path / name, "", {"site.css": text}, extra_css=["site.css"]))
        for name, text in {"clean": css, "typed": "\ufeff" + css.replace("\n", "\r\n")}.items()
    ]
    assert images(sites[0]) == ["aurora-dark", "dunes-dark"]
    assert snapshot(sites[1] / "assets") == snapshot(sites[0] / "assets")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("backgrounds: [dune]", ["backgrounds[0]", "dune", "Did you mean `dunes`?"]),
        ("enable: false", ["`enable`", "Did you mean `enabled`?"]),
        ("Enabled: false", ["`enabled`", "lower case"]),
        ("colors:\n  primary: #38bdf8", ["colors.primary", "quote"]),
        ("colors: {primary: bluish}", ["colors.primary", "bluish"]),
        ("hue: .inf", ["`hue`", "inf", "degrees"]),
        ('backgrounds: {field: type, font: "\\ud800"}', ["font", "Use a path"]),
        ("backgrounds: {field: type, font: docs}", ["font", "docs", "the path of a file"]),
        ("cache_dir: docs/.cache", ["`cache_dir`", "inside `docs_dir`", ".cache/plugin/dither"]),
        ("cache_dir: site/cache", ["`cache_dir`", "inside `site_dir`", ".cache/plugin/dither"]),
        ("cache_dir: .", ["`cache_dir`", "holds the project", ".cache/plugin/dither"]),
    ],
)
def test_a_wrong_option_stops_the_build_with_its_name_its_value_and_the_fix(
    tmp_path, options, expected
):
    result = try_build(write_typed(tmp_path, options))
    assert result.exit_code == 1
    assert [part for part in ["dither: ", *expected] if part not in result.output] == []
    assert "Traceback" not in result.output


def test_listing_the_plugin_twice_is_refused(tmp_path):
    result = try_build(write_plain_site(tmp_path, plugins=["dither", {"dither": {"hue": 40}}]))
    assert result.exit_code == 1
    assert "lists `dither` twice" in result.output


def test_a_file_where_our_folder_belongs_gets_a_message(tmp_path):
    result = try_build(write_plain_site(tmp_path, None, {"assets/dither": "a file"}))
    assert result.exit_code == 1
    assert "dither: cannot write" in result.output


@pytest.mark.parametrize("typed", ["kept", "~/kept", "!relative $config_dir/kept"])
def test_cache_dir_starts_from_the_config_file_or_from_home(tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    build(write_typed(tmp_path, f"cache_dir: {typed}"))
    assert {path.parent for path in tmp_path.rglob("*.dither")} == {tmp_path / "kept"}


def test_disabled_by_the_environment_it_does_nothing_at_all(tmp_path, monkeypatch):
    bare = write_plain_site(tmp_path / "bare", plugins=[])
    build(bare)
    project = write_typed(tmp_path / "switched", "enabled: !ENV [WITH_DITHER, false]")
    monkeypatch.delenv("WITH_DITHER", raising=False)
    build(project)
    assert snapshot(project) | {"mkdocs.yml": ""} == snapshot(bare) | {"mkdocs.yml": ""}
    monkeypatch.setenv("WITH_DITHER", "true")
    assert images(build(project)) == ["aurora-light", "dunes-light"]
