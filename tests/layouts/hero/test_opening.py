"""What goes into a hero, from openings as projects write them."""

import random
import re
from collections import Counter

import markdown
import pytest

from mkdocs_dither.colour.css.hiding import is_hidden
from mkdocs_dither.config.options.hero import Action, Hero, HeroImage
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.article import article_of
from mkdocs_dither.layouts.hero.edits import HeroPage, NoHero, hero_edits, marked_hero_edits
from mkdocs_dither.layouts.hero.panel import panel_edits, panels_of, told_apart
from tools.homes import DESCRIPTION, OPENINGS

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
INSTALL = "```sh\n$ pip install tide\n```"
OPENING = Hero()


def page(source, template=MATERIAL):
    content = markdown.markdown(source, extensions=["extra", "toc", "admonition"])
    stock = "" if "<h1" in content else "<h1>Home</h1>"
    return Document(template.format(content=content, stock=stock).encode())


def made_for(document, hero=OPENING, stylesheets=(), **facts):
    theme = "material" if "md-main" in document.html else "generic"
    article = article_of(document, theme, lambda h1: is_hidden(h1, document, stylesheets))
    facts = HeroPage(theme, "Title", **facts)
    if marked := document.find(".dither-hero"):
        return marked_hero_edits(document, article, marked, hero, facts)
    return hero_edits(document, article, hero, facts)


def with_hero(document, *arguments, **facts):
    """The edited page as a browser gets it, or the reason why there is no hero."""
    made = made_for(document, *arguments, **facts)
    if isinstance(made, NoHero):
        return made.reason
    edited = document.edited(made.edits + panel_edits(panels_of(document)))
    assert Document(edited).html == document.html
    return Document(re.sub(rb"<!--dither:.*?-->", b"", edited))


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
        (f"# Tide\n\n{BADGES}\n\nLead.\n\n![shot](shot.png)", "Tide Lead. ci pypi"),
        (f"# Tide\n\n> Lead.\n\n{BADGES}\n\nMore.", "Tide Lead. ci pypi"),
        ("# Tide\n\nInstall it with:\n\n    make all", "Tide"),
        (f"# Tide\n\n{PROSE * 3}", "Tide"),
        ("# Tide\n\n!!! note\n    Old.\n\nMore.", "Tide"),
        ("# Tide\n\n- One\n- Two", "Tide"),
        ("# Tide\n\n# Again\n\nMore.", "Tide"),
        ("Lead.", "Home Lead."),
        ("<H1>Tide</H1>\n\nLead.", "Home Tide Lead."),
        (
            f"# Tide\n\n---\n\n{BADGES}\n\nLead.\n\n---\n\n{BUTTONS}",
            "Tide Lead. Start More ci pypi",
        ),
        ("# Tide\n\n![shot](shot.png)\n\nLead.", "Tide"),
        (f"# Tide\n\n{LOGO}\n\n![one](a.svg) ![two](b.svg)\n\nLead.", "logo Tide Lead. one two"),
        ("![day](a.png#only-light)\n\n![night](b.png#only-dark)\n\nLead.", "day night Home Lead."),
        ("# Tide\n\nEnglish | [Norsk](no)\n\nLead.", "Tide Lead. English | Norsk"),
        (f'<p align="center">{LOGO}</p>\n\n{BADGES}\n\nLead.', "logo Home Lead. ci pypi"),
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
        ("# Tide\n\n![wave](img/tide.svg)\n\nLead.", "wave Tide Lead."),
        ("# Tide\n\nLead.\n\n[Go](a){.md-button} or [read](b)", "Tide Lead. Go or read"),
        ("# Tide\n\nLead.\n\n---\n\n[Go](a) - [Read](b)", "Tide Lead. Go - Read"),
        (f"# Tide\n\nLead.\n\n- One\n\n{BUTTONS}", "Tide Lead. Start More"),
        (f"# Tide\n\n{PROSE * 3}\n\n{BUTTONS}", "Tide Start More"),
        (f"# Tide\n\nLead.\n\n{INSTALL}\n\n{BUTTONS}", "Tide Lead. Start More pip install tide"),
        (f"# Tide\n\nLead.\n\nMore.\n\n{INSTALL}", "Tide Lead. pip install tide"),
        (f"# Tide\n\nGet it:\n\n{INSTALL}", "Tide Get it: pip install tide"),
        ("# Tide\n\nLead.\n\n`cargo add tide`", "Tide Lead. cargo add tide"),
        (f"# Tide\n\nLead.\n\n{PROSE} Then run:\n\n{INSTALL}", "Tide Lead."),
        (f"# Tide\n\nLead.\n\n## Install\n\n{INSTALL}\n\n{BUTTONS}", "Tide Lead."),
        ("# Tide\n\nLead.\n\n    pip install tide\n    tide init", "Tide Lead."),
        ("# Tide\n\nLead.\n\n    from tide import add one", "Tide Lead."),
        ("# Tide\n\nVersion **3.1** ([news](a))\n\nLead.", "Tide Lead. Version 3.1 ( news )"),
        ("# Tide\n\nv2.0.1, 3 May 2026\n\nLead.", "Tide Lead. v2.0.1, 3 May 2026"),
        ("# Tide\n\nQueues for Python 3.11.\n\nMore.", "Tide Queues for Python 3.11."),
        ('<header class="card"><h1>Tide</h1><p>Lead.</p></header>', "Tide Lead."),
        ("<header><ol><li>Up</li></ol><h1>Tide</h1></header>\n\nLead.", "Tide Lead."),
        (
            OPENINGS["api-wrapper"],
            "tidewater Queues, workers and schedules, all kept in one table.",
        ),
    ],
)
def test_what_an_opening_gives(source, taken):
    made = with_hero(page(source + REST))
    assert in_hero(made) == taken
    assert made.find(".dither-hero").end <= made.find("main").start


def test_a_hidden_heading_stays_where_it_is_hidden():
    made = with_hero(page(f"# Home\n\n{LOGO}\n\nLead."), stylesheets=["main h1 { display: none }"])
    assert in_hero(made) == "logo Lead."
    assert len(made.find_all("main h1")) == len(made.find_all("h1")) == 1


def test_a_command_is_moved_and_never_repeated():
    source = f"# Tide\n\nLead.\n\n{INSTALL}"
    for given, shown, left in (
        (None, "tide", 0),
        ("pip install tide", "tide", 0),
        ("uv add a", "a", 1),
    ):
        made = with_hero(page(source), Hero(command=given))
        assert made.find(".dither-command code").text.split()[-1] == shown
        assert len(made.find_all("pre")) == left


@pytest.mark.parametrize(
    ("source", "taken"),
    [
        ("# Tide", f"Tide {DESCRIPTION}"),
        ("# Tide\n\nv1.2", f"Tide {DESCRIPTION} v1.2"),
        ("# Tide\n\nLead.", "Tide Lead."),
        (f"# Tide\n\n{DESCRIPTION} {PROSE * 3}", "Tide"),
    ],
)
def test_the_description_stands_in_for_a_lead(source, taken):
    assert in_hero(with_hero(page(source), description=DESCRIPTION)) == taken


@pytest.mark.parametrize(
    ("source", "hero", "view"),
    [
        ("# Tide", Hero(), ("tall", "auto", True)),
        (f"# Tide\n\n{PROSE}\n\n{BUTTONS}", Hero(), ("low", "auto", True)),
        (f"{LOGO}\n\n# Tide", Hero(), ("low", "day", False)),
        ('<img src="a.svg" style="height: 80px">\n\n# Tide', Hero(), ("tall", "day", False)),
        (f"{LOGO}\n\n# Tide", Hero(sky="night"), ("low", "night", False)),
        ("![](a.png#only-light) ![](b.png#only-dark)", Hero(), ("tall", "auto", False)),
        ("", Hero("Tide", image=HeroImage("a.png", "b.png")), ("tall", "auto", False)),
        ("", Hero("Tide", image=HeroImage("screenshot.png")), ("stage", "auto", False)),
    ],
)
def test_the_picture_suits_what_the_hero_shows(source, hero, view):
    assert made_for(page(source), hero, has_emblem=True).view == view


@pytest.mark.parametrize(
    ("source", "place", "taken"),
    [
        (
            '<div class="a dither-hero" markdown>\n# Tide\n\n- One\n\n## In\n</div>',
            "material",
            "Tide One In",
        ),
        ('## First\n\n<p class="dither-hero">Later</p>', "article", "Later"),
        ("Lead.\n{.dither-hero}", "material", "Home Lead."),
        ('# Tide\n\n<section class="dither-hero">Later</section>', "article", "Later"),
    ],
)
def test_a_marked_block_is_the_hero_whatever_it_holds(source, place, taken):
    made = with_hero(page(f"{source}\n\nMore.{REST}"))
    assert [each.attributes["data-place"] for each in made.find_all(".dither-hero")] == [place]
    assert in_hero(made) == taken


def test_a_template_may_mark_its_own_hero():
    own = MATERIAL.replace("<main", '<section class="dither-hero" id="top">Own</section><main')
    made = with_hero(page("# Tide", own))
    assert made.find(".dither-hero[data-place=template] section#top").text == "Own"
    assert made.find("article h1")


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
    made = with_hero(
        page(""), Hero(typed, typed, HeroImage(typed, alt=typed), (Action(typed, typed),), typed)
    )
    assert [each.text for each in made.find_all("h1, .dither-hero p, code")] == [typed] * 4
    assert made.find(".dither-hero img").attributes == {"src": typed, "alt": typed}
    assert made.find(".dither-hero a").attributes["href"] == typed


@pytest.mark.parametrize("template", [PLAIN, BARE])
def test_an_unknown_theme_keeps_its_header_above_the_hero(template):
    made = with_hero(page(f"<H1>Tide</H1>\n\nLead.{REST}", template))
    assert in_hero(made) == "Tide Lead."
    assert made.find("a").start < made.find(".dither-hero[data-place=article]").start


def test_a_heading_in_a_header_beside_the_article_is_found():
    template = PLAIN.replace("{content}", "<header><h1>Tide</h1></header><article>{content}")
    assert in_hero(with_hero(page(f"Lead.{REST}", template))) == "Tide Lead."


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
    assert "shows no Markdown" in with_hero(
        page("", MATERIAL.replace("{stock}", "")), has_own_template=True
    )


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


def test_only_panels_side_by_side_are_told_apart():
    panel = '<li><a class="dither-panel" data-background="{}">a</a></li>'.format
    panels = panels_of(Document(f"<body>{panel('') * 2}{panel('b')}<p>c</p>{panel('')}".encode()))
    assert panels[0].row == panels[2].row != panels[3].row
    assert [each.background for each in told_apart(panels[:3], iter("abc"))] == [None, "c", "b"]


def test_a_panel_in_a_themes_own_article_is_small():
    document = Document(b'<body><div id="text"><div class="dither-panel">a</div></div>')
    assert [panel.view.size for panel in panels_of(document, "#text")] == ["low"]


PIECES = [
    *("# W", "## W", "<H1>W</H1>", "<h1 hidden>W</h1>", "W.", "W:", "> W", "- W", f"W {PROSE}"),
    *('<img src="a.png" alt="W">', "![W](badge.svg)", "[W](a){.md-button}", "[W](a) | [W](b)"),
    *("`pip install W`", "v1.0 W", '<div class="dither-hero">W</div>'),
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
    for seed in range(300):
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
        assert after.find(".dither-hero .dither-land"), seed

        once = before.edited(made_for(before, hero).edits)
        again = Document(once)
        assert again.edited(made_for(again, hero).edits) == once, seed
    assert made_count > 200
