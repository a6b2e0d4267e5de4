"""An export beside plain HTML, in a folder that it shares with the user's files."""

import numpy as np
import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from tests.support.pixels import distance, hue_gap, share_apart
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import PARAGRAPH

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
    return lambda *arguments: CliRunner().invoke(
        main, ["export", *arguments], catch_exceptions=False
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_printed_lines_put_art_in_the_pages_colours_behind_it(
    export, tmp_path, serve, open_tab
):
    lines = [line for line in export("my art").output.splitlines() if line.startswith("<")]
    (tmp_path / "index.html").write_text(PAGE.replace("</head>", "".join(lines) + "</head>"))
    for url, mode in (serve(tmp_path), "light"), ((tmp_path / "index.html").as_uri(), "dark"):
        tab = open_tab(f"{url}?bg=dunes", mode=mode)
        runs, pixels = view(tab)
        bare = view_without_layer(tab)
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare) >= 0.04
        assert np.median(hue_gap(pixels[distance(pixels, bare) > 0.04], (179, 38, 30))) < 50
        assert tab.complaints == []


def test_exporting_again_replaces_only_its_own_files(export, tmp_path):
    art = tmp_path / "art"
    export("art")
    first = contents(art)
    edited = next(name for name in first if name.startswith("dunes-dark."))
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
