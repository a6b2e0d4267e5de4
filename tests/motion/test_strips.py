"""Motion and `interval` in the closing landscape, the corners, heroes and panels."""

import numpy as np
import pytest

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.recipe import Recipe
from mkdocs_dither.render.dots import GROUND, roll, solve_bands
from mkdocs_dither.render.patterns import thresholds
from tests.motion.watching import CANVAS, END, HOLD_FADES, ONLY_THE_CLOSING, PAUSE, Viewer, changed
from tests.support.browser import Tab, launch
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

PANELS = "".join(
    f'<div class="dither-panel"{pin}><p>Words</p></div>\n\n'
    for pin in ("", ' data-background="aurora"', ' data-background="horizon"')
)
OPTIONS = {
    "backgrounds": [{"field": name, "motion": True} for name in ("signal", "aurora")],
    "variations": 1,
    "seed": 7,
    "rotate": "none",
    "interval": 8,
}
FILES = {
    "hero.md": article("Hero", {"dither": {"hero": {"height": 260}}}),
    "panels.md": f"---\ndither: {{layout: none}}\n---\n# Panels\n\n{PANELS}",
    "one.md": article("One", {"dither": "eclipse"}).replace("# One", f"# One\n\n{PANELS}"),
    "aurora.md": article("Aurora", {"dither": "aurora"}),
    "none.md": article("None", {"dither": {"layout": "none"}}),
}
# Every callback that could follow a scroll, unless it is the theme's.
COUNT_CALLS = """{
  window.calls = 0;
  const counted = (run) =>
    new Error().stack.includes("assets/dither") ? (...call) => (calls++, run(...call)) : run;
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, run, options) {
    addEventListener.call(this ?? window, type, counted(run), options);
  };
  for (const kind of ["Intersection", "Mutation", "Resize"]) {
    window[kind + "Observer"] = class extends window[kind + "Observer"] {
      constructor(run, options) { super(counted(run), options); }
    };
  }
}"""


@pytest.fixture(scope="module")
def site(publish):
    return publish(OPTIONS, FILES, theme=material("navigation.instant"))


def test_the_closing_landscape_costs_nothing_until_it_is_in_view(site, watch):
    viewer = watch(site, (1000, 500), scripts=[COUNT_CALLS]).rest().scroll(200).rest()
    calls = viewer.page.evaluate("calls")
    for top in range(300, 900, 100):
        viewer.scroll(top)
    assert viewer.page.evaluate("calls") == calls > 0
    assert (viewer.advance(1), viewer.heavy_files, viewer.contexts) == (0, [], 0)
    assert 28 <= viewer.scroll(END).playing().advance(1) <= 31
    assert viewer.scroll(0).playing(0).advance(1) == 0
    assert not viewer.complaints


def assert_starts_as_its_still(viewer):
    viewer.scroll(END).playing()
    viewer.tab.add_style(ONLY_THE_CLOSING)
    first = viewer.pixels()
    viewer.advance(3)
    later = viewer.pixels()
    viewer.page.emulate_media(reduced_motion="reduce")
    still = viewer.playing(0).pixels()
    assert changed(first, still) < 0.001
    assert changed(later, still) > 0.005


def test_a_strip_that_repeats_starts_as_its_still(site, watch):
    assert_starts_as_its_still(watch(site, (2400, 300), "light"))


def test_so_does_a_narrow_one_on_a_scaled_screen(site, playwright):
    # A real scale: at an emulated one, Chromium snaps a canvas to whole CSS pixels.
    with launch(playwright, "--force-device-scale-factor=2.625", "--window-size=501,401") as own:
        viewer = Viewer(Tab(own, None, "dark", no_viewport=True))
        assert_starts_as_its_still(viewer.go(f"{site}aurora/"))


@pytest.mark.parametrize(("page", "field"), [("", "signal"), ("aurora/", "aurora")])
def test_the_sky_follows_the_field_and_the_land_stays_crisp(site, watch, page, field):
    viewer = watch(site + page, (1920, 300)).scroll(END).playing()
    still = viewer.dots()
    viewer.advance(3.3)
    later = viewer.dots()
    phase = viewer.page.evaluate("spy.draws.at(-1) - spy.draws[1]") / 1000
    phase /= field_named(field).loop_seconds
    recipe, sheet = Recipe(field, seed=7, vignette=0), CLOSING.sheet(CLOSING.sizes[0], 1)
    before, now = (solve_bands(recipe, sheet, each) for each in (0, phase))
    inked = roll(now, thresholds("blue", sheet)) != GROUND
    wrong, unmoved = (((dots[..., 3] > 0) != inked).sum() for dots in (later, still))
    assert wrong < 0.5 * unmoved
    land = (before == now).all(axis=0) & before.any(axis=0)
    assert land.mean() > 0.15
    assert (later[land] != still[land]).any(axis=-1).mean() < 0.001


def test_a_hero_stops_as_it_scrolls_away_and_one_context_outlasts_it(site, watch):
    viewer = watch(f"{site}hero/", (800, 500)).playing()
    assert viewer.page.locator(f".dither-hero {CANVAS}").count() == 1
    assert viewer.scroll(900).playing(0).advance(1) == 0
    assert viewer.scroll(0).playing().advance(1) > 0
    viewer.follow("Aurora").showing("aurora").scroll(END).playing()
    assert viewer.page.locator(f".dither-closing {CANVAS}").count() == 1
    assert (viewer.advance(1) > 0, viewer.offers_pause) == (True, True)
    viewer.follow("None").playing(0).rest()
    assert (viewer.advance(1), viewer.offers_pause, viewer.contexts) == (0, False, 1)
    assert not viewer.complaints


@pytest.mark.parametrize(("page", "moving"), [("panels", [1, 1, 0]), ("one", [0, 1, 0])])
def test_each_panel_plays_its_own_picture(site, watch, page, moving):
    viewer = watch(f"{site}{page}/", (500, 900)).playing(sum(moving))
    first = viewer.pixels()
    viewer.advance(3)
    later = viewer.pixels()
    lands = [viewer.area_of(land) for land in viewer.page.locator(".dither-land").all()]
    shares = [changed(first[land], later[land]) for land in lands]
    assert [share > 0 for share in shares] == moving
    assert all(0.01 < share < 0.4 for share in shares if share)
    assert viewer.contexts == 1


@pytest.mark.parametrize(
    ("page", "size", "plates", "moving"),
    [("", (1900, 600), ".dither-corner", 0), ("panels/", (500, 900), ".dither-land", 2)],
    ids=["corners", "panels"],
)
def test_a_plate_cross_fades_unless_it_names_its_picture(site, watch, page, size, plates, moving):
    viewer = watch(site + page, size, scripts=[HOLD_FADES]).rest().playing(moving)
    areas = [viewer.area_of(plate) for plate in viewer.page.locator(plates).all()]
    viewer.advance(7.99)
    before = viewer.pixels()
    viewer.advance(0.011)
    start = viewer.showing("aurora").pixels()
    viewer.page.evaluate("fades.forEach((fade) => (fade.currentTime = 450))")
    middle = viewer.pixels()
    viewer.page.evaluate("fades.forEach((fade) => fade.finish())")
    end = viewer.until("!document.querySelector('.dither-ghost')").playing(moving).pixels()
    assert changed(start, before) < 0.005  # a last frame may have been drawn between them
    for area, fades in zip(areas, [True, False, False] if moving else [True, True], strict=True):
        steps = changed(start[area], middle[area]), changed(middle[area], end[area])
        assert [step > 0.01 for step in steps] == [fades, fades]
    assert not viewer.complaints


def test_pausing_keeps_the_frame_and_follows_the_scheme(site, watch):
    viewer = watch(f"{site}panels/", (500, 330)).playing()
    viewer.advance(2)
    viewer.page.click(PAUSE, force=True)
    dark = viewer.dots()
    viewer.page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    light = viewer.dots()
    assert viewer.advance(1) == 0
    assert np.array_equal(dark[..., 3], light[..., 3])
    assert changed(dark, light) > 0.1
