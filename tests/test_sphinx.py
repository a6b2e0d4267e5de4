"""The Sphinx extension, in real builds."""

import os
import shutil

import pytest

from tests.discover.running import apply, write
from tests.support.builds import shown, snapshot, tags
from tests.support.sites import run

pytestmark = pytest.mark.slow

OPTIONS = {"backgrounds": "signal", "variations": 1, "dot_size": 8, "hero": True, "cards": True}
PAGES = [f"guide/page{number}" for number in range(6)]  # Sphinx is parallel only past five


def write_project(folder, options=OPTIONS, root="index"):
    toctree = "\n.. toctree::\n\n" + "".join(f"   {name}\n" for name in PAGES)
    conf = f'project = "Kelp"\nroot_doc = "{root}"\nhtml_baseurl = "https://example.org/"\n'
    files = {f"{name}.rst": "A page\n======\n\nText.\n" for name in PAGES}
    files[f"{root}.rst"] = f"Tide tables\n===========\n\nFor scripts.\n{toctree}"
    files["conf.py"] = f'{conf}extensions = ["mkdocs_dither.sphinx"]\ndither = {options!r}\n'
    write(folder / "docs", files)


def sphinx(folder, builder, *arguments, status=0):
    command = ("-W", "-b", builder, "-d", "doctrees", *arguments, "docs", "out")
    result = run("sphinx", *command, cwd=folder)
    assert result.returncode == status, result.stdout
    return result.stdout


def test_parallel_and_incremental_builds_give_what_apply_does(tmp_path):
    write_project(tmp_path)
    sources, site = snapshot(tmp_path / "docs"), tmp_path / "out"
    assert "dither: " in sphinx(tmp_path, "html", "-j", "2")
    assert (site / "assets/dither/cards/index.png").is_file()
    assert [path.name for path in site.rglob("*.html") if "dither-hero" in path.read_text()] == [
        "index.html"
    ]
    assert snapshot(tmp_path / "docs") == sources  # or sphinx-autobuild would build again

    conf, edited = tmp_path / "docs/conf.py", tmp_path / "docs/guide/page0.rst"
    conf.write_text(conf.read_text().replace("signal", "eclipse"))
    edited.write_text("Edited\n======\n")
    os.utime(edited, (edited.stat().st_mtime + 2,) * 2)
    assert "1 changed, 0 removed" in sphinx(tmp_path, "html")
    assert {shown(site / f"{name}.html") for name in PAGES} == {"eclipse"}
    copy = shutil.copytree(site, tmp_path / "copy")
    apply(tmp_path, "copy", "--remove")
    apply(tmp_path, "copy")
    assert snapshot(copy) == snapshot(site)


def test_under_dirhtml_the_root_document_is_the_home_page_whatever_its_name(tmp_path):
    hero = {"actions": [{"text": "Go", "link": "/" + PAGES[0] + "/"}]}
    write_project(tmp_path, OPTIONS | {"hero": hero}, root="start")
    sphinx(tmp_path, "dirhtml")
    site = tmp_path / "out"
    assert "dither-hero" in (site / "start/index.html").read_text()
    links = [each.get("href", "") for each in tags(site / PAGES[0] / "index.html")]
    assert any(link.startswith("../../assets/dither/dither-plain.css") for link in links)


def test_a_wrong_option_fails_an_html_build_plainly_and_no_other(tmp_path):
    write_project(tmp_path, {"layot": "none"})
    sphinx(tmp_path, "singlehtml")
    assert not (tmp_path / "out/assets").exists()
    said = sphinx(tmp_path, "html", status=1)
    assert "Did you mean `layout`?" in said
    assert "Traceback" not in said
