"""A warm build is cheap, and whatever befalls the cache, the site is that of a clean build."""

import json
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.builds import (
    CountedField,
    bound_by_permissions,
    make_read_only,
    snapshot,
    write_plain_site,
)
from tests.support.sites import ROOT, article, build, material, run, write_site

pytestmark = pytest.mark.slow

CACHE = ".cache/plugin/dither"
SHEETS = 3  # that a field is solved for: the closing, wide and narrow, and the corners
HEAVY = {"numpy", "PIL", "coloraide", "tinycss2"}
LIST_IMPORTS = """
import json, sys

def on_shutdown():
    with open("imports.json", "w") as file:
        json.dump(list(sys.modules), file)
"""
# Every file of the site fits under this limit. The largest does not once the cache has sealed it.
LIMIT_FILE_SIZE = """
import resource, signal, sys

def on_post_build(config):
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGXFSZ, signal.{reaction})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))
"""
# Holds each build until the other has come as far, so that both start with an empty cache.
MEET = """
import pathlib, time

def on_post_build(config):
    pathlib.Path("arrived").touch()
    for _ in range(6000):
        if len(list(pathlib.Path("..").glob("*/arrived"))) == 2:
            return
        time.sleep(0.01)
    raise TimeoutError("the other build never came")
"""


def write_short_site(folder, options=None, files=None, **config):
    """Its pages are smaller than its stylesheet."""
    pages = {"index.md": "# Home", "guide/second.md": "# Second"}
    return write_plain_site(folder, options, pages | (files or {}), **config)


def write_hooked(folder, hook, options=None):
    write_short_site(folder, options, hooks=["hook.py"])
    (folder / "hook.py").write_text(hook)
    return folder


def build_apart(folder):
    return run("mkdocs", "build", "--strict", cwd=folder)


def entries(project):
    return sorted((project / CACHE).glob("*.dither"))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """A project that has been built once."""
    project = write_short_site(tmp_path_factory.mktemp("clean"))
    build(project)
    return project


@pytest.fixture
def warm(clean, tmp_path):
    return shutil.copytree(clean, tmp_path / "warm")


def test_a_warm_build_imports_nothing_heavy_and_gives_the_same_bytes(tmp_path):
    field = CountedField(tmp_path, tmp_path / "tally")
    backgrounds = ["dunes", "type", {"field": field.name, "motion": True}]
    options = {"backgrounds": backgrounds, "variations": 1, "dot_size": 8, "interval": 30}
    options["colors"] = {"dark": {"primary": "oklch(70% 0.15 30)"}}
    files = {"index.md": article("Home", {"dither": {"hero": True, "hue": 40}})}
    write_site(tmp_path, options, files, theme=material(), hooks=["hook.py"])
    (tmp_path / "hook.py").write_text(LIST_IMPORTS)
    docs = snapshot(tmp_path / "docs")

    def build_once():
        result = build_apart(tmp_path)
        assert result.returncode == 0, result.stdout
        imported = HEAVY & set(json.loads((tmp_path / "imports.json").read_text()))
        written = {path: path.stat().st_mtime_ns for path in entries(tmp_path)}
        site = snapshot(tmp_path / "site")
        del site["sitemap.xml"], site["sitemap.xml.gz"]  # they hold the date
        return imported, written, site

    cold, warm = build_once(), build_once()
    assert (cold[0], warm[0]) == (HEAVY, set())
    assert warm[1:] == cold[1:]
    assert snapshot(tmp_path / "docs") == docs


def test_only_a_change_to_the_picture_renders_it_again(tmp_path):
    field = CountedField(tmp_path, tmp_path / "tally")

    def renders(files=None, **options):
        before = field.renders
        files = {"site.css": "@import 'tokens.css';", "tokens.css": "", **(files or {})}
        options["backgrounds"] = [field.name]
        build(write_short_site(tmp_path, options, files, extra_css=["site.css"]))
        return (field.renders - before) / SHEETS

    assert [renders(), renders()] == [1, 0]
    assert renders({"new.md": "# New", "tokens.css": "p { margin: 0 }"}, rotate="none") == 0
    assert renders({"tokens.css": "a { color: #a01830 }"}) == 1
    assert [renders(seed=3), renders(hue=90), renders(pattern="bayer")] == [1, 1, 1]
    assert [renders(), renders(cache=False)] == [0, 1]
    field.path.write_text(field.path.read_text().replace("0.3", "0.4"))
    assert renders() == 1


def test_a_field_saved_during_a_render_is_not_cached_under_its_old_text(tmp_path):
    field = CountedField(tmp_path, tmp_path / "tally")
    saves_itself = "\nwith open(__file__, 'a') as source:\n    source.write('# saved')\n"
    original = field.path.read_text() + saves_itself
    for expected in (1, 2):
        field.path.write_text(original)
        build(write_short_site(tmp_path, {"backgrounds": [field.name]}))
        assert field.renders == expected * SHEETS


def test_without_the_cache_nothing_is_written_beside_the_site(clean, tmp_path):
    site = build(write_short_site(tmp_path, {"cache": False}))
    assert snapshot(site) == snapshot(clean / "site")
    assert not (tmp_path / ".cache").exists()


DAMAGE = {
    "emptied": lambda content, other: b"",
    "truncated": lambda content, other: content[:-1],
    "garbled": lambda content, other: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    "swapped": lambda content, other: other,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_mended(clean, warm, damage):
    contents = [path.read_bytes() for path in entries(warm)]
    for index, path in enumerate(entries(warm)):
        path.write_bytes(DAMAGE[damage](contents[index], contents[index - 1]))
    assert snapshot(warm / CACHE) != snapshot(clean / CACHE)
    assert snapshot(build(warm)) == snapshot(clean / "site")
    assert snapshot(warm / CACHE) == snapshot(clean / CACHE)


def test_a_cache_from_another_release_is_not_used(clean, tmp_path):
    project = write_short_site(tmp_path)
    # `python -m` looks in the working folder first, so this copy stands in for the package.
    older = shutil.copytree(ROOT / "mkdocs_dither", project / "mkdocs_dither")
    with (older / "layouts/layer/dither.css.jinja").open("a") as template:
        template.write(".older { color: red }")
    assert build_apart(project).returncode == 0
    assert ".older" in (project / "site/assets/dither/dither.css").read_text()
    assert snapshot(build(project)) == snapshot(clean / "site")


@pytest.mark.parametrize("obstacle", ["a file", "a loop of links", "folders as entries"])
def test_a_cache_folder_that_is_something_else_is_passed_by(clean, tmp_path, obstacle):
    project, cache = write_short_site(tmp_path, {"cache_dir": "kept"}), tmp_path / "kept"
    if obstacle == "a file":
        cache.write_text("mine")
    elif obstacle == "a loop of links":
        cache.symlink_to(cache)
    else:
        for path in entries(clean):
            (cache / path.name).mkdir(parents=True)
    assert snapshot(build(project)) == snapshot(clean / "site")


def test_a_read_only_cache_is_read_and_left_as_it_is(clean, warm):
    for path in entries(warm)[::2]:
        path.unlink()
    make_read_only(warm / CACHE)
    before = snapshot(warm / CACHE)
    command = bound_by_permissions(sys.executable, "-m", "mkdocs", "build", "--strict")
    result = subprocess.run(command, cwd=warm, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Permission denied. Set `cache_dir`." in result.stderr
    assert snapshot(warm / "site") == snapshot(clean / "site")
    assert snapshot(warm / CACHE) == before


def write_limited(folder, clean, reaction):
    limit = max(path.stat().st_size for path in (clean / "site/assets/dither").iterdir())
    return write_hooked(folder, LIMIT_FILE_SIZE.format(limit=limit, reaction=reaction))


def test_a_cache_that_runs_out_of_room_keeps_only_whole_entries(clean, tmp_path):
    result = build_apart(write_limited(tmp_path, clean, "SIG_IGN"))
    assert result.returncode == 0, result.stdout
    assert "File too large. Set `cache_dir`." in result.stdout
    assert snapshot(tmp_path / "site") == snapshot(clean / "site")
    assert snapshot(tmp_path / CACHE).items() < snapshot(clean / CACHE).items()


def test_a_build_killed_in_the_middle_of_a_write_does_the_next_no_harm(clean, tmp_path):
    result = build_apart(write_limited(tmp_path, clean, "SIG_DFL"))
    assert result.returncode == -signal.SIGXFSZ
    (half_written,) = (tmp_path / CACHE).glob("*.tmp")
    assert snapshot(build(write_short_site(tmp_path))) == snapshot(clean / "site")
    mended = snapshot(tmp_path / CACHE)
    del mended[half_written.name]
    assert mended == snapshot(clean / CACHE)


def test_two_builds_can_share_one_cache(clean, tmp_path):
    projects = [write_hooked(tmp_path / name, MEET, {"cache_dir": "../shared"}) for name in "ab"]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(build_apart, projects))
    for project, result in zip(projects, results, strict=True):
        assert result.returncode == 0, result.stdout
        assert "not caching" not in result.stdout
        assert snapshot(project / "site") == snapshot(clean / "site")
    assert snapshot(tmp_path / "shared") == snapshot(clean / CACHE)


def test_the_cache_ignores_itself_in_git(warm):
    (warm / CACHE / f"{entries(warm)[0].name}.0123abcd.tmp").write_text("half")
    (warm / CACHE / "notes.txt").write_text("mine")
    subprocess.run(["git", "init", "--quiet"], cwd=warm, check=True)
    command = ["git", "ls-files", "--others", "--exclude-standard", ".cache"]
    assert subprocess.check_output(command, cwd=warm, text=True).split() == [f"{CACHE}/notes.txt"]
