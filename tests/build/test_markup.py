"""Our tags land in the real head and body, and can be read back."""

import htmlmin
import pytest

from mkdocs_dither.build.tags import add_layer, art_in
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.options.pages import Request

PAGE = "<html><head>{head}</head><body>{body}</body></html>"


def dress(html):
    return add_layer(html, PageArt("dunes"), "../")


@pytest.mark.parametrize(
    "text",
    [
        "<script>frame.write('<head></head><body></body>')</script>",
        "<title>Before </head> and </body></title>",
        '<meta name="description" content="Put it before </head>, not </body>">',
        "<!-- theme: insert before </head> or </body> -->",
        '<meta content="an " odd quote">',
    ],
)
def test_text_that_only_looks_like_a_closing_tag_is_passed_by(text):
    expected = dress(PAGE).format(head=text, body=text)
    assert dress(PAGE.format(head=text, body=text)) == expected


def test_closing_tags_may_be_left_out_or_in_capitals():
    dressed = dress("<!doctype html><title>A</title><BODY><p>Text")
    assert dressed.index("dither.css") < dressed.index("<BODY><p>Text<div class=")
    assert dress("<HEAD></HEAD ><BODY></BODY >").endswith("</div></BODY >")


@pytest.mark.parametrize("text", ["<p>A fragment</p>", "<a " + 'b="c" ' * 200])
def test_what_is_not_a_page_is_left_alone(text):
    assert dress(text) == text
    assert art_in(text) is None


@pytest.mark.parametrize(
    "art",
    [
        PageArt("", Request(False)),
        PageArt("dunes-2", Request(True)),
        PageArt("word_mark", Request(True, "word_mark", choices=(("motion", False),))),
        PageArt("aurora", Request(True, None, True, (("hue", 40.5), ("intensity", 1e-7)))),
    ],
)
def test_art_is_read_back_even_from_a_minified_page(art):
    html = add_layer(PAGE, art, "./")
    assert art_in(html) == art_in(htmlmin.minify(html)) == art
