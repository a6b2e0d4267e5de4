"""Whether the site's own CSS hides a heading."""

import pytest

from mkdocs_dither.colour.css.hiding import hides_itself, is_hidden
from mkdocs_dither.html.document import Document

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
    page = Document(f"<!doctype html><body><main>{html}".encode())
    assert is_hidden(page.find("h1"), page, [css]) is hidden


def test_an_element_hides_itself_by_its_attributes():
    page = Document(b'<p hidden><p style="position: absolute; LEFT: -9999px"><p style="top: -1px">')
    assert list(map(hides_itself, page.find_all("p"))) == [True, True, False]
