"""Measures CPU time and memory of whole `mkdocs build` processes, with the plugin and without."""

import os
import shutil
import subprocess
import sys
from functools import partial
from statistics import median
from time import perf_counter

import numpy as np

from tests.support.sites import ROOT, article, material, write_site
from tools.benchmarks.measure import Figure, in_rounds, ratio

TEN_TIMES = {"variations": 20}
PROJECT_PAGES = 2  # which write_site always makes


def site(folder, pages, options=None):
    """Without `options`, the plugin is off. Pruning keeps a big navigation from hiding us."""
    files = {f"part-{n % 10}/{n}.md": article(f"Page {n}") for n in range(pages - PROJECT_PAGES)}
    plugins = ["search"] if options is None else ["search", {"dither": options}]
    return write_site(folder, files=files, plugins=plugins, theme=material("navigation.prune"))


def start(folder):
    # An installed package has its bytecode, so let the first build write ours.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    return subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, env=environment
    )


def cost(process):
    """Gives the milliseconds of CPU, and megabytes at the peak."""
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1000


def build(folder, cold=False):
    """Gives what `cost` does, and then the milliseconds on the clock."""
    if cold:
        shutil.rmtree(folder / ".cache", ignore_errors=True)
    started = perf_counter()
    return (*cost(start(folder)), 1000 * (perf_counter() - started))


def side_by_side(rounds, *folders):
    """Gives each folder's milliseconds, from builds that run at once and share one core.

    A shared machine's speed drifts by far more than a warm build adds; this way it drifts for all
    alike. Cold builds are not measured so, since one core would hide what numpy's threads cost.
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        times = [[cost(process)[0] for process in list(map(start, folders))] for _ in range(rounds)]
    finally:
        os.sched_setaffinity(0, cores)
    return np.transpose(times)


def figures(scratch):
    bare, ours = site(scratch / "bare", 20), site(scratch / "ours", 20, {})
    tenfold = site(scratch / "tenfold", 20, TEN_TIMES)
    build(bare), build(ours)
    without, cold = in_rounds(21, partial(build, bare), partial(build, ours, cold=True))
    yield ratio("Cold build, 20 pages", cold[:, 0], without[:, 0], most=2.3)
    yield Figure("Peak memory added, cold", median(cold[:, 1] - without[:, 1]), "MB", most=150)

    hero = site(scratch / "hero", 20, {"hero": True})
    cold, with_hero = in_rounds(11, *(partial(build, each, cold=True) for each in (ours, hero)))
    added = with_hero - cold
    yield Figure("Time that a first hero adds, by the clock", median(added[:, 2]), "ms", most=300)
    yield Figure("CPU that a first hero adds", median(added[:, 0]), "ms")

    skip = shutil.ignore_patterns(".cache", "site")
    example = shutil.copytree(ROOT / "example_site", scratch / "example", ignore=skip)
    (cold,) = in_rounds(5, partial(build, example, cold=True))
    yield Figure("The example site, cold, by the clock", median(cold[:, 2]) / 1000, "s", most=10)

    without, cold, many_cold = in_rounds(
        7, partial(build, bare), partial(build, ours, cold=True), partial(build, tenfold, cold=True)
    )
    added, many_added = cold - without, many_cold - without
    what = "Time added, cold, 40 backgrounds against 4"
    yield ratio(what, many_added[:, 0], added[:, 0], most=10)
    yield Figure("Peak memory added, 40 backgrounds", median(many_added[:, 1]), "MB", most=150)

    without, warm, many_warm, hero_warm = side_by_side(15, bare, ours, tenfold, hero)
    yield ratio("Warm build, 20 pages", warm, without, most=1.15)
    yield ratio("Warm build, with a hero", hero_warm, without)
    yield ratio("Warm build, 40 backgrounds", many_warm, without)

    bare, ours = site(scratch / "big-bare", 1000), site(scratch / "big", 1000, {})
    build(bare), build(ours)
    without, warm = side_by_side(5, bare, ours)
    yield ratio("Warm build, 1,000 pages", warm, without, most=1.03)
