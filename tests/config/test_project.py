"""Every command finds the options that a build would use, however the project is set up."""

import json
import subprocess

import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from PIL import Image

from mkdocs_dither.cli import main
from mkdocs_dither.config.project import load_project
from tests.discover.running import configure, write
from tests.support.environments import side_python
from tests.support.sites import write_site

pytestmark = pytest.mark.slow

OPTIONS = {"backgrounds": "eclipse", "colors": {"primary": "#d84315"}, "dot_size": 8}


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def primaries(printed):
    return {scheme["primary"] for scheme in json.loads(printed)["schemes"]}


@pytest.mark.parametrize(
    "plugins",
    [
        [{"dither": OPTIONS | {"enabled": False}}],
        [{"group": {"enabled": True, "plugins": ["search", {"dither": OPTIONS}]}}],
        {"material/group": {"enabled": False, "plugins": {"dither": OPTIONS}}},
    ],
)
def test_options_count_when_disabled_or_in_a_group(tmp_path, monkeypatch, plugins):
    monkeypatch.chdir(write_site(tmp_path, plugins=plugins))
    assert primaries(run("colors", "--json")) == {"#d84315"}
    run("export", "art")
    assert {path.name.split("-")[0] for path in tmp_path.glob("art/*-*.webp")} == {"eclipse"}


def with_zensical(*arguments, cwd):
    command = [side_python("zensical"), *arguments]
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_colors_reads_zensical_toml(tmp_path):
    (tmp_path / "docs").mkdir()
    config = '[project]\nsite_name = "A"\n[project.theme.palette]\nprimary = "teal"\n'
    (tmp_path / "zensical.toml").write_text(config)
    printed = with_zensical("-m", "mkdocs_dither", "colors", "--json", cwd=tmp_path)
    assert primaries(printed) == {"#009485"}


def test_export_takes_a_configuration_that_needs_other_files(tmp_path):
    project = write_site(tmp_path / "project", OPTIONS)
    config = yaml.safe_load((project / "mkdocs.yml").read_text())
    (tmp_path / "base.yml").write_text(yaml.safe_dump(config))
    (project / "includes").mkdir()
    (project / "includes" / "terms.md").write_text("*[A]: B")
    (project / "mkdocs.yml").write_text("""
        INHERIT: ../base.yml
        watch: [includes]
        markdown_extensions:
          - pymdownx.snippets:
              base_path: [!relative $config_dir, !relative $docs_dir, !relative ""]
              auto_append: [includes/terms.md]
              check_paths: true
    """)
    assert "Zensical's theme" in with_zensical("-m", "mkdocs_dither", "export", "art", cwd=project)
    assert list(project.glob("art/eclipse-*dark*.webp"))


def test_render_draws_the_sites_own_named_picture(tmp_path, monkeypatch):
    def poster(*arguments):
        run("render", *arguments, "-f", "mkdocs.yml", "-o", "out.png", "--size", "320x180")
        with Image.open("out.png") as image:
            return np.asarray(image)

    entry = {"field": "signal", "name": "beacon", "seed": 9, "pattern": "bayer"}
    monkeypatch.chdir(write_site(tmp_path, {"seed": 5, "backgrounds": ["dunes", entry]}))
    assert np.array_equal(poster("dunes"), poster("dunes", "--seed", "5"))
    assert not np.array_equal(poster("dunes"), poster("dunes", "--seed", "0"))
    assert not np.array_equal(poster("dunes"), poster("dunes-2"))
    assert np.array_equal(poster("beacon"), poster("signal", "--seed", "9", "--pattern", "bayer"))


def test_pyproject_gives_the_options_and_a_built_page_the_colours(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = "<!doctype html><style>:root { --primary: %s }</style><p>Text"
    write(tmp_path, {"docs/_build/html/index.html": page % "teal", "other.html": page % "navy"})
    configure(tmp_path, "")
    assert primaries(run("colors", "--json")) == {"#008080"}
    assert primaries(run("colors", "--json", "--page", "other.html")) == {"#000080"}

    configure(tmp_path, 'colors = {primary = "red"}')
    assert primaries(run("colors", "--json")) == {"#ff0000"}
    write_site(tmp_path, plugins=["search"])
    assert json.loads(run("colors", "--json"))["theme"] == "material"
    assert primaries(run("colors", "--json")) == {"#ff0000"}
    write_site(tmp_path, OPTIONS)
    assert primaries(run("colors", "--json")) == {"#d84315"}


def test_toml_is_read_as_zensical_reads_it(tmp_path):
    lines = ["[project]", "nav = [{", '  Home = "index.md",', "}]", "[project.plugins.dither]"]
    write(tmp_path, {"zensical.toml": "\n".join([*lines, "seed = 7"])})
    assert load_project(str(tmp_path / "zensical.toml")).settings.seed == 7
