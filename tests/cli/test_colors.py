"""`mkdocs-dither colors`, on sites whose colours were measured in a browser."""

import json
import re

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from tests.support.sites import CASES, material, write_site

pytestmark = pytest.mark.slow


def colors(folder, *arguments, **options):
    return CliRunner().invoke(
        main,
        ["colors", "-f", str(folder / "mkdocs.yml"), *arguments],
        catch_exceptions=False,
        **options,
    )


@pytest.mark.parametrize("case", sorted(path.name for path in CASES.iterdir() if path.is_dir()))
def test_each_case_is_within_one_level_of_the_browser(case):
    expected = json.loads((CASES / case / "expected.json").read_text())["schemes"]
    schemes = json.loads(colors(CASES / case, "--json").stdout)["schemes"]
    for ours, theirs in zip(schemes, expected, strict=True):
        assert (ours["name"], ours["mode"]) == (theirs.pop("name"), theirs.pop("mode"))
        for role, colour in theirs.items():
            if colour is not None:
                wanted = pytest.approx(list(bytes.fromhex(colour[1:])), abs=1)
                assert list(bytes.fromhex(ours[role][1:])) == wanted, role


ORANGE, AMBER, INDIGO, STOCK_BLUE = "#ff6e42", "#ffaa00", "#4051b5", "#5e8bde"


@pytest.mark.parametrize(
    ("light", "dark", "brands"),
    [
        ({"primary": "deep orange"}, {"primary": "black", "accent": "amber"}, [ORANGE, ORANGE]),
        ({"primary": "white"}, {"primary": "deep orange"}, [ORANGE, ORANGE]),
        ({"primary": "deep orange"}, {}, [ORANGE, ORANGE]),
        ({"primary": "white"}, {"primary": "black", "accent": "amber"}, [AMBER, AMBER]),
        ({"primary": "indigo", "accent": "amber"}, {"primary": "black"}, [INDIGO, INDIGO]),
        ({"primary": "deep orange"}, {"primary": "indigo"}, [ORANGE, INDIGO]),
        ({}, {"primary": "black"}, [INDIGO, STOCK_BLUE]),
    ],
)
def test_a_themes_fallback_comes_after_what_the_site_set(tmp_path, light, dark, brands):
    theme = material()
    theme["palette"] = [one | own for one, own in zip(theme["palette"], (light, dark), strict=True)]
    schemes = json.loads(colors(write_site(tmp_path, theme=theme), "--json").stdout)["schemes"]
    assert [scheme["brand"] for scheme in schemes] == brands


def test_it_prints_swatches_and_origins_and_writes_nothing(tmp_path):
    files = {"site.css": ".md-typeset a { color: #123456 }"}
    write_site(tmp_path, {"colors": {"dark": {"primary": "teal"}}}, files, extra_css=["site.css"])
    before = set(tmp_path.rglob("*"))
    output = colors(tmp_path, color=True).stdout
    assert "\x1b[48;2;18;52;86m" in output
    assert "site.css: .md-typeset a { color }" in output
    assert "option colors.dark.primary" in output
    assert re.search(r"brand +#008080 .*the primary that `colors` sets", output)
    dark = json.loads(colors(tmp_path, "--json").stdout)["schemes"][-1]
    assert dark["brand"] == "#008080"
    assert dark["origins"]["brand"] == "the primary that `colors` sets"
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ("site_name: [", "mkdocs.yml"),
        ("{site_name: A, theme: absent}", "absent"),
        ("{site_name: A, plugins: [{dither: {colors: {link: bleu}}}]}", "colors.link"),
    ],
)
def test_a_broken_configuration_is_a_message(tmp_path, config, complaint):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text(config)
    result = colors(tmp_path)
    assert result.exit_code == 1
    assert complaint in result.output


def test_a_missing_configuration_is_a_message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["colors"], catch_exceptions=False)
    assert (result.exit_code, "`-f`" in result.output) == (1, True)
