import numpy as np
import pytest

from mkdocs_dither.recipe import Sheet
from mkdocs_dither.render.patterns import integer_hash, thresholds, tile_ranks
from tests.render.reference import article_hash


def test_the_hash_is_the_articles_bit_for_bit():
    numbers = [*range(2000), *range(0, 2**32, 1_000_003), 2**31, 2**32 - 1]
    assert integer_hash(np.array(numbers, np.uint32)).tolist() == list(map(article_hash, numbers))


def test_noise_hashes_the_index_of_the_dot():
    expected = [[(article_hash(7 * row + n) >> 8) / 2**24 for n in range(7)] for row in range(5)]
    assert thresholds("noise", Sheet(7, 5)).tolist() == expected


@pytest.mark.parametrize(("pattern", "side"), [("blue", 64), ("bayer", 8)])
def test_a_tile_holds_every_level_once_and_repeats(pattern, side):
    assert sorted(tile_ranks(pattern).ravel()) == list(range(side * side))
    values = thresholds(pattern, Sheet(150, 131))
    assert np.array_equal(values[side:, side:], values[:-side, :-side])


def test_bayer_at_half_strength_is_a_chequerboard():
    rows, columns = np.indices((16, 16))
    assert np.array_equal(thresholds("bayer", Sheet(16, 16)) < 0.5, (rows + columns) % 2 == 0)


@pytest.mark.parametrize("strength", [0.1, 0.5, 0.8])
def test_blue_noise_has_no_clumps(strength):
    def clumping(pattern):
        inked = thresholds(pattern, Sheet(64, 64)) < strength
        power = np.abs(np.fft.fft2(inked - inked.mean())) ** 2
        frequency = np.fft.fftfreq(64)
        return power[np.hypot(frequency, frequency[:, None]) < 0.12].mean()

    assert clumping("blue") < clumping("noise") / 5
