"""Heroes and panels in a browser: where they stand, and that they cost the reader nothing."""

import gzip

import pytest

from tests.layouts.hero.looking import assert_readable_over_dots, box
from tests.support.browser import DESKTOP, LAPTOP, PHONE
from tests.support.sites import PARAGRAPH, article, material

pytestmark = pytest.mark.slow

WIDE = (1440, 900)
OPTIONS = {"backgrounds": "dunes", "variations": 1, "dot_size": 4, "emblem": "docs/logo.svg"}
OPTIONS["pages"] = {"404.html": {"hero": {"title": "Adrift"}}}
PRIMARIES = ["indigo", "yellow", "white", "black"]
REST = article("", sections=3).partition("\n")[2]
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}">{2}</svg>'.format
BUTTONS = "[Start](index.md){.md-button .md-button--primary} [More](index.md){.md-button}"
LEAD = 'A <span style="color: #557">lead</span> with `code` and [a link](index.md).'
COMMAND = "pip install tide"
ACTIONS = "actions: [{text: Start, link: index.md}, {text: More, link: index.md}]"


def page(hero, opening, rest=REST):
    return f"---\ndither: {{hero: {hero}}}\n---\n{opening}\n{rest}"


FILES = {
    "logo.svg": DRAWING(360, 240, '<circle cx="180" cy="120" r="99"/>'),
    "night.svg": DRAWING(360, 240, '<circle cx="180" cy="120" r="99" fill="#fff"/>'),
    "badge.svg": DRAWING(80, 20, ""),
    "hero.md": page("true", f"# Tide tables\n\n{LEAD}\n\n{BUTTONS}\n\n    {COMMAND}\n"),
    "crowded.md": page("true", f"# Crowded\n\n![](badge.svg)\n\n{PARAGRAPH}\n\n{BUTTONS}"),
    "given.md": page(f"{{title: Given, image: logo.svg, align: left, {ACTIONS}}}", ""),
    "two-lines.md": page(f"{{title: Tide, tagline: {'A few words. ' * 9}, {ACTIONS}}}", "", "End."),
    "long.md": page("{height: screen}", f"# {'Tidenhub' * 6}\n\n{'https://example.org/' * 5}"),
    "cover.md": page("{height: 260}", "# Cover"),
    "tall.md": page("{height: 700}", "# Tall"),
    "pair.md": page(
        "true",
        '<picture><source media="(prefers-color-scheme: dark)" srcset="../night.svg">'
        '<img src="../logo.svg" width="360" height="240"></picture>\n\n# Pair\n\n'
        '<div class="grid cards"><ul><li>One</li><li>Two</li></ul></div>',
    ),
    "beside.md": page(
        "true",
        f'<img src="../logo.svg" width="360">\n\n# Beside\n\n{PARAGRAPH[:150]}.\n\n'
        "[Start](index.md){.md-button} or, on version 1, the [old manual](index.md)",
    ),
    "overrun.md": page("true", f"# {'WM ' * 10}\n\n{'WM ' * 26}\n\n{BUTTONS}\n\n![](badge.svg)"),
    "styled.md": page(
        "true",
        "<style>h1 { background: linear-gradient(red, blue) text;"
        " -webkit-text-fill-color: transparent }</style>\n\n"
        "# Styled\n\nA lead.\n\n[One](index.md) [Two](index.md)\n\n[Three](index.md)\n\n"
        '<div class="dither-panel"><img src="../logo.svg" align="right">Beside it</div>',
    ),
    "panels.md": (
        f'# Panels\n\n<div class="dither-panel" markdown>\n## Card\n\n{LEAD} [`x`](index.md)\n\n'
        f'<button class="md-button">Send</button> <kbd>K</kbd>\n{BUTTONS}\n\n    code\n</div>'
    ),
}
PAGES = [name for name in FILES if name.endswith(".md")]
CONFIG = {
    "markdown_extensions": ["attr_list", "md_in_html", {"toc": {"permalink": True}}],
    "nav": [
        "index.md",
        "hero.md",
        {"More": [*PAGES[1:], *({f"Link {n}": "/"} for n in range(30))]},
    ],
    "validation": {"nav": {"absolute_links": "ignore"}},
    "repo_url": "https://example.org/tide",
    "edit_uri": "edit/",
}


@pytest.fixture(scope="module")
def url(publish):
    """Material, with a palette for each of PRIMARIES and then a dark one."""
    features = "navigation.instant", "navigation.tabs", "search.highlight", "content.action.edit"
    theme = material(*features)
    light, dark = theme["palette"]
    del light["media"], dark["media"]
    theme["palette"] = [*({**light, "primary": primary} for primary in PRIMARIES), dark]
    return publish(None, FILES, theme=theme, plugins=["search", {"dither": OPTIONS}], **CONFIG)


def choose_palette(tab, number):
    tab.page.evaluate("(n) => document.getElementById('__palette_' + n).click()", number)
    return tab.settle()


@pytest.mark.parametrize(
    ("path", "selector"), [("hero/", ".dither-hero"), ("panels/", ".dither-panel")]
)
def test_text_is_readable_on_every_palette(open_tab, url, path, selector):
    tab = open_tab(url + path, (1000, 700))
    for number in range(len(PRIMARIES) + 1):
        assert_readable_over_dots(choose_palette(tab, number), selector)


def test_it_spans_the_window_and_is_at_most_440_px_high(open_tab, url):
    tab = open_tab(None, WIDE, java_script_enabled=False)
    for path in "hero/", "crowded/", "given/", "two-lines/", "beside/", "overrun/", "pair/":
        tab.page.goto(url + path)
        left, top, right, bottom = box(tab, ".dither-hero")
        assert (left, top, right) == (0, box(tab, ".md-tabs")[3], WIDE[0])
        assert bottom - top <= 440, path
        assert bottom <= box(tab, ".md-sidebar--primary")[1] < WIDE[1] - 80, path
    tab.page.goto(f"{url}hero/")
    assert tab.page.inner_text(".dither-command") == COMMAND
    assert not tab.page.is_visible(".dither-command button")


def test_words_stand_beside_a_large_logo_and_a_long_lead_is_set_left_on_a_phone(open_tab, url):
    tab = open_tab(f"{url}beside/", WIDE)
    left, top, right, bottom = box(tab, ".dither-logo img")
    assert (right - left, bottom - top) == (360, 240)
    assert right < box(tab, "h1")[0]
    size = "(row) => getComputedStyle(row).fontSize"
    assert tab.page.locator(".dither-buttons p").evaluate(size) == "16px"

    tab.resize(PHONE)
    assert box(tab, ".dither-logo img")[3] <= box(tab, "h1")[1]
    lead = tab.page.locator(".dither-hero p:has-text('A request')")
    assert lead.evaluate("(lead) => getComputedStyle(lead).textAlign") == "start"


def test_the_404_page_has_one_message_and_one_landscape(open_tab, url):
    tab = open_tab(f"{url}404.html")
    assert tab.page.locator("h1").all_inner_texts() == ["Adrift"]
    assert tab.page.locator(".dither-land, .dither-closing").count() == 1


def test_the_page_below_is_not_squeezed_cut_or_skipped(open_tab, url):
    tab = open_tab(f"{url}pair/", WIDE)
    assert box(tab, ".grid")[::2] == box(tab, "article > p")[::2]
    assert box(tab, ".dither-hero")[3] <= box(tab, ".md-content__button svg")[1]
    assert box(tab, ".md-content__button svg")[3] <= box(tab, ".grid")[1]
    assert box(tab.go(f"{url}two-lines/"), ".md-sidebar--primary .md-sidebar__scrollwrap")[3] >= 900

    tab.go(f"{url}given/").page.press(".md-skip", "Enter")
    tab.settle().page.keyboard.press("Tab")
    assert tab.page.evaluate("document.activeElement.textContent") == "Start"


def test_a_pair_of_logos_follows_the_sky_at_its_stated_size(open_tab, url):
    tab = open_tab(f"{url}pair/", WIDE, "dark")
    for number, name in (0, "night"), (PRIMARIES.index("white"), "logo"), (len(PRIMARIES), "night"):
        shown = choose_palette(tab, number).page.locator(".dither-logo img:visible")
        assert shown.evaluate("(img) => img.decode().then(() => img.currentSrc)").endswith(
            f"{name}.svg"
        )
        assert shown.bounding_box()["height"] == 240


def test_height_is_the_least_height(open_tab, url):
    tab = open_tab(None, WIDE)
    for path, height in ("cover/", 260), ("tall/", 700):
        _, top, _, bottom = box(tab.go(url + path), ".dither-hero")
        assert bottom - top == height
    assert box(tab.go(f"{url}long/"), ".dither-hero")[3] == pytest.approx(WIDE[1], abs=2)


def test_a_long_word_does_not_overflow_a_phone(open_tab, url):
    tab = open_tab(f"{url}long/", (320, 568))
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
    words = tab.page.locator(".dither-hero h1")
    assert words.evaluate("(words) => words.scrollWidth") <= 320


def test_right_to_left_mirrors(open_tab, url):
    tab = open_tab(f"{url}given/", WIDE)
    parts = ".dither-actions a", ".dither-image"
    before = [box(tab, part) for part in parts]
    tab.page.evaluate("document.body.dir = 'rtl'")
    for part, (left, _, right, _) in zip(parts, before, strict=True):
        assert box(tab, part)[::2] == pytest.approx((WIDE[0] - right, WIDE[0] - left), abs=1)


def test_anchors_search_the_keyboard_and_the_header_behave(open_tab, url):
    tab = open_tab(f"{url}hero/?h=lead", LAPTOP)
    tab.page.wait_for_selector(".dither-hero mark")
    opacities = """[...document.querySelectorAll(".md-header__topic")]
      .map((topic) => getComputedStyle(topic).opacity)"""
    assert tab.page.evaluate(opacities) == ["1", "0"]

    tab.page.focus(".dither-hero p a")
    for name in "Start", "More":
        tab.page.keyboard.press("Tab")
        assert tab.page.evaluate("document.activeElement.textContent") == name

    tab.page.click(".md-sidebar--secondary a[href$='#section-1']")
    tab.page.wait_for_function("scrollY > 500")
    assert 48 <= box(tab.settle(), "#section-1")[1] < 200
    assert tab.page.evaluate(opacities) == ["0", "1"]
    tab.page.evaluate("location.hash = 'tide-tables'")
    tab.page.wait_for_function("scrollY < 200")
    assert box(tab, "h1")[1] >= box(tab, ".md-header")[3]


def test_without_the_art_the_words_remain(open_tab, url):
    tab = open_tab(f"{url}hero/?bg=none", LAPTOP)
    assert not tab.page.is_visible(".dither-land")
    _, top, _, bottom = box(tab, ".dither-hero")
    assert bottom - top < 400
    assert tab.images == []

    tab.go(f"{url}hero/?bg=dunes")
    colours = """(hero) => [
      getComputedStyle(hero.querySelector("h1")).color,
      getComputedStyle(hero).backgroundColor,
      getComputedStyle(hero).backgroundImage,
    ]"""
    for media, expected in (
        ({"media": "print"}, ["rgba(0, 0, 0, 0.54)", "rgba(0, 0, 0, 0)", "none"]),
        (
            {"media": "screen", "forced_colors": "active"},
            ["rgb(0, 0, 0)", "rgb(255, 255, 255)", "none"],
        ),
    ):
        tab.page.emulate_media(**media)
        assert not tab.page.is_visible(".dither-land")
        assert tab.page.locator(".dither-hero").evaluate(colours) == expected


def test_instant_navigation_shows_no_other_picture(open_tab, url):
    tab = open_tab(url, LAPTOP)
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate(
        """() => {
          window.seen = new Set();
          const look = () => {
            const land = document.querySelector(".dither-land");
            if (land) seen.add(getComputedStyle(land, "::before").backgroundImage);
            requestAnimationFrame(look);
          };
          look();
        }"""
    )
    tab.page.click(".md-tabs a:has-text('Tide tables')")
    tab.page.wait_for_selector(".dither-hero")
    tab.page.wait_for_load_state("networkidle")
    tab.settle().page.go_back()
    tab.page.wait_for_selector(".dither-hero", state="detached")
    (image,) = tab.page.evaluate("[...seen]")
    assert "dunes" in image
    assert tab.complaints == []


def test_a_sites_own_styles_leave_a_title_one_primary_button_and_a_whole_panel(open_tab, url):
    tab = open_tab(f"{url}styled/")
    fill = tab.page.locator("h1").evaluate("(h1) => getComputedStyle(h1).webkitTextFillColor")
    assert fill == "rgb(255, 255, 255)"
    grounds = tab.page.locator(".dither-actions a").evaluate_all(
        "(all) => all.map((link) => getComputedStyle(link).backgroundColor)"
    )
    assert grounds[0] == "rgb(255, 255, 255)" != grounds[1] == grounds[2]
    assert box(tab, ".dither-panel img")[3] <= box(tab, ".dither-panel")[3] - 100


def test_a_first_view_is_at_most_90_kb_and_35_kb_on_a_phone(open_tab, publish):
    options = {"backgrounds": "dunes", "variations": 1, "hero": {"command": COMMAND}}
    url = publish(options, theme={"name": "material", "font": False})
    for size, most in (DESKTOP, 90_000), (PHONE, 35_000):
        tab = open_tab(None, size)
        with tab.page.expect_request("**/*.webp"):
            tab.page.goto(url, wait_until="networkidle")
        fetched = {address for address in tab.requests if "/assets/dither/" in address}
        weight = sum(len(gzip.compress(tab.page.request.get(each).body())) for each in fetched)
        assert weight <= most
