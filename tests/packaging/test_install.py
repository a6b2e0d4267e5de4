"""The project as users get it: from a wheel or a git URL, and with the oldest libraries."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from PIL import Image

from tests.support.builds import (
    SMALL,
    CountedField,
    bound_by_permissions,
    make_read_only,
    notes_in,
    snapshot,
)
from tests.support.drawn import LETTER_E, svg
from tests.support.environments import PYTHON, side_python, wheelhouse
from tests.support.sites import ROOT, article, build, write_site

pytestmark = pytest.mark.slow

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
FIELDS = ["dunes", "aurora", "horizon", "eclipse", "type", "signal"]
# Nothing may lead an installed copy back to the checkout, or git to the user's own settings.
APART = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
APART["GIT_CONFIG_GLOBAL"] = os.devnull


def call(*command, cwd=None):
    result = subprocess.run(
        [*map(str, command)], cwd=cwd, env=APART, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def uv(tmp_path_factory):
    """uv, with the prepared wheels as its only source."""
    sources = ["--no-index", "--find-links", wheelhouse()]
    common = [
        sys.executable,
        "-m",
        "uv",
        "--no-config",
        "--cache-dir",
        tmp_path_factory.mktemp("uv"),
    ]
    return lambda *arguments: call(*common, *arguments, *sources)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that what .gitignore hides is missing here too."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "mkdocs_dither", folder / "mkdocs_dither")
    for name in (".gitignore", "LICENSE", "DESCRIPTION.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        call(*git, *arguments)
    return folder


@pytest.fixture(scope="module")
def wheel(uv, repository, tmp_path_factory):
    """Built by way of the source distribution, so that is whole too."""
    dist = tmp_path_factory.mktemp("dist")
    uv("build", repository, "--python", sys.executable, "--out-dir", dist)
    (built,) = dist.glob("*.whl")
    return built


def write_busy_site(folder):
    """A site that takes every field, layout and script, a landing page, an emblem and cards."""
    field = CountedField(folder, folder / "tally")
    Image.radial_gradient("L").save(folder / "logo.png")
    entries = [
        *FIELDS,
        {"field": field.name, "pattern": "blue", "motion": True},
        {"field": "type", "name": "logo", "mask": "logo.png", "pattern": "bayer"},
    ]
    options = SMALL | {"backgrounds": entries, "interval": 30, "pages": {"guide/": {"hue": 40}}}
    options |= {"emblem": "docs/logo.svg", "cards": True}
    options["pages"]["guide/"]["layout"] = "wallpaper"
    css = """@layer brand { :root { --brand: oklch(55% 0.2 calc(20 + 10)) } }
    body { & p > a:is([href]) { color: color-mix(in oklab, var(--brand) 80%, black) } }"""
    options["colors"] = {"primary": "oklch(from var(--brand) l c h)"}
    features = [{"title": "One table", "icon": "logo.svg", "link": "guide/second.md"}]
    landing = {"hero": {"command": "pip install chai"}, "features": features}
    files = {"index.md": article("Home", {"dither": landing}), "brand.css": css}
    files["logo.svg"] = svg(f'<path d="{LETTER_E}"/>')
    theme = {"name": "mkdocs", "color_mode": "auto", "user_color_mode_toggle": True}
    config = {"site_name": "Čaj ωμέγα", "theme": theme, "extra_css": ["brand.css"]}
    return write_site(folder, options, files, site_url="https://example.org/", **config)


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """The busy site, as the checkout builds it."""
    return build(write_busy_site(tmp_path_factory.mktemp("expected")))


def labels(site):
    """Our files' names without their hashes, which change with the release of the encoder."""
    return sorted(path.name.partition(".")[0] for path in (site / "assets/dither").iterdir())


def stills(site, label):
    for path in (site / "assets/dither").glob(f"{label}.*.webp"):
        dots = np.asarray(Image.open(path).convert("RGBA")).astype(int)
        yield dots * (dots[..., 3:] > 0)


def assert_same_art(site, expected):
    """Other releases of numpy and Pillow may round a few dots, or an ink, the other way."""
    assert labels(site) == labels(expected)
    home = (site / "index.html").read_text("utf-8")
    assert all(part in home for part in ("dither-hero", "pip install chai", "One table"))
    assert len(list(site.glob("assets/dither/cards/**/*.png"))) == 3  # with the 404 page
    stills_only = ("light", "dark", "closing", "corners", "tall")
    for label in {label for label in labels(expected) if label.endswith(stills_only)}:
        for dots in stills(expected, label):
            alike = [(abs(dots - other).max(axis=-1) <= 2).mean() for other in stills(site, label)]
            assert max(alike) >= 0.97, label


def test_the_wheel_holds_every_file_of_the_package_and_nothing_else(wheel):
    names = set(ZipFile(wheel).namelist())
    package = {f"mkdocs_dither/{name}" for name in snapshot(ROOT / "mkdocs_dither")}
    shipped = {name for name in names if ".dist-info/" not in name}
    assert shipped == {name for name in package if "__pycache__" not in name}
    assert {"mkdocs_dither/py.typed", "mkdocs_dither/schema.json"} < shipped
    assert any(name.endswith("/LICENSE") for name in names)


def test_the_description_needs_no_file_beside_it(wheel):
    archive = ZipFile(wheel)
    (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
    description = archive.read(name).decode().partition("\n\n")[2]
    assert "pip install mkdocs-dither" in description
    assert not re.search(r"\]\((?!https://)|<img", description)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_read_only_in_a_clean_environment_it_builds_a_site(
    uv, wheel, repository, expected, tmp_path, source
):
    environment = tmp_path / "environment"
    call(sys.executable, "-m", "venv", "--without-pip", environment)
    python = environment / PYTHON
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    # Copied, or the permissions below would reach the files in uv's cache.
    uv("pip", "install", "--python", python, "--link-mode", "copy", requirement)
    (package,) = environment.glob("lib/*/site-packages/mkdocs_dither")
    make_read_only(package)

    project = write_busy_site(tmp_path / "project")
    call(*bound_by_permissions(python.parent / "mkdocs", "build", "--strict"), cwd=project)
    assert_same_art(project / "site", expected)
    assert not list(package.rglob("__pycache__"))  # Python tried, so the permissions did bind
    command = python.parent / "mkdocs-dither"  # Sphinx is not installed here
    assert "light" in call(command, "colors", cwd=project).stdout
    assert "3 pages restored" in call(command, "apply", "site", "--remove", cwd=project).stdout


def test_the_lowest_versions_are_the_declared_ones():
    python = side_python("lowest")
    if sys.version_info[:2] != (3, 11):
        pytest.skip("the lowest versions have wheels only for the lowest Python")
    needs = [Requirement(line) for line in PROJECT["dependencies"]]
    script = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
    installed = call(python, "-c", script, *(need.name for need in needs)).stdout.split()
    bounds = [next(s.version for s in need.specifier if s.operator == ">=") for need in needs]
    assert list(map(Version, installed)) == list(map(Version, bounds))


def test_the_lowest_versions_build_the_same_art_and_run_the_commands(expected, tmp_path):
    python, project = side_python("lowest"), write_busy_site(tmp_path)
    result = call(python, "-m", "mkdocs", "build", "--strict", cwd=project)
    assert notes_in(result.stderr) == []  # every colour was resolved
    assert_same_art(project / "site", expected)

    command = [python, "-m", "mkdocs_dither"]
    assert "brand.css" in call(*command, "colors", cwd=project).stdout
    call(*command, "render", "aurora", "-o", "poster.png", "--size", "320x180", cwd=project)
    assert Image.open(project / "poster.png").size == (320, 180)
