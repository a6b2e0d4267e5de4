"""The lands: how each is chosen, and what holds of every one under any light."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from mkdocs_dither import DitherError, render_poster
from mkdocs_dither.config.project import load_project
from mkdocs_dither.fields.catalog import BUILT_IN, SELF_CONTAINED, land_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.recipe import LandName, Recipe, Sheet
from mkdocs_dither.render.dots import canvas_for, emblem_box, render_dots, solve_bands
from tests.render.pictures import PLACES, tone
from tests.support.drawn import harbour
from tests.support.sites import write_site

LANDS = [name for name in get_args(LandName) if name != "auto"]
SKY, STRIP = Sheet(480, 102, 4, "sky", 190), Sheet(480, 40, 4, "strip")
NAMES = """
    Tidewater Kiln Understory Stillwater Acme Beacon Quill Harbour Lantern Pylon Meadow Sextant
    Orchard Ledger Compass Thistle Anvil Marble Juniper Relay Parcel Summit Willow Cobalt
"""


def plan_of(folder, options=None, **config):
    return Plan(load_project(str(write_site(folder, options, **config) / "mkdocs.yml")))


def test_over_24_names_the_homes_show_five_scenes_and_often_an_aurora(tmp_path):
    scenes = Counter()
    for name in NAMES.split():
        plan = plan_of(tmp_path, site_name=name)
        assert sorted(plan.rotation) == ["aurora", "aurora-2", "dunes", "dunes-2"]
        home = plan.pictures[plan.rotation[0]].recipe("frame", "sky")
        scenes[home.field, land_of(home)] += 1
    assert len(scenes) >= 5
    assert max(scenes.values()) <= 8
    assert sum(count for (field, _), count in scenes.items() if field == "aurora") >= 8


def test_naming_the_released_lands_keeps_them_and_their_order(tmp_path):
    entries = [{"field": "dunes", "land": "sand"}, {"field": "aurora", "land": "Range"}]
    plan = plan_of(tmp_path, {"backgrounds": entries}, site_name="Sample")
    assert plan.rotation == ["dunes", "aurora", "dunes-2", "aurora-2"]
    skylines = {  # as released, at every 160th column
        "dunes": [68, 70, 76, 80, 52, 38, 48, 52, 76, 62, 65, 71],
        "aurora": [64, 86, 95, 87, 67, 71, 82, 105, 65, 91, 97, 81],
        "aurora-2": [71, 84, 103, 105, 103, 69, 56, 100, 112, 96, 118, 80],
    }
    for name, skyline in skylines.items():
        recipe = plan.pictures[name].recipe("frame", "strip", on_paper=True)
        inked = tone(recipe, Sheet(1920, 160, 1, "strip")) > 0
        assert inked.argmax(axis=0)[80::160] == pytest.approx(skyline, abs=1)
    aurora_first = plan_of(tmp_path, {"seed": 7})
    assert aurora_first.rotation[0] == "aurora"
    assert plan_of(tmp_path, {"seed": 7, "backgrounds": entries}).rotation == plan.rotation


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"field": "aurora", "land": "lakes"}, r"backgrounds\[0\]\.land.*lakes.*lake"),
        ({"field": "photo", "image": "a.png", "land": "lake"}, "`photo` stands on no land. Remove"),
    ],
)
def test_a_land_that_cannot_be_drawn_is_refused(tmp_path, entry, message):
    harbour().save(tmp_path / "a.png")
    with pytest.raises(DitherError, match=message):
        plan_of(tmp_path, {"backgrounds": [entry]})


def test_by_day_the_seed_gives_the_aurora_no_range_but_a_named_one_stays():
    def lands(sheet, **more):
        return {canvas_for(Recipe("aurora", seed, **more), sheet).land for seed in range(40)}

    assert lands(SKY) == lands(STRIP, on_paper=True) == set(BUILT_IN["aurora"].lands)
    assert lands(SKY, on_paper=True) == lands(SKY) - {"range"}
    assert lands(SKY, on_paper=True, land="range") == {"range"}


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_any_light_falls_on_any_land(field):
    for sheet in (SKY, STRIP):
        with np.errstate(invalid="raise", divide="raise", over="raise"):
            pictures = [tone(Recipe(field, 2, text="Kelp", land=land), sheet) for land in LANDS]
        for one, other in combinations(pictures, 2):
            assert np.abs(one - other)[-12:].mean() > 0.02


def test_only_the_new_fields_have_their_land_in_a_wallpaper_or_a_poster():
    for field in SELF_CONTAINED:
        own, lake = (render_poster(field, size=(96, 54), land=land) for land in ("auto", "lake"))
        assert (own != lake) == (field in ("forest", "coast"))


@pytest.mark.parametrize("land", LANDS)
def test_the_land_keeps_below_the_words(land):
    for seed in range(6):
        paper = tone(Recipe("forest", seed, on_paper=True, land=land), SKY)
        assert paper[: -SKY.room // SKY.dot_size, 140:-140].max() < 0.32


@pytest.mark.parametrize("land", ["forest", "lake", "coast"])
def test_a_box_and_a_phone_each_have_land_that_rises_at_both_sides(land):
    phone = Sheet(250, 175, 2, "sky", 190)
    for sheet, shown in ((SKY, 720), (phone, 390)):
        for seed in range(6):
            picture = tone(Recipe("forest", seed, on_paper=True, land=land, vignette=0), sheet)
            margin = (sheet.columns - shown // sheet.dot_size) // 2
            left, _, right = np.array_split(picture[:, margin:-margin], 3, axis=1)
            assert min((side > 0.55).mean() for side in (left, right)) > 0.01


@pytest.mark.parametrize(
    ("field", "land"), [("coast", "coast"), ("dunes", "coast"), ("forest", "lake")]
)
def test_water_glitters_under_the_sun_but_not_down_to_the_page(field, land):
    recipe, sheet = Recipe(field, 1, vignette=0, land=land), Sheet(500, 350, 1, "sky", 190)
    still, later = tone(recipe, sheet), tone(recipe, sheet, 0.2)
    rows, columns = np.nonzero(np.abs(later - still) > 0.2)
    sun = np.nonzero(still[: rows.min()] > 0.999)[1].mean()
    assert rows.size > 200
    assert rows.min() > sheet.rows - sheet.room / 2
    assert columns.mean() == pytest.approx(sun, abs=20)
    assert still[-12:][(later != still)[-12:]].max(initial=0) < 0.7


@pytest.mark.parametrize("composition", ["sky", "strip"])
def test_the_eclipse_holds_a_compact_emblem_and_gives_way_to_a_wide_one(composition, tmp_path):
    sheet = Sheet(500, 350, 1, "sky", 236) if composition == "sky" else Sheet(720, 160, 1, "strip")

    def drawn(width, height):
        logo = Image.new("RGBA", (width + 40, height + 40))
        logo.paste("black", (20, 20, width + 20, height + 20))
        logo.save(path := tmp_path / f"{width}.png")
        recipe = Recipe("eclipse", emblem=str(path), emblem_is_overlaid=True, vignette=0)
        return tone(recipe, sheet), emblem_box(recipe, sheet)

    picture, (left, top, width, height) = drawn(100, 100)
    middle = picture[top + height // 2]
    assert left + width / 2 == pytest.approx(sheet.columns / 2, abs=1)
    assert picture[top + 3 : top + height - 3, left + 3 : left + width - 3].max() < 0.15
    assert min(middle[left - 30 : left].max(), middle[left + width :][:30].max()) > 0.7

    picture, (left, top, width, height) = drawn(500, 100)
    assert width > 180
    assert picture[: top + height // 2].max() < 0.6


def test_a_real_logo_has_its_place_kept_and_none_of_its_dots(tmp_path):
    logo = Image.new("RGBA", (140, 140))
    logo.paste("black", (20, 20, 120, 120))
    logo.save(tmp_path / "logo.png")
    sheet = Sheet(500, 350, 1, "sky", 236)
    for field, land in PLACES:
        dotted = Recipe(
            field, stars=0, text="Kelp", emblem=str(tmp_path / "logo.png"), land=land, vignette=0
        )
        laid = replace(dotted, emblem_is_overlaid=True)
        left, top, width, height = emblem_box(laid, sheet)
        rows, columns = np.nonzero(render_dots(dotted, sheet) != render_dots(laid, sheet))
        assert (columns.min(), rows.min()) == (left, top)
        assert (columns.max() + 1, rows.max() + 1) == (left + width, top + height)
        rim, body, haze = solve_bands(laid, sheet)[:, top : top + height * 2 // 3, left:][
            ..., :width
        ]
        assert (rim + body).mean() < 0.03
        assert haze.mean() > 0.8 or field == "eclipse"  # whose disc is dark
