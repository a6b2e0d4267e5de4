"""Rotation in the browser: on load, on a visit, by ?bg= and under instant navigation."""

import pytest

from tests.support.browser import DESKTOP, LAYER
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

ROTATION = ["dunes", "aurora", "dunes-2", "aurora-2"]
FILES = {
    "off.md": article("Off", {"dither": False}),
    "pinned.md": article("Pinned", {"dither": "eclipse"}),
    "short.md": article("Short", {"dither": {"hero": True}}, 0),
    "tinted.md": article("Tinted", {"dither": {"hue": 120}}),
}
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  const real = window[name];
  Object.defineProperty(window, name, { get() {
    // Only for us: the theme's own scripts do not survive it.
    if (new Error().stack.includes("/assets/dither/")) throw new DOMException("", "SecurityError");
    return real;
  } });
}"""


def site(rotate):
    @pytest.fixture(scope="module")
    def url(publish):
        return publish(
            {"rotate": rotate, "dot_size": 8}, FILES, theme=material("navigation.instant")
        )

    return url


by_page, by_load, by_visit = site("page"), site("load"), site("visit")


def follow(tab, title):
    """Click through to a page, and prove that it came by instant navigation."""
    tab.page.evaluate("window.stayed = true")
    tab.page.wait_for_load_state("networkidle")  # the sitemap
    tab.page.locator(".md-sidebar--primary a", has_text=title).first.click()
    tab.page.wait_for_selector(f"h1:has-text('{title}')")
    assert tab.page.evaluate("window.stayed")


def after(name, steps=1):
    return ROTATION[(ROTATION.index(name) + steps) % len(ROTATION)]


def test_instant_navigation_shows_what_a_fresh_load_would(open_tab, by_page):
    fresh = open_tab(f"{by_page}tinted/")
    tab = open_tab(by_page)
    follow(tab, "Pinned")
    tab.wait_for("eclipse")
    follow(tab, "Tinted")
    tab.wait_for(fresh.background)
    assert set(fresh.images) <= set(tab.settle().images)
    follow(tab, "Off")
    tab.page.wait_for_selector(f"{LAYER}[hidden]", state="attached")
    tab.page.go_back()
    tab.wait_for(fresh.background)
    tab.page.go_back()
    tab.wait_for("eclipse")
    tab.page.go_forward()
    tab.wait_for(fresh.background)
    assert tab.page.locator(".dither").count() == 1
    assert tab.complaints == []


def test_a_visit_that_starts_on_a_bare_page_still_gets_art(open_tab, by_page):
    tab = open_tab(f"{by_page}off/?bg=dunes")
    assert tab.page.get_attribute(LAYER, "hidden") == ""
    assert tab.images == []
    follow(tab, "Pinned")
    tab.wait_for("eclipse")
    assert tab.settle().pictures == ["eclipse-light"]


def test_a_swap_waits_for_its_image(open_tab, by_page):
    tab, held = open_tab(by_page, DESKTOP), []
    tab.page.route("**/eclipse-*", lambda route: held.append(route))
    with tab.page.expect_request("**/eclipse-*"):
        follow(tab, "Pinned")
    tab.page.wait_for_timeout(200)
    assert tab.background == "dunes"
    for route in held:
        route.continue_()
    tab.wait_for("eclipse")


def test_load_takes_each_background_in_turn_and_fetches_no_other(open_tab, by_load):
    tab = open_tab(by_load)
    first = tab.background
    for step in range(1, 5):
        tab.requests.clear()
        assert tab.go(by_load).background == after(first, step)
        assert tab.pictures == [f"{tab.background}-light"]
    follow(tab, "Tinted")
    tab.wait_for(after(first))
    tab.page.locator(".md-sidebar--secondary a").nth(2).click()
    tab.page.wait_for_url("**/#section-2")
    assert tab.settle().background == after(first)
    assert tab.go(f"{by_load}pinned/").background == "eclipse"


def test_visit_keeps_one_background_for_a_session(open_tab, by_visit):
    seen = set()
    for chance in (0.3, 0.8):
        tab = open_tab()
        tab.page.add_init_script(f"Math.random = () => location.pathname === '/' ? {chance} : 0")
        first = tab.go(by_visit).background
        assert tab.go(f"{by_visit}guide/second/").background == first
        seen.add(first)
    assert len(seen) == 2


def test_blocked_storage_still_rotates(open_tab, by_load):
    tab = open_tab()
    tab.page.add_init_script(BLOCK_STORAGE)
    first = tab.go(by_load).background
    follow(tab, "Tinted")
    tab.wait_for(after(first))
    assert tab.complaints == []


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("?bg=aurora-2", "aurora-2"),
        ("?q=&bg=Eclipse", "eclipse"),
        ("pinned/?bg=aurora", "aurora"),
        ("?bg=horizon", "dunes"),
        ("?bg=constructor", "dunes"),
        ('?bg="]></script>../', "dunes"),
    ],
)
def test_bg_forces_a_rendered_background_and_ignores_anything_else(
    open_tab, by_page, query, expected
):
    tab = open_tab(by_page + query)
    assert tab.background == expected
    assert tab.pictures == [f"{expected}-light"]
    assert tab.complaints == []


@pytest.mark.parametrize(("query", "expected"), [("aurora-2", ["aurora-2-light"]), ("none", [])])
def test_a_late_loader_keeps_no_text_waiting_and_shows_no_other_picture_first(
    open_tab, by_page, query, expected
):
    tab = open_tab(None, (800, 1200))
    arrive = tab.with_late_loader(f"{by_page}short/?bg={query}")
    assert tab.page.is_visible("h1")
    assert tab.page.locator(".dither-plate").filter(visible=True).count() == 0
    assert tab.images == []
    arrive()
    assert tab.pictures == expected


def test_where_the_loader_is_blocked_the_pages_own_picture_shows_by_itself(open_tab, by_page):
    tab = open_tab().without_loader()
    tab.devtools.send("Animation.enable")
    tab.devtools.send("Animation.setPlaybackRate", {"playbackRate": 20})  # it waits four seconds
    with tab.page.expect_request(f"**/{ROTATION[0]}-light-closing.*"):
        tab.page.goto(f"{by_page}#section-7")


def test_a_toggle_during_a_swap_drops_the_image_that_was_held(open_tab, by_page):
    tab = open_tab(by_page, DESKTOP)
    tab.page.route("**/eclipse-*", lambda route: None)
    follow(tab, "Pinned")
    corner = tab.page.locator(".dither-corner[data-held]").first
    image = "(plate) => getComputedStyle(plate, '::before').backgroundImage"
    assert "dunes-light" in corner.evaluate(image)
    tab.page.click("[data-md-component=palette] label:visible")
    assert corner.evaluate(image) == "none"


def test_a_visit_has_one_background_in_all_its_tabs(open_tab, by_visit):
    tab = open_tab()
    tab.page.add_init_script("Math.random = () => 0.3")
    other = tab.context.new_page()
    other.add_init_script("Math.random = () => 0.8")
    first = tab.go(by_visit).background
    other.goto(f"{by_visit}guide/second/")
    assert other.get_attribute(LAYER, "data-picture") == first


def test_the_404_page_takes_no_part_in_the_rotation(open_tab, by_load):
    tab = open_tab()
    assert {tab.go(f"{by_load}nowhere/").background for _ in range(3)} == {"dunes"}


def test_bg_none_hides_the_art_until_another_bg_is_given(open_tab, by_page):
    tab = open_tab(f"{by_page}?bg=None")
    follow(tab, "Pinned")
    tab.go(f"{by_page}guide/second/?bg=unknown")
    assert tab.images == []
    assert tab.page.is_hidden(".dither-closing")
    tab.go(f"{by_page}?bg=aurora")
    assert tab.go(by_page).page.is_visible(".dither-strip")
    assert open_tab(by_page).pictures == ["dunes-light"]


def test_a_background_named_none_wins(open_tab, publish):
    backgrounds = ["dunes", {"field": "signal", "name": "none"}]
    url = publish({"backgrounds": backgrounds, "variations": 1, "dot_size": 8})
    assert open_tab(f"{url}?bg=none").pictures == ["none-light"]
