"""Which stylesheets are read, and what happens to one that is past a limit."""

import pytest

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.schemes.reading import read_page
from tests.colour.css.pages import page, read

TEAL, BLACK = (0, 128, 128), (0, 0, 0)
TEXT = "p { color: teal }"
GROUND = "body { background: white }"


def linking(*hrefs, extra=""):
    return page(GROUND, extra + "".join(f'<link rel="stylesheet" href="{h}">' for h in hrefs))


def fetched(html):
    paths = []
    read_page(html, paths.append, {})
    return paths


@pytest.mark.parametrize(
    "href", ["css/a b.css", "./css/a%20b.css?v=7#x", "/css/a b.css", "../x/../css/a b.css"]
)
def test_fetch_gets_a_plain_path(href):
    assert fetched(linking(href)) == ["css/a b.css"]


@pytest.mark.parametrize(
    "href", ["https://example.invalid/a.css", "//example.invalid/a.css", "file:///a.css", "//["]
)
def test_remote_stylesheets_are_noted_and_never_fetched(href):
    assert fetched(linking(href)) == []
    (note,) = read(linking(href)).notes
    assert href in note
    assert "`colors`" in note


@pytest.mark.parametrize("href", ["%2e%2e/%2e%2e/a.css", "..%5ca.css", "/%2fa.css", "..\\a.css"])
def test_no_path_leaves_the_root(href):
    assert set(fetched(linking(href))) <= {"a.css"}


def test_the_sites_own_absolute_urls_are_local():
    canonical = '<link rel="canonical" href="https://example.invalid/docs/page.html">'
    hrefs = ("/docs/a.css", "https://example.invalid/docs/b.css", "/other/c.css")
    assert fetched(linking(*hrefs, extra=canonical)) == ["a.css", "b.css"]


def test_remote_fonts_need_no_note():
    assert read(linking("https://fonts.example.invalid/css?family=Sans")).notes == ()


def test_a_missing_stylesheet_is_noted():
    (note,) = read(linking("gone.css")).notes
    assert "gone.css" in note


@pytest.mark.parametrize(
    "attributes", ['rel="alternate stylesheet"', "rel=stylesheet disabled", "rel=preload"]
)
def test_links_that_browsers_ignore_are_ignored(attributes):
    assert fetched(page(head=f"<link {attributes} href=a.css>")) == []


@pytest.mark.parametrize(
    ("css", "text"),
    [
        ("@import 'parts/b.css';", TEAL),
        ("@charset 'utf-8'; @layer x; @IMPORT url(parts/b.css) screen and (width > 1px);", TEAL),
        ("@import url( '../css/parts/b.css' ) supports(display: grid);", TEAL),
        ("@import 'a.css'; @import 'parts/b.css'", TEAL),
        ("\ufeff@import 'parts/b.css';\r\n\r\np {\r\n  --a: 'x\\\r\ny' }", TEAL),
        ("\ufeffp {\r\n  color: teal;\r\n}\r\n", TEAL),
        ("@import 'parts/b.css' layer(x); * { color: black }", BLACK),
        ("@import 'parts/b.css' layer; * { color: black }", BLACK),
        ("@import 'parts/b.css' print;", BLACK),
        ("@import 'parts/b.css' supports(not (display: grid));", BLACK),
        ("a { color: red } @import 'parts/b.css';", BLACK),
    ],
)
def test_imports_byte_order_marks_and_line_ends(css, text):
    reading = read(linking("css/a.css"), {"css/a.css": css, "css/parts/b.css": TEXT})
    assert (reading.schemes[0].text, reading.notes) == (text, ())


def chain(link, length):
    return ";".join(f"--v{n}: {link.replace('@', f'var(--v{n + 1})')}" for n in range(length))


PAST_A_LIMIT = {
    "size": " " * (limits.STYLESHEET_BYTES + 1),
    "nesting": "p {" * 1000 + "color: red",
    "functions": "p { color: " + "calc(" * 1000,
    "ampersands": "p {" + "&, & & {" * 25 + "color: red",
    "var depth": f"p {{ {chain('@', 2000)}; --v2000: red; color: var(--v0) }}",
    "var expansion": f"p {{ {chain('@ @', 40)}; --v40: red; color: var(--v0) }}",
    "digits": f"p {{ color: rgb({'9' * 5000} 0 0) }}",
    "import depth": "@import 'x/a.css';",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_css_past_a_limit_is_skipped_with_a_note(limit):
    def fetch(path):
        return (PAST_A_LIMIT[limit] if path.endswith("a.css") else "a { color: teal }").encode()

    html = linking("a.css", "b.css").replace("<main", "<div>" * 20 + "<main")
    reading = read_page(html, fetch, {})
    assert (reading.schemes[0].text, reading.schemes[0].link) == (BLACK, TEAL)
    (note,) = reading.notes
    assert "a.css" in note
    assert "`colors`" in note


@pytest.mark.parametrize("selector", ["[absent]" + " *" * 14 + " p", "p" + " *" * 100_000], ids=len)
def test_a_selector_that_could_backtrack_or_recurse_for_ever_does_not(selector):
    html = page(f"{TEXT} {selector} {{ color: red }}").replace("<main", "<div>" * 60 + "<main")
    assert read(html).schemes[0].text == TEAL


def test_imports_cannot_multiply_without_bound():
    paths = []

    def fetch(path):
        paths.append(path)
        return b"@import 'x/a.css'; @import 'y/a.css'; @import 'z/a.css';"

    assert read_page(linking("a.css"), fetch, {}).notes
    assert len(paths) <= limits.STYLESHEETS
