"""The reader that `emblem` and `mask` share."""

import gzip
from base64 import b64encode
from io import BytesIO
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mkdocs_dither import DitherError
from mkdocs_dither.media.mask import logo_colour, read_mask
from tests.support.drawn import LETTER_E, letter, svg

CLEAR = (0, 0, 0, 0)
PATH = f'<path d="{LETTER_E}"/>'
EXPECTED = np.asarray(letter(0, 255, mode="L").resize((60, 60))) / 255
XLINK = 'xmlns:x="http://www.w3.org/1999/xlink" viewBox="-40 -40 320 320"'


@pytest.fixture
def read(tmp_path):
    def read(content, name="logo"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return np.asarray(read_mask(str(path), 60, 60, "emblem")) / 255

    return read


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def embedded(content, kind="png"):
    url = f"data:image/{kind};base64,{b64encode(content).decode()}"
    return f'<image width="240" height="240" href="{url}"/>'


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(letter(margin=20).rotate(90), "JPEG", exif=exif)


def is_the_letter(shape):
    return shape.shape == (60, 60) and np.abs(shape - EXPECTED).mean() < 0.04


SAVES = {
    "tight": saved(letter()),
    "tight, light on dark": saved(letter("#101828", "white")),
    "tight JPEG": saved(letter("#f4f0e0", "teal"), "JPEG", quality=60),
    "light on dark": saved(letter("navy", "gold", 30), "WEBP"),
    "pale": saved(letter("white", "#e4e4e4", 30)),
    "translucent": saved(letter(CLEAR, (0, 0, 0, 115), 30, "RGBA")),
    "translucent white, tight": saved(letter(CLEAR, (255, 255, 255, 40), 0, "RGBA")),
    "translucent all over": saved(letter((255, 255, 255, 99), (0, 0, 0, 99), 30, "RGBA")),
    "grey and alpha": saved(letter((0, 0), (90, 255), 30, "LA")),
    "palette": saved(letter(0, 1, 30, "P"), transparency=0, bits=1),
    "CMYK": saved(letter(margin=30).convert("CMYK"), "JPEG"),
    "16 bits": saved(letter(4000, 300, 30, "I;16")),
    "EXIF": on_its_side(),
    "viewBox only": svg(PATH),
    "no size": svg(PATH, ""),
    "currentColor": svg(f'<g fill="currentColor">{PATH}</g>'),
    "small on A4": svg(PATH, 'width="210mm" height="297mm" viewBox="-900 -900 2100 2970"'),
    "declared huge": svg(PATH, 'width="1e6" height="1e6" viewBox="0 0 240 240"'),
    "own ground": svg(f'<path fill="#fff" d="M-40-40h320v320h-320z"/>{PATH}'),
    "no namespace": f'\r\n <svg viewBox="0 0 240 240">{PATH}</svg>',
    "BOM": svg(PATH).encode("utf-8-sig"),
    "UTF-16": f'<?xml version="1.0" encoding="UTF-16"?>{svg(PATH)}'.encode("utf-16"),
    "Latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?><!--é-->{svg(PATH)}'.encode("latin-1"),
    "own entities": f'<!DOCTYPE svg [<!ENTITY e "{LETTER_E}">]>' + svg('<path d="&e;"/>'),
    "svgz": gzip.compress(svg(PATH).encode()),
    "use": svg(f'<defs><g id="e">{PATH}</g></defs><use x:href="#e"/>', XLINK),
    "embedded PNG": svg(embedded(saved(letter(CLEAR, "red", mode="RGBA")))),
    "embedded SVG": svg(embedded(svg(PATH).encode(), "svg+xml")),
}


@pytest.mark.parametrize("save", SAVES)
def test_a_logo_is_the_same_letter_however_it_is_saved(read, save):
    assert is_the_letter(read(SAVES[save], "LOGO.JPG"))


@pytest.mark.parametrize(("ground", "ink"), [("white", "black"), ("black", "white")])
@pytest.mark.parametrize(
    "draw",
    [
        lambda pen, ink: pen.ellipse((0, 0, 239, 239), ink),
        lambda pen, ink: pen.rounded_rectangle((0, 0, 239, 239), 30, ink),
        lambda pen, ink: pen.line([(0, 0), (239, 239), (120, 120), (239, 0), (0, 239)], ink, 40),
        lambda pen, ink: pen.line(
            [(0, 0), (0, 239), (0, 120), (239, 120), (239, 0), (239, 239)], ink, 90
        ),
        lambda pen, ink: pen.line([(0, 0), (239, 0), (120, 0), (120, 239)], ink, 70),
    ],
    ids=["disc", "tile", "X", "H", "T"],
)
def test_a_tight_crop_is_not_inverted(read, draw, ground, ink):
    image, expected = Image.new("RGB", (240, 240), ground), Image.new("L", (240, 240))
    draw(ImageDraw.Draw(image), ink)
    draw(ImageDraw.Draw(expected), 255)
    assert np.abs(read(saved(image)) - np.asarray(expected.resize((60, 60))) / 255).mean() < 0.04


def test_a_wide_logo_that_spans_a_square_file_is_not_inverted(read):
    image = Image.new("L", (240, 240), 255)
    ImageDraw.Draw(image).rectangle((0, 90, 239, 149), 0)
    shape = read(saved(image))
    assert shape.shape == (15, 60)
    assert shape.min() > 0.9


@pytest.mark.parametrize("ground", [CLEAR, "white", "#111"])
@pytest.mark.parametrize(("disc", "inlay"), [("#1565c0", "white"), ("red", "#00a000")])
def test_inner_detail_is_kept_even_at_equal_lightness(read, ground, disc, inlay):
    image = Image.new("RGBA", (280, 280), ground)
    ImageDraw.Draw(image).ellipse((20, 20, 259, 259), disc)
    ImageDraw.Draw(image).rectangle((100, 100, 179, 179), inlay)
    shape = read(saved(image))
    assert shape[2, 2] == 0
    assert shape[30, 8] > 0.4
    assert abs(shape[30, 8] - shape[30, 30]) > 0.4


@pytest.mark.parametrize(
    "parts",
    [
        {(0, 0): "#f25022", (120, 0): "#7fba00", (0, 120): "#00a4ef", (120, 120): "#ffb900"},
        {(0, 0): "#e53935", (120, 0): "#1e88e5"},
        {(0, 0): "#0055a4", (80, 0): "#ffd500", (160, 0): "#ef4135"},
    ],
    ids=["quarters", "halves", "stripes"],
)
def test_a_logo_that_fills_its_file_loses_no_colour(read, parts):
    image = Image.new("RGB", (240, 240))
    for corner, colour in parts.items():
        image.paste(colour, (*corner, 240, 240))
    shape = read(saved(image))
    assert shape.shape == (60, 60)
    assert shape.min() > 0.4
    assert np.ptp(shape) > 0.3


def test_a_letter_on_a_gradient_tile_is_cut_out_of_it(read):
    colours = Image.new("RGB", (240, 240), "#7b1fa2"), Image.new("RGB", (240, 240), "#ff9800")
    image = Image.composite(*colours, Image.linear_gradient("L").resize((240, 240)))
    image.paste("white", (100, 60, 140, 180))
    shape = read(saved(image))
    assert shape[:, :20].min() > 0.4
    assert shape[30, 30] < 0.15


@pytest.mark.parametrize(
    ("ground", "ink", "expected"),
    [
        (CLEAR, (21, 101, 192), (21, 101, 192)),
        ("white", (255, 212, 0), (255, 212, 0)),
        (CLEAR, "black", None),
        ("#f4f0e0", "#777", None),
    ],
)
def test_a_logos_colour_is_its_vivid_one(tmp_path, ground, ink, expected):
    letter(ground, ink, 90, "RGBA").save(tmp_path / "logo.png")
    assert logo_colour(str(tmp_path / "logo.png")) == expected


def test_a_gradient_has_no_stripes(read):
    stops = '<stop stop-color="#0ff"/><stop offset="1" stop-color="#f0a"/>'
    body = f'<linearGradient id="g">{stops}</linearGradient><circle r="40" fill="url(#g)"/>'
    across = read(svg(body))[30, 2:-2]
    assert across.min() > 0.45
    assert np.abs(np.diff(across)).max() < 0.04


def test_text_in_a_font_that_is_not_installed_is_still_drawn(read):
    rows, columns = read(svg('<text y="99" font-size="40" font-family="Nowhere">Tide</text>')).shape
    assert columns > 2 * rows


@pytest.mark.parametrize(
    "body",
    [
        '<image width="240" height="240" href="{file}"/>',
        '<image width="240" height="240" x:href=" file://{file}"/>',
        '<image width="240" height="240" href="other.png"/>',
        '<image width="240" height="240" href="#other.png"/>',
        '<filter id="f"><feImage href="{file}"/></filter><path filter="url(#f)" d="M0 0h240v240"/>',
        '<image width="240" height="240" href="data:image/svg+xml,{nested}"/>',
        '<use href="other.svg#all"/>',
        "<style>@import url(other.css);</style>",
    ],
)
def test_an_svg_reads_no_other_file(read, tmp_path, monkeypatch, body):
    monkeypatch.chdir(tmp_path)
    for name in ("other.png", "#other.png"):
        Image.new("RGB", (9, 9)).save(name)
    (tmp_path / "other.svg").write_text(svg('<rect id="all" width="240" height="240"/>'))
    (tmp_path / "other.css").write_text("path { display: none }")
    file = tmp_path / "other.png"
    nested = quote(svg(f'<image width="240" height="240" href="{file}"/>'))
    assert is_the_letter(read(svg(body.format(file=file, nested=nested) + PATH, XLINK)))


def test_an_external_entity_is_refused(read, tmp_path):
    (tmp_path / "part.xml").write_text(PATH)
    with pytest.raises(DitherError, match="XML is faulty"):
        read(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{tmp_path}/part.xml">]>' + svg("&e;"))


DOUBLING = "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(30)
)
SWELLING = "".join(f"--a{n + 1}: {f'var(--a{n}) ' * 9};" for n in range(9))
REFUSALS = {
    "not an image": b"version https://git-lfs.github.com/spec/v1",
    "truncated": saved(letter().effect_spread(9))[:900],
    "XML is faulty": svg(PATH)[:-3],
    "not <svg>": "<html><body>Not found</body></html>",
    "invalid size": svg(PATH, 'width="0" height="0"'),
    "must embed": svg('<image width="9" height="9" href="logo.png"/>'),
    "over 4 MB": svg(" " * 2**22),
    "20,000 elements": svg(f'<g id="a0">{PATH}</g>{DOUBLING}'),
    "too complex": svg(
        f'<pattern id="p" width="1e7" height="1e7" patternUnits="userSpaceOnUse">{PATH}</pattern>'
        f'<g fill="url(#p)">{PATH}</g>'
    ),
    "expands past": svg(f"<style>svg {{ --a0: red; {SWELLING} fill: var(--a9) }}</style>{PATH}"),
    "`circle..` in `clip-path`": svg(f'<g style="clip-path: circle(40%)">{PATH}</g>'),
    "transform `perspective": svg(f'<g style="transform: perspective(9px)">{PATH}</g>'),
    "foreignObject": svg(f"<foreignObject><p>Acme</p></foreignObject>{PATH}"),
    "`animation`": svg(f'<g style="opacity: 0; animation: show 1s forwards">{PATH}</g>'),
    "by an animation": svg(
        f'<g opacity="0"><set attributeName="opacity" fill="freeze"/>{PATH}</g>'
    ),
    "ended before": gzip.compress(svg(PATH).encode())[:40],
    "an SVG of over": gzip.compress(svg(" " * 2**23).encode()),
    "100 deep": svg("<g>" * 5000 + "</g>" * 5000),
    "more than 16 images": svg(embedded(saved(Image.new("1", (1, 1)))) * 17),
    "at most 4096x4096": svg(embedded(saved(Image.new("1", (4097, 4096))))),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_option_the_file_and_the_cause(read, cause):
    with pytest.raises(DitherError, match=f"^`emblem`: .*logo.svg.*{cause}"):
        read(REFUSALS[cause], "logo.svg")


def test_an_svg_that_would_take_hours_is_given_up(read, monkeypatch):
    monkeypatch.setattr("mkdocs_dither.media.svg.MAX_SECONDS", 0.3)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99999"/></filter>'
    with pytest.raises(DitherError, match="takes over"):
        read(svg(f'{noise}<g filter="url(#f)">{PATH}</g>'))
