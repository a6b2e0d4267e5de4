"""The public Python API."""

import subprocess
import sys

import numpy as np
import pytest

import mkdocs_dither
from mkdocs_dither import DitherError, render_poster
from tests.render.pictures import INKS, own_field

GREY = (100, 100, 100)


def pixels(field, **options):
    return np.asarray(render_poster(field, **options)).astype(int)


def test_the_public_names():
    assert mkdocs_dither.__all__ == ["Bands", "Canvas", "DitherError", "render_poster"]
    assert all(getattr(mkdocs_dither, name) for name in mkdocs_dither.__all__)
    assert not hasattr(mkdocs_dither, "render_dots")


def test_the_package_and_its_catalog_load_nothing_heavy():
    script = (
        "import sys, mkdocs_dither.render, mkdocs_dither.fields.catalog\n"
        "print(*{'numpy', 'PIL', 'coloraide', 'mkdocs'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


@pytest.mark.parametrize(
    ("bands", "plain", "turned"),
    [
        ("1, 0, 0", "38bdf8", "89a0ff"),
        ("0, 1, 0", "c084fc", "f779cb"),
        ("0, 0, 1", "460f55", "600b2f"),
    ],
)
def test_a_poster_has_the_articles_inks_and_its_hue_of_41(tmp_path, bands, plain, turned):
    field = own_field(tmp_path, f"return {bands}").field
    for hue, expected in ((0, plain), (41, turned)):
        poster = pixels(field, size=(600, 600), hue=hue)
        between_scanlines = poster[241:361:3, 240:360]
        shown = np.median(between_scanlines, axis=(0, 1))
        assert shown == pytest.approx(list(bytes.fromhex(expected)), abs=1)


@pytest.mark.parametrize("ground", [(20, 20, 20), (235, 235, 235)])
def test_scanlines_and_vignette_blend_toward_the_ground(tmp_path, ground):
    field = own_field(tmp_path, "return 1, 0, 0").field
    poster = pixels(field, ground=ground, inks=(GREY,) * 3)[..., 0]
    strength = (poster - ground[0]) / (GREY[0] - ground[0])
    middle = [strength[row:600:3, 900:1020].mean() for row in (480, 481, 482)]
    assert middle == pytest.approx([0.65, 1, 1], abs=0.01)
    corner = strength[-59::3, -60:].mean()
    assert corner == pytest.approx(1 - (np.hypot(930, 510) / 1600) ** 3, abs=0.02)


def test_grain_moves_all_three_channels_alike():
    offsets = pixels("dunes", size=(300, 200), intensity=0, ground=(90, 100, 110)) - (90, 100, 110)
    assert (offsets == offsets[..., :1]).all()
    assert offsets.std() == pytest.approx(7.25, abs=0.2)


def test_stars_are_white_at_night_and_ink_on_paper(tmp_path):
    field = own_field(tmp_path, "return 0, 0, 0").field
    night, paper = (pixels(field, size=(800, 600), mode=mode) for mode in ("dark", "light"))
    assert np.median(night, axis=(0, 1)).tolist() == [9, 9, 11]
    assert night.min(axis=2).max() > 200
    assert np.median(paper) > 245 > 120 > paper.min()


@pytest.mark.parametrize(("size", "dot"), [((1920, 1080), 2), ((2561, 1441), 3), ((3840, 2160), 4)])
def test_past_the_pixel_budget_dots_grow_and_stay_whole(tmp_path, size, dot):
    field = own_field(tmp_path, "return 0.5, 0, 0").field
    poster = render_poster(field, size=size, ground=(0, 0, 0), inks=((255, 255, 255),) * 3)
    assert (poster.size, poster.mode) == (size, "RGB")
    inked = np.asarray(poster)[-200:, :, 0] > 70
    edges = np.flatnonzero(np.diff(inked, axis=1).mean(axis=0) > 0.1) + 1
    assert edges.tolist() == list(range(dot, size[0], dot))


@pytest.mark.parametrize(
    "options",
    [
        {"size": (15, 100)},
        {"size": (8193, 100)},
        {"size": (5000, 5000)},
        {"size": "big"},
        {"size": (100.5, 100)},
        {"mode": "dusk"},
        {"seed": -1},
        {"seed": 2**32},
        {"hue": float("nan")},
        {"intensity": float("inf")},
        {"pattern": "plaid"},
        {"text": None},
        {"font": ["a.ttf"]},
        {"image": ["a.jpg"]},
        {"compact": "no"},
        {"ground": "#000"},
        {"inks": INKS[:2]},
        {"inks": (GREY, GREY, (0, 0, 256))},
    ],
    ids=str,
)
def test_bad_input_names_its_option(options):
    with pytest.raises(DitherError, match=f"`{next(iter(options))}`.*(Use|Did you mean)"):
        render_poster("type", **options)
