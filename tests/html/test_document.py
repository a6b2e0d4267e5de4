"""The editor finds the places that a browser would, on pages as they are really written."""

import pytest

from mkdocs_dither.html.document import Document


def document(html):
    return Document(html.encode())


@pytest.mark.parametrize(
    "marked",
    [
        "<!doctype html><html><head><title>a</title>①</head><body class=a>②x③</body></html>",
        "<!DOCTYPE HTML><HTML><HEAD>①</HEAD >\n<BODY\nonload='a>b'>②x③</BODY></HTML>",
        "<!doctype html><meta charset=utf-8><title></head><body></title>\n①②<h1>x</h1>③",
        "<!doctype html><title>a</title>①②text③</html>",
        "<head>①</head><body>②x③</body><!-- Scripts go before </body>. --></html>",
        '<head>①</head><body>②<script>window.blank = "<body></body>";</script>③',
        "<head><script><!-- <script></script></head> --></script>①</head><body>②③",
        "<head><!-- > </head> --!><noscript><img></head></noscript>①<body>②③</body>",
        "<head><template><template></template><body></template>①</head><body>②③",
        '<head><meta content="</head><body>">①</head><body>②<a title=</body>x</a>③',
        "<head>①</head><body>②<svg><title/><style/></svg><textarea></body></textarea>③</body>",
        "<head><div>stray</div><link>①</head><body>②x③</body>",
        "<head>①</head><body>②<p><html><body>pasted</body></html></p>③</body>",
        "<head>①</head><body>②İ cut off ③<!-- in a comment </body>",
        *(
            f"<head>①</head><body>②<main>cut off ③<{tag}>in it</main></body></html>"
            for tag in (
                "script",
                "textarea",
                "title",
                "plaintext",
                "template",
                "noscript",
                "select",
            )
        ),
        "<head>①</head><body>②<svg><![CDATA[ a > b </body> <!-- ]]></svg>x③</body>",
        "<head>①</head><body>②③<svg><![CDATA[ a > b </body>",
        "<head>①</head><body>②x</body><script></script>③</html>",
        '<head>①</head><body>②cut off ③<a href="in a tag></body>',
    ],
)
def test_landmarks(marked):
    page = document(marked.translate(dict.fromkeys(map(ord, "①②③"))))
    assert page.is_page
    expected = [marked.index(sign) - before for before, sign in enumerate("①②③")]
    assert [page.head_end, page.body_start, page.body_end] == expected


@pytest.mark.parametrize(
    ("html", "is_page"),
    [
        ("", False),
        ("4.8.0", False),
        ("<div><svg><title>a</title></svg></div>", False),
        ("<!-- <html><body> --><p>a", False),
        ("<html><frameset></frameset></html>", False),
        ('<!doctype html><META HTTP-EQUIV=Refresh content="0; url=../b/"><body>Moved', False),
        (
            '<head><noscript><meta http-equiv="refresh" content="1; url=b/"></noscript>'
            '<script>window.location.replace("b/")</script></head><body>Moved',
            False,
        ),
        ('<head><meta http-equiv="refresh" content="30"></head><body>Status', True),
        ('<title>a</title><meta http-equiv=refresh content="0; url=//[">', True),
        ("<title>a</title><p>a", True),
        ("<!doctype html><p>a", True),
    ],
)
def test_only_whole_pages_are_pages(html, is_page):
    assert document(html).is_page is is_page


def test_attributes_are_read_as_a_browser_reads_them():
    page = document("<HTML Lang=ar DIR = 'rtl' lang=en><body a b=\"x&amp;y>\" c=?a&copy=1/>")
    assert page.root_attributes == {"lang": "ar", "dir": "rtl"}
    assert page.body_attributes == {"a": "", "b": "x&y>", "c": "?a&copy=1/"}
    page = document('<body title="Fish &amp chips &copy 2024 &notit;">')
    assert page.body_attributes == {"title": "Fish & chips © 2024 &notit;"}


@pytest.mark.parametrize(
    ("selector", "texts"),
    [
        ("p", ["1", "2", "3"]),
        (".a", ["12", "2"]),
        (".A", ["3"]),
        ("p.a.b", ["2"]),
        ("#x", ["12"]),
        ("[role]", ["1", "3"]),
        ('[role="main part"]', ["3"]),
        ("div [role=main]", ["1"]),
        (".A, div p, .b", ["1", "2", "3"]),
        (".ab", []),
        ("#x > p", ["1", "2"]),
        ("i>p", []),
    ],
)
def test_selectors(selector, texts):
    page = document(
        "<!doctype html><!-- <p class=a> --><i title='<p class=a>'></i>a "
        "<DIV ID=x class=a><P role=main>1"
        "<p class='b\na'>2</div><p role='main part' class=A>3<script>'<p>'</script>"
    )
    assert [element.text for element in page.find_all(selector)] == texts


def test_an_element_knows_its_place_in_the_tree():
    page = document("<table id=t><tr><td>a<template><td></template></table>")
    (cell,) = page.find_all("td")
    assert cell.matches("body #t > tbody td:only-child")
    assert cell.parent.parent == page.find("#t")
    assert page.find("#t").children == [cell.parent]


@pytest.mark.parametrize(
    "marked",
    [
        "<ul>«<li id=x>a<ul><li>b</ul>c»<li>d</ul>",
        "<ul>«<li id=x>a<div>b»</ul>",
        "«<p id=x>a<b>b</b>»<div>c</div></p>",
        "<table><tr>«<td id=x><table><tr><td>a</table>»<tr><td>b</table>",
        "«<div id=x><section><div>unclosed</section></p></aside></div>»<div></div>",
        "<article>«<div id=x>unclosed»</article><div></div>",
        "«<h1 id=x>a</h2>»b",
        "«<div id=x /><br>a</div>»",
        "<svg>«<path id=x />»<path></path></svg>",
        "«<img id=x>»a",
        "«<a id=x><img></a>»<a></a>",
        "«<template id=x><template></template></template>»a",
    ],
)
def test_where_an_element_ends(marked):
    page = document(marked.replace("«", "").replace("»", ""))
    assert page.find("#x").html == marked[marked.index("«") + 1 : marked.index("»")]


def test_children_and_text():
    page = document("<div>a &lt; b < c<!--d--><p>e<br><p>f<style>g</style></div><p>h")
    div = page.find("div")
    assert [child.html for child in div.children] == ["<p>e<br>", "<p>f<style>g</style>"]
    assert div.text == "a < b < cef"
    assert page.find("style", div).text == "g"
    assert len(page.find_all("p", div)) == 2
    text, *others = div.nodes()
    assert (page.html[text.start : text.end], others) == ("a &lt; b < c", div.children)


def test_a_link_is_resolved_from_the_base():
    address = "https://example.org/docs/a/"
    assert document("<p>").resolve("/b.html", address) == "https://example.org/b.html"
    assert document("<base href=../c/>").resolve("b", address) == "https://example.org/docs/c/b"
