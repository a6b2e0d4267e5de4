"""Wall time and memory of a cold build of 100 backgrounds, on one core and on two."""

import os
import shutil
from functools import partial
from time import perf_counter

from tests.support.builds import snapshot
from tools.benchmarks.builds import cost, site, start
from tools.benchmarks.measure import Figure, in_rounds, ratio

FIELDS = ["dunes", "aurora", "horizon", "eclipse", "signal"]
HUNDRED = {"backgrounds": FIELDS, "variations": 20}


def cold_build(folder, cores, results):
    """Seconds on the clock, and megabytes at the peak. Adds the digests of its art to `results`."""
    shutil.rmtree(folder / ".cache", ignore_errors=True)
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:cores])
    try:
        started = perf_counter()
        _, megabytes = cost(start(folder))
        seconds = perf_counter() - started
    finally:
        os.sched_setaffinity(0, allowed)
    results.add(tuple(snapshot(folder / "site/assets/dither").items()))
    return seconds, megabytes


def figures(scratch):
    assert len(os.sched_getaffinity(0)) > 1, "This needs two cores."
    for layout in ("frame", "wallpaper"):
        folder, results = site(scratch / layout, 2, HUNDRED | {"layout": layout}), set()
        one, two = in_rounds(3, *(partial(cold_build, folder, cores, results) for cores in (1, 2)))
        what = f"100 backgrounds, {layout}"
        yield ratio(f"{what}: time on one core against two", one[:, 0], two[:, 0], "s", least=1.6)
        yield Figure(f"{what}: peak memory", two[:, 1].max(), "MB", most=400)
        yield Figure(f"{what}: different results", len(results), "", most=1)
