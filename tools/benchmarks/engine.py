"""Solving and rolling 960x540 dots, against a library that does a part of the same work."""

from functools import partial
from itertools import count

import numpy as np
from pyfastnoiselite.pyfastnoiselite import FastNoiseLite, FractalType, NoiseType

from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.render.dots import canvas_for, roll, solve_bands
from mkdocs_dither.render.patterns import thresholds
from tests.render import reference
from tests.render.pictures import least_overlap
from tools.benchmarks.measure import Figure, in_rounds, milliseconds, ratio

SHEET = Sheet(960, 540)
SEEDS = count()  # a new one for each run, so that no composition is remembered


def solve_and_roll(field, seed=None):
    recipe = Recipe(field, seed=next(SEEDS) if seed is None else seed)
    return roll(solve_bands(recipe, SHEET), thresholds("noise", SHEET))


def five_fbm():
    noise = FastNoiseLite(1)
    noise.noise_type, noise.fractal_type = (
        NoiseType.NoiseType_OpenSimplex2,
        FractalType.FractalType_FBm,
    )
    noise.fractal_octaves, noise.fractal_lacunarity, noise.fractal_gain = 5, 2.03, 0.55
    points = np.indices((SHEET.rows, SHEET.columns), dtype=np.float32).reshape(2, -1)
    return lambda: [noise.gen_from_coords(points) for _ in range(5)]


def figures(_scratch):
    aurora = partial(milliseconds, partial(solve_and_roll, "aurora"))
    ours, theirs = in_rounds(7, aurora, partial(milliseconds, five_fbm()))
    yield ratio("Aurora, times faster than pyfastnoiselite", theirs, ours, least=10)

    canvas = canvas_for(Recipe("aurora", seed=7), SHEET)
    fast, plain = reference.sample("aurora", canvas, solve_and_roll("aurora", 7), 4000)
    yield Figure("Aurora, dots equal to the reference", 100 * np.mean(fast == plain), "%", least=97)
    overlap = 100 * least_overlap(fast, plain)
    yield Figure("Aurora, worst ink's overlap with the reference", overlap, "%", least=80)
