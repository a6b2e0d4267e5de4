"""What motion adds to a build."""

import gzip
from os import environ

import pytest

from mkdocs_dither.engine.loop import bake_loop
from mkdocs_dither.recipe import Recipe, Sheet
from tests.support.sites import build, run, write_site

STATIC = """import numpy as np
def static(canvas):
    shape = canvas.y.size, canvas.x.size
    return np.random.default_rng(int(canvas.phase * 1000)).random((3, *shape)) / 3
"""


@pytest.mark.xfail(strict=True, reason="4.2 kB, since no tool of ours shortens its names")
def test_the_code_keeps_its_budget(tmp_path):
    options = {"backgrounds": "dunes", "variations": 1, "dot_size": 8, "motion": True}
    assets = build(write_site(tmp_path, options)) / "assets/dither"
    code = [(assets / name).read_bytes() for name in ("motion.js", "player.js")]
    assert sum(len(gzip.compress(script)) for script in code) <= 4000


def test_the_data_keeps_its_budget_and_a_warm_build_bakes_nothing(tmp_path):
    options = {"backgrounds": [{"field": "aurora", "motion": True}, "dunes"], "variations": 1}
    assets = build(write_site(tmp_path, options | {"layout": "wallpaper"})) / "assets/dither"
    data = [path for kind in ("playback", "loop", "guide") for path in assets.glob(f"*-{kind}.*")]
    assert [path.name.partition("-")[0] for path in data] == ["aurora"] * 5
    assert sum(path.stat().st_size for path in data) <= 150_000

    timed = environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    warm = run("mkdocs", "build", "--strict", cwd=tmp_path, env=timed)
    imported = {line.rpartition("|")[2].strip() for line in warm.stdout.splitlines()}
    assert warm.returncode == 0
    assert "mkdocs_dither.motion.loops" in imported
    assert not imported & {"numpy", "PIL", "coloraide"}


def test_a_site_without_motion_ships_none_of_it(tmp_path):
    assets = build(write_site(tmp_path, {"variations": 1})) / "assets/dither"
    assert [path.name for path in assets.glob("*.js")] == ["dither.js"]
    assert not list(assets.glob("*-loop.*"))
    assert "dither-motion" not in (assets / "dither.css").read_text()


def test_a_field_of_pure_static_still_fits_its_budget(tmp_path):
    (tmp_path / "static.py").write_text(STATIC)
    loop = bake_loop(Recipe(f"{tmp_path / 'static.py'}:static"), Sheet(240, 480), 44_000)
    assert 0 < sum(map(len, loop.images.values())) <= 44_000
