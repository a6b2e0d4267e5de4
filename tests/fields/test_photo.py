import numpy as np
import pytest
from PIL import Image

from mkdocs_dither import DitherError
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import solve_bands
from tests.support.drawn import harbour, letter

WINDOW = Sheet(300, 200)
SHEETS = [WINDOW, Sheet(120, 240), Sheet(1920, 184, 1, "strip"), Sheet(720, 240, 1, "strip")]
HARBOUR = harbour().reduce(3)


@pytest.fixture
def strength(tmp_path):
    """How far from the ground each dot is expected to be."""

    def strength(image, sheet=WINDOW, on_paper=False, name="photo.png", **saving):
        image.save(tmp_path / name, **saving)
        recipe = Recipe("photo", vignette=0, image=str(tmp_path / name), on_paper=on_paper)
        bands = solve_bands(recipe, sheet)
        assert (bands.shape, bands.dtype) == ((3, sheet.rows, sheet.columns), np.float32)
        assert 0 <= bands.min() <= bands.sum(axis=0).max() < 1.001
        return np.tensordot([1, 0.6, 0.3], bands, 1)

    return strength


@pytest.mark.parametrize(("on_paper", "sign"), [(False, 1), (True, -1)])
def test_it_is_a_positive_at_night_and_on_paper(strength, on_paper, sign):
    middle = np.s_[55:145, 90:210]
    drawn, lightness = strength(HARBOUR, on_paper=on_paper), np.asarray(HARBOUR.convert("L"))
    assert sign * np.corrcoef(drawn[middle].ravel(), lightness[middle].ravel())[0, 1] > 0.85


@pytest.mark.parametrize(("gain", "lift"), [(0.2, 0), (0.2, 200), (0.3, 90)])
def test_a_dark_pale_or_flat_picture_gets_its_own_levels(strength, gain, lift):
    dull = HARBOUR.point(lambda level: level * gain + lift)
    assert np.abs(strength(dull) - strength(HARBOUR)).mean() < 0.02


def test_exif_rotation_is_obeyed(strength):
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = strength(HARBOUR.rotate(90, expand=True), name="a.jpg", exif=exif, quality=95)
    assert np.abs(turned - strength(HARBOUR)).mean() < 0.01


@pytest.mark.parametrize("sheet", SHEETS, ids=str)
@pytest.mark.parametrize("size", [(900, 600), (300, 900), (2000, 100), (1, 1)])
def test_any_shape_of_picture_fades_out_before_the_edges(strength, sheet, size):
    drawn = strength(Image.new("L", size, 255), sheet)
    assert drawn.max() > 0.9
    assert max(drawn[[0, -1]].max(), drawn[:, [0, -1]].max()) < 0.01
    assert np.abs(np.diff(drawn, axis=1)).max() < 0.15


@pytest.mark.parametrize(("sheet", "in_view"), [(SHEETS[2], 680), (SHEETS[3], 300)])
def test_a_strip_keeps_the_picture_in_its_middle(strength, sheet, in_view):
    across = strength(HARBOUR, sheet).sum(axis=0)
    margin = (sheet.columns - in_view) // 2
    assert across[margin:-margin].sum() > 0.95 * across.sum()


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_cut_out_keeps_its_outline_and_its_clear_parts_stay_bare(strength, on_paper):
    drawn = strength(letter((0, 0, 0, 0), "black", 30, "RGBA"), on_paper=on_paper)
    assert drawn[100, 70] > 0.15
    assert drawn[60, 180] == 0


def test_a_missing_or_oversized_picture_is_refused(strength):
    with pytest.raises(DitherError, match="`photo` needs an `image`"):
        solve_bands(Recipe("photo"), WINDOW)
    with pytest.raises(DitherError, match=r"`image`.*at most 8192x8192"):
        strength(Image.new("1", (8193, 8192)))


def test_the_picture_and_the_emblem_are_watched_and_hashed():
    files = Sources.of(Recipe("photo", image="/a.jpg", emblem="/b.svg")).paths()
    assert [path.name for path in files] == ["a.jpg", "b.svg"]
