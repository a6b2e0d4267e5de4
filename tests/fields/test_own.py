"""Naming a field, and running a user's."""

import os
import re
import sys
from pathlib import Path

import numpy as np
import pytest

from mkdocs_dither import DitherError
from mkdocs_dither.engine.dots import BODY, HAZE, RIM, STAR, render_dots, uses_phase
from mkdocs_dither.fields.catalog import field_named, resolve, source_files
from mkdocs_dither.recipe import Framing, Recipe
from tests.engine.pictures import PORTRAIT, own_field


def test_names_and_paths_resolve(tmp_path):
    recipe = own_field(tmp_path, "return 1, 0, 0", font="/a.ttf", mask="/b.png")
    assert resolve(" Dunes ", tmp_path) == "dunes"
    assert resolve("./art.py:art", tmp_path) == resolve(recipe.field, Path("/")) == recipe.field
    assert source_files(recipe) == [tmp_path / "art.py", Path("/a.ttf"), Path("/b.png")]
    assert source_files(Recipe("dunes")) == []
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
    yield tmp_path / "tides"
    sys.modules.pop("tides", None)


def test_a_package_offers_a_field_through_an_entry_point(package):
    recipe = Recipe(resolve("tide", Path()), stars=0, vignette=0)
    assert source_files(recipe) == [package / "art.py"]
    assert (render_dots(recipe, PORTRAIT) == BODY).all()
    with pytest.raises(DitherError, match="Did you mean `tide`"):
        resolve("tidde", Path())


@pytest.mark.parametrize("name", ["lost", "gone"])
def test_a_broken_entry_point_is_named(package, name):
    with pytest.raises(DitherError, match=f"`{name}`.*Reinstall"):
        source_files(Recipe(name))


def test_the_manuals_example_draws_moves_and_gets_stars(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/own-field.md").read_text(encoding="utf-8")
    (tmp_path / "art.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
    recipe = Recipe(resolve("art.py:tide", tmp_path))
    assert np.unique(render_dots(recipe, PORTRAIT)).tolist() == [0, RIM, BODY, HAZE, STAR]
    assert uses_phase(recipe, PORTRAIT)
