"""Links lead where a browser would follow them."""

import pytest

from mkdocs_dither.html import urls


@pytest.mark.parametrize(
    ("link", "file"),
    [
        ("a%20b.css?v=1#c", "a b.css"),
        (" /docs/a\\b.css ", "a/b.css"),
        ("//example.org/docs/guide/", "guide/index.html"),
        ("caf%E9.html", "caf\udce9.html"),
        ("../a.css", None),
        ("%2e%2e/a.css", None),
        ("https://example.net/docs/a.css", None),
        ("data:text/css,a", None),
        ("//[", None),
    ],
)
def test_the_file_that_a_link_names(link, file):
    assert urls.file_at(link, "https://example.org/docs/") == file


def test_a_name_that_is_not_utf8_keeps_its_bytes():
    assert urls.quoted("é/caf\udce9?.html") == "%C3%A9/caf%E9%3F.html"


@pytest.mark.parametrize(
    ("target", "page", "link"),
    [
        ("a/", "b/c.html", "../a/"),
        ("", "a/b/", "../../"),
        ("a/b.png", "a/", "b.png"),
        ("", "", "./"),
    ],
)
def test_the_link_between_two_paths(target, page, link):
    assert urls.relative(target, page) == link
