"""What motion adds to a build."""

import gzip
import io
import re
from dataclasses import replace
from os import environ

import numpy as np
import pytest
from PIL import Image

from mkdocs_dither.motion.loops import budget_of
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import solve_bands
from mkdocs_dither.render.loop import bake_loop
from mkdocs_dither.render.strip_loop import bake_strip, shimmer_strip
from tests.support.builds import write_plain_site
from tests.support.drawn import LETTER_E, svg
from tests.support.sites import article, build, run, write_site
from tests.support.weight import wire_bytes

STATIC = """import numpy as np
def static(canvas):
    shape = canvas.y.size, canvas.x.size
    return np.random.default_rng(int(canvas.phase * 1000)).random((3, *shape)) / 3
"""


def test_the_code_keeps_its_budget(tmp_path):
    options = {"backgrounds": "dunes", "motion": True}
    assets = build(write_plain_site(tmp_path, options)) / "assets/dither"
    code = [(assets / name).read_bytes() for name in ("motion.js", "player.js")]
    assert sum(len(gzip.compress(script)) for script in code) <= 5000


def test_the_data_keeps_its_budget_and_a_warm_build_bakes_nothing(tmp_path):
    options = {"backgrounds": [{"field": "aurora", "motion": True}, "dunes"], "variations": 1}
    page = article("Home", {"dither": {"hero": True}}) + '<div class="dither-panel">Words</div>'
    site = write_site(tmp_path, options | {"layout": "wallpaper"}, {"index.md": page})
    assets = build(site) / "assets/dither"
    data = [path for kind in ("playback", "loop", "guide") for path in assets.glob(f"*-{kind}.*")]
    assert {path.name.partition("-")[0] for path in data} == {"aurora", "pattern"}

    def weigh(*left_out):
        kept = [path for path in data if not any(word in path.name for word in left_out)]
        return sum(map(wire_bytes, kept))

    assert 50_000 < weigh("tall", "low", "pattern") <= 150_000  # the wallpaper's orientations
    assert weigh("portrait", "narrow") <= 150_000  # all that a wide window can show

    timed = environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    warm = run("mkdocs", "build", "--strict", cwd=tmp_path, env=timed)
    imported = {line.rpartition("|")[2].strip() for line in warm.stdout.splitlines()}
    assert warm.returncode == 0
    assert "mkdocs_dither.motion.loops" in imported
    assert not imported & {"numpy", "PIL", "coloraide"}


def test_schemes_with_the_same_dots_share_a_loop_so_that_a_toggle_does_not_restart_it(tmp_path):
    options = {"backgrounds": "aurora", "variations": 1, "layout": "wallpaper", "dot_size": 8}
    site = build(write_site(tmp_path, options | {"motion": True}))
    (playback,) = site.glob("assets/dither/aurora-playback.*.js")
    names = re.findall(r'"name":"([^"]*)"', playback.read_text())
    assert (len(names), len(set(names))) == (4, 2)  # two orientations, in light and in dark


def test_a_site_without_motion_ships_none_of_it(tmp_path):
    assets = build(write_plain_site(tmp_path)) / "assets/dither"
    assert {path.name for path in assets.glob("*.js")} == {"dither.js", "sidebars.js"}
    assert not list(assets.glob("*-loop.*"))
    assert "dither-motion" not in (assets / "dither.css").read_text()


def test_a_field_of_pure_static_still_fits_its_budget(tmp_path):
    (tmp_path / "static.py").write_text(STATIC)
    loop = bake_loop(Recipe(f"{tmp_path / 'static.py'}:static"), Sheet(240, 480), 44_000)
    assert 0 < sum(map(len, loop.images.values())) <= 44_000


def test_so_does_its_strip(tmp_path):
    (tmp_path / "static.py").write_text(STATIC)
    sheet = Sheet(720, 80, 1, "strip")
    loop = bake_strip(Recipe(f"{tmp_path / 'static.py'}:static"), sheet, budget_of(sheet))
    assert 0 < sum(map(len, loop.images.values())) <= budget_of(sheet) < 10_000


@pytest.mark.parametrize(
    ("field", "land", "bake"), [("aurora", "range", bake_strip), ("dunes", "sand", shimmer_strip)]
)
def test_every_dot_of_an_emblem_is_held(tmp_path, field, land, bake):
    (logo := tmp_path / "logo.svg").write_text(svg(f'<path d="{LETTER_E}"/>'))
    recipe, sheet = (
        Recipe(field, emblem=str(logo), vignette=0, land=land),
        Sheet(720, 184, 1, "strip"),
    )
    guide = Image.open(io.BytesIO(bake(recipe, sheet, budget_of(sheet)).images["guide"]))
    held = np.asarray(guide)[..., 0] == 255
    # Under another seed, only the emblem has the same strong ink in the same place.
    one, other = (solve_bands(replace(recipe, seed=seed), sheet) for seed in (0, 1))
    emblem = (one == other).all(axis=0) & (one[0] > 0)
    assert emblem.sum() > 1000
    assert held[emblem].all()
    assert not held[one.any(axis=0)].all()
