"""An export beside plain HTML, in a folder that it shares with the user's files."""

import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from tests.discover.running import write
from tests.support.browser import LAYER, PHONE, pictures_among
from tests.support.builds import write_plain_site
from tests.support.clean import assert_clean
from tests.support.pixels import distance, hue_gap
from tests.support.reading import view_without_layer
from tests.support.sites import PARAGRAPH, ROOT, article, build

QUICK = """[tool.mkdocs-dither]
variations = 1
dot_size = 4
backgrounds = ["dunes", "aurora"]
"""

PAGE = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="look.css"></head>
<body><h1>Plain</h1>{f'<p>{PARAGRAPH}<a href="#">A link</a></p>' * 12}</body>"""
CSS = """
body { background: #fffaf0; color: #222 } a { color: #b3261e }
@media (prefers-color-scheme: dark) {
  body { background: #14100e; color: #eee } a { color: #ff8a80 }
}
"""


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_text(PAGE)
    (tmp_path / "look.css").write_text(CSS)
    (tmp_path / "pyproject.toml").write_text(QUICK)
    return lambda *arguments: CliRunner().invoke(
        main, ["export", *arguments], catch_exceptions=False
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.slow
def test_the_printed_lines_put_art_in_the_pages_colours_at_its_end(
    export, tmp_path, serve, open_tab
):
    lines = [line for line in export("my art").output.splitlines() if line.startswith("<")]
    (tmp_path / "index.html").write_text(PAGE.replace("</head>", "".join(lines) + "</head>"))
    for url, mode in (serve(tmp_path), "light"), ((tmp_path / "index.html").as_uri(), "dark"):
        tab = open_tab(f"{url}?bg=dunes", mode=mode)
        pixels, bare = tab.scroll(10**6).pixels(), view_without_layer(tab)
        assert np.median(hue_gap(pixels[distance(pixels, bare) > 0.1], (179, 38, 30))) < 15
        assert_clean(tab, [PHONE])
        assert tab.complaints == []


def test_exporting_again_replaces_only_its_own_files(export, tmp_path):
    art = tmp_path / "art"
    export("art")
    first = contents(art)
    edited = next(name for name in first if name.startswith("dunes-dark-closing."))
    theirs = {"notes.txt": b"mine", "dunes-dark.0123456789.webp": b"mine too", edited: b"retouched"}
    for name, content in theirs.items():
        (art / name).write_bytes(content)

    (tmp_path / "look.css").write_text(CSS.replace("#b3261e", "green").replace("#ff8a80", "lime"))
    assert export("art").exit_code == 0
    export("fresh")
    assert contents(art) == contents(tmp_path / "fresh") | theirs


@pytest.mark.parametrize("name", ["dither.css", ".dither-export"])
@pytest.mark.parametrize("linked", [False, True])
def test_a_file_in_the_way_stops_it_with_nothing_written(export, tmp_path, name, linked):
    art = tmp_path / "art"
    art.mkdir()
    if linked:
        (art / name).symlink_to(tmp_path / "look.css")
    else:
        (art / name).write_text(CSS)
    result = export("art")
    assert result.exit_code == 1
    assert name in result.output
    assert "Move it away" in result.output
    assert contents(art) == {name: CSS.encode()}


def test_with_no_colours_to_read_it_says_what_to_name(export, tmp_path):
    (tmp_path / "index.html").rename(tmp_path / "home.html")
    assert "`--page`" in export("art").output
    assert export("art", "--page", "home.html").exit_code == 0


def test_a_wrong_option_is_reported_as_the_plugin_would(export, tmp_path):
    emoji = "emoji: !!python/name:not_installed.emoji"
    (tmp_path / "mkdocs.yml").write_text(f"{emoji}\nplugins: [dither: {{backgrounds: dune}}]")
    assert "Did you mean `dunes`?" in export("art").output


def test_it_knows_its_files_after_git_has_changed_their_line_ends(export, tmp_path):
    export("art")
    for name in ("dither.css", "dither.js", ".dither-export"):
        path = tmp_path / "art" / name
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert b"\r\n" in (tmp_path / "art/dither.js").read_bytes()
    (tmp_path / "pyproject.toml").write_text(QUICK + 'layout = "closing"')
    assert export("art").exit_code == 0
    export("fresh")
    assert contents(tmp_path / "art") == contents(tmp_path / "fresh")


@pytest.mark.parametrize("link", ["../../look.css", "/look.css"])
def test_a_page_below_the_root_gives_the_same_colours(export, tmp_path, link):
    write(tmp_path, {"a/b/page.html": PAGE.replace("look.css", link)})
    printed = export("deep", "--page", "a/b/page.html").output
    assert 'href="../../deep/dither.css"' in printed
    export("art")
    assert contents(tmp_path / "deep") == contents(tmp_path / "art")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rotate", "expected"),
    [("page", "d a d a d a"), ("section", "d a a d d a"), ("none", "d " * 6)],
)
def test_pages_take_turns_in_the_sites_order(export, tmp_path, serve, open_tab, rotate, expected):
    paths = ["index.html", "a/index.html", "a/z.html", "b c/x.html", "b c/é.html", "c/index.html"]
    tags = '<link rel="stylesheet" href="/v/art/dither.css"><script src="/v/art/dither.js" defer>'
    write(tmp_path, dict.fromkeys(paths, PAGE.replace("</head>", f"{tags}</script></head>")))
    (tmp_path / "pyproject.toml").write_text(f'{QUICK}rotate = "{rotate}"')
    export("art")
    url, tab = serve(tmp_path, "/v/"), open_tab()
    seen = [tab.go(url + path.removesuffix("index.html")).background[0] for path in paths]
    assert seen == expected.split()


@pytest.mark.slow
def test_panels_that_name_no_background_differ(export, tmp_path, serve, open_tab):
    tags = '<link rel="stylesheet" href="art/dither.css"><script src="art/dither.js" defer>'
    panels = '<div class="dither-panel">Words</div>' * 2
    page = PAGE.replace("</head>", f"{tags}</script></head>").replace("</h1>", f"</h1>{panels}")
    write(tmp_path, {"index.html": page, "pyproject.toml": QUICK.replace("4", "8")})
    export("art")
    lands = open_tab(serve(tmp_path)).page.locator(".dither-land")
    images = "(lands) => lands.map((land) => getComputedStyle(land, '::before').backgroundImage)"
    assert pictures_among(url.rpartition("/")[2] for url in lands.evaluate_all(images)) == [
        "dunes-light",
        "aurora-light",
    ]


@pytest.mark.slow
def test_with_the_plugin_on_too_a_page_has_only_the_plugins_art(export, tmp_path, serve, open_tab):
    write_plain_site(tmp_path, {"layout": "wallpaper", "backgrounds": "signal"})
    export("docs/art")
    shutil.copytree(ROOT / "tests/released_export", tmp_path / "docs/old")
    sheets = ["art/dither.css", "old/dither.css"]
    scripts = '<script src="art/dither.js"></script><script src="old/dither.js"></script>'
    write_plain_site(tmp_path, files={"index.md": article("Home") + scripts}, extra_css=sheets)
    tab = open_tab(serve(build(tmp_path)))
    assert tab.page.locator(LAYER).count() == 1
    assert [url for url in tab.requests if "/art/" in url or "/old/" in url] == []
    assert tab.complaints == []
