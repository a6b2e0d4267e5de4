"""What is copied says only what changed, and once it is pasted it builds what was shown."""

import re
import subprocess
from contextlib import closing
from functools import partial
from urllib.parse import urlencode

import pytest
import yaml
from click.testing import CliRunner
from PIL import Image

from mkdocs_dither.cli import main
from mkdocs_dither.config.project import load_project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.preview.building import read_site
from mkdocs_dither.preview.choices import Choice, deal, with_choices
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.preview.drawing import draw_page, subject_of
from mkdocs_dither.preview.snippets import snippets_of
from mkdocs_dither.preview.worker import Worker
from tests.preview.pasting import paste
from tests.preview.running import ask, fetch, next_build, previewing
from tests.support.builds import snapshot, write_plain_site
from tests.support.environments import side_python
from tests.support.sites import article, build, run, write_site

pytestmark = pytest.mark.slow

HOME, SECOND, THIRD = "index.html", "guide/second/index.html", "guide/third/index.html"
FOREST = {"field": "forest", "seed": 5}
PICK = "place:forest..5"


def page(**dither):
    return article("Page", {"dither": dither}, 1)


def draft_of(folder, scratch):
    scratch.mkdir()
    site = read_site(load_project(str(folder / "mkdocs.yml")), scratch)
    return Draft(site, site.project.options)


def chosen(draft, *choices):
    return with_choices(draft, map(Choice.read, choices))


def assert_is_built(shown, images, site, path):
    """An image's name holds its digest. A full build's stylesheet also has the other pages' art."""

    def comparable(html):
        html = re.sub(rb"dither(-plain)?\.(css|js)\?v=\w+", b"", html)
        return re.sub(rb"Build Date UTC.*", b"", html)

    assert comparable(shown) == comparable((site / path).read_bytes())
    assert images and set(images) <= {file.name for file in site.rglob("*.webp")}


# The options, the pages, the page in view, the choices, and the changes by file.
CASES = {
    "a place replaces the defaults": (
        {"variations": 2},
        {},
        SECOND,
        [PICK, "hue:40"],
        {"mkdocs.yml": {"backgrounds": [FOREST], "hue": 40}},
    ),
    "a default that a page needs stays": (
        {"variations": 2},
        {"guide/third.md": page(background="dunes-2")},
        HOME,
        [PICK],
        {"mkdocs.yml": {"backgrounds": [FOREST, "dunes"]}},
    ),
    "a place replaces only the page's entry, and keeps its hue": (
        {"backgrounds": ["signal", {"field": "type", "text": "1: ü", "hue": 9}, "eclipse"]},
        {},
        SECOND,
        ["hue:70", PICK],
        {"mkdocs.yml": {"backgrounds": ["signal", FOREST | {"hue": 70}, "eclipse"]}},
    ),
    "a second entry of one field gets a name": (
        {"backgrounds": "dunes, forest"},
        {},
        HOME,
        [PICK],
        {"mkdocs.yml": {"backgrounds": [FOREST | {"name": "forest2"}, "forest"]}},
    ),
    "front matter wins": (
        {"hue": 10},
        {"index.md": page(background="eclipse", hue=20, hero={"title": "T", "sky": "day"})},
        HOME,
        [PICK, "hue:0", "sky:night", "layout:closing"],
        {
            "mkdocs.yml": {"backgrounds": [FOREST], "layout": "closing"},
            "index.md": {"background": "forest", "hue": 0, "hero": {"sky": "night"}},
        },
    ),
    "a rule wins": (
        {"pages": {"guide/": {"Hue": 20, "intensity": 2}, "third.md": "signal"}},
        {},
        SECOND,
        ["hue:50"],
        {"mkdocs.yml": {"pages": {"guide/": {"Hue": 50}}}},
    ),
    "a rule names the background": (
        {"pages": {"guide/": "signal"}},
        {},
        SECOND,
        [PICK],
        {"mkdocs.yml": {"pages": {"guide/": {"background": "forest"}}, "backgrounds": [FOREST]}},
    ),
    "the site's hero keeps its words and links": (
        {"hero": {"title": "T", "actions": [{"text": "Go", "link": "guide/second.md"}]}},
        {},
        HOME,
        ["sky:night", "stars:0.5"],
        {"mkdocs.yml": {"hero": {"sky": "night"}, "stars": 0.5}},
    ),
    "another page's hero goes in its front matter": (
        {},
        {"guide/second.md": article("Page", {"dither": "signal"}, 1)},
        SECOND,
        ["sky:day"],
        {"guide/second.md": {"background": "signal", "hero": {"sky": "day"}}},
    ),
    "the rotation cannot reach the page": (
        {"variations": 2},
        {"index.md": page(background="dunes"), "z.md": page(background="dunes-2")},
        SECOND,
        [PICK],
        None,
    ),
    "the 404 page": ({}, {}, "404.html", [PICK], {"mkdocs.yml": {"backgrounds": [FOREST]}}),
    "values that are in force": ({"hue": 40}, {}, HOME, ["hue:40", "intensity:1"], {}),
}


@pytest.mark.parametrize(
    ("options", "files", "path", "choices", "changes"), CASES.values(), ids=CASES
)
def test_on_mkdocs(tmp_path, options, files, path, choices, changes):
    folder = write_plain_site(tmp_path / "project", None, {"guide/third.md": "# Third"} | files)
    config = yaml.safe_load((folder / "mkdocs.yml").read_text())
    config["plugins"] = [{"dither": {"dot_size": 8, "variations": 1} | options}]
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config, sort_keys=False))
    draft = chosen(draft_of(folder, tmp_path / "scratch"), *(f"{each}:{path}" for each in choices))
    if PICK in choices:
        assert draft.picture_on(path).entry.field == "forest"

    said = {}
    for file, text, instruction in snippets_of(draft):
        is_page, read = file.endswith(".md"), yaml.safe_load(text)
        said[file] = (read if is_page else read[0])["dither"]
        paste(folder / "docs" / file if is_page else folder / file, text, instruction)
    assert changes is None or said == changes
    drawn = draw_page(subject_of(draft, path)).files
    images = [name.rpartition("/")[2] for name in drawn if name.endswith(".webp")]
    assert_is_built(drawn[path], images, build(folder), path)
    pasted = draft_of(folder, tmp_path / "again")
    assert not list(snippets_of(chosen(pasted, *(f"{each}:{path}" for each in choices))))


@pytest.mark.parametrize(
    "plugins",
    [
        "",
        "plugins: [search, dither]",
        "plugins:\n- search\n",
        "plugins:\n    - search\n    - dither\n",
        "plugins:\n  search: {}\n  dither: {}\n",
    ],
)
def test_a_site_with_no_options_yet_gets_text_that_fits_as_it_is(tmp_path, plugins):
    (folder := tmp_path / "project" / "docs").mkdir(parents=True)
    (folder / "index.md").write_text("# Home")
    (config := folder.parent / "mkdocs.yml").write_text(
        f"site_name: A\ntheme: readthedocs\n{plugins}"
    )
    ((_, text, instruction),) = snippets_of(
        chosen(draft_of(folder.parent, tmp_path / "s"), f"hue:9:{HOME}")
    )
    paste(config, text, instruction)
    assert load_project(str(config)).options == {"hue": 9}
    assert "search" in yaml.safe_load(config.read_text())["plugins"]


POST = "---\ndate: 2026-03-04\ndither: {hue: 9}\n---\n# Spring tides"
FRENCH = {"locale": "fr", "name": "Français", "site_name": "Varech"}
LANGUAGES = {"languages": [{"locale": "en", "name": "English", "default": True}, FRENCH]}


@pytest.mark.parametrize(
    ("plugin", "files", "made"),
    [
        ("blog", {"blog/posts/a.md": POST}, "blog/2026/03/04/spring-tides/index.html"),
        ({"i18n": LANGUAGES}, {"index.fr.md": page(hero=True)}, "fr/index.html"),
    ],
)
def test_pages_that_plugins_make_are_planned_as_in_a_build(tmp_path, plugin, files, made):
    files = files | {"a.md": page(background="aurora"), "b.md": "# B", "c.md": "# C"}
    options = {"dot_size": 8, "hero": {"tagline": "[See](b.md)"}}
    folder = write_site(tmp_path / "project", None, files, plugins=[plugin, {"dither": options}])
    with (folder / "mkdocs.yml").open("a") as config:
        config.write("markdown_extensions: [pymdownx.snippets: {base_path: !relative $docs_dir}]")
    (tmp_path / "scratch").mkdir()
    with closing(Worker()) as worker:
        project = load_project(str(folder / "mkdocs.yml"))
        site = worker.call(partial(read_site, project, tmp_path / "scratch"))
    assert made in site.pages and not (folder / "docs/blog/index.md").exists()
    draft = Draft(site, site.project.options)
    for path, built in site.pages.items():
        again = draft.planned(path)[1]
        assert again.art.background == built.art.background
        assert again.art.variant == built.art.variant
        assert again.art.request.hero == built.art.request.hero


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("untouched")
    return draft_of(write_plain_site(folder / "project"), folder / "scratch")


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("place:unlisted.py..1", "`place` cannot be 'unlisted.py..1'"),
        ("place:forest..-1", "Use a whole number from 0"),
        ("backgrounds:unlisted.py", "`set` cannot be 'backgrounds'"),
        ("emblem:unlisted.png", "`set` cannot be 'emblem'"),
        ("hue:nan", "Use a number of degrees"),
        ("intensity:5", "Use a number from 0 to 4"),
        ("sky:", "Use one of: auto, night, day"),
    ],
)
def test_a_request_chooses_only_among_what_is_offered(untouched, choice, message):
    with pytest.raises(DitherError, match=re.escape(message)):
        chosen(untouched, f"{choice}:{HOME}")


def test_a_shuffle_deals_other_places_of_every_field():
    first, second = deal("1", 11), deal("2", 11)
    assert first == deal("1", 11) and not set(first) & set(second)
    assert {place.field for place in second} >= {"dunes", "aurora", "forest", "coast", "type"}


def shown_by(url, choices, page=""):
    """Gives the answer for a page, its HTML and the names of its images."""
    answer = ask(url, "page?" + urlencode([("page", page), *(("set", each) for each in choices)]))
    assert "error" not in answer, answer["error"]
    html = fetch(f"{url[:-1]}{answer['address']}?dither={answer['drawing']}")
    sheet = re.search(rb"assets/dither/dither[\w.-]*\.css\?v=\w+", html)[0].decode()
    return answer, html, re.findall(r"[\w.-]+\.webp", fetch(url + sheet).decode())


ZENSICAL = """[project]
site_name = "Kelp"

[project.plugins.dither]
dot_size = 8
hero = { tagline = "Tide tables." }
pages = { "guide/" = { hue = 20 } }
"""


def test_on_zensical_whose_hero_follows_an_edit(tmp_path):
    (tmp_path / "docs/guide").mkdir(parents=True)
    (tmp_path / "docs/index.md").write_text("# Kelp")
    (tmp_path / "docs/guide/second.md").write_text("# Second")
    (config := tmp_path / "zensical.toml").write_text(ZENSICAL.replace("Tide", "Old"))
    python = side_python("zensical")
    with previewing(tmp_path, python) as url:
        state = next_build(url)
        assert b"Old tables." in shown_by(url, [])[1]
        config.write_text(ZENSICAL)
        before = snapshot(tmp_path)
        next_build(url, state["version"])
        answer, html, images = shown_by(
            url, [f"{PICK}:{HOME}", f"sky:night:{HOME}", f"hue:50:{SECOND}"]
        )
    assert b"Tide tables." in html and snapshot(tmp_path) == before
    (change,) = answer["changes"]
    assert (
        "Tide" not in change["text"] and '[project.plugins.dither.pages."guide/"]' in change["text"]
    )
    paste(config, change["text"], change["instruction"])
    for command in (["zensical", "build"], ["mkdocs_dither", "apply", "site"]):
        subprocess.run([python, "-m", *command], cwd=tmp_path, check=True, capture_output=True)
    assert_is_built(html, images, tmp_path / "site", HOME)


SPHINX = """project = "Kelp"
html_theme = "furo"
extensions = ["mkdocs_dither.sphinx"]
dither = {"dot_size": 8, "hero": {"actions": [{"text": "Go", "link": "second.rst"}]}}
"""


def test_on_sphinx_whose_folder_is_watched(tmp_path):
    (tmp_path / "conf.py").write_text(SPHINX)
    (tmp_path / "index.rst").write_text(
        ":dither: signal\n\nKelp\n====\n\n.. toctree::\n\n   second\n"
    )
    (tmp_path / "second.rst").write_text("Second\n======\n")

    def sphinx():
        result = run("sphinx", "-q", "-W", "-b", "html", ".", "_build/html", cwd=tmp_path)
        assert result.returncode == 0, result.stdout

    with previewing(tmp_path) as url:
        state = next_build(url)
        assert "build the site first" in state["fault"]
        sphinx()
        before = snapshot(tmp_path)
        choices = [f"{PICK}:{HOME}", f"sky:night:{HOME}", "hue:50:second.html"]
        while "error" in ask(url, "page") or ask(url, "state")["is_building"]:
            state = next_build(url, state["version"])
        answer, html, images = shown_by(url, choices)
    assert snapshot(tmp_path) == before
    assert [change["file"] for change in answer["changes"]] == ["conf.py", "index.rst"]
    for change in answer["changes"]:
        paste(tmp_path / change["file"], change["text"], change["instruction"])
    sphinx()
    assert_is_built(html, images, tmp_path / "_build/html", HOME)


def test_the_card_command_draws_the_home_pages_own_card(tmp_path):
    files = {"index.md": page(background="eclipse", hue=90, hero={"tagline": "Tide tables."})}
    folder = write_plain_site(tmp_path / "a", {"cards": True}, files, site_url="https://a.example/")
    before, banner = snapshot(folder), tmp_path / "banner.png"
    result = CliRunner().invoke(main, ["card", "-f", str(folder / "mkdocs.yml"), "-o", str(banner)])
    assert result.exit_code == 0, result.output
    assert snapshot(folder) == before
    with (
        Image.open(banner) as drawn,
        Image.open(build(folder) / "assets/dither/cards/index.png") as built,
    ):
        assert drawn.convert("RGB").tobytes() == built.convert("RGB").tobytes()
