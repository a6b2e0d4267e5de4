"""Solving and rolling 960x540 dots, against libraries that do a part of the same work."""

from functools import partial
from itertools import count
from random import Random

import dithering
import numpy as np
from pyfastnoiselite.pyfastnoiselite import FastNoiseLite, FractalType, NoiseType

from mkdocs_dither.engine.dots import canvas_for, roll, solve_bands
from mkdocs_dither.engine.patterns import thresholds
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.recipe import Recipe, Sheet
from tests.benchmarks.measure import Figure, in_rounds, milliseconds, ratio
from tests.engine import reference

SHEET = Sheet(960, 540)
INKS = ["#09090b", "#38bdf8", "#c084fc", "#460f55"]
SEEDS = count()  # a new one for each run, so that no composition is remembered


def solve_and_roll(field, seed=None):
    recipe = Recipe(field, seed=next(SEEDS) if seed is None else seed, text="Acme")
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


def agreement(field, samples=4000):
    canvas, random = canvas_for(Recipe(field, seed=7), SHEET), Random(0)
    dots, bands = solve_and_roll(field, 7), reference.FIELDS[field](canvas)
    places = [
        (random.randrange(SHEET.columns), random.randrange(SHEET.rows)) for _ in range(samples)
    ]
    return 100 * np.mean([reference.dot(bands, canvas, x, y) == dots[y, x] for x, y in places])


def figures(_scratch):
    def timed(field):
        return partial(milliseconds, partial(solve_and_roll, field))

    ours, theirs = in_rounds(7, timed("aurora"), partial(milliseconds, five_fbm()))
    yield ratio("Aurora, times faster than pyfastnoiselite", theirs, ours, least=10)
    yield Figure("Aurora, dots equal to the reference", agreement("aurora"), "%", least=97)

    picture = np.random.default_rng(0).integers(0, 256, (SHEET.rows, SHEET.columns, 3), np.uint8)
    peer = partial(milliseconds, partial(dithering.dither, picture, "random", palette=INKS, seed=1))
    for field in BUILT_IN:
        if field != "aurora":
            ours, theirs = in_rounds(21, timed(field), peer)
            yield ratio(f"{field.capitalize()}, against dithering", ours, theirs, most=2)
