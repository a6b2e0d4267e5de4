"""Our tags land in the real head and body, and can be read back."""

import htmlmin
import pytest

from mkdocs_dither.build.plan import Look
from mkdocs_dither.build.tags import add_layer, look_in

PAGE = "<html><head>{head}</head><body>{body}</body></html>"


def dress(html):
    return add_layer(html, Look("dunes"), "../")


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
    assert look_in(text) is None


@pytest.mark.parametrize(
    "look",
    [
        Look(),
        Look("dunes-2"),
        Look("word_mark", pinned=True, motion=False),
        Look("aurora", "h40.5i1e-07", hero=True, motion=True),
    ],
)
def test_a_look_is_read_back_even_from_a_minified_page(look):
    html = add_layer(PAGE, look, "./")
    assert look_in(html) == look_in(htmlmin.minify(html)) == look
