"""What `apply` reads from a plain page for its card's tags."""

import re
from html import unescape

import pytest

from tests.discover.running import apply, configure, write

CARDS = 'layout = "none"\nbackgrounds = "signal"\nvariations = 1\ncards = true\n'
ROOT = "https://example.org/v2"


def tag_after_apply(folder, name, content, path="index.html", options="", codec="utf-8"):
    configure(folder, CARDS + options)
    write(folder / "site", {path: f"<!doctype html>{content}<p>Text".encode(codec)})
    apply(folder)
    html = (folder / "site" / path).read_bytes().decode(codec)
    return unescape(re.search(f'"{name}" content="(.*?)"', html)[1])


@pytest.mark.parametrize(
    ("path", "tail"),
    [
        *(("index.html", tail) for tail in ("", "/", "/index", "/index.html?ref=a")),
        *(("en/index.html", tail) for tail in ("/en", "/en/", "/en/index")),
        ("a b.html", "/a%20b"),
    ],
)
def test_the_sites_address_is_found_however_a_host_names_the_page(tmp_path, path, tail):
    link = f'<link rel="canonical" href="{ROOT}{tail}">'
    assert tag_after_apply(tmp_path, "og:image", link, path).startswith(f"{ROOT}/assets/")


@pytest.mark.parametrize("config", ["", "site_name: A\nsite_url: https://example.org/en/"])
def test_a_folder_that_is_named_for_a_version_has_its_cards_in_that_version(tmp_path, config):
    configure(tmp_path, CARDS)
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": ""} if config else {})
    link = '<link rel="canonical" href="https://example.org/en/stable/index.html">'
    write(tmp_path / "1.0", {"index.html": f"<!doctype html>{link}<p>Text"})
    apply(tmp_path, "1.0")
    html = (tmp_path / "1.0/index.html").read_text()
    assert '"og:image" content="https://example.org/en/1.0/assets/' in html
    assert '"og:url" content="https://example.org/en/stable/index.html"' in html


def test_the_address_may_be_spelt_as_toml_keys_often_are(tmp_path):
    image = tag_after_apply(tmp_path, "og:image", "", options=f'site-url = "{ROOT}"')
    assert image == f"{ROOT}/assets/dither/cards/index.png"


def test_an_address_with_no_scheme_is_refused(tmp_path):
    configure(tmp_path, CARDS + 'site_url = "example.org"')
    write(tmp_path / "site", {"index.html": "<!doctype html><p>Text"})
    assert "`site_url` is `example.org`" in apply(tmp_path, status=1)
    assert [path.name for path in (tmp_path / "site").iterdir()] == ["index.html"]


@pytest.mark.parametrize(
    ("declared", "codec", "title"),
    [
        ("Shift_JIS", "cp932", "手順①"),
        ("gb2312", "gbk", "朱镕基"),
        ("euc-kr", "cp949", "똠방"),
        ("ISO-8859-1", "cp1252", "Café™ 5 €"),
        ("", "cp1252", "Café"),
    ],
)
def test_a_title_is_what_a_browser_reads(tmp_path, declared, codec, title):
    head = f'<meta charset="{declared}"><title>{title}</title>'
    options = f'site_url = "{ROOT}"'
    assert tag_after_apply(tmp_path, "og:title", head, options=options, codec=codec) == title
