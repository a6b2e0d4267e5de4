from io import BytesIO
from pathlib import Path

import mkdocs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFont, features

from mkdocs_dither.cards.card import Words
from mkdocs_dither.cards.draw import CAPTION, HEADING, MEASURE, SKY_HEIGHT, draw_card
from mkdocs_dither.cards.wrapping import wrap
from mkdocs_dither.colour.inks.sky import Sky
from mkdocs_dither.media.fonts import SANS, Typeface, open_typeface
from tests.render.pictures import INKS

SKY = Sky((0, 0, 90), (0, 0, 90), (255, 255, 255), INKS, False)
BARE = Image.new("L", (600, 150))
FACE = open_typeface("", SANS)
LONG = "How to move a very large installation from one version to the next " * 3


def lettering(title, name="Acme", description="", face=FACE):
    """Where the sky has text, and whether the card has all its words."""
    png, complete = draw_card(Words(title, name, description), BARE, SKY, face)
    return np.asarray(Image.open(BytesIO(png)).convert("RGB"))[..., 0] > 127, complete


def wrapped(text, fits=HEADING):
    return wrap(text, lambda piece: len(piece) / 2, MEASURE, fits, "…")


def test_a_short_title_is_large_and_a_longer_one_wraps_evenly():
    assert wrapped("Retries") == (104, ["Retries"])
    assert wrapped("Scheduling jobs across all zones") == (
        80,
        ["Scheduling jobs", "across all zones"],
    )


def test_a_title_that_is_too_long_is_shortened_at_a_word():
    size, lines = wrapped(LONG)
    assert (size, len(lines), lines[-1][-1]) == (58, 3, "…")
    assert LONG.startswith(" ".join(lines)[:-1] + " ")


def test_a_dotted_name_breaks_at_its_dots():
    _, lines = wrapped("tidewater.queues.postgres.locks.AdvisoryLockManager")
    assert lines == ["tidewater.queues.postgres.", "locks.AdvisoryLockManager"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.text("ab.-文\u0301", min_size=1, max_size=90), min_size=1, max_size=9).map(
        " ".join
    ),
    st.sampled_from([HEADING, CAPTION]),
)
def test_lines_fit_and_lose_nothing_without_saying_so(text, fits):
    size, lines = wrapped(text, fits)
    assert len(lines) <= dict(fits)[size]
    assert max(map(len, lines)) / 2 * size <= MEASURE
    kept, whole = "".join(lines).replace(" ", ""), text.replace(" ", "")
    assert kept == whole or (kept.endswith("…") and whole.startswith(kept[:-1]))


@pytest.mark.parametrize("title", ["", "Ågypj", LONG, "W" * 5000, "Ågj " * 60, "Начало работы"])
def test_words_keep_clear_of_the_edges_and_the_land(title):
    inked, complete = lettering(title, name="Å very long name " * 9, description="gjy " * 99)
    rows, columns = np.nonzero(inked)
    assert complete
    assert 40 < rows.min() < rows.max() < SKY_HEIGHT - 5
    assert 70 < columns.min() < columns.max() < 1130


@pytest.mark.parametrize("title", ["潮見表", "Acme 文档", "שלום", "مرحبا", "a\0b", "Press ⌘K", "⌥"])
def test_a_title_that_the_font_lacks_is_left_off(title):
    inked, complete = lettering(title, description="Only the home page shows this")
    assert not complete
    assert np.array_equal(inked, lettering("")[0])


def test_a_name_that_the_font_lacks_leaves_the_title():
    inked, complete = lettering("Retries", name="潮見表")
    assert not complete
    assert np.array_equal(inked, lettering("Retries", name="")[0])


def test_a_description_that_the_font_lacks_counts_only_where_it_would_show():
    assert not lettering("", description="Press ⌘K")[1]
    assert lettering("Keys", description="Press ⌘K")[1]


def test_emoji_are_dropped_and_the_rest_is_drawn():
    inked, complete = lettering("Start 🚀", name="🌊 Acme")
    assert complete
    assert np.array_equal(inked, lettering("Start")[0])


def test_the_home_page_shows_the_description():
    assert lettering("", description="Jobs")[0].sum() > lettering("")[0].sum() + 300


@pytest.fixture
def with_every_glyph():
    """Its boxes stand in for a font's Hebrew."""
    fonts = Path(mkdocs.__file__).parent / "themes/readthedocs/css/fonts"
    face = Typeface((fonts / SANS).read_bytes())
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


def test_the_noisiest_land_and_the_most_words_stay_under_100_kb():
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 4, (150, 600), np.uint8))
    png, _ = draw_card(Words(LONG, LONG), noise, SKY, FACE)
    assert Image.open(BytesIO(png)).size == (1200, 630)
    assert len(png) < 100_000
