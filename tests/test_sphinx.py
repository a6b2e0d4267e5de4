"""The Sphinx extension, in real builds."""

import os
import re
from urllib.parse import urljoin

import pytest

from mkdocs_dither.config.project import load_project
from mkdocs_dither.discover.planning import PlannedSite
from tests.discover.running import apply, page, write
from tests.support.builds import adjustments, shown, snapshot, tags
from tests.support.drawn import LETTER_E, svg
from tests.support.sites import ROOT, run

pytestmark = pytest.mark.slow

SMALL = {"backgrounds": "signal", "variations": 1, "dot_size": 8}
OPTIONS = SMALL | {"hero": True, "cards": True}
PAGES = [f"guide/page{number}" for number in range(6)]  # Sphinx is parallel only past five
LOGO = svg(f'<path d="{LETTER_E}"/>')


def titled(title, *lines):
    return "\n".join([title, "=" * len(title), "", "Some text.", "", *lines, ""])


def toctree(*lines):
    return ".. toctree::\n" + "".join(f"   {line}\n" for line in lines)


def write_project(folder, options=OPTIONS, root="index", conf="", files=None):
    """`options` are a mapping, or Python that makes one."""
    sources = {f"{name}.rst": titled("A page") for name in PAGES}
    sources[f"{root}.rst"] = titled("Tide tables", toctree("", *PAGES))
    sources["conf.py"] = (
        f'project = "Kelp"\nroot_doc = "{root}"\nhtml_baseurl = "https://example.org/"\n'
        f'extensions = ["myst_parser", "mkdocs_dither.sphinx"]\n{conf}\ndither = {options}\n'
    )
    write(folder / "docs", sources | (files or {}))


def sphinx(folder, builder, *arguments, status=0):
    command = ("-W", "-b", builder, "-d", "doctrees", *arguments, "docs", "out")
    result = run("sphinx", *command, cwd=folder)
    assert result.returncode == status, result.stdout
    return result.stdout


def edit(file, text):
    file.write_text(text)
    os.utime(file, (file.stat().st_mtime + 2,) * 2)


def having(site, words):
    pages = site.rglob("*.html")
    return sorted(each.relative_to(site).as_posix() for each in pages if words in each.read_text())


def ours_in(file):
    return "".join(re.findall(r"<!--dither:\+-->(.*?)<!--dither:/-->", file.read_text(), re.S))


def test_the_manuals_landing_page_builds_with_no_warning(tmp_path):
    manual = (ROOT / "docs/sphinx.md").read_text("utf-8")
    blocks = re.findall(r'^(`{3,})\w+ title="(.+?)"\n(.*?)^\1$', manual, re.M | re.S)
    files = {name: text for _, name, text in blocks}
    files["conf.py"] += f"dither |= {SMALL}"
    write(tmp_path / "docs", files)
    sphinx(tmp_path, "html")
    home = ours_in(tmp_path / "out/index.html")
    for expected in ("Builds that repeat", "<strong>same bytes</strong>", "uv add kiln", "Pinned"):
        assert expected in home
    assert {"guide.html", "guide.html#first-build"} <= set(re.findall('href="(.*?)"', home))
    assert "https://kiln.example.org/assets/dither/cards/index.png" in home


def test_parallel_and_incremental_builds_follow_every_edit(tmp_path):
    notes = (
        "---\ndither: {hue: %s, features: [{title: A, link: LICENSE}]}\norphan: true\n---\n# B\n"
    )
    write_project(tmp_path, files={"notes.md": notes % 40, "LICENSE": "Free"})
    sources, site = snapshot(tmp_path / "docs"), tmp_path / "out"
    assert "dither: " in sphinx(tmp_path, "html", "-j", "2")
    assert (site / "assets/dither/cards/index.png").is_file()
    assert having(site, "dither-hero") == ["index.html"]
    assert adjustments(site / "notes.html") == {"hue": "40.0"}
    assert snapshot(tmp_path / "docs") == sources  # or sphinx-autobuild would build again

    conf = tmp_path / "docs/conf.py"
    conf.write_text(conf.read_text().replace("signal", "eclipse"))
    edit(tmp_path / "docs/notes.md", notes % 90)
    edit(tmp_path / "docs/guide/page0.rst", ":dither: false\n\n" + titled("Edited"))
    assert "2 changed, 0 removed" in sphinx(tmp_path, "html", "-j", "2")
    assert [shown(site / f"{name}.html") for name in PAGES] == [None, *["eclipse"] * 5]
    assert shown(site / "search.html") == "eclipse"
    assert adjustments(site / "notes.html") == {"hue": "90.0"}

    # The command finds what the extension knew, front matter included.
    built = snapshot(site)
    apply(tmp_path, "out", "--remove")
    assert not (site / "assets").exists()
    apply(tmp_path, "out")
    assert snapshot(site) == built


CONF = """
from pathlib import Path
from sphinx.locale import get_translation
_, HERE = get_translation("sphinx"), Path(__file__).parent
language, html_logo, html_extra_path = "de", "../logo.svg", ["extra"]
html_additional_pages, templates_path = {"made": "page.html"}, ["templates"]
html_static_path = ["static"]
"""
LINKS = {
    "guide/page1": "guide/page1/",
    "/guide/page2.rst#a-page": "guide/page2/#a-page",
    "Deep-Down": "install/#deep-down",
    "genindex": "genindex/",
    "guide/page3/": "guide/page3/",
    "/blog/": "/blog/",
    "_static/note.txt": "_static/note.txt",
}
ACTIONS = [{"text": "Go", "link": link} for link in LINKS]
IN_PYTHON = f"""{{
    "backgrounds": ("signal", "eclipse"), "variations": 1, "dot_size": 8, "rotate": "section",
    "emblem": True,
    "hero": {{"title": _("Search"), "image": HERE / "images/window.svg", "actions": {ACTIONS},
             "command": "pip install kelp"}},
    "pages": {{
        "index.rst": {{"features": ({{"title": "Only an index"}},)}},
        "guide/page4": "horizon",
        "guide/page5/index.html": False,
    }},
}}"""
DEEP = """---
description: Far down
dither:
  features: [{title: Near, icon: near.svg, link: page1}, {title: Far, link: files/paper.tar.gz}]
---
# Deep
"""


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A German site under `dirhtml`, whose root document is not named index."""
    folder = tmp_path_factory.mktemp("sphinx")
    captioned = toctree(":caption: The guide", "", *PAGES, "guide/deep")
    files = {
        "start.rst": titled("Kelp", toctree("", "install"), captioned),
        "install.rst": titled(
            "Install", ".. _deep-down:", "", titled("Part"), toctree("", "z/index")
        ),
        "z/index.rst": ":dither: horizon\n\n" + titled("Last by name"),
        "guide/deep.md": DEEP,
        "guide/near.svg": LOGO,
        "images/window.svg": LOGO,
        "files/paper.tar.gz": "A paper",
        "static/note.txt": "",
        "extra/widget.html": page("Widget", "_static/"),
        "../logo.svg": LOGO,
    }
    write_project(folder, IN_PYTHON, "start", CONF, files)
    assert "matches no page" not in sphinx(folder, "dirhtml")
    return folder / "out"


def test_patterns_match_real_sources(whole):
    assert having(whole, "Only an index") == ["z/index.html"]
    assert [shown(whole / f"guide/page{number}/index.html") for number in (4, 5)] == [
        "horizon",
        None,
    ]


def test_the_toctree_gives_the_order_and_the_sections(whole):
    names = ["start", "install", "z", "guide/page0", "guide/deep"]
    expected = ["signal", "eclipse", "horizon", "signal", "signal"]
    assert [shown(whole / name / "index.html") for name in names] == expected
    site = PlannedSite(whole, load_project(str(whole.parent / "docs/conf.py")))
    pages = {each.source: each for each in site.pages}
    assert pages["start.rst"].next_page == ("Install", "install/")
    assert pages["z/index.rst"].section == "Install"
    assert (pages["guide/deep.md"].section, pages["guide/deep.md"].description) == (
        "The guide",
        "Far down",
    )
    assert site.plan.settings.emblem == str(whole.parent / "logo.svg")


def test_documents_labels_and_files_are_named_as_in_sphinx(whole):
    home = ours_in(whole / "start/index.html")
    links = [urljoin("/docs/start/", link) for link in re.findall(r'<a [^>]*?href="(.*?)"', home)]
    assert links == [urljoin("/docs/", link) for link in LINKS.values()]
    (image,) = re.findall('<img src="(.*?)"', home)
    assert (whole / "start" / image).read_text() == LOGO

    deep = whole / "guide/deep"
    near, far = re.findall(r'<a [^>]*?href="(.*?)"', ours_in(deep / "index.html"))
    assert near == "../page1/"
    assert (deep / far).read_text() == "A paper"
    assert far.endswith("/paper.tar.gz")


def test_the_hero_speaks_the_sites_language(whole):
    home = ours_in(whole / "start/index.html")
    assert ">Suche<" in home
    assert "Kopieren" in home


def test_only_sphinxs_pages_are_edited(whole):
    assert (whole / "widget.html").read_text() == page("Widget", "_static/")
    assert shown(whole / "made/index.html")
    links = [each.get("href", "") for each in tags(whole / "guide/page0/index.html")]
    assert any(link.startswith("../../assets/dither/dither-plain.css") for link in links)


def test_what_leads_nowhere_is_a_warning_and_messages_name_sphinxs_options(tmp_path):
    nowhere = ["giude.rst", "/giude", "guide/page0#nothing", "draft.md", "none.html"]
    actions = [{"text": "Go", "link": link} for link in nowhere]
    hero = {"title": "Tide", "image": "gone.png", "actions": actions}
    features = [{"title": "A", "icon": "gone.svg"}, {"title": "B", "icon": "material/no-such"}]
    options = OPTIONS | {"hero": hero, "pages": {"/index.rst": {"features": features}}}
    conf = 'exclude_patterns, html_baseurl = ["draft.md"], ""'
    write_project(tmp_path, options, conf=conf, files={"draft.md": "# Secret"})
    said = sphinx(tmp_path, "html", "--keep-going", status=1)
    warnings = [line for line in said.splitlines() if "WARNING: dither" in line]
    named = ["gone.png", *nowhere, "gone.svg", "material/no-such"]
    assert [name for name in named if not any(f"`{name}`" in line for line in warnings)] == []
    assert "`cards` needs `html_baseurl`" in said
    assert "gone." not in (tmp_path / "out/index.html").read_text()
    assert not list(tmp_path.glob("out/**/draft*"))


def test_wrong_options_fail_an_html_build_plainly_and_no_other(tmp_path):
    write_project(tmp_path, {"layot": "none"})
    sphinx(tmp_path, "singlehtml")
    assert not (tmp_path / "out/assets").exists()
    assert "Did you mean `layout`?" in sphinx(tmp_path, "html", status=1)

    write_project(tmp_path, SMALL)
    edit(tmp_path / "docs/guide/page0.rst", ":dither: {hue: 40}\n\n" + titled("Edited"))
    said = sphinx(tmp_path, "html", status=1)
    assert "guide/page0.rst: `:dither:` takes only a background's name" in said
    assert "Traceback" not in said
