"""Whether the site's own CSS hides a heading."""

import pytest

from mkdocs_dither.colour.css.hiding import hides_itself
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.styling import Styling

HEADING = "<h1 id=home class=quiet>Home</h1>"


@pytest.mark.parametrize(
    ("html", "css", "hidden"),
    [
        (f"<style>a, main > h1:first-of-type{{DISPLAY:none!important}}</style>{HEADING}", "", True),
        (f'<div style="display:none">{HEADING}</div>', "", True),
        (HEADING, "@media screen { main .quiet { font-size: 0 } }", True),
        (HEADING, "@layer a { main { h1 { clip-path: inset(50%) } } }", True),
        (HEADING, "/* a */ body:has(main) #home, h1::after { visibility: hidden }", True),
        (HEADING, "body:has(.other) h1, .blog h1, h1 a, h1:hover { display: none }", False),
        (HEADING, "@media print { h1 { display: none } } h1 { font-size: 0.9em }", False),
        (HEADING, "@media (max-width: 600px) { h1 { display: none } }", False),
        (HEADING, "#home { display: block } h1 { display: none }", False),
        (HEADING, "body { display: none } main { opacity: 0; font-size: 0 }", False),
        (HEADING, "h1::before { content: '} h1 { display: none' }", False),
    ],
)
def test_rules_hide_as_they_cascade(html, css, hidden):
    page = Document(f"<!doctype html><link rel=stylesheet href=own.css><body><main>{html}".encode())
    own = Styling({"own.css": css.encode()}.get, "").own_css(page, "index.html", ())
    assert own.hides(page.find("h1")) is hidden


@pytest.mark.parametrize(
    ("tag", "hidden"),
    [
        ("<link rel=stylesheet href=../css/site.css>", True),
        ("<link rel=stylesheet href=../css/site.css media=print>", False),
        ("<link rel=stylesheet href=../theme.css>", False),
    ],
)
def test_imports_are_followed_but_not_the_themes_own_rules(tag, hidden):
    rule = b"h1 { display: none }"
    files = {"css/site.css": b'@import "parts/a.css";', "css/parts/a.css": rule, "theme.css": rule}
    page = Document(f"<!doctype html>{tag}<body>{HEADING}".encode())
    own = Styling(files.get, "").own_css(page, "fr/index.html", ["theme.*"])
    assert own.hides(page.find("h1")) is hidden


def test_an_element_hides_itself_by_its_attributes():
    page = Document(b'<p hidden><p style="position: absolute; LEFT: -9999px"><p style="top: -1px">')
    assert list(map(hides_itself, page.find_all("p"))) == [True, True, False]
