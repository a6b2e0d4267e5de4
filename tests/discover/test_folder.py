"""What `apply` changes in a folder of plain HTML, and all that it leaves alone."""

import os
import re
import shutil
import stat
import subprocess
import sys

import pytest

from tests.discover.running import CSS, QUICK, apply, configure, page, write
from tests.support.builds import shown, snapshot, tags
from tests.support.drawn import LETTER_E, svg
from tests.support.sites import ROOT, run

OURS = re.compile(r"<!--dither:\+-->.*?<!--dither:/-->", re.DOTALL)


@pytest.fixture
def site(tmp_path):
    configure(tmp_path)
    pages = {"index.html": page("Home"), "a/one.html": page("One", "../")}
    write(tmp_path / "site", pages | {"a/two.html": page("Two", "../"), "look.css": CSS})
    return tmp_path / "site"


def times(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_with_no_configuration_it_writes_only_in_the_site_and_the_seed_is_the_sites(site, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "other"\n')
    moved = shutil.copytree(site, tmp_path / "elsewhere" / "public")
    summary = apply(tmp_path)
    assert re.fullmatch(
        r"site: art on 3 pages, 3 changed; \d+ assets written, 0 removed; .*\n", summary
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "elsewhere",
        "pyproject.toml",
        "site",
    ]
    assert [shown(site / name) for name in ("index.html", "a/one.html", "a/two.html")] == [
        "aurora",
        "dunes",
        "aurora-2",
    ]
    apply(moved, ".")
    assert snapshot(moved) == snapshot(site)
    assert "0 changed" in apply(moved, ".")


def test_a_second_run_touches_nothing(site):
    apply(site.parent)
    before = times(site.parent)
    assert "0 changed; 0 assets written, 0 removed" in apply(site.parent)
    assert times(site.parent) == before


def test_new_options_replace_the_old_art_and_nothing_else(site, tmp_path):
    fresh = shutil.copytree(site, tmp_path / "fresh")
    configure(tmp_path, QUICK + 'interval = 5\ncards = true\nsite_url = "https://example.org"')
    apply(tmp_path)
    assert (site / "assets/dither/cards/a/one.png").is_file()
    theirs = {"assets/dither/mine.js": "1", "assets/dither/signal-light.0123456789.webp": "mine"}
    for folder in (site, fresh):
        write(folder, theirs)
    configure(tmp_path, 'dot_size = 8\nvariations = 1\nbackgrounds = "eclipse"')
    apply(tmp_path)
    apply(tmp_path, "fresh")
    assert snapshot(site) == snapshot(fresh)
    assert theirs.keys() < snapshot(site).keys()
    assert not (site / "assets/dither/cards").exists()


def test_pages_keep_their_encoding_line_ends_and_mode_and_the_rest_every_byte(site):
    text = page("Café", head='<meta charset="%s">').replace("\n", "\r\n")
    codecs = {"old.htm": "cp1252", "wide.html": "utf-16", "BOM.HTML": "utf-8-sig"}
    write(site, {name: (text % codec).encode(codec) for name, codec in codecs.items()})
    (site / "old.htm").chmod(0o444)
    (site / "wide.html").chmod(0o750)
    untouched = {
        "moved.html": '<!doctype html><meta http-equiv="refresh" content="0; url=a/one.html">',
        "part.html": "<li>A fragment</li>",
        "empty.html": "",
        ".git/page.html": page("Hidden"),
        "feed.xml": page("Feed"),
    }
    write(site, untouched)
    assert "art on 6 pages" in apply(site.parent)
    for name, codec in codecs.items():
        after = (site / name).read_bytes().decode(codec)
        assert 'class="dither-closing"' in after
        assert OURS.sub("", after) == text % codec
    assert [stat.S_IMODE((site / name).stat().st_mode) for name in list(codecs)[:2]] == [
        0o444,
        0o750,
    ]
    assert {name: (site / name).read_text() for name in untouched} == untouched


def test_no_link_leads_it_outside(site, tmp_path):
    outside = tmp_path / "outside"
    write(outside, {"page.html": page("Out"), "hard.html": page("Hard"), "dither.css": "theirs"})
    (site / "assets/dither").mkdir(parents=True)
    (site / "folder").symlink_to(outside)
    (site / "soft.html").symlink_to(outside / "page.html")
    (site / "hard.html").hardlink_to(outside / "hard.html")
    (site / "assets/dither/dither.css").symlink_to(outside / "dither.css")
    before = snapshot(outside)
    apply(tmp_path)
    assert (site / "soft.html").is_symlink()
    assert shown(site / "hard.html")
    for name in ("assets/dither/cards", "assets/dither", "assets"):
        shutil.rmtree(site / name, ignore_errors=True)
        (site / name).symlink_to(outside)
        assert f"{name} is a link" in apply(tmp_path, status=1)
    assert snapshot(outside) == before


DIE_AT_A_WRITE = """
import os, pathlib, sys
from mkdocs_dither.cli import main
write = pathlib.Path.write_bytes
def write_half_and_die(path, content):
    if b"<h1>Two" in content:
        write(path, content[: len(content) // 2])
        os._exit(9)
    return write(path, content)
pathlib.Path.write_bytes = write_half_and_die
main(["apply", "site"])
"""


def test_killed_in_mid_write_it_leaves_every_page_whole_and_the_next_run_tidies(site, tmp_path):
    whole = shutil.copytree(site, tmp_path / "whole")
    before = snapshot(site)
    apply(tmp_path, "whole")
    assert subprocess.run([sys.executable, "-c", DIE_AT_A_WRITE], cwd=tmp_path).returncode == 9
    now, after = snapshot(site), snapshot(whole)
    assert now["a/one.html"] == after["a/one.html"]
    assert now["a/two.html"] == before["a/two.html"]
    apply(tmp_path)
    assert snapshot(site) == after


@pytest.mark.parametrize(
    ("files", "folder", "message"),
    [
        ({}, "nowhere", "nowhere does not exist"),
        ({}, "site/look.css", "is not a folder"),
        ({"bare/a.txt": ""}, "bare", "bare holds no HTML"),
        ({"bare/a.html": "<li>"}, "bare", "only fragments"),
        ({"mkdocs.yml": "site_name: A", "docs/index.html": page("A")}, "docs", "is `docs_dir`"),
        ({"mkdocs.yml": "site_name: A", "docs/index.md": ""}, ".", "holds `docs_dir`"),
        ({"mkdocs.yml": "site_name: A", "docs/index.md": ""}, "site/a", "a part of `site_dir`"),
        ({"docs/conf.py": "", "docs/_templates/a.html": page("A")}, "docs", "holds conf.py"),
        ({"site/assets/dither/dither.css": "p { color: red }"}, "site", "is in the way"),
        ({"pyproject.toml": '[tool.mkdocs-dither]\nlayot = "none"'}, "site", "mean `layout`?"),
        (
            {"pyproject.toml": '[tool.mkdocs-dither]\ncache_dir = "site/c"'},
            "site",
            "inside the site",
        ),
        (
            {"mkdocs.yml": "site_name: A", "docs/index.md": "---\ndither: dune\n---\n"},
            "site",
            "front matter of index.md",
        ),
    ],
)
def test_what_it_refuses_is_named_and_nothing_is_written(site, tmp_path, files, folder, message):
    write(tmp_path, files)
    before = snapshot(tmp_path)
    assert message in apply(tmp_path, folder, status=1)
    assert snapshot(tmp_path) == before


def test_pages_go_by_built_paths_or_by_their_sources_and_an_idle_rule_is_named(site, tmp_path):
    rules = '{"a/" = "eclipse", "a/two.rst" = false, "/index.html" = {hero = true}, "b/" = false}'
    configure(tmp_path, f"{QUICK}pages = {rules}")
    assert apply(tmp_path).startswith('`pages."b/"` matches no page.')
    assert [shown(site / "a" / name) for name in ("one.html", "two.html")] == ["eclipse", None]
    assert "dither-hero" in (site / "index.html").read_text()


def test_the_home_page_lends_its_address_and_logo(site, tmp_path):
    head = '<link rel="canonical" href="https://example.org/v2/index.html">'
    logo = '<img class="logo" src="logo.svg">'
    write(
        site,
        {"index.html": page("Home", "", head, logo), "logo.svg": svg(f'<path d="{LETTER_E}"/>')},
    )
    plain = shutil.copytree(site, tmp_path / "plain")
    apply(tmp_path, "plain")
    configure(tmp_path, QUICK + "cards = true\nemblem = true")
    apply(tmp_path)
    metas = {each.get("property"): each.get("content") for each in tags(site / "a/one.html")}
    assert metas["og:image"] == "https://example.org/v2/assets/dither/cards/a/one.png"
    closings = [{path.name for path in top.rglob("*-closing.*.webp")} for top in (site, plain)]
    assert closings[0]
    assert closings[0].isdisjoint(closings[1])


def test_a_site_that_links_from_the_hosts_root_is_read_and_its_404_page_linked_so(site, tmp_path):
    relative = shutil.copytree(site, tmp_path / "relative")
    write(site, {name: page("A", "/repo/") for name in ("index.html", "a/one.html", "404.html")})
    assert len(apply(tmp_path).splitlines()) == 1
    apply(tmp_path, "relative")
    assert snapshot(site / "assets") == snapshot(relative / "assets")
    assert 'href="/repo/assets/dither/dither.css' in (site / "404.html").read_text()


def test_an_exports_tags_make_way_and_come_back(site, tmp_path):
    shutil.copytree(ROOT / "tests/released_export", site / "art")
    link = '<link rel="stylesheet" href="%s/dither.css">'
    head = link % "art" + link % "mine" + '<script src="art/dither.js"></script>'
    write(site, {"linked.html": page("B", "", head), "mine/dither.css": ".dither { top: 0 }"})
    before = snapshot(site)
    apply(tmp_path)
    links = [each.get("href") or each.get("src") or "" for each in tags(site / "linked.html")]
    assert [link for link in links if "dither." in link and "?v=" not in link] == [
        "mine/dither.css"
    ]
    apply(tmp_path, "site", "--remove")
    assert snapshot(site) == before


def test_a_console_that_cannot_show_a_name_gets_no_traceback(site, tmp_path):
    name = site.rename(tmp_path / "文档").name
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = run("mkdocs_dither", "apply", name, cwd=tmp_path, env=environment)
    assert result.returncode == 0, result.stdout
    assert r"\u6587\u6863: art on 3 pages" in result.stdout


def test_what_leads_nowhere_is_reported_and_a_missing_image_is_left_out(site, tmp_path):
    actions = '[{text = "Go", link = "a/one.md"}, {text = "Typo", link = "a/on.html"}]'
    configure(
        tmp_path, f'{QUICK}hero = {{title = "Tide", image = "gone.png", actions = {actions}}}'
    )
    said = apply(tmp_path)
    assert re.findall("link or image `(.*?)`", said) == ["gone.png", "a/on.html"]
    home = (site / "index.html").read_text()
    assert 'href="a/one.html"' in home
    assert "gone.png" not in home
