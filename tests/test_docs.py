"""The manual and the example site build, and every example in the manual works."""

import io
import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator
from PIL import Image
from referencing import Registry, Resource

from mkdocs_dither.cli import main
from mkdocs_dither.config.options.settings import OPTIONS
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from tests.support.drawn import LETTER_E, harbour, svg
from tests.support.sites import ROOT, build, material, write_site
from tools.gallery import tutorial_steps

pytestmark = pytest.mark.slow

PAGES = [ROOT / "README.md", ROOT / "DESCRIPTION.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language, having):
    return [
        pytest.param(block, id=page.stem)
        for page in PAGES
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        if having in block and not block.startswith("pip install")
    ]


@pytest.fixture
def project(tmp_path, monkeypatch, shared_cache):
    """A site that holds the files which the examples name."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".cache").symlink_to(shared_cache)
    monkeypatch.setenv("DITHER", "true")
    (field,) = examples("python", "def tide")
    (tmp_path / "art.py").write_text(field.values[0])
    (tmp_path / "index.html").write_text("<p>A plain page</p>")
    (tmp_path / "art").mkdir()
    harbour().save(tmp_path / "art" / "harbour.jpg")
    harbour().save(png := io.BytesIO(), "png")
    files = {"assets/logo.svg": svg(f'<path d="{LETTER_E}"/>'), "guide/index.md": "# Guide"}
    files |= dict.fromkeys(["assets/light.png", "assets/dark.png"], png.getvalue())
    return write_site(tmp_path, files=files)


def with_large_dots(config):
    """Few dots are quick to draw."""
    large = "  - dither:\n      dot_size: 8\n"
    return config if "dot_size" in config else config.replace("  - dither:\n", large)


def built_layer(project):
    return re.search(r'<div class="dither"[^>]*>', (build(project) / "index.html").read_text())[0]


@pytest.mark.parametrize("example", examples("yaml", "plugins:"))
def test_a_configuration_builds_strictly(project, example):
    theme = yaml.safe_dump({"site_name": "Acme", "theme": material()})
    (project / "mkdocs.yml").write_text(theme + with_large_dots(example))
    assert "data-background" in built_layer(project)


@pytest.mark.parametrize("example", examples("yaml", "---\ndither:"))
def test_front_matter_changes_the_page(project, example):
    write_site(project, {"variations": 1, "dot_size": 8})
    before = built_layer(project), (project / "site" / "index.html").read_text()
    (project / "docs" / "index.md").write_text(
        example + (project / "docs" / "index.md").read_text()
    )
    assert (built_layer(project), (project / "site" / "index.html").read_text()) != before


@pytest.mark.parametrize("example", examples("python", "render_poster"))
def test_python_runs(project, example):
    (project / "example.py").write_text(example)
    runpy.run_path("example.py")
    assert [Image.open(path).size for path in project.glob("*.png")] == [(1200, 630)]


@pytest.mark.parametrize("example", examples("sh", "mkdocs-dither "))
def test_commands_run(project, example):
    if "apply" in example:
        build(write_site(project, plugins=[]))
    for line in example.splitlines():
        # The preview serves until it is stopped, so it only has its arguments checked.
        arguments = shlex.split(line, comments=True)[1:] + ["--help"] * ("preview" in line)
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output


def test_the_editors_schema_checks_our_options_and_no_others(project):
    (command,), (schema,) = examples("sh", "schema.json"), examples("json", "dither.schema.json")
    subprocess.run([sys.executable, *shlex.split(command.values[0])[1:]], check=True)
    ours = Resource.from_contents(json.loads((project / "dither.schema.json").read_text()))
    registry = Registry().with_resource("dither.schema.json", ours)
    is_valid = Draft7Validator(json.loads(schema.values[0]), registry=registry).is_valid
    assert is_valid({"plugins": ["search", {"minify": {"any": 1}}, {"dither": {"layout": "none"}}]})
    assert not is_valid({"plugins": [{"dither": {"layout": "nowhere"}}]})


def test_every_option_has_a_row_and_an_example():
    page = (ROOT / "docs" / "options.md").read_text("utf-8")
    for name in ["enabled", *OPTIONS]:
        assert f"\n| `{name}` |" in page
        assert f"\n      {name}: " in page


def test_the_tutorial_ends_with_all_that_it_promises(tmp_path):
    assert len(list(tutorial_steps(tmp_path))) == 5
    site = build(tmp_path)
    home = (site / "index.html").read_text("utf-8")
    for part in ('data-background="coast"', "<strong>same bytes</strong>", "pip install kiln"):
        assert part in home
    assert (site / "assets/dither/cards/index.png").is_file()


def test_the_manual_builds_strictly_with_the_plugin_on(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    (tmp_path / "mkdocs.yml").write_text(with_large_dots((ROOT / "mkdocs.yml").read_text("utf-8")))
    assert 'class="dither-hero"' in (build(tmp_path) / "index.html").read_text("utf-8")


def test_the_example_site_builds_strictly_and_shows_every_field(tmp_path):
    skip = shutil.ignore_patterns(".cache", "site")
    config = shutil.copytree(ROOT / "example_site", tmp_path / "copy", ignore=skip) / "mkdocs.yml"
    config.write_text(with_large_dots(config.read_text("utf-8")))
    site = build(config.parent)
    html = "".join(page.read_text("utf-8") for page in site.rglob("index.html"))
    for part in "command", "screenshot", "features", "own", "panel":
        assert f'class="dither-{part}"' in html
    assert set(re.findall(r'data-background="([a-z]+)', html)) == {*SELF_CONTAINED, "lake"}
    assert re.search(r'data-picture="[\w-]+\.\w', html)  # a page with a hue of its own
