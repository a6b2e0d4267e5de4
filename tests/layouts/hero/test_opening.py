"""What goes into a hero, from openings as projects write them."""

import random
import re
from collections import Counter

import markdown
import pytest

from mkdocs_dither.colour.css.hiding import OwnCss
from mkdocs_dither.config.options.hero import Action, Hero, HeroImage
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.article import article_of
from mkdocs_dither.layouts.hero.edits import NoHero, hero_edits, marked_hero_edits
from mkdocs_dither.layouts.hero.images import Look
from mkdocs_dither.layouts.hero.page import HeroPage
from mkdocs_dither.layouts.hero.panel import panel_edits, panels_of, told_apart
from mkdocs_dither.layouts.sky.view import View

MATERIAL = """<!doctype html><body><div data-md-component="header-topic">Home</div>
<div class="md-container"><main class="md-main"><div class="md-main__inner">
<article class="md-content__inner md-typeset"><a class="md-content__button" href="e">Edit</a>
{stock}{content}</article></div></main></div>"""
PLAIN = "<!doctype html><body><p><a href=a>Site</a></p><main>{content}</main>"
BARE = "<!doctype html><title>a</title><p><a href=a>Site</a></p>{content}"
LOGO = '<img src="logo.svg" alt="logo" width="300" height="90">'
BADGES = "[![ci](https://img.shields.io/ci)](a) [![pypi](https://badge.fury.io/b.svg)](b)"
BUTTONS = "[Start](a){.md-button} [More](b){.md-button}"
PROSE = "Prose that runs on. " * 8
REST = "\n\n## Rest\n\nThe rest."
INSTALL = "```sh\n$ pip install tide\n```"
OPENING = Hero()
API = """<div class="doc"><h1 id="tide"><code>tide</code></h1>
<div class="doc doc-contents first"><p>Lead.</p><p>More.</p></div></div>"""
HOME = {"is_home": True, "name": "Tide", "onward": Action("Guide", "guide/")}


def look_at(address):
    """A file named `300x100.png` has that size, and a clear ground. No other can be read."""
    size = re.search(r"(\d+)x(\d+)", address)
    return Look(int(size[1]), int(size[2]), cover=0.5) if size else Look()


def page(source, template=MATERIAL):
    content = markdown.markdown(source, extensions=["extra", "toc", "admonition"])
    stock = "" if "<h1" in content else "<h1>Home</h1>"
    return Document(template.format(content=content, stock=stock).encode())


def made_for(document, hero=OPENING, css="", **facts):
    theme = "material" if "md-main" in document.html else "generic"
    styles = "".join([f"<style>{css}</style>", *(each.html for each in document.find_all("style"))])
    facts = HeroPage(theme, look_at, "Title", css=OwnCss(styles, styles), **facts)
    article = article_of(document, facts)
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
        (API, "tide Lead."),
    ],
)
def test_what_an_opening_gives(source, taken):
    made = with_hero(page(source + REST))
    assert in_hero(made) == taken
    assert made.find(".dither-hero").end <= made.find("main").start


def test_a_hidden_heading_stays_where_it_is_hidden():
    made = with_hero(page(f"# Home\n\n{LOGO}\n\nLead."), css="main h1 { display: none }")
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


START = "Tide keeps jobs in one table."
NOTICE = "!!! note\n    Beta."
WORDMARK, MASCOT = "![mark](400x100.png)", "![mark](200x200.png)"


@pytest.mark.parametrize(
    ("source", "pitch", "said", "left"),
    [
        # The name, a pitch and a way onward.
        ("# Tide", "Pitch.", "Tide Pitch. Guide", ""),
        ("# Tide\n\nv1.2", "Pitch.", "Tide Pitch. Guide v1.2", ""),
        ("# Tide\n\nLead.", "Pitch.", "Tide Lead. Guide", ""),
        ("# Jobs that come back\n\nLead.", "", "Jobs that come back Lead. Guide", ""),
        (f"# Tide\n\n{BUTTONS}", "", "Tide Start More", ""),
        ("# Jobs that come back", "jobs that come back.", "Jobs that come back Guide", ""),
        ("Lead.", "", "Tide Lead. Guide", ""),
        ("## Tide\n\nLead.", "", "Tide Lead. Guide", ""),
        # A label gives way, and stays above any text of its own.
        ("# Overview", "Pitch.", "Tide Pitch. Guide", ""),
        ("# Übersicht\n\nLead.\n\nMore.", "", "Tide Lead. Guide", "More."),
        ("# Usage\n\nRun it.", "Pitch.", "Tide Pitch. Guide", "Usage Run it."),
        (f"# Intro\n\n{NOTICE}\n\n{START}", "Pitch.", f"Tide {START} Guide", "Note Beta."),
        ("# Usage\n\n- Run it.", "", "Tide Guide", "Usage Run it."),
        ("# Welcome to Tide's documentation!\n\nLead.", "Pitch.", "Tide Lead. Guide", ""),
        ("# Welcome\n\n- One", "", "Tide Guide", "One"),
        (f"# Ship faster\n\nLead.\n\n{BUTTONS}", "Pitch.", "Ship faster Tide Lead. Start More", ""),
        # The pitch is short, and never said twice.
        (f"# Tide\n\n{PROSE * 2}", "Pitch.", "Tide Pitch. Guide", PROSE * 2),
        (f"# Tide\n\n{START} A{'x' * 200}.", "", f"Tide {START} Guide", f"A{'x' * 200}."),
        (f"# Tide\n\n{START} A{'x' * 500}.", START, f"Tide {START} Guide", f"A{'x' * 500}."),
        (f"# Tide\n\n{START} Run:\n\n    make", "", f"Tide {START} Guide", "Run: make"),
        (f"# Tide\n\n{NOTICE}\n\n{START}", "", f"Tide {START} Guide", "Note Beta."),
        (f"# Tide\n\n{NOTICE}\n\nSo mind.", "", "Tide Guide", "Note Beta. So mind."),
        (f"# Tide\n\nWelcome!\n\n{START}", "", f"Tide {START} Guide", "Welcome!"),
        (f"# Tide\n\nWelcome! Be kind.\n\n{START}", "", f"Tide {START} Guide", "Welcome! Be kind."),
        (f"# Tide\n\nWelcome! {START}", "", f"Tide Welcome! {START} Guide", ""),
        (f"# Tide\n\nSponsored by {MASCOT}", "", "Tide Guide", "Sponsored by mark"),
        ("# Tide\n\nCode: <https://a.example>", "", "Tide Guide", "Code: https://a.example"),
        # A logo makes one masthead. Only a wide one is trusted to spell the name.
        (f"{WORDMARK}\n\nLead.", "", "mark Home Lead. Guide", ""),
        (f"{MASCOT}\n\nLead.", "", "mark Tide Lead. Guide", ""),
        (f"# Overview\n\n{MASCOT}\nLead.", "", "mark Tide Lead. Guide", ""),
        ("# Tide\n\n![Tide](900x300.png)\n\nLead.", "", "Tide Tide Lead. Guide", ""),
        ("# Tide\n\n![flow](900x300.png)", "", "Tide Guide", "flow"),
        (f"# Tide\n<div class=grid><p>{LOGO}</p><ul><li>A</ul></div>", "", "logo Tide Guide", "A"),
        ("![screenshot](900x500.png)\n\n# Overview", "", "Tide Guide", "screenshot"),
        (f"{WORDMARK}\n\nMotto.\n\n# Intro\n\nLead.", "", "mark Motto. Guide", "Intro Lead."),
        (
            "<p align=center>Motto.<br><a href=a>Go</a> | <a href=b>Ask</a></p>",
            "",
            "Tide Motto. Go | Ask",
            "",
        ),
        # Badges are taken if they make one row.
        ("# Tide\n\n" + "![b](90x20.svg) " * 6, "", "Tide Guide" + " b" * 6, ""),
        ("# Tide\n\n" + "![b](90x20.svg) " * 12, "", "Tide Guide", "b " * 12),
        (f"# Tide\n\n{BADGES}\n\n{BADGES}\n\nLead.", "", "Tide Lead. Guide", "ci pypi ci pypi"),
    ],
)
def test_what_a_home_page_says_and_leaves(source, pitch, said, left):
    made = with_hero(page(source + REST), pitch=pitch, **HOME)
    assert in_hero(made) == said
    assert words(made.find("article").html) == f"Edit {left} Rest The rest.".split()
    assert len(made.find_all("h1")) == 1
    assert len(made.find_all(".dither-primary")) == 1


def test_a_label_hands_its_anchor_to_the_name():
    assert with_hero(page("# Overview"), **HOME).find("h1#overview").text == "Tide"


def test_a_heading_that_names_the_repository_is_no_label():
    assert in_hero(with_hero(page("# Kiln"), repository="kiln", **HOME)) == "Kiln Guide"


def test_a_heading_that_is_the_sites_whole_name_is_split():
    made = with_hero(page("# Tide - jobs that return\n\nLead."), motto="jobs that return", **HOME)
    assert [each.text for each in made.find_all(".dither-hero :is(h1, p)")] == [
        "Tide",
        "jobs that return",
        "Guide",
    ]


def test_the_way_onward_and_the_pitch_can_be_left_out():
    made = with_hero(page("# Tide"), Hero(tagline="", actions=()), pitch="Pitch.", **HOME)
    assert in_hero(made) == "Tide"


def test_the_only_page_leads_to_its_first_section():
    made = with_hero(page(f"# Tide{REST}"), is_home=True)
    assert made.find(".dither-primary[href='#rest']").text == "Rest"


def test_a_translated_home_keeps_to_its_own_language():
    made = with_hero(page("# Accueil\n\nUne file."), pitch="Pitch.", is_translation=True, **HOME)
    assert in_hero(made) == "Tide Une file. Guide"


@pytest.mark.parametrize(
    ("source", "primary"),
    [
        ("[A](a){.md-button} [B](b){.md-button .md-button--primary}", "B"),
        ("[A](a){.md-button .md-button--primary}\n\n[B](b){.btn .btn-primary}", "A"),
        ("See [A](a), or [B](b){.md-button} if you have a later version than the first", "B"),
    ],
)
def test_one_button_is_primary(source, primary):
    made = with_hero(page(f"# Tide\n\n{source}"), **HOME)
    assert [each.text for each in made.find_all(".dither-primary")] == [primary]


@pytest.mark.parametrize(
    ("attributes", "css", "size"),
    [
        ("", "", "400x100"),
        ('width="50%"', "", "345x86"),
        ('style="height: 150px"', "", "600x150"),
        ('class="mark"', "article .mark { max-width: 200px }", "200x50"),
        ('width="2000"', "", "690x172"),
    ],
)
def test_a_logo_keeps_the_size_that_it_had(attributes, css, size):
    made = with_hero(page(f'<img src="400x100.png" {attributes}>\n\nLead.'), css=css, **HOME)
    assert "{width}x{height}".format_map(made.find(".dither-logo img").attributes) == size


def test_a_list_of_contents_is_not_hidden_with_the_section_that_was_emptied():
    made = with_hero(page("<section><h1>Tide</h1><p>Lead.</p><nav>Contents</nav></section>"))
    assert not made.find(".dither-emptied")


def test_the_404_page_has_one_message():
    document = page("<h1>404</h1><p>Page not found</p><p>Try <a href=a>search</a></p>", PLAIN)
    made = with_hero(document, Hero("Adrift"), is_not_found=True, has_markdown=False)
    assert words(made.find("main").html) == ["Adrift", "Try", "search"]


@pytest.mark.parametrize(
    ("source", "hero", "view"),
    [
        ("# Tide", Hero(), ("tall", "auto", True)),
        (f"# Tide\n\n{PROSE}\n\n{BUTTONS}", Hero(), ("low", "auto", True)),
        (f"{WORDMARK}\n\n# Tide\n\n{BUTTONS}", Hero(), ("low", "day", False)),
        (f"![](690x250.png)\n\nLead.\n\n{BUTTONS}", Hero(), ("low", "day", False)),
        (f"![](690x250.png)\n\nLead.\n\n{BUTTONS}", Hero(align="left"), ("slim", "day", False)),
        ('<img src="a.svg" style="height: 80px">\n\n# Tide', Hero(), ("tall", "day", False)),
        (f"{LOGO}\n\n# Tide", Hero(sky="night"), ("tall", "night", False)),
        ("![](a.png#only-light) ![](b.png#only-dark)", Hero(), ("tall", "auto", False)),
        ("", Hero("Tide", image=HeroImage("a.png", "b.png")), ("tall", "auto", False)),
        ("", Hero("Tide", image=HeroImage("screenshot.png")), ("stage", "auto", False)),
    ],
)
def test_the_picture_suits_what_the_hero_shows(source, hero, view):
    assert made_for(page(source), hero, has_emblem=True).view == View(*view)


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
        ("# tide 🌊", Hero("Tide"), "Tide", ["Tide"]),
        ("# Welcome to Tide's documentation!", Hero("Tide"), "Tide", ["Tide"]),
        ("# Tide", Hero("Tide counts birds"), "Tide counts birds", ["Tide counts birds"]),
        ("# Tide: jobs that return", Hero("Tide"), "Tide jobs that return", ["Tide"]),
        ("Lead.", Hero("Tide"), "Tide", ["Tide"]),
        ("", Hero("Tide", actions=(Action("Go", "a"),)), "Tide Go", ["Tide"]),
    ],
)
def test_a_mapping_says_it_outright(source, hero, taken, headings):
    made = with_hero(page(source), hero)
    assert in_hero(made) == taken
    assert [heading.text for heading in made.find_all("h1")] == headings


def test_the_sites_name_stands_small_above_a_given_title():
    made = with_hero(page("# Tide\n\nLead."), Hero("Count birds"), **HOME)
    assert in_hero(made) == "Tide Count birds"
    assert made.find(".dither-label h1#tide")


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


@pytest.mark.parametrize(("alt", "shown_as"), [("Tide logo", "unseen"), ("Waves", "label")])
def test_the_name_is_no_second_masthead_under_a_wordmark(alt, shown_as):
    made = with_hero(page(f"![{alt}](400x100.png)\n\n# Tide"), **HOME)
    assert made.find(f".dither-{shown_as} h1").text == "Tide"


def test_a_logo_stands_in_for_home_which_is_still_heard():
    made = with_hero(page(f"{LOGO}\n\nLead."), **HOME)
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


def test_a_home_page_hides_nothing_but_a_label():
    for seed in range(200):
        chance, numbers = random.Random(seed), iter(range(1000))
        source = re.sub("W", lambda _, n=numbers: f"w{next(n)}", some_source(chance))
        before = page(source, chance.choice([MATERIAL, PLAIN]))
        if isinstance(after := with_hero(before, **HOME), str):
            continue
        lost = Counter(words(before.html)) - Counter([*words(after.html), "Home"])
        headings = [word for each in before.find_all("h1") for word in words(each.html)]
        assert set(lost) <= set(headings), seed
        assert lost.total() <= 1, seed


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
        assert Counter(words(after.html)) == Counter(
            words(before.html) + ["Title"] * (has - had)
        ), seed
        assert "End" not in in_hero(after), seed
        assert after.find(".dither-hero .dither-land"), seed

        once = before.edited(made_for(before, hero).edits)
        again = Document(once)
        assert again.edited(made_for(again, hero).edits) == once, seed
    assert made_count > 200


@pytest.mark.parametrize("before", ["", "# Features\n\n- Typed\n\n"])
def test_an_h1_that_heads_a_section_of_a_readme_keeps_its_section(before):
    source = f"{LOGO}\n\nA typed bus.\n\n{before}# Installation\n\n{INSTALL}"
    edited = with_hero(page(source, PLAIN), **HOME)
    assert words(edited.find(".dither-hero").html) == ["logo", "A", "typed", "bus.", "Guide"]
    assert words(edited.html)[-5:] == ["Installation", "$", "pip", "install", "tide"]


@pytest.mark.parametrize("template", [MATERIAL, PLAIN])
@pytest.mark.parametrize(("clauses", "is_taken"), [(10, True), (16, False)])
def test_a_long_first_sentence_is_taken_alone_or_not_at_all(template, clauses, is_taken):
    sentence = "Tide reads " + "a gauge and its log, " * clauses + "every hour."
    edited = with_hero(page(f"# Tide\n\n{sentence} Then it rests.{REST}", template), **HOME)
    said = words(edited.find(".dither-hero").html)
    assert said == ["Tide", *(sentence.split() if is_taken else []), "Guide"]


def test_a_hero_that_is_written_out_keeps_the_emblem_however_tall_it_is():
    hero = Hero(tagline=PROSE * 2, actions=(Action("Go", "a"),), command="pip install tide")
    assert made_for(page("# Tide"), hero, has_emblem=True, **HOME).view.has_emblem
