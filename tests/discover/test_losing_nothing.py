"""`apply` does the right thing or refuses, and `--remove` undoes it."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from contextlib import chdir

import brotli
import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from tests.discover.running import CSS, ONE, apply, configure, page, write
from tests.support.builds import snapshot, tags
from tests.support.sites import ROOT

CARDS = ONE + 'cards = true\nsite_url = "https://example.org/"\n'
CARD = "assets/dither/cards/index.png"
RELEASED = ROOT / "tests/released_apply"


@pytest.fixture
def site(tmp_path):
    configure(tmp_path, ONE)
    pages = {"index.html": page("Home"), "a/one.html": page("One", "../")}
    write(tmp_path / "site", pages | {"look.css": CSS})
    return tmp_path / "site"


def refusal(folder, *arguments):
    """What it said. It must have changed nothing."""
    before = snapshot(folder)
    said = apply(folder, *arguments, status=1)
    assert snapshot(folder) == before
    return said


@pytest.mark.parametrize("way", ["--remove", "enabled = false", 'Enabled = "no"'])
def test_there_is_a_way_back_to_every_byte(site, tmp_path, way):
    write(site, {"wide.html": page("Wide").replace("\n", "\r\n").encode("utf-16")})
    write(site, {"about.html": page("It writes <code>assets/dither/dither.css</code>")})
    before = snapshot(site)
    configure(tmp_path, CARDS + "hero = true")
    apply(tmp_path)
    assert "dither-hero" in (site / "index.html").read_text()
    configure(tmp_path, way)  # `--remove` reads no options, not even broken ones
    assert "4 pages restored" in apply(tmp_path, "site", *[way] * way.startswith("--"))
    assert snapshot(site) == before
    assert not (site / "assets").exists()


def test_a_site_that_version_0_2_was_applied_to_is_restored_or_renewed(tmp_path):
    for name in ("site", "renewed"):
        shutil.copytree(RELEASED / "after", tmp_path / name)
    assert "made with options" in refusal(tmp_path)
    apply(tmp_path, "site", "--remove")
    assert snapshot(tmp_path / "site") == snapshot(RELEASED / "before")
    configure(tmp_path, CARDS)
    apply(tmp_path)
    apply(tmp_path, "renewed")
    assert snapshot(tmp_path / "renewed") == snapshot(tmp_path / "site")


def test_removing_from_a_folder_above_takes_each_sites_files_but_no_export(site, tmp_path):
    shutil.copytree(ROOT / "tests/released_export", tmp_path / "assets/dither")
    configure(tmp_path, CARDS + "cache = false")
    before = snapshot(tmp_path)
    apply(tmp_path)
    apply(tmp_path, ".", "--remove")
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("folder", "kind"),
    [
        ("assets/dither", "linked"),
        ("assets/dither", "unlinked"),
        ("assets/dither", "of version 0.1"),
        ("static/assets/dither", "linked"),
    ],
)
def test_an_export_comes_back_whole(site, tmp_path, folder, kind):
    if kind == "of version 0.1":
        shutil.copytree(ROOT / "tests/released_export", site / folder)
    else:
        with chdir(tmp_path):
            CliRunner().invoke(main, ["export", f"site/{folder}"], catch_exceptions=False)
    (site / folder / ".dither-export").unlink()  # MkDocs copies no hidden file
    if kind != "unlinked":
        head = f'<link rel="stylesheet" href="{folder}/dither.css">'
        head += f'<script src="{folder}/dither.js" defer></script>'
        write(site, {"index.html": page("Home", "", head)})
    before = snapshot(site)
    # The same options make some of the export's own images, and the next ones none of them.
    for options in (CARDS, ONE + "hue = 90"):
        configure(tmp_path, options)
        apply(tmp_path)
        now = snapshot(site)
        assert all(now[name] == before[name] for name in before if name.startswith(folder))
        links = [each.get("href") or each.get("src") or "" for each in tags(site / "index.html")]
        ours = [link.partition("?v=")[0] for link in links if "dither." in link]
        assert len(ours) == 2
        assert set(ours) <= now.keys() - before.keys()
    apply(tmp_path, "site", "--remove")
    assert snapshot(site) == before


def test_an_export_that_an_earlier_release_wrote_over_is_named(tmp_path):
    site = shutil.copytree(RELEASED / "after", tmp_path / "site")
    write(site, {"old.html": page("Old", head='<script src="assets/dither/dither.js"></script>')})
    assert "wrote its art over the export" in apply(tmp_path, "site", "--remove")


def test_only_what_it_provably_wrote_is_removed(site, tmp_path):
    configure(tmp_path, CARDS)
    apply(tmp_path)
    ours, folder = (site / CARD).read_bytes(), "assets/dither"
    theirs = {
        f"{folder}/cards/mine.png": b"mine",
        f"{folder}/cards/copy.png": ours,
        f"{folder}/mine.css": (site / folder / "dither.css").read_bytes(),
        "hidden.html": f'<img src="{folder}/cards/a/one.png">',
    }
    write(site, theirs)
    apply(tmp_path, "site", "--remove")
    left = {name for name in snapshot(site) if name.startswith(folder)}
    assert left == theirs.keys() - {"hidden.html"} | {f"{folder}/cards/a/one.png"}

    write(site, {CARD: b"mine", "index.html": page("Home", body=f'<img src="{CARD}">')})
    assert f"{CARD} is in the way" in refusal(tmp_path)
    write(site, {"index.html": page("Home", head=f'<meta property="og:image" content="/{CARD}">')})
    apply(tmp_path)
    assert (site / CARD).read_bytes() == b"mine"


def test_a_site_that_was_minified_since_is_refused(site, tmp_path):
    apply(tmp_path)
    home = site / "index.html"
    home.write_text(re.sub(r"<!--.*?-->", "", home.read_text()))
    for arguments in (["site"], ["site", "--remove"]):
        assert "index.html has art that cannot be taken out" in refusal(tmp_path, *arguments)


def test_compressed_copies_are_renewed_and_go_with_their_files(site, tmp_path, monkeypatch):
    apply(tmp_path)
    codecs = {".gz": gzip, ".br": brotli}
    for name in snapshot(site):
        content = (site / name).read_bytes()
        write(site, {name + suffix: codec.compress(content) for suffix, codec in codecs.items()})
    configure(tmp_path, ONE + "hue = 90")
    for arguments in (["site"], ["site", "--remove"]):
        apply(tmp_path, *arguments)
        for copy in (path for path in site.rglob("*") if path.suffix in codecs):
            original = copy.with_suffix("").read_bytes()
            assert codecs[copy.suffix].decompress(copy.read_bytes()) == original
    assert (site / "index.html.br").is_file()
    monkeypatch.setitem(sys.modules, "brotli", None)
    assert "pip install brotli" in refusal(tmp_path)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give files away")
def test_the_site_stays_its_owners(site, tmp_path):
    subprocess.run(["chown", "-R", "1000:1001", site], check=True)
    apply(tmp_path)
    assert {(each.stat().st_uid, each.stat().st_gid) for each in site.rglob("*")} == {(1000, 1001)}


@pytest.mark.parametrize("inner", ["html", "web"])
def test_the_folder_above_a_sphinx_site_is_refused(tmp_path, inner):
    files = {"index.html": page("A"), "_static/documentation_options.js": ""}
    write(tmp_path / "_build" / inner, files | {"_downloads/a/example.html": page("Example")})
    assert f"Name _build/{inner} instead" in refusal(tmp_path, "_build")

    configure(tmp_path, ONE)
    write(tmp_path, {"_build/index.html": page("Versions")})
    assert "art on 2 pages" in apply(tmp_path, "_build")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf_8_gets_art_and_a_card(site, tmp_path):
    odd = os.fsdecode(b"caf\xe9")
    write(site, {f"{odd}/{odd}.html": page("Odd", "../")})
    before = snapshot(site)
    configure(tmp_path, CARDS)
    apply(tmp_path)
    metas = {each.get("property"): each.get("content") for each in tags(site / odd / f"{odd}.html")}
    assert metas["og:image"] == "https://example.org/assets/dither/cards/caf%E9/caf%E9.png"
    apply(tmp_path, "site", "--remove")
    assert snapshot(site) == before


def test_with_no_options_found_it_leaves_art_that_options_made(site, tmp_path):
    apply(tmp_path)
    (tmp_path / "pyproject.toml").unlink()
    assert "made with options, and none were found" in refusal(tmp_path)
