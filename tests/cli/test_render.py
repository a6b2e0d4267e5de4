import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from mkdocs_dither import render_poster
from mkdocs_dither.cli import main
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import solve_bands
from mkdocs_dither.render.patterns import thresholds
from tests.render.pictures import own_field
from tests.support.drawn import harbour, letter
from tests.support.sites import material, write_site

SIZE = (320, 180)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command):
    return CliRunner().invoke(main, command.split(), catch_exceptions=False)


def render(arguments, name="out.png"):
    result = run(f"render -o {name} --size 320x180 {arguments}")
    assert result.exit_code == 0, result.output
    with Image.open(name) as image:
        assert image.format == name.rpartition(".")[2].upper()
        return np.asarray(image.convert("RGB"))


@pytest.mark.parametrize("field", SELF_CONTAINED)
def test_every_field_renders_with_no_site(field):
    assert np.array_equal(render(field.title()), render_poster(field, size=SIZE))


def test_options_reach_the_poster_and_webp_is_lossless():
    options = "--mode light --seed 7 --hue 41deg --intensity 1.5 --pattern bayer --text Ωμέγα"
    expected = render_poster(
        "type",
        size=SIZE,
        mode="light",
        seed=7,
        hue=41,
        intensity=1.5,
        pattern="bayer",
        text="Ωμέγα",
    )
    assert np.array_equal(render(f"type {options}", "new/folder/card.WEBP"), expected)


def test_a_users_field_is_found_from_the_working_directory(tmp_path):
    own_field(tmp_path, "return canvas.x < 160, 0, 0")
    blue = render("art.py:art")[..., 2]
    assert blue[:, :160].mean() > 150 > 30 > blue[:, 160:].mean()


def test_debug_shows_the_bands_as_channels_and_the_noise_as_grey():
    sheet = Sheet(160, 90)
    bands = solve_bands(Recipe("dunes", vignette=0), sheet).clip(0, 1).transpose(1, 2, 0)
    assert np.abs(render("dunes --debug bands")[::2, ::2] - 255 * bands).max() < 0.51
    noise = render("dunes --debug noise --pattern blue")[::2, ::2]
    assert np.abs(noise - 255 * thresholds("blue", sheet)[..., None]).max() < 0.51


def test_debug_shows_the_auroras_field_in_grey_and_its_warp_in_red_and_green():
    field, warp = render("aurora --debug field"), render("aurora --debug warp")
    assert (field == field[..., :1]).all()
    assert min(np.ptp(field), np.ptp(warp[..., 0]), np.ptp(warp[..., 1])) > 10
    assert not warp[..., 2].any()


def test_a_site_lends_its_colours_and_its_name(tmp_path):
    write_site(tmp_path, {"colors": {"primary": "green"}}, theme=material(), site_name="Acme")
    dark, light = render("type -f mkdocs.yml"), render("type -f mkdocs.yml --mode light")
    assert np.median(dark[:30], axis=(0, 1)) == pytest.approx((30, 33, 41), abs=1)
    assert np.median(light[:30]) >= 254
    assert dark.mean(axis=(0, 1)).argmax() == 1
    assert np.array_equal(dark, render("type -f mkdocs.yml --text Acme"))


def test_a_site_with_one_scheme_needs_no_mode(tmp_path):
    write_site(tmp_path, theme="readthedocs")
    assert np.median(render("dunes -f mkdocs.yml")[:30]) > 240
    assert "Use light" in run("render dunes -f mkdocs.yml --mode dark -o x.png").output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("dune", "Did you mean `dunes`?"),
        ("dunes -o out.jpg", ".png or .webp"),
        ("dunes -o taken/out.png --size 20x20", "`--output`"),
        ("dunes --size 1920", "such as 1200x630"),
        ("dunes --size 99999x99999", "16 to 8192"),
        ("dunes --hue nan", "`--hue`"),
        ("dunes --intensity inf", "`intensity`"),
        ("dunes --seed -1", "`seed`"),
        ("dunes --debug warp", "only `aurora`"),
        ("type --text 文", "`font`"),
        ("type --font nowhere.ttf", "nowhere.ttf"),
        ("type --mask taken", "`mask`"),
        ("photo", "--image"),
        ("photo --image taken", "`image`"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(tmp_path, arguments, message):
    (tmp_path / "taken").write_text("a file")
    result = run(f"render -o out.png {arguments}")
    assert result.exit_code == 1
    assert message in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize("mode", ["dark", "light"])
def test_a_photo_is_a_positive_in_either_mode(mode):
    harbour().save("harbour.jpg")
    poster = render(f"photo --image harbour.jpg --mode {mode}")
    assert np.array_equal(poster, render_poster("photo", size=SIZE, mode=mode, image="harbour.jpg"))
    dark_sail, light_sail = poster[85:105, 153:162], poster[95:105, 171:179]
    assert light_sail.mean() > dark_sail.mean() + 60


@pytest.mark.parametrize(
    ("kept", "ignored"),
    [
        ("dunes", "--text X"),
        ("dunes", "--mask nowhere.png"),
        ("type", "--image logo.png"),
        ("type --mask logo.png", "--text X"),
        ("photo --image logo.png", "--seed 4"),
    ],
)
def test_a_flag_that_the_field_ignores_gets_a_note(tmp_path, kept, ignored):
    letter().save("logo.png")
    assert "ignores" not in run(f"render {kept} --size 64x64 -o a.png").output
    result = run(f"render {kept} {ignored} --size 64x64 -o b.png")
    assert result.exit_code == 0
    assert f"ignores {ignored.split()[0]}" in result.output
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize("name", ["banner.png", "banner.webp"])
def test_a_compact_poster_is_light_enough_for_a_readme(tmp_path, name):
    assert run(f"render horizon --compact -o {name}").exit_code == 0
    assert (tmp_path / name).stat().st_size < 150_000
    with Image.open(name) as image:
        compact = np.asarray(image.convert("RGB"))
    assert np.array_equal(compact, render_poster("horizon", compact=True).convert("RGB"))
    small, full = render("horizon --compact"), render("horizon")
    assert small.mean(axis=(0, 1)) == pytest.approx(full.mean(axis=(0, 1)), rel=0.3)
