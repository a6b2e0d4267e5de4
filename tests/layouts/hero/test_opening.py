"""What goes into a hero, from openings as projects write them."""

import random
import re
from collections import Counter

import markdown
import pytest

from mkdocs_dither.config.options.hero import Action, Hero
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.edits import NoHero, hero_edits
from mkdocs_dither.layouts.hero.panel import panel_edits, panels_of

MATERIAL = """<!doctype html><body><div data-md-component="header-topic">Home</div>
<div class="md-container"><main class="md-main"><div class="md-main__inner">
<article class="md-content__inner md-typeset"><a class="md-content__button" href="e">Edit</a>
{stock}{content}</article></div></main></div>"""
PLAIN = "<!doctype html><body><p><a href=a>Site</a></p><main>{content}</main>"
BARE = "<!doctype html><title>a</title><p><a href=a>Site</a></p>{content}"
LOGO = '<img src="logo.svg" alt="logo">'
BADGES = "[![ci](https://img.shields.io/ci)](a) [![pypi](https://badge.fury.io/b.svg)](b)"
BUTTONS = "[Start](a){.md-button} [More](b){.md-button}"
PROSE = "Prose that runs on. " * 8
REST = "\n\n## Rest\n\nThe rest."
OPENING = Hero()


def page(source, template=MATERIAL):
    content = markdown.markdown(source, extensions=["extra", "toc", "admonition"])
    stock = "" if "<h1" in content else "<h1>Home</h1>"
    return Document(template.format(content=content, stock=stock).encode())


def with_hero(document, hero=OPENING, site_name="", **arguments):
    """The edited page as a browser gets it, or the reason why there is no hero."""
    theme = "material" if "md-main" in document.html else "generic"
    made = hero_edits(document, hero, theme, "Title", site_name=site_name, **arguments)
    if isinstance(made, NoHero):
        return made.reason
    edited = document.edited(made.edits + panel_edits(panels_of(document)))
    return Document(re.sub(rb"<!--dither:.*?-->", b" ", edited))


def words(html):
    """The text, with each picture as its `alt`."""
    html = re.sub(r"<style>.*?</style>|<!doctype html>", "", html, flags=re.DOTALL)
    return re.sub(r"<[^>]*>", " ", re.sub(r'<img[^>]*alt="(\w*)"[^>]*>', r" \1 ", html)).split()


def in_hero(document):
    return " ".join(words(document.find(".dither-hero").html))


@pytest.mark.parametrize(
    ("source", "taken"),
    [
        ("# Tide\n\nLead.\n\nMore.", "Tide Lead."),
        (f"# Tide\n\nLead.\n\n{BUTTONS}\n\nMore.", "Tide Lead. Start More"),
        (f"# Tide\n\nLead.\n\nFree.\n\n{BUTTONS}", "Tide Lead. Free. Start More"),
        (f"# Tide\n\n{BADGES}\n\nLead.\n\n![shot](shot.png)", "Tide ci pypi Lead."),
        (f"# Tide\n\n> Lead.\n\n{BADGES}\n\nMore.", "Tide Lead. ci pypi"),
        ("# Tide\n\nInstall it with:\n\n    pip install tide", "Tide"),
        (f"# Tide\n\n{PROSE * 3}", "Tide"),
        ("# Tide\n\n!!! note\n    Old.\n\nMore.", "Tide"),
        ("# Tide\n\n- One\n- Two", "Tide"),
        ("# Tide\n\n# Again\n\nMore.", "Tide"),
        ("Lead.", "Home Lead."),
        ("<H1>Tide</H1>\n\nLead.", "Home Tide Lead."),
        (f"# Tide\n\n---\n\n{BADGES}\n\nLead.\n\n---\n\n{BUTTONS}", "Tide ci pypi Lead."),
        ("# Tide\n\n![shot](shot.png)\n\nLead.", "Tide"),
        (f"# Tide\n\n{LOGO}\n\n![one](a.svg) ![two](b.svg)\n\nLead.", "Tide logo one two Lead."),
        ("![day](a.png#only-light)\n\n![night](b.png#only-dark)\n\nLead.", "day night Home Lead."),
        ("# Tide\n\nEnglish | [Norsk](no)\n\nLead.", "Tide English | Norsk Lead."),
        (f'<p align="center">{LOGO}</p>\n\n{BADGES}\n\nLead.', "logo Home ci pypi Lead."),
        (f"{LOGO}\n\nOne.\n\nTwo.\n\n# Tide\n\nLead.", "logo One. Two. Tide Lead."),
        (f'<h1 align="center">{LOGO}</h1>\n\nLead.', "logo Lead."),
        (
            f'<div align="center">{LOGO}<h1>Tide</h1><h3>Motto</h3><b>Line.</b><br>'
            '<a href="a">Docs</a> | <a href="b">Chat</a></div>\n\nMore.',
            "logo Tide Motto Line. Docs | Chat",
        ),
        ('<div class="home" markdown>\n# Tide\n\nLead.\n\n## In\n\nIn.\n</div>', "Tide Lead."),
        ("<center markdown>\n# Tide\n\nLead.\n\n## In\n\nIn.\n</center>", "Tide Lead."),
        ("<section><div><h1>Tide</h1><p>Lead.<p>More.</div></section>", "Tide Lead."),
        ('# Tide\n\n<div class="grid cards" markdown>\nA card.\n</div>', "Tide"),
        ('# Tide\n\n<p class="dither-panel">A panel.</p>', "Tide"),
        ('<a id="top"></a>\n\n<!-- a -->\n\n# Tide\n\n<script>a</script>\n\nLead.', "Tide Lead."),
        (f"{PROSE}\n\n# Tide", PROSE.strip()),
        ("!!! warning\n    Beta.\n\n# Tide\n\nLead.", "Tide Lead."),
        ("# Tide\n\nLead.\n\n![inbox](a.png) ![settings](b.png)", "Tide Lead."),
        ("# Tide\n\nLead.\n\n![status](page.PNG)", "Tide Lead."),
        ("# Tide\n\nLead.\n\n![How the build works](flow.svg)", "Tide Lead."),
        ("# Tide\n\nLead.\n\n![status](ci.svg)", "Tide Lead. status"),
        ("# Tide\n\n![Benchmark](silicon.png)\n\nLead.", "Tide"),
        ("# Tide\n\n![demo](demo.svg)\n\nLead.", "Tide"),
        ("# Tide\n\n![wave](img/tide.svg)\n\nLead.", "Tide wave Lead."),
    ],
)
def test_what_an_opening_gives(source, taken):
    made = with_hero(page(source + REST))
    assert in_hero(made) == taken
    assert made.find(".dither-hero").end <= made.find("main").start


@pytest.mark.parametrize(
    ("source", "stylesheet", "is_hidden"),
    [
        ("<style>.md-typeset h1 { display: none; }</style>", "", True),
        ("<style>a, article > h1:first-of-type{DISPLAY:none!important}</style>", "", True),
        ("<h1 hidden>Home</h1>", "", True),
        ('<h1 style="position: absolute; left: -9999px">Home</h1>', "", True),
        ('<div style="display:none"><h1>Home</h1></div>', "", True),
        ("# Home {.quiet}", "@media screen { main .quiet { font-size: 0 } }", True),
        ("# Home {.sr-only}", ".sr-only { height: 1px; clip-path: inset(50%) }", True),
        ("# Home", "/* a */ body:has(img) #home { visibility: hidden }", True),
        ("# Home", "body:has(.other) h1, .blog h1, h1 a, h1:hover { display: none }", False),
        ("# Home", "@media print { h1 { display: none } } h1 { font-size: 0.9em }", False),
    ],
)
def test_a_hidden_heading_stays_where_it_is_hidden(source, stylesheet, is_hidden):
    made = with_hero(page(f"{source}\n\n{LOGO}\n\nLead.{REST}"), stylesheets=[stylesheet])
    assert in_hero(made) == ("logo Lead." if is_hidden else "Home logo Lead.")
    assert len(made.find_all("h1")) == 1


@pytest.mark.parametrize(
    ("source", "hero", "taken", "headings"),
    [
        ("# Tide\n\nLead.", Hero(tagline="Line."), "Tide Line.", ["Tide"]),
        ("# Tide\n\nLead.", Hero(height=200), "Tide", ["Tide"]),
        ("# Tide\n\nLead.", Hero(align="left", height=600), "Tide Lead.", ["Tide"]),
        ("# Tide\n\nLead.", Hero("Tide"), "Tide", ["Tide"]),
        ("# Welcome\n\nLead.", Hero("Tide"), "Tide", ["Welcome"]),
        ("Lead.", Hero("Tide"), "Tide", ["Tide"]),
        ("", Hero("Tide", actions=(Action("Go", "a"),)), "Tide Go", ["Tide"]),
    ],
)
def test_a_mapping_says_it_outright(source, hero, taken, headings):
    made = with_hero(page(source), hero)
    assert in_hero(made) == taken
    assert [heading.text for heading in made.find_all("h1")] == headings


def test_a_heading_with_a_permalink_is_not_repeated_by_the_same_title():
    made = with_hero(
        page('<h1 id="t">Tide<a class="headerlink" href="#t">¶</a></h1>'), Hero("Tide")
    )
    assert made.find(".dither-hero h1#t")
    assert not made.find(".dither-title")


def test_text_stays_text():
    typed = '<b>"é" & <!--dither:/--> *a*</b>'
    made = with_hero(page(""), Hero(typed, typed, typed, (Action(typed, typed),)))
    assert [each.text for each in made.find_all("h1, .dither-hero p")] == [typed] * 3
    assert made.find(".dither-hero img").attributes["src"] == typed
    assert made.find(".dither-hero a").attributes["href"] == typed


@pytest.mark.parametrize("template", [PLAIN, BARE])
def test_an_unknown_theme_keeps_its_header_above_the_hero(template):
    made = with_hero(page(f"<H1>Tide</H1>\n\nLead.{REST}", template))
    assert in_hero(made) == "Tide Lead."
    assert made.find("a").start < made.find(".dither-hero[data-place=article]").start


def test_the_site_name_or_the_logo_stands_in_for_home():
    assert in_hero(with_hero(page("Lead."), site_name="Tide")) == "Tide Lead."
    made = with_hero(page(f"{LOGO}\n\nLead."), site_name="Tide")
    assert made.find(".dither-unseen h1").text == "Home"


def test_a_page_with_no_heading_gets_its_title():
    assert in_hero(with_hero(page("Lead.", PLAIN))) == "Title Lead."


def test_there_is_a_reason_where_no_hero_can_be_made():
    locked = '<div id="mkdocs-decrypted-content"><form><h1>Locked</h1><input></form></div>'
    assert "opens with no title" in with_hero(page(locked))
    assert "encrypted" in with_hero(page(f"<div hidden>{locked}</div>"))
    assert "shows no Markdown" in with_hero(page("", MATERIAL.replace("{stock}", "")))


def test_panels_name_their_backgrounds_and_get_a_plate_each():
    html = (
        '<body><section class="dither-panel" data-background=" Aurora"><h1>a</h1></section>'
        '<article><ul><li class="dither-panel">b<li>c</ul><img class="dither-panel">'
        "<code>class=dither-panel</code></article>"
    )
    document = Document(html.encode())
    panels = panels_of(document)
    assert [(each.background, each.view.size) for each in panels] == [
        ("aurora", "tall"),
        (None, "low"),
    ]
    made = Document(re.sub(rb"<!--.*?-->", b"", document.edited(panel_edits(panels))))
    plates = made.find_all(".dither-panel > .dither-land")
    assert [plate.attributes.get("data-picture") for plate in plates] == ["aurora", None]


def test_a_panel_in_a_themes_own_article_is_small():
    document = Document(b'<body><div id="text"><div class="dither-panel">a</div></div>')
    assert [panel.view.size for panel in panels_of(document, "#text")] == ["low"]


PIECES = [
    *("# W", "## W", "<H1>W</H1>", "<h1 hidden>W</h1>", "W.", "W:", "> W", "- W", f"W {PROSE}"),
    *('<img src="a.png" alt="W">', "![W](badge.svg)", "[W](a){.md-button}", "[W](a) | [W](b)"),
    *("<style>h1 { display: none }</style>", "---", "<br>", "<!-- a -->", "!!! note\n    W"),
    *('<div class="dither-panel">W</div>', '<h3 align="center">W</h3>', "<b>W</b><br>W"),
]
WRAPPERS = ['<div align="center" markdown>\n{}\n</div>', "<section markdown>\n{}\n</section>"]
MISTAKES = ["<div>", "</div>", "<p>W", "<h1>W", "<b>W"]
HEROES = [Hero(), Hero(), Hero(height=120), Hero(actions=(Action("", "a"),))]


def some_source(chance, depth=0):
    def piece():
        if depth < 2 and chance.random() < 0.2:
            return chance.choice(WRAPPERS).format(some_source(chance, depth + 1))
        return chance.choice(MISTAKES if chance.random() < 0.04 else PIECES)

    return "\n\n".join(piece() for _ in range(chance.randrange(1, 6)))


def test_no_text_is_lost_or_repeated_and_twice_equals_once():
    made_count = 0
    for seed in range(400):
        chance, numbers = random.Random(seed), iter(range(1000))
        source = re.sub("W", lambda _, n=numbers: f"w{next(n)}", some_source(chance))
        before = page(f"{source}\n\n<h2 id=end>End</h2>", chance.choice([MATERIAL, PLAIN, BARE]))
        hero = chance.choice(HEROES)
        if isinstance(after := with_hero(before, hero), str):
            continue
        made_count += 1
        had, has = len(before.find_all("h1")), len(after.find_all("h1"))
        assert has == had or (had, has) == (0, 1), seed
        assert Counter(words(after.html)) == Counter(words(before.html) + ["Title"] * (has - had))
        assert "End" not in in_hero(after), seed
        assert after.find(".dither-hero > .dither-land"), seed

        theme = "material" if "md-main" in before.html else "generic"
        once = before.edited(hero_edits(before, hero, theme, "Title").edits)
        again = Document(once)
        assert again.html == before.html, seed
        assert again.edited(hero_edits(again, hero, theme, "Title").edits) == once, seed
    assert made_count > 250
