"""Where the closing landscape goes in a page of no known theme."""

import pytest

from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.frame.closing import closing_edit
from mkdocs_dither.themes import THEMES

HERE = "<!--here-->"
LINE = "<p>The tide turns twice a day, and the harbour empties with it.</p>"
PROSE = LINE * 8
TITLED = f"<h1>Tides</h1>{PROSE}"
LINKS = '<a href="next.html">Reading the tide tables</a><br>' * 40
CARDS = f"<div><h2>Card</h2>{LINE}</div>" * 3
SECTIONS = f"<section><h2>More</h2>{LINE}</section>" * 2
# Each body has HERE where the landscape belongs.
SHAPES = {
    "empty": HERE,
    "bare": f"{TITLED}{HERE}",
    "sections": f"<section><h1>Tides</h1>{LINE}</section>{SECTIONS}{HERE}",
    "sections in main": f"<main><section>{TITLED}</section>{SECTIONS}{HERE}</main>",
    "sections in a column": f"<nav>{LINKS}</nav><div>{SECTIONS}{HERE}</div>",
    "a short last part": f"<div>{TITLED}</div><div>{LINE}</div>{HERE}",
    "a headed last part": f"<div id=a>{TITLED}</div><div id=b><h2>End</h2>{LINE}</div>{HERE}",
    "a last paragraph": f"<div>{TITLED}</div>{LINE}{HERE}",
    "bare last words": f"<div>{TITLED}</div>The end.{HERE}",
    "a name in a header": (
        f"<div><header><h1>Acme</h1>{LINE}</header><section>{TITLED}{HERE}</section>"
        f"<footer>{LINE}</footer></div>"
    ),
    "a name in a sidebar": f"<aside><h1>Acme</h1>{LINKS}</aside><div>{TITLED}{HERE}</div>",
    "a name in a plain block": f"<div id=s><h1>Acme</h1>{LINKS}</div><div>{PROSE}{HERE}</div>",
    "no title": f"<nav>{LINKS}</nav><div><h2>Tides</h2>{PROSE}{HERE}</div>",
    "a wordy sidebar": f"<div>{TITLED}{HERE}</div><div class=sidebar>{PROSE * 3}</div>",
    "a sidebar by role": f"<div>{TITLED}{HERE}</div><div role=complementary>{PROSE}</div>",
    "an unnamed sidebar": f"<div id=c>{TITLED}{HERE}</div><div id=s>{LINE}{LINKS}</div>",
    "a wrapper that has a sidebar": f"<div class=has-sidebar>{TITLED}{HERE}</div>",
    "what does not show": (
        f"<div>{TITLED}{HERE}</div><!-- a > b --><div hidden>{PROSE}</div><script>0</script>"
    ),
    "a footer": f"{TITLED}{HERE}<footer>{LINE}</footer>",
    "a footer by class": f'{TITLED}{HERE}<div class="dark footer">{LINE}</div>',
    "a footer by id": f"{TITLED}{HERE}<div id=footer>{LINE}</div><div id=overlay></div>",
    "a footer by role": f"{TITLED}{HERE}<div role=contentinfo>{LINE}</div>",
    "two footers": f"{TITLED}{HERE}<div class=site-footer>{LINE}</div><footer>Acme</footer>",
    "a footer in mid-text": f"{TITLED}<footer>Acme</footer>{LINE}{HERE}",
    "a section about footers": f"{TITLED}<section id=footer>{LINE}</section>{HERE}",
    "a heading about footers": f"{TITLED}<h2 id=footer>Footer</h2>{HERE}",
    "footnotes": f"<main>{TITLED}<aside>{LINE}</aside>{HERE}</main>",
    "a title set apart": f"<main><h1>Tides</h1><div><h2>Ebb</h2>{PROSE}{HERE}</div></main>",
    "a note under a title": f"<main><h1>Tides</h1><div class=note>{PROSE}</div>{HERE}</main>",
    "a box among paragraphs": f"<h1>Tides</h1>{LINE}<div><h2>Ebb</h2>{PROSE}</div>{HERE}",
    "cards": f"<main><h1>Projects</h1>{CARDS}{HERE}</main>",
    "a row of cards": f"<main><h1>Projects</h1><div class=row>{CARDS}</div>{HERE}</main>",
    "posts": f"<article>{TITLED}<footer>Acme</footer></article>" * 3 + HERE,
    "a table of layout": f"<table><tr><td width=200>{LINKS}<td>{TITLED}{HERE}</table>",
    "links left open": f"<div>{TITLED}<p>{'<a href=x>' * 5000}</p>{HERE}</div>",
    "stray brackets": f"<div><p>{'a < b ' * 5000}</p>{HERE}</div>",
    "a table of data": f"<div><table><tr><td>{PROSE}</table>{HERE}</div>",
}


def page_of(body):
    return f"<!doctype html><title>Tides</title><body>{body}</body>"


@pytest.mark.parametrize("shape", SHAPES)
def test_it_follows_the_last_prose_in_its_column(shape):
    expected = page_of(SHAPES[shape])
    html = expected.replace(HERE, "")
    at = closing_edit(Document(html.encode()), THEMES["generic"]).at
    assert html[:at] + HERE + html[at:] == expected


@pytest.mark.parametrize(
    "unclosed", ["<textarea>", "<!-- ", "<script>", "<title>", "<plaintext>", "<p title='"]
)
def test_it_stands_before_what_is_never_closed(unclosed):
    shown = f"<!doctype html><title>Tides</title><body><main>{TITLED}"
    html = f"{shown}{unclosed}test</main></body></html>"
    assert closing_edit(Document(html.encode()), THEMES["generic"]).at == len(shown)
