"""Which background each page of a real build gets."""

from itertools import pairwise

import pytest

from tests.support.builds import (
    CountedField,
    adjustments,
    images,
    layer,
    loader_of,
    shown,
    snapshot,
    try_build,
    write_plain_site,
)
from tests.support.sites import article, build

THREE = ["dunes", "aurora", "signal"]
NAV = [
    "index.md",
    {"Guide": ["guide/second.md", {"Deeper": ["guide/deep/a.md", "elsewhere.md"]}]},
    {"Source": "https://example.invalid/"},
    {"API": ["api/a.md", "api/b.md"]},
    {"Notes": ["guide/notes/a.md"]},
]
IN_ORDER = ["", "guide/second", "guide/deep/a", "elsewhere", "api/a", "api/b", "guide/notes/a"]
UNLISTED = ["api/unlisted", "guide/notes/unlisted"]


def page(site, url):
    return site / url / "index.html"


def build_tour(folder, rotate, front_matter=None, **options):
    urls = IN_ORDER[1:] + UNLISTED
    files = {f"{url}.md": article(url, (front_matter or {}).get(url), sections=0) for url in urls}
    files = {name: text.replace("#section-1", "#") for name, text in files.items()}
    options = {"backgrounds": THREE, "rotate": rotate, **options}
    return build(write_plain_site(folder, options, files, nav=NAV))


@pytest.mark.parametrize("rotate", ["page", "load"])
def test_neighbours_in_the_navigation_differ(tmp_path, rotate):
    site = build_tour(tmp_path, rotate)
    backgrounds = [shown(page(site, url)) for url in IN_ORDER]
    assert set(backgrounds) == set(THREE)
    assert all(one != other for one, other in pairwise(backgrounds))
    assert {shown(page(site, url)) for url in UNLISTED} <= set(THREE)


def test_a_page_that_names_its_background_differs_from_its_neighbours_too(tmp_path):
    named = {"guide/second": {"dither": "dunes"}, "api/a": {"dither": "signal"}}
    site = build_tour(tmp_path, "page", named)
    backgrounds = [shown(page(site, url)) for url in IN_ORDER]
    assert (backgrounds[1], backgrounds[4]) == ("dunes", "signal")
    assert all(one != other for one, other in pairwise(backgrounds))


def test_a_page_listed_twice_takes_its_first_place(tmp_path):
    nav = ["index.md", "guide/second.md", "third.md", {"Again": "index.md"}]
    site = build(write_plain_site(tmp_path, None, {"third.md": "# Third"}, nav=nav))
    backgrounds = [shown(page(site, url)) for url in ("", "guide/second", "third")]
    assert backgrounds == ["dunes", "aurora", "dunes"]


def test_a_section_shares_a_background_with_the_unlisted_pages_in_its_folder(tmp_path):
    site = build_tour(tmp_path, "section")
    assert {url: shown(page(site, url)) for url in IN_ORDER + UNLISTED} == {
        "": "dunes",
        **dict.fromkeys(["guide/second", "guide/deep/a", "elsewhere"], "aurora"),
        **dict.fromkeys(["api/a", "api/b", "api/unlisted"], "signal"),
        **dict.fromkeys(["guide/notes/a", "guide/notes/unlisted"], "dunes"),
    }


@pytest.mark.parametrize("rotate", ["visit", "none"])
def test_the_markup_names_the_first_background_unless_the_page_names_its_own(tmp_path, rotate):
    site = build_tour(tmp_path, rotate, {"api/b": {"dither": "signal"}})
    backgrounds = {url: shown(page(site, url)) for url in IN_ORDER + UNLISTED}
    assert backgrounds.pop("api/b") == "signal"
    assert set(backgrounds.values()) == {"dunes"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rotate", "expected"),
    [("page", "signal"), ("load", "signal"), ("section", "aurora"), ("visit", "dunes")],
)
def test_without_javascript_the_browser_fetches_what_the_markup_names(
    tmp_path, serve, open_tab, rotate, expected
):
    url = serve(build_tour(tmp_path, rotate))
    tab = open_tab(url + "guide/deep/a/", java_script_enabled=False)
    assert tab.pictures == [f"{expected}-light"]


def test_front_matter_beats_pages_and_the_last_pattern_wins(tmp_path):
    rules = {"api/": False, "guide/": {"background": "signal", "hue": 40}, "guide/deep/": "eclipse"}
    front_matter = {
        "api/b": {"dither": "aurora"},
        "guide/notes/a": {"dither": {"hue": 200, "intensity": 0.5}},
        "elsewhere": {"dither": False},
    }
    site = build_tour(tmp_path, "page", front_matter, pages=rules)
    looks = {
        url: (shown(page(site, url)), adjustments(page(site, url))) for url in IN_ORDER + UNLISTED
    }
    assert looks == {
        "": ("dunes", {}),
        "guide/second": ("signal", {"hue": "40.0"}),
        "guide/deep/a": ("eclipse", {}),
        "elsewhere": (None, {}),
        "api/a": (None, {}),
        "api/b": ("aurora", {}),
        "api/unlisted": (None, {}),
        "guide/notes/a": ("signal", {"hue": "200.0", "intensity": "0.5"}),
        "guide/notes/unlisted": ("signal", {"hue": "40.0"}),
    }
    # Each adjustment is an image of its own, and the field that only a page names is rendered too.
    assert images(site) == ["aurora-light", "dunes-light", "eclipse-light", *["signal-light"] * 3]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [({}, "dunes"), ({"404.html": "eclipse"}, "eclipse"), ({"*": False, "/index.md": True}, None)],
)
def test_the_404_page_has_a_background_and_obeys_pages(tmp_path, rules, expected):
    site = build(write_plain_site(tmp_path, {"pages": rules}))
    assert shown(site / "404.html") == expected
    assert shown(site / "index.html") == "dunes"


def test_templates_get_a_layer_only_if_they_are_html_and_error_pages_work_at_any_depth(tmp_path):
    outline = "<opml><head></head><body></body></opml>"
    html = "<html><head></head><body></body></html>"
    files = {"feeds.opml": outline, "500.html": html, "tools/map.html": html}
    config = {"extra_templates": list(files), "site_url": "https://example.invalid/docs"}
    site = build(write_plain_site(tmp_path, None, files, **config))
    assert (site / "feeds.opml").read_text() == outline
    assert loader_of(site / "500.html") == "/docs/assets/dither/dither.js"
    assert loader_of(site / "tools/map.html") == "../assets/dither/dither.js"


def test_front_matter_is_read_as_people_type_it(tmp_path):
    clean = "---\ndither: {background: eclipse, hue: 41}\n---\n# Title\n"
    typed = {
        "bom": "\ufeff" + clean,
        "crlf": clean.replace("\n", "\r\n"),
        "capitals": "---\nDither:\n  Background: ' Eclipse '\n  hue: 41deg\n---\n# Title\n",
    }
    files = {f"{name}.md": text for name, text in (typed | {"clean": clean}).items()}
    site = build(write_plain_site(tmp_path, None, files | {"bare.md": "dither: off\n\n# Title\n"}))
    assert shown(page(site, "clean")) == "eclipse"
    assert [layer(page(site, name)) for name in typed] == [layer(page(site, "clean"))] * len(typed)
    assert shown(page(site, "bare")) is None


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("dither: eclips", ["`dither`", "eclips", "Did you mean `eclipse`?"]),
        ("dither: {hue: red}", ["`dither.hue`", "red", "degrees"]),
        ("dither: {heros: true}", ["`dither.heros`", "Did you mean `hero`?"]),
        ("dither: [dunes]", ["`dither`", "['dunes']", "mapping"]),
        ("dither:", ["`dither` is empty", "false"]),
        ("dither: {intensity: .nan}", ["`dither.intensity`", "nan", "0 to 4"]),
        ("dither: ../../x", ["../../x", "dunes, aurora"]),
        ("dither: {hue: 40", ["`dither`", "YAML is not valid", "brackets"]),
        ("dither: false\ndate: 2026-13-45", ["`dither`", "YAML is not valid", "month"]),
    ],
)
def test_bad_front_matter_names_its_page(tmp_path, line, expected):
    result = try_build(write_plain_site(tmp_path, None, {"guide/bad.md": f"---\n{line}\n---\n"}))
    assert result.exit_code == 1
    assert [part for part in ["guide/bad.md", *expected] if part not in result.output] == []


def test_broken_front_matter_that_is_not_ours_is_left_to_mkdocs(tmp_path):
    site = build(write_plain_site(tmp_path, None, {"odd.md": "---\ntitle: a: b\n---\n"}))
    assert shown(page(site, "odd")) == "aurora"


def test_a_draft_costs_the_published_site_nothing(tmp_path):
    files = {"draft.md": "---\ndither: eclipse\n---\n", "wrong.md": "---\ndither: eclips\n---\n"}
    config = {"draft_docs": "draft.md\nwrong.md", "nav": ["index.md", "draft.md", "wrong.md"]}
    site = build(write_plain_site(tmp_path, None, files, **config))
    assert images(site) == ["aurora-light", "dunes-light"]


def test_a_pattern_that_matches_nothing_is_pointed_out(tmp_path):
    rules = {"docs/guide/": False, "guide/": "aurora", "404.html": False, "fr/": False}
    project = write_plain_site(tmp_path, {"pages": rules}, {"fr/a.md": ""}, exclude_docs="fr/")
    result = try_build(project, "--strict")
    assert result.exit_code == 0
    (line,) = (line for line in result.output.splitlines() if "matches no page" in line)
    assert "docs/guide/" in line


def test_more_pages_add_no_renders_and_no_files(tmp_path):
    field = CountedField(tmp_path, tmp_path / "tally")
    options = {"backgrounds": [field.name], "variations": 2, "cache": False}
    few = snapshot(build(write_plain_site(tmp_path, options)) / "assets")
    assert field.renders == 2 * 3  # the closing landscape in two widths, and the corners
    files = {f"part-{number % 7}/{number}.md": "# Page" for number in range(60)}
    assert snapshot(build(write_plain_site(tmp_path, options, files)) / "assets") == few
    assert field.renders == 4 * 3
