"""A page with `<base href>` has its links read, and ours written, as a browser resolves them."""

from urllib.parse import urljoin

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.styling import Styling
from tests.discover.running import apply, configure, write
from tests.support.builds import tags

SITE = "https://example.org/docs/"
CSS = "a { color: #b3261e }"
ONE_PICTURE = 'dot_size = 8\nvariations = 1\nbackgrounds = "signal"\nlayout = "closing"\n'


def page(base, link, more=""):
    sheet = f'<link rel="stylesheet" href="{link}">' if link else ""
    return f'<!doctype html><BASE href="{base}"><title>A</title>{sheet}{more}<p>Text'


@pytest.mark.parametrize("site_url", ["", SITE])
@pytest.mark.parametrize(
    ("base", "link"),
    [
        ("../../", "css/look.css"),
        ("../other.html?a=b/c", "../css/look.css"),
        ("", "../../css/look.css"),
        ("/docs/", "css/look.css"),
        ("/docs/css/", "look.css"),
        ("/", "docs/css/look.css"),
        (SITE, "css/look.css"),
        ("https://example.org", "docs/css/look.css"),
        ("//example.org/docs/a/", "../css/look.css"),
        ("/docs/", ""),
        (f"{SITE}a/b/page.html", ""),
    ],
)
def test_links_start_from_the_base(tmp_path, site_url, base, link):
    write(tmp_path, {"css/look.css": CSS})
    styling, path = Styling(fetch_from(tmp_path), site_url), "a/b/page.html"
    document = Document(page(base, link).encode())
    assert styling.texts(document, path) == ({"css/look.css": CSS} if link else {})
    to_root = styling.location(document, path).link_to_root()
    assert urljoin(urljoin(SITE + path, base), f"{to_root}assets") == f"{SITE}assets"


def test_a_base_on_another_host_gets_the_sites_full_address(tmp_path):
    document = Document(page("https://files.example.org/", "").encode())
    location = Styling(fetch_from(tmp_path), SITE).location(document, "a/page.html")
    assert location.link_to_root() == SITE


@pytest.mark.parametrize(
    "head",
    [
        '<link rel="stylesheet" href="../look.css"><base href="../">',
        '<base target="_top"><link rel="stylesheet" href="../look.css">',
        '<!-- <base href="../"> --><link rel="stylesheet" href="../look.css">',
        '<base href="//[bad"><link rel="stylesheet" href="../look.css">',
    ],
)
def test_a_base_that_a_browser_would_not_use_is_not_used(tmp_path, head):
    write(tmp_path, {"look.css": CSS})
    texts = Styling(fetch_from(tmp_path), "").texts(Document(head.encode()), "a/page.html")
    assert texts == {"look.css": CSS}


def test_apply_and_export_link_the_art_from_the_base(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    configure(tmp_path, ONE_PICTURE)
    write(tmp_path / "site", {"a/page.html": page("../", "look.css"), "look.css": CSS})
    printed = CliRunner().invoke(main, ["export", "site/art", "--page", "site/a/page.html"]).output
    assert 'href="art/dither.css"' in printed
    assert "look.css" not in printed + apply(tmp_path)
    links = [each.get("href") or each.get("src") for each in tags(tmp_path / "site/a/page.html")]
    ours = [link.partition("?")[0] for link in links if link and "dither" in link]
    assert ours == ["assets/dither/dither.css", "assets/dither/dither.js"]
