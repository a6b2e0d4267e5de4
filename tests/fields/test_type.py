from pathlib import Path

import mkdocs
import numpy as np
import pytest
from PIL import Image, ImageDraw

from mkdocs_dither import DitherError
from mkdocs_dither.fields.checks import check_sources
from mkdocs_dither.media.emoji import without_emoji
from mkdocs_dither.media.lettering import set_text
from mkdocs_dither.media.mask import read_mask
from mkdocs_dither.recipe import Recipe
from mkdocs_dither.render.dots import solve_bands
from tests.render.pictures import PORTRAIT

FONTS = Path(mkdocs.__file__).parent / "themes/readthedocs/css/fonts"


def lettering(text, font=""):
    return np.asarray(set_text(text, str(font), 400, 200))


def ring(mode, ground, ink):
    image = Image.new(mode, (120, 90), ground)
    ImageDraw.Draw(image).ellipse((30, 10, 89, 69), outline=ink, width=12)
    return image


@pytest.mark.parametrize(
    "text",
    [
        "I",
        "Crème brûlée",
        "Łódź",
        "Ελληνικά",
        "Документация",
        "</script> 'x'",
        "W" * 200,
        "ab " * 66,
    ],
)
def test_any_text_fills_its_box_without_overflowing(text):
    height, width = lettering(text).shape
    assert 0.55 < max(width / 400, height / 200) <= 1


def test_long_text_wraps_between_words():
    inked_rows = lettering("nun sum rune come saw man").any(axis=1)
    assert np.diff(inked_rows.astype(int)).clip(0).sum() + 1 in (2, 3)


def test_decomposed_accents_and_odd_spacing_draw_the_same():
    assert np.array_equal(lettering(" cafe\u0301\n\tnoir "), lettering("café noir"))


def test_an_edited_font_is_read_again(tmp_path):
    font = tmp_path / "brand.woff"
    font.write_bytes((FONTS / "Roboto-Slab-Bold.woff").read_bytes())
    assert np.array_equal(lettering("Acme", font), lettering("Acme"))
    font.write_bytes((FONTS / "lato-normal.woff").read_bytes())
    assert not np.array_equal(lettering("Acme", font), lettering("Acme"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Acme 文档", r"'文' \(U\+6587\).*`font`"),
        ("Go 🚀", r"'🚀' \(U\+1F680\).*`font`"),
        ("a\0b", r"U\+0000"),
        ("a\ud800", r"U\+D800"),
        ("", "draws nothing"),
        (" \u200b ", "draws nothing"),
        ("x" * 201, "201 characters.*at most 200"),
    ],
)
def test_text_that_cannot_be_drawn_is_refused(text, message):
    with pytest.raises(DitherError, match=message):
        lettering(text)


@pytest.mark.parametrize(("size", "message"), [(None, "read"), (0, "read"), (2**26 + 1, "64 MB")])
def test_a_missing_broken_or_huge_font_is_refused(tmp_path, size, message):
    font = tmp_path / "brand.ttf"
    if size is not None:
        with font.open("wb") as file:
            file.truncate(size)
    with pytest.raises(DitherError, match=rf"`font`.*{message}"):
        lettering("Acme", font)


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("white.png", ring("L", 0, 255)),
        ("black.png", ring("1", 1, 0)),
        ("photo.jpg", ring("RGB", "white", "navy")),
        ("clear-black.png", ring("RGBA", (0, 0, 0, 0), "black")),
        ("clear-white.webp", ring("RGBA", (255, 255, 255, 0), "white")),
        ("clear.gif", ring("RGBA", (0, 0, 0, 0), "red")),
        ("deep.png", ring("I;16", 1000, 60000)),
    ],
)
def test_a_logo_is_the_same_shape_however_it_is_saved(tmp_path, name, image):
    image.save(tmp_path / name, lossless=True, quality=95)
    shape = np.asarray(read_mask(str(tmp_path / name), 60, 100))
    assert np.abs(shape / 255 - np.asarray(ring("L", 0, 1))[10:70, 30:90]).mean() < 0.06


def test_a_mask_replaces_the_text(tmp_path):
    ring("L", 0, 255).save(tmp_path / "logo.png")
    rim = solve_bands(Recipe("type", text="文", mask=str(tmp_path / "logo.png")), PORTRAIT)[0]
    rows, columns = np.nonzero(rim)
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=2)
    assert rim[round(rows.mean()), round(columns.mean())] == 0


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: None, "cannot read"),
        (lambda path: path.write_text("<svg/>"), "blank"),
        (lambda path: Image.new("RGB", (9, 9), "red").save(path), "blank"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "blank"),
        (lambda path: Image.new("1", (4097, 4096)).save(path), "at most 4096x4096"),
    ],
)
def test_a_bad_mask_is_refused(tmp_path, write, message):
    write(tmp_path / "logo.png")
    with pytest.raises(DitherError, match=f"`mask`.*logo.png.*{message}|`mask`: {message}"):
        read_mask(str(tmp_path / "logo.png"), 60, 60)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("Tide tables 🌊", "Tide tables"),
        ("⚡\ufe0fFast ✨ docs ⭐", "Fast docs"),
        ("👩🏽\u200d💻 Dev 👨\u200d👩\u200d👧 🇳🇴", "Dev"),
        ("Dev❤\ufe0f\u200d🔥", "Dev"),
        ("\u2139\ufe0f Step 1\ufe0f\u20e3", "Step 1"),
        ("Acme™ © 20° C++ 潮見表", "Acme™ © 20° C++ 潮見表"),
        ("⌘K ⌥⇧↩ ⏎ ⌫ ✓ ★ ♯ ↗ ▶ ─ ㈱ 🄰", "⌘K ⌥⇧↩ ⏎ ⌫ ✓ ★ ♯ ↗ ▶ ─ ㈱ 🄰"),
        ("▶\ufe0f ⚠ ⚙ Run 🏃🏽\u200d♀ 🏴\U000e0067\U000e007f", "Run"),
        ("⌘\ufe0f ⚠\ufe0e ↔\ufe0e", "⌘ ⚠ ↔"),
        ("क्\u200dष", "क्\u200dष"),
    ],
)
def test_a_name_loses_its_emoji_and_nothing_else(name, left):
    assert without_emoji(name) == left


@pytest.mark.parametrize("name", ["潮見表", "", "x" * 201])
def test_a_site_name_that_cannot_be_drawn_is_named_as_the_cause(name):
    with pytest.raises(DitherError, match=r"^`site_name`: .*`text`"):
        check_sources(Recipe("type", text=name, text_option="site_name"))


@pytest.mark.parametrize(
    ("field", "option"),
    [("type", "font"), ("type", "mask"), ("photo", "image"), ("dunes", "emblem")],
)
def test_a_bad_file_is_found_without_drawing(tmp_path, field, option):
    (tmp_path / "notes").write_text("neither a font nor an image")
    with pytest.raises(DitherError, match=f"^`{option}`: cannot read"):
        check_sources(Recipe(field, text="Acme", **{option: str(tmp_path / "notes")}))
