"""What holds on any input."""

import random
import re

import pytest

from mkdocs_dither.html.document import Document, Insert, Move, Remove

WELL_FORMED = [
    *("<div>", "</div>", "<P CLASS=a>", "</p>", "<li>", "<ul>", "</ul>", "<br/>", "<h1 id='a'>"),
    *('<a title="<p class=a>">', "<a href=x/y class='b a'>", "</a>", "<svg><path d=''/></svg>"),
    *("<!-- <p class=a> -->", "<script>'<p></div>'</script>", "<STYLE>p>a{}</STYLE>"),
    *("İé🌊", "a < b", "&amp;", "\r\n", "class=a ", "long " * 300),
]
BROKEN = [
    *("<", ">", "'", '"', "=", "<a ", "<!--", "-->", "--", "%2D", "<script>", "</script", "\0"),
    *("<template>", "</template>", "<head>", "</head>", "<body>", "</body>", "</html>", "<title>"),
]
ENCODINGS = [
    (b"", "utf-8"),
    (b"\xef\xbb\xbf", "utf-8"),
    (b"\xff\xfe", "utf-16-le"),
    (b"<meta charset=cp1252>", "cp1252"),
    (b"<meta charset=cp932>\x87\x90", "cp932"),
]


def soup(chance, pieces):
    return "".join(chance.choices(pieces, k=chance.randrange(60)))


def some_file(chance):
    start, codec = chance.choice(ENCODINGS)
    text = soup(chance, WELL_FORMED + BROKEN).encode(codec, "replace")
    return start + text + chance.choice([b"", b"\x81", b"\xff\xd8"])


def unmarked(content):
    for codec in ("utf-8", "utf-16-le"):
        content = content.replace("<!--dither:".encode(codec), "<!--".encode(codec))
    return content


def some_edits(chance, page):
    edges = (edge for each in page.find_all("body *") for edge in (each.start, each.end))
    places = sorted({page.body_start, page.body_end, *edges})
    edits = [Insert(chance.choice(places), f"<i>é{n}</i>") for n in range(4)]
    if len(places) >= 5:
        a, b, c, d, e = sorted(chance.sample(places, 5))
        edits += [
            Move(a, b, chance.choice([a, b, c, e])),
            chance.choice([Remove(c, d), Move(c, d, a)]),
        ]
    return chance.sample(edits, len(edits))


def test_every_place_is_in_order():
    for seed in range(500):
        page = Document(some_file(random.Random(seed)))
        assert 0 <= page.head_end <= page.body_start <= page.body_end <= len(page.html), seed
        for each in page.find_all("*"):
            assert each.html.lower().startswith(f"<{each.tag}"), seed
            assert each.start < each.inner_start <= each.inner_end <= each.end, seed
            edges = [edge for node in each.nodes() for edge in (node.start, node.end)]
            assert edges == sorted(edges), seed


def test_what_is_inserted_at_the_bodys_end_is_an_element_and_costs_no_text():
    for seed in range(500):
        page = Document(some_file(random.Random(seed)))
        after = Document(unmarked(page.edited([Insert(page.body_end, "<hr id=new>")])))
        assert after.find("#new"), seed
        assert "".join(after.root.text.split()) == "".join(page.root.text.split()), seed


def test_edits_come_out_exactly_and_twice_equals_once():
    for seed in range(500):
        content = some_file(random.Random(seed))
        page = Document(content)
        assert page.edited([]) == content, seed
        once = page.edited(some_edits(random.Random(seed), page))
        again = Document(once)
        assert again.edited([]) == content, seed
        assert again.edited(some_edits(random.Random(seed), again)) == once, seed


def test_edits_at_one_offset_keep_their_order_and_inserts_travel_with_a_move():
    page = Document(b"<body><p>a</p><hr><p>b</p>")
    first, last = page.find_all("p")
    at, rule = page.body_start, page.find("hr")
    edits = [Insert(at, "["), Move(last.start, last.end, at), Insert(at, "]")]
    edits += [Insert(last.inner_start, "!"), Remove(rule.start, rule.end), Insert(first.end, "?")]
    assert re.sub(rb"<!--.*?-->", b"", page.edited(edits)) == b"<body>[<p>!b</p>]<p>a</p>?"


@pytest.mark.parametrize(
    "piece",
    [
        "<",
        "<a ",
        "<a b='",
        '<a b="c"',
        "<!--",
        "<script><!--",
        "<template>",
        "<p>",
        "<div>",
        "</ul>",
    ],
)
def test_long_repeats_finish(piece):
    """At this length, anything worse than linear would take many minutes."""
    content = f"<body><main>{piece * 20_000}".encode()
    page = Document(content)
    assert page.body_end >= page.find("main").inner_start
    assert page.find("main").end == page.body_end
    assert page.find("div .a") is None
