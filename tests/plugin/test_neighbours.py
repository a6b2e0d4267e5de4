"""Other plugins, before and after this one in the list, and other hosts."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support.builds import (
    SMALL,
    CountedField,
    adjustments,
    images,
    layer,
    shown,
    snapshot,
    tags,
    try_build,
    write_plain_site,
)
from tests.support.environments import require, side_python
from tests.support.sites import article, build, material, run, write_site

pytestmark = pytest.mark.slow

ORDERS = ("first", "last")
BRAND = "body[data-md-color-scheme] { --md-primary-fg-color: #b3261e }"


def in_order(order, options, *others):
    ours = {"dither": SMALL | options}
    return [ours, *others] if order == "first" else [*others, ours]


def assert_every_page_is_dressed(site):
    pages = list(site.rglob("*.html"))
    assert pages
    for page in pages:
        assert layer(page)["aria-hidden"] == "true"
        addresses = (found.get("href") or found.get("src") or "" for found in tags(page))
        links = (address.partition("?v=")[0] for address in addresses)
        targets = [
            site / link[1:] if link.startswith("/") else page.parent / link
            for link in links
            if "assets/dither" in link
        ]
        names = [path.name.replace("-plain", "") for path in targets if path.is_file()]
        assert names == ["dither.css", "dither.js"]


def backgrounds(site):
    return {page.relative_to(site).as_posix(): shown(page) for page in site.rglob("*.html")}


def photograph():
    png = io.BytesIO()
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (64, 64, 3), np.uint8)).save(
        png, "png"
    )
    return png.getvalue()


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """A Material site with many plugins, built with ours first and with ours last."""
    require(shutil.which("pngquant"), "pngquant")
    post = "---\ndate: 2026-01-0{}\ncategories: [News]\ntags: [release]\n{}---\n# Post {}\n"
    files = {
        "index.md": article("Home", {"dither": {"hero": True}}) + "![A photograph](photo.png)",
        "photo.png": photograph(),
        "brand.css": BRAND,
        "tags.md": "# Tags\n\n<!-- material/tags -->\n",
        "guide/.meta.yml": "dither: {background: signal, hue: 40}\n",
        "guide/own.md": article("Own", {"dither": {"hue": 90}}),
        "blog/index.md": "# Blog",
        "blog/posts/one.md": post.format(1, "", "one"),
        "blog/posts/two.md": post.format(2, "dither: eclipse\n", "two"),
        "blog/posts/three.md": post.format(3, "dither: horizon\ndraft: true\n", "three"),
        "iframe-worker.js": "",
    }
    sites = {}
    for order in ORDERS:
        folder = tmp_path_factory.mktemp(order)
        minify = {"minify_html": True, "minify_css": True, "cache_safe": True}
        others = [
            "search",
            "meta",
            {"blog": {"pagination_per_page": 1}},
            "tags",
            # It fetches nothing, and warns of any address but the CDN in Material's own bundle.
            {"privacy": {"assets_fetch": False, "assets_exclude": ["unpkg.com/*"]}},
            "optimize",
            "offline",
            {"minify": minify | {"css_files": ["brand.css"]}},
        ]
        plugins = in_order(order, {"rotate": "section"}, *others)
        config = {"extra_css": ["brand.css"], "extra": {"polyfills": ["iframe-worker.js"]}}
        write_site(folder, None, files, plugins=plugins, **config)
        result = run("mkdocs", "build", "--strict", cwd=folder)
        assert result.returncode == 0, result.stdout
        sites[order] = folder / "site"
    return sites


def test_the_order_of_the_list_changes_nothing_of_ours(crowded):
    first, last = crowded.values()
    assert backgrounds(first) == backgrounds(last)
    assert snapshot(first / "assets/dither") == snapshot(last / "assets/dither")


@pytest.mark.parametrize("order", ORDERS)
def test_every_page_that_any_plugin_makes_has_one_layer(crowded, order):
    site = crowded[order]
    assert_every_page_is_dressed(site)
    blog = {path: name for path, name in backgrounds(site).items() if path.startswith("blog/")}
    assert blog.pop("blog/2026/01/02/post-two.html") == "eclipse"
    assert {"blog/archive/2026.html", "blog/category/news.html", "blog/page/2/index.html"} < set(
        blog
    )
    assert len(set(blog.values())) == 1
    assert "horizon-light" not in images(site)  # only a draft asks for it


@pytest.mark.parametrize("order", ORDERS)
def test_a_meta_file_counts_as_front_matter(crowded, order):
    pages = [crowded[order] / f"guide/{name}.html" for name in ("second", "own")]
    found = [(layer(page)["data-background"], adjustments(page)) for page in pages]
    assert found == [("signal", {"hue": "40.0"}), ("signal", {"hue": "90.0"})]


@pytest.mark.parametrize("order", ORDERS)
def test_the_neighbours_still_do_their_work(crowded, order):
    site = crowded[order]
    index = json.loads((site / "search/search_index.json").read_text())
    assert "Home" in [entry["title"] for entry in index["docs"]]
    assert "dither" not in json.dumps(index)
    assert (site / "search/search_index.js").exists()
    assert (site / "photo.png").stat().st_size < len(photograph())
    assert "<html lang=en " in (site / "index.html").read_text()
    assert "Post one" in (site / "tags.html").read_text()


def test_colours_come_from_a_stylesheet_that_minify_has_renamed(crowded, open_tab):
    site = crowded["first"]
    assert not (site / "brand.css").exists()
    tab = open_tab((site / "tags.html").as_uri(), (800, 600))
    assert tab.complaints == []
    (name,) = closings(tab)
    red, _, blue = mean_ink(site / "assets/dither" / name)
    assert red > blue


def closings(tab):
    return [name for name in tab.images if "-closing" in name]


def mean_ink(path):
    dots = np.asarray(Image.open(path).convert("RGBA"))
    return dots[dots[..., 3] > 0][:, :3].mean(axis=0)


def test_it_runs_inside_a_group(tmp_path):
    group = {"material/group": {"enabled": True, "plugins": [{"dither": SMALL}]}}
    assert_every_page_is_dressed(build(write_plain_site(tmp_path, plugins=[group])))


def languages(structure, **french):
    each = [
        {"locale": "en", "name": "English", "default": True},
        {"locale": "fr", "name": "Français", "site_name": "Exemple", **french},
    ]
    return {"i18n": {"docs_structure": structure, "languages": each}}


@pytest.mark.parametrize(("order", "structure"), [("first", "suffix"), ("last", "folder")])
def test_languages_share_images_that_are_rendered_once(tmp_path, order, structure):
    field = CountedField(tmp_path, tmp_path / "tally")
    options = {"backgrounds": [field.name, "type"], "rotate": "section", "cache": False}
    options["pages"] = {"**/guide/a*": False}
    plugins = in_order(order, options, languages(structure))
    write_plain_site(tmp_path, plugins=plugins)
    shutil.rmtree(tmp_path / "docs")
    for name in ("index", "guide/a", "guide/b", "api/a"):
        for locale in ("en", "fr"):
            source = f"{name}.{locale}.md" if structure == "suffix" else f"{locale}/{name}.md"
            named = {"dither": "eclipse"} if (name, locale) == ("guide/b", "fr") else None
            (tmp_path / "docs" / source).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "docs" / source).write_text(article(name, named))

    site = build(tmp_path)
    assert field.renders == 3  # the closing, wide and narrow, and the corners
    assert images(site) == ["eclipse-light", "slope-light", "type-light"]
    assert_every_page_is_dressed(site)
    english = {"index.html": "slope", "api/a/index.html": "type"}
    english |= {"guide/a/index.html": None, "guide/b/index.html": "slope"}
    french = {f"fr/{path}": name for path, name in english.items()}
    french["fr/guide/b/index.html"] = "eclipse"
    assert backgrounds(site) == english | french | {"404.html": "slope"}


def test_a_language_with_a_palette_of_its_own_gets_art_in_it(tmp_path, serve, open_tab):
    i18n = languages("suffix", theme={"palette": [{"primary": "red"}, {"primary": "red"}]})
    plugins = in_order("first", {"backgrounds": "dunes"}, i18n)
    site = build(write_site(tmp_path, plugins=plugins, theme=material(primary="indigo")))
    url = serve(site)
    for path, mode in [("", "light"), ("fr/", "light"), ("fr/", "dark")]:
        name = open_tab(url + path, (800, 600), mode).images[-1]
        red, _, blue = mean_ink(site / "assets/dither" / name)
        assert name.startswith(f"dunes-{mode}-closing")
        assert (red > blue) == (path == "fr/")


def test_mike_deploys_a_version_that_shows_the_art(tmp_path, serve, open_tab):
    """Ours is listed first, so it is configured before mike adds the version to `site_url`."""
    project, hosted = tmp_path / "project", tmp_path / "hosted"
    url = serve(hosted, prefix="/docs/")
    write_plain_site(project, plugins=in_order("first", {}, "mike"), site_url=url)
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GIT_CONFIG_GLOBAL": os.devnull,
    }
    for command in (
        ["git", "init"],
        ["git", "config", "user.name", "Test"],
        ["git", "config", "user.email", "test@example.invalid"],
        ["git", "commit", "--allow-empty", "-m", "Start"],
        ["mike", "deploy", "1.0", "latest"],
        ["git", "worktree", "add", hosted, "gh-pages"],
    ):
        subprocess.run(command, cwd=project, env=environment, check=True)

    assert 'src="/docs/1.0/assets/dither/dither.js?v=' in (hosted / "1.0/404.html").read_text()
    for version in ("1.0", "latest"):
        tab = open_tab(f"{url}{version}/guide/second/", (800, 600))
        (name,) = closings(tab)
        assert name.startswith("aurora-light-closing")
        assert f"{url}{version}/assets/dither/{name}" in tab.requests
        assert tab.complaints == []


def test_properdocs_runs_it_without_mkdocs(tmp_path):
    python = side_python("properdocs")
    missing = subprocess.run([python, "-c", "import mkdocs"], capture_output=True, text=True)
    assert "No module named 'mkdocs'" in missing.stderr

    def properdocs(options):
        files = {"guide/second.md": article("Second", {"dither": "eclipse"})}
        write_site(tmp_path, SMALL | options, files, theme={"name": "mkdocs", "color_mode": "dark"})
        command = [python, "-m", "properdocs", "build", "--strict", "-f", "mkdocs.yml"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    result = properdocs({})
    assert result.returncode == 0, result.stderr
    assert_every_page_is_dressed(tmp_path / "site")
    assert shown(tmp_path / "site/guide/second/index.html") == "eclipse"
    assert "eclipse-dark" in images(tmp_path / "site")

    refused = properdocs({"backgrounds": "dune"})
    assert "Did you mean `dunes`?" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_to_pdf_passes_a_strict_build(tmp_path):
    files = {"index.md": "# Home\n\nText.", "guide/second.md": "# Second"}
    write_site(tmp_path, None, files, plugins=in_order("first", {}, "to-pdf"))
    result = run("mkdocs", "build", "--strict", cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    assert (tmp_path / "site/pdf/document.pdf").read_bytes().startswith(b"%PDF")
    assert_every_page_is_dressed(tmp_path / "site")


WRITE_LATE = """
from pathlib import Path
from mkdocs.plugins import event_priority

@event_priority({priority})
def on_post_build(config):
    for name, html in {pages!r}.items():
        Path(config.site_dir, name).write_text(html)
"""


@pytest.mark.parametrize("priority", [0, -100])
def test_a_page_written_late_gets_art_if_it_is_the_themes(tmp_path, priority):
    page = '<!doctype html><head><link rel="stylesheet" href="{}"></head><body><p>Text</p></body>'
    themed, report = page.format("look.css"), page.format("report.css")
    late = {
        "print.html": themed,
        "guide/all.html": page.format("../look.css"),
        "report.html": report,
    }
    options = {"pages": {"print.html": "eclipse"}}
    write_plain_site(tmp_path, options, {"plain.html": themed, "report.css": ""}, hooks=["hook.py"])
    (tmp_path / "hook.py").write_text(WRITE_LATE.format(priority=priority, pages=late))
    result, site = try_build(tmp_path, "--strict"), tmp_path / "site"
    assert (result.exit_code, "matches no page" in result.output) == (0, False)
    assert [shown(site / "print.html"), shown(site / "guide/all.html")] == ["eclipse", "dunes"]
    assert "eclipse-light" in images(site)
    for name, html in {"plain.html": themed, "report.html": report}.items():
        assert (site / name).read_text() == html
        (site / name).unlink()
    assert_every_page_is_dressed(site)
