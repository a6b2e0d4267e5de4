"""Naming a field, and running a user's."""

import os
import re
import sys
from pathlib import Path

import numpy as np
import pytest
import yaml

from mkdocs_dither import DitherError
from mkdocs_dither.fields.catalog import field_named, resolve
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.pipeline.cache import fingerprint
from mkdocs_dither.recipe import Framing, Recipe
from mkdocs_dither.render.dots import BODY, HAZE, RIM, STAR, render_dots, uses_phase
from tests.render.pictures import PORTRAIT, own_field
from tests.support.builds import write_plain_site
from tests.support.sites import build


def test_names_and_paths_resolve(tmp_path):
    recipe = own_field(tmp_path, "return 1, 0, 0", font="/a.ttf", mask="/b.png")
    assert resolve(" Dunes ", tmp_path) == "dunes"
    assert resolve("./art.py:art", tmp_path) == resolve(recipe.field, Path("/")) == recipe.field
    assert Sources.of(recipe).paths() == [tmp_path / "art.py", Path("/a.ttf"), Path("/b.png")]
    assert Sources.of(Recipe("dunes")).paths() == []
    assert field_named(recipe.field).framing(portrait=True) == Framing()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("dune", "Did you mean `dunes`"),
        ("", "Use one of: dunes, aurora"),
        ("art.py", "Write `art.py:my_function`"),
        ("art.py:", "Write `art.py:my_function`"),
        ("gone.py:art", "there is no file"),
        ("x" * 5000 + ".py:art", "there is no file"),
        ("a\0.py:art", "there is no file"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_an_unknown_field_is_refused_with_the_fix(tmp_path, typed, message):
    with pytest.raises(DitherError, match=message):
        resolve(typed, tmp_path)


def test_an_edit_of_the_same_size_and_time_takes_effect_and_leaves_no_bytecode(tmp_path):
    for body, ink in [("return 1, 0, 0", RIM), ("return 0, 1, 0", BODY)]:
        recipe = own_field(tmp_path, body)
        os.utime(tmp_path / "art.py", (1, 1))
        assert (render_dots(recipe, PORTRAIT) == ink).all()
    assert [path.name for path in tmp_path.iterdir()] == ["art.py"]


@pytest.mark.parametrize(
    "body",
    [
        "return 0, 0, canvas.x < 240",
        "return [-5, 0.0, np.where(canvas.x + 0 * canvas.y < 240, 1e300, -1)]",
        "return np.stack([0 * canvas.x, 0 * canvas.x, canvas.x < 240])",
        "return 0, 0, np.where(canvas.x < 240, 1 + np.sqrt(240 - canvas.x), 0)",
    ],
)
def test_bands_are_broadcast_and_clipped(tmp_path, body):
    dots = render_dots(own_field(tmp_path, body), PORTRAIT)
    assert (dots[:, :120] == HAZE).all()
    assert not dots[:, 120:].any()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "ZeroDivisionError at line 4 of art.py"),
        ("raise SystemExit(2)", "SystemExit at line 4"),
        ("return (", r"SyntaxError.*art.py, line 4"),
        ("pass\nimport nowhere_to_be_found", "ModuleNotFoundError at line 5"),
        ("pass\ndef art(x, y): pass", "takes one canvas"),
        ("pass\ndef arts(canvas): pass\ndel art", "no function `art`. Did you mean `arts`"),
        ("pass", "returned None. Return three bands"),
        ("return canvas.x * canvas.y", r"array of shape \(480, 240\). Return three bands"),
        ("return 0, 0", "a tuple of 2"),
        ("return 0, 'a', 0", "body band is a str"),
        ("return 0, 0, canvas.x * 1j", "haze band is one complex"),
        ("return np.zeros((3, 3)), 0, 0", r"rim band has shape \(3, 3\), not \(480, 240\)"),
        ("return 0, np.log(-canvas.x), 0", "body band holds NaN"),
        ("return float('inf'), 0, 0", "rim band holds NaN or infinity"),
    ],
)
def test_a_faulty_field_gets_a_clear_error(tmp_path, body, message):
    with pytest.raises(DitherError, match=f"art.py:art`.*{message}"):
        render_dots(own_field(tmp_path, body), PORTRAIT)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """An installed package that offers three fields, two of them broken."""
    files = {
        "tides-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tides\nVersion: 1\n",
        "tides-1.dist-info/entry_points.txt": (
            "[mkdocs_dither.fields]\n"
            "tide = tides.art:tide\nlost = tides.lost:f\ngone = gone.art:f\n"
        ),
        "tides/__init__.py": "FULL = 1\n",
        "tides/art.py": "from . import FULL\n\ndef tide(canvas):\n    return 0, FULL, 0\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "tides"


def test_a_package_offers_a_field_through_an_entry_point(package):
    recipe = Recipe(resolve("tide", Path()), stars=0, vignette=0)
    assert Sources.of(recipe).paths() == [package]
    assert (render_dots(recipe, PORTRAIT) == BODY).all()
    with pytest.raises(DitherError, match="Did you mean `tide`"):
        resolve("tidde", Path())


@pytest.mark.parametrize(
    ("file", "old", "new", "ink"),
    [
        ("tides-1.dist-info/METADATA", "Version: 1", "Version: 2", BODY),
        ("tides/__init__.py", "FULL = 1", "FULL = 0", 0),
    ],
)
def test_upgrading_a_package_is_a_cache_miss(package, file, old, new, ink):
    recipe, path = Recipe("tide", stars=0, vignette=0), package.parent / file
    render_dots(recipe, PORTRAIT)
    before = fingerprint(recipe)
    assert fingerprint(recipe) == before
    path.write_text(path.read_text().replace(old, new))
    assert fingerprint(recipe) != before
    assert (render_dots(recipe, PORTRAIT) == ink).all()


def write_field(folder, head, files, body="return 0, FULL, 0"):
    for name, text in (files | {"art.py": f"{head}\ndef art(canvas):\n    {body}\n"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        os.utime(folder / name, (1, 1))  # so that a `.pyc` would pass for fresh
    return Recipe(resolve("art.py:art", folder), stars=0, vignette=0)


@pytest.mark.parametrize(
    ("head", "body", "files"),
    [
        ("from tones import FULL", "", {"tones.py": "FULL = 1"}),
        ("", "from tones import FULL; ", {"tones.py": "FULL = 1"}),
        ("from tones import *", "", {"tones.py": "from deep import FULL", "deep.py": "FULL = 1"}),
        ("from tones.a import FULL", "", {"tones/a.py": "FULL = 1"}),
        (
            "import tones; FULL = tones.FULL",
            "",
            {"tones/__init__.py": "from .a import FULL", "tones/a.py": "FULL = 1"},
        ),
        ("from yaml import FULL", "", {"yaml.py": "FULL = 1"}),
    ],
    ids=["module", "in the function", "chain", "folder", "package", "an installed name"],
)
def test_a_field_imports_modules_beside_it_as_they_now_stand(
    tmp_path, monkeypatch, head, body, files
):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    paths, finders, seen = sys.path.copy(), sys.meta_path.copy(), set()
    for value, ink in [("1", BODY), ("0", 0)]:
        edited = {name: text.replace("1", value) for name, text in files.items()}
        recipe = write_field(tmp_path, head, edited, f"{body}return 0, FULL, 0")
        assert (render_dots(recipe, PORTRAIT) == ink).all()
        seen.add(fingerprint(recipe))
    assert len(seen) == 2
    assert (sys.path, sys.meta_path, sys.modules["yaml"]) == (paths, finders, yaml)
    assert {"tones", "tones.a", "deep"}.isdisjoint(sys.modules)
    assert not list(tmp_path.rglob("__pycache__"))


def test_two_fields_keep_their_own_helpers_of_one_name(tmp_path):
    body = "from tones import FULL; return 0, FULL, 0"
    full, empty = (write_field(tmp_path / n, "", {"tones.py": f"FULL = {n}"}, body) for n in "10")
    assert [render_dots(each, PORTRAIT).max() for each in (full, empty, full)] == [BODY, 0, BODY]


def test_a_fault_in_a_helper_names_its_line_and_can_be_mended(tmp_path):
    recipe = write_field(tmp_path, "from tones import FULL", {"tones.py": "\nFULL = 1 / 0"})
    with pytest.raises(DitherError, match=r"ZeroDivisionError at line 2 of tones\.py"):
        render_dots(recipe, PORTRAIT)
    (tmp_path / "tones.py").write_text("FULL = 1")
    assert (render_dots(recipe, PORTRAIT) == BODY).all()


def test_a_file_runs_once_for_all_its_functions_and_pictures(tmp_path):
    head = "with open(__file__ + '.runs', 'a') as runs: runs.write('ran')\n"
    head += "other = lambda canvas: (1, 0, 0)"
    write_field(tmp_path, head, {}, "return 0, canvas.phase, 0")
    options = {"backgrounds": ["art.py:art", "art.py:other"], "variations": 2, "motion": True}
    build(write_plain_site(tmp_path, options))
    assert (tmp_path / "art.py.runs").read_text() == "ran"


@pytest.mark.parametrize("name", ["lost", "gone"])
def test_a_broken_entry_point_is_named(package, name):
    with pytest.raises(DitherError, match=f"`{name}`.*Reinstall"):
        render_dots(Recipe(name), PORTRAIT)


def test_the_manuals_example_draws_moves_and_gets_stars(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/own-field.md").read_text(encoding="utf-8")
    (tmp_path / "art.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
    recipe = Recipe(resolve("art.py:tide", tmp_path))
    assert np.unique(render_dots(recipe, PORTRAIT)).tolist() == [0, RIM, BODY, HAZE, STAR]
    assert uses_phase(recipe, PORTRAIT)
