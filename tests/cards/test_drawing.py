from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageFilter, ImageFont, features

from mkdocs_dither.cards.card import Backdrop, Card, Words
from mkdocs_dither.cards.painter import Painter
from mkdocs_dither.cards.typesetting import set_words
from mkdocs_dither.cli import main
from mkdocs_dither.colour.inks.oklch import contrast
from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.media.fonts import SANS, STOCK_FONTS, Typeface, open_typeface
from mkdocs_dither.recipe import Recipe

FACE = open_typeface("", SANS)
LONG = "How to move a very large installation from one version to the next " * 3
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
YELLOW = Scheme("light", "light", WHITE, BLACK, (255, 235, 59), BLACK, (255, 235, 59))
SLATE = Scheme("dark", "dark", (100, 104, 120), WHITE, (189, 147, 249), WHITE)  # barely dark
GLARE = Recipe("aurora", intensity=4, pattern="blue")
FIRST_SHADE = 5  # in a card's palette


def lettering(title, name="Acme", description="", face=FACE):
    """Where the sky has text, and whether the card has all its words."""
    image, complete = set_words(Words(name, title, description), face, face, (1200, 375), 1)
    return np.asarray(image) > 127, complete


def painted(words, recipe, scheme=YELLOW, size=(1200, 630)):
    return Painter("").paint(Card(words, Backdrop(recipe, scheme, 0, 1, size)))[0]


@pytest.mark.parametrize(
    ("words", "scheme", "size"),
    [
        (Words(LONG, LONG, LONG, LONG), YELLOW, (1200, 630)),
        (Words("i", "1.", "."), SLATE, (1200, 630)),
        (Words(LONG, description=LONG), YELLOW, (600, 200)),
        (Words("W" * 99, description="gjy"), SLATE, (601, 1279)),
        (Words("Ågj", description=LONG), YELLOW, (2560, 201)),
    ],
)
def test_words_keep_their_contrast_and_their_margins_in_the_brightest_sky(words, scheme, size):
    image = Image.open(BytesIO(painted(words, GLARE, scheme, size)))
    assert image.size == size
    pixels, palette = np.asarray(image), np.reshape(image.getpalette(), (-1, 3)).tolist()
    is_text = pixels >= FIRST_SHADE
    near = np.asarray(Image.fromarray(is_text).convert("L").filter(ImageFilter.MaxFilter(5))) > 0
    behind = np.unique(pixels[near & ~is_text])
    # The last three are the inks of the lettering; the rest only smooth its edges.
    assert min(contrast(ink, palette[each]) for ink in palette[-3:] for each in behind) >= 4.5
    rows, columns = np.nonzero(is_text)
    assert 0.025 < rows.min() / size[1] < rows.max() / size[1] < 0.6
    assert 0.04 < columns.min() / size[0] < columns.max() / size[0] < 0.96


def test_the_noisiest_sky_and_the_most_words_stay_under_100_kb():
    noisiest = replace(GLARE, pattern="noise", intensity=0.6)
    assert len(painted(Words(LONG, LONG, LONG), noisiest)) < 100_000


@pytest.mark.parametrize("size", ["599x200", "600x199", "2561x1280", "1200x1281", "wide"])
def test_the_command_refuses_a_size_out_of_range(tmp_path, size):
    result = CliRunner().invoke(main, ["card", "-o", str(tmp_path / "a.png"), "--size", size])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert size in result.output


@pytest.mark.parametrize("title", ["潮見表", "Acme 文档", "שלום", "مرحبا", "a\0b", "Press ⌘K", "⌥"])
def test_a_title_that_the_font_lacks_is_left_off(title):
    inked, complete = lettering(title)
    assert not complete
    assert np.array_equal(inked, lettering("")[0])


@pytest.mark.parametrize("part", ["name", "description"])
def test_another_part_that_the_font_lacks_leaves_the_title(part):
    inked, complete = lettering("Retries", **{part: "潮見表"})
    assert not complete
    assert np.array_equal(inked, lettering("Retries", **{part: ""})[0])


def test_emoji_are_dropped_and_the_rest_is_drawn():
    inked, complete = lettering("Start 🚀", name="🌊 Acme")
    assert complete
    assert np.array_equal(inked, lettering("Start")[0])


def test_every_part_of_the_words_shows_and_a_date_takes_the_sections_place():
    def drawn(*words):
        return set_words(Words(*words), FACE, FACE, (1200, 375), 1)[0].tobytes()

    words = ("Acme", "Retries", "When jobs fail", "Guide", "4 March 2026")
    assert len({drawn(*words[:count]) for count in range(1, 6)}) == 5
    assert drawn(*words) == drawn(*words[:3], "", words[4])


@pytest.fixture
def with_every_glyph():
    """Its boxes stand in for a font's Hebrew."""
    face = Typeface((STOCK_FONTS / SANS).read_bytes())
    face.first_missing = lambda text: ""
    return face


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow finds no FriBiDi here")
def test_right_to_left_text_starts_at_the_right(with_every_glyph):
    inked, complete = lettering("אבג _____", name="", face=with_every_glyph)
    heights = inked.sum(axis=0)[inked.any(axis=0)]
    assert complete
    assert heights[:100].max() < 20 < heights[-100:].max()


@pytest.mark.parametrize("title", ["אבג", "Acme مرحبا", "किताब"])
def test_without_shaping_such_text_is_left_off(monkeypatch, with_every_glyph, title):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)
    inked, complete = lettering(title, face=with_every_glyph)
    assert not complete
    assert np.array_equal(inked, lettering("", face=with_every_glyph)[0])
