"""Heroes and panels in a browser: where they stand, and that they cost the reader nothing."""

import gzip

import pytest

from tests.support.browser import DESKTOP, LAPTOP, PHONE
from tests.support.pixels import distance
from tests.support.reading import view, worst_ratio
from tests.support.sites import PARAGRAPH, article, build, material, write_site

pytestmark = pytest.mark.slow

WIDE = (1440, 900)
ONE_PICTURE = {"backgrounds": "dunes", "variations": 1}
PRIMARIES = ["indigo", "yellow", "white", "black", "teal", "light-blue"]
REST = article("", sections=3).partition("\n")[2]
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240"></svg>'
BADGE = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="20"></svg>'
BUTTONS = "[Start](index.md){.md-button .md-button--primary} [More](index.md){.md-button}"
LEAD = 'A <span style="color: #557">lead</span> with `code` and [a link](index.md).'
ACTIONS = "actions: [{text: Start, link: index.md}, {text: More, link: index.md}]"


def page(hero, opening):
    return f"---\ndither: {{hero: {hero}}}\n---\n{opening}\n{REST}"


FILES = {
    "logo.svg": LOGO,
    "badge.svg": BADGE,
    "hero.md": page("true", f"# Tide tables\n\n{LEAD}\n\n{BUTTONS}"),
    "crowded.md": page(
        "true", f"![](logo.svg)\n\n# Crowded\n\n![](badge.svg)\n\n{PARAGRAPH}\n\n{BUTTONS}"
    ),
    "given.md": page(f"{{tagline: A line., image: logo.svg, align: left, {ACTIONS}}}", "# Given"),
    "long.md": page("{height: screen}", f"# {'Tidenhub' * 6}\n\n{'https://example.org/' * 5}"),
    "cover.md": page("{height: 260}", "# Cover"),
    "tall.md": page("{height: 700}", "# Tall"),
    "styled.md": page(
        "true",
        "<style>h1 { background: linear-gradient(red, blue) text;"
        " -webkit-text-fill-color: transparent }</style>\n\n"
        "# Styled\n\nA lead.\n\n[One](index.md) [Two](index.md)\n\n[Three](index.md)\n\n"
        '<div class="dither-panel"><img src="../logo.svg" align="right">Beside it</div>',
    ),
    "panels.md": (
        f'# Panels\n\n<div class="dither-panel" markdown>\n## Card\n\n{LEAD} [`x`](index.md)\n\n'
        '<button class="md-button">Send</button> <kbd>K</kbd>\n'
        f'{BUTTONS}\n</div>\n\n<p class="dither-panel" data-background="eclipse">Own</p>'
    ),
}
CONFIG = {
    "markdown_extensions": ["attr_list", "md_in_html", {"toc": {"permalink": True}}],
    "nav": ["index.md", "hero.md", {"More": [*(n for n in FILES if n.endswith(".md"))][1:]}],
}


@pytest.fixture(scope="module")
def url(publish):
    """Material, with a palette for each of PRIMARIES and then a dark one."""
    theme = material("navigation.instant", "navigation.tabs", "search.highlight")
    light, dark = theme["palette"]
    del light["media"]
    theme["palette"] = [*({**light, "primary": primary} for primary in PRIMARIES), dark]
    plugins = ["search", {"dither": ONE_PICTURE}]
    return publish(None, FILES, theme=theme, plugins=plugins, **CONFIG)


def box(tab, selector):
    found = tab.page.locator(selector).first.bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def assert_readable_above_the_land(tab, selector):
    """Text inside has 4.5:1 against the worst pixel behind it, and the land below is drawn."""
    runs, pixels = view(tab)
    left, top, right, _ = box(tab, selector)
    _, land_top, _, land_bottom = map(round, box(tab, f"{selector} > .dither-land"))
    inside = [
        run
        for run in runs
        if left <= run["box"][0] < right and top <= run["box"][1] < land_bottom - 48
    ]
    assert len(inside) >= 3
    assert [run["text"] for run in inside if run["box"][3] > land_top] == []
    assert [run["text"] for run in inside if worst_ratio(run, pixels) < 4.5] == []
    land = pixels[land_top : land_bottom - 48, round(left) + 16 : round(right) - 16]
    assert (distance(land[:, 1:], land[:, :-1]) > 0.02).mean() > 0.02  # dots


@pytest.mark.parametrize(
    ("path", "selector"), [("hero/", ".dither-hero"), ("panels/", ".dither-panel")]
)
def test_text_is_readable_on_every_palette(open_tab, url, path, selector):
    tab = open_tab(url + path, (1000, 700))
    skies = set()
    for number in range(len(PRIMARIES) + 1):
        tab.page.evaluate("(n) => document.getElementById('__palette_' + n).click()", number)
        tab.page.wait_for_function("!document.querySelector('[data-held]')")
        tab.page.evaluate(
            """async (selector) => {
              const plate = document.querySelector(selector + " > .dither-land");
              const src = getComputedStyle(plate, "::before").backgroundImage.slice(5, -2);
              await Object.assign(new Image(), { src }).decode();
            }""",
            selector,
        )
        assert_readable_above_the_land(tab, selector)
        skies.add(
            tab.page.locator(selector).first.evaluate("e => getComputedStyle(e).backgroundColor")
        )
    assert len(skies) == len(PRIMARIES) + 1


def test_it_spans_the_window_and_leaves_the_navigation_on_the_first_screen(open_tab, url):
    tab = open_tab(None, WIDE, java_script_enabled=False)
    for path in "hero/", "crowded/", "given/":
        tab.page.goto(url + path)
        left, top, right, bottom = box(tab, ".dither-hero")
        assert (left, top, right) == (0, box(tab, ".md-tabs")[3], WIDE[0])
        assert bottom <= box(tab, ".md-sidebar--primary")[1] < WIDE[1] - 80, path


def test_height_is_the_least_height(open_tab, url):
    tab = open_tab(None, WIDE)
    for path, height in ("cover/", 260), ("tall/", 700):
        _, top, _, bottom = box(tab.go(url + path), ".dither-hero")
        assert bottom - top == height
    assert box(tab.go(f"{url}long/"), ".dither-hero")[3] == pytest.approx(WIDE[1], abs=2)


def test_a_long_word_does_not_overflow_a_phone(open_tab, url):
    tab = open_tab(f"{url}long/", (320, 568))
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
    words = tab.page.locator(".dither-words")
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


def test_a_panel_may_name_its_own_picture(open_tab, url):
    plates = open_tab(f"{url}panels/").page.locator(".dither-land")
    own, named = plates.evaluate_all(
        "p => p.map((e) => getComputedStyle(e, '::before').backgroundImage)"
    )
    assert "dunes" in own
    assert "eclipse" in named


def test_a_sites_own_styles_leave_a_title_one_primary_button_and_a_whole_panel(open_tab, url):
    tab = open_tab(f"{url}styled/")
    fill = tab.page.locator("h1").evaluate("(h1) => getComputedStyle(h1).webkitTextFillColor")
    assert fill == "rgb(255, 255, 255)"
    grounds = tab.page.locator(".dither-actions a").evaluate_all(
        "(all) => all.map((link) => getComputedStyle(link).backgroundColor)"
    )
    assert grounds == ["rgb(255, 255, 255)", "rgba(0, 0, 0, 0)", "rgba(0, 0, 0, 0)"]
    assert box(tab, ".dither-panel img")[3] <= box(tab, ".dither-panel > .dither-land")[1]


def test_a_first_view_is_at_most_90_kb(open_tab, url):
    tab = open_tab(f"{url}hero/", DESKTOP)
    tab.page.wait_for_load_state("networkidle")
    fetched = {address for address in tab.requests if "/assets/dither/" in address}
    assert any("tall" in address for address in fetched)
    assert sum(len(gzip.compress(tab.page.request.get(each).body())) for each in fetched) <= 90_000


@pytest.mark.parametrize(
    ("theme", "above", "left"),
    [("mkdocs", ".navbar", 0), ("readthedocs", None, 300), ("terminal", None, None)],
)
def test_other_themes(open_tab, serve, tmp_path, theme, above, left):
    """Under a policy that forbids our markup a `style`, and with the wallpaper below."""
    options = ONE_PICTURE | {"dot_size": 4, "layout": "wallpaper"}
    files = {"hero.md": page("{height: 620}", f"# Tide tables\n\nA lead.\n\n{BUTTONS}")}
    files["panel.md"] = '# A\n\n<div class="dither-panel"><p>Press <kbd>K</kbd> now</p></div>'
    settings = {"theme": {"name": theme}, "markdown_extensions": ["attr_list"]}
    site = build(write_site(tmp_path, options, files, **settings))
    address = serve(site, headers={"Content-Security-Policy": "style-src 'self'; img-src 'self'"})
    tab = open_tab(f"{address}hero/", WIDE)
    tab.page.wait_for_load_state("networkidle")
    hero = box(tab, ".dither-hero")
    assert hero[3] - hero[1] == pytest.approx(620)
    if left is not None:
        assert hero[:3] == pytest.approx((left, box(tab, above)[3] if above else 0, WIDE[0]))
    assert box(tab, "#section-0")[1] > hero[3]
    assert_readable_above_the_land(tab, ".dither-hero")
    assert tab.resize(PHONE).page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert_readable_above_the_land(tab.resize(WIDE).go(f"{address}panel/"), ".dither-panel")
