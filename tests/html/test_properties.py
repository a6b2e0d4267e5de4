"""What holds on any input."""

import random
import re
from html.parser import HTMLParser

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


def some_edits(chance, page):
    places = sorted(
        {page.body_start, page.body_end, *(tag.start for tag in page.tags(page.body_start))}
    )
    edits = [Insert(chance.choice(places), f"<i>é{n}</i>") for n in range(4)]
    if len(places) >= 5:
        a, b, c, d, e = sorted(chance.sample(places, 5))
        edits += [
            Move(a, b, chance.choice([a, b, c, e])),
            chance.choice([Remove(c, d), Move(c, d, a)]),
        ]
    return chance.sample(edits, len(edits))


class StartTags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


def test_tags_and_matches_are_those_of_the_standard_parser():
    for seed in range(300):
        html = soup(random.Random(seed), WELL_FORMED)
        page, expected = Document(html.encode()), StartTags(html).found
        assert [(t.name, t.attributes) for t in page.tags() if not t.is_end] == expected, seed
        classed = [tag for tag in expected if "a" in tag[1].get("class", "").split()]
        assert [(e.tag, e.attributes) for e in page.find_all(".a")] == classed, seed


def test_skipping_finds_what_reading_every_token_does():
    for seed in range(500):
        page = Document(some_file(random.Random(seed)))
        found = page.find_all("p, div")
        every = [t.start for t in page.tags() if t.name in ("p", "div") and not t.is_end]
        assert [element.start for element in found] == every, seed
        assert all(e.start < e.inner_start <= e.inner_end <= e.end for e in found), seed
        assert 0 <= page.head_end <= page.body_start <= page.body_end <= len(page.html), seed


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
    assert page.find("main").end == len(content)
    assert page.find("div .a") is None
