"""Any CSS gives a reading or a clear error: never a traceback, never a hang."""

import tinycss2
from hypothesis import given, settings
from hypothesis import strategies as st

from mkdocs_dither.colour.css.outline import outline
from mkdocs_dither.colour.schemes.reading import read_page
from mkdocs_dither.errors import DitherError
from tests.colour.css.pages import page, read

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

PUNCTUATION = [*"{}()[];:,&>+~*/!\\\"' \n.#%=<|-", "/*", "*/", "url(", "a", "@a", "\0", "é"]
SELECTOR = (
    "p a body :root .dark [data-theme=x] [*|a] :is( :not( :has( :nth-child( :lang( ) of 2n ::"
)
VALUE = """
    var(--a) var(--a, var( red #123 rgb( hsl( oklch( color( srgb from color-mix( in oklch calc( l
    light-dark( linear-gradient( 1 -1 1e999 50% 1turn none infinity ) ) , / * inherit !important
"""
CONDITION = "not and or screen ( ) (width (min-width: (color: selector( supports( 1px 0 / < red"


def soup(words, size=8):
    pieces = st.sampled_from(words.split()) | st.sampled_from(PUNCTUATION)
    return st.lists(pieces, max_size=size).map(" ".join) | st.lists(pieces).map("".join)


properties = st.sampled_from(["color", "background", "color-scheme", "--a", "all", "max-width"])
at_rules = st.sampled_from(["media", "supports", "layer", "scope", "property", "import 'a.css'"])
stylesheets = st.recursive(
    st.builds("p, body {{ {}: {} }}".format, properties, soup(VALUE)) | st.text(max_size=20),
    lambda inner: (
        st.builds("{} {{ color: red; {} }}".format, soup(SELECTOR), inner)
        | st.builds("@{} {} {{ {} }}".format, at_rules, soup(CONDITION), inner)
        | st.builds("@{} {}; {}".format, at_rules, soup(CONDITION), inner)
    ),
    max_leaves=4,
)


def assert_sound(reading):
    assert [(s.selector, s.media) for s in reading.schemes].count(("body", "")) == 1
    for scheme in reading.schemes:
        assert all(0 <= channel <= 255 for channel in scheme.ground + scheme.text + scheme.link)
    assert not any("\n" in note for note in reading.notes)


@seeded
@given(stylesheets)
def test_any_stylesheet_gives_a_reading(css):
    assert_sound(read(page(head='<link rel="stylesheet" href="a.css">'), {"a.css": css}))


@seeded
@given(soup("<p> </p> <body <html <style> <link rel=stylesheet href= //[ <![ <!-- style=", 20))
def test_any_markup_gives_a_reading(html):
    assert_sound(read_page(html, lambda _: b"\xff\xfe{", {}))


@seeded
@given(soup(VALUE))
def test_any_override_is_used_or_refused_by_name(value):
    try:
        reading = read(page(":root { --a: teal }"), overrides={"any": {"link": value}})
    except DitherError as error:
        assert "colors.link" in str(error)
    else:
        assert reading.schemes[0].origins["link"] == "option colors.link"


@seeded
@given(st.lists(st.sampled_from([*PUNCTUATION, *"{}{}"]), max_size=30).map("".join))
def test_the_outline_finds_the_blocks_that_tinycss2_finds(css):
    def kinds(tokens):
        return [token.type for token in tokens if token.type not in ("whitespace", "comment")]

    rules = tinycss2.parse_stylesheet(css)
    expected = [kinds(r.content) for r in rules if getattr(r, "content", None) is not None]
    blocks = [item.block for item in outline(css) if item.block is not None]
    assert [kinds(tinycss2.parse_component_value_list(block)) for block in blocks] == expected
