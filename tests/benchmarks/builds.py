"""CPU time and memory of whole `mkdocs build` processes, with the plugin and without."""

import os
import shutil
import subprocess
import sys
from functools import partial
from statistics import median

from tests.benchmarks.measure import Figure, in_rounds, ratio
from tests.support.sites import article, material, write_site

TEN_TIMES = {"variations": 20}
PROJECT_PAGES = 2  # which write_site always makes


def site(folder, pages, options=None):
    """Without `options`, the plugin is off. Pruning keeps a big navigation from hiding us."""
    files = {f"part-{n % 10}/{n}.md": article(f"Page {n}") for n in range(pages - PROJECT_PAGES)}
    plugins = ["search"] if options is None else ["search", {"dither": options}]
    return write_site(folder, files=files, plugins=plugins, theme=material("navigation.prune"))


def build(folder, cold=False):
    """Milliseconds of CPU, and megabytes at the peak."""
    if cold:
        shutil.rmtree(folder / ".cache", ignore_errors=True)
    # An installed package has its bytecode, so let the first build write ours.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    process = subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, env=environment
    )
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1000


def figures(scratch):
    bare, ours = site(scratch / "bare", 20), site(scratch / "ours", 20, {})
    tenfold = site(scratch / "tenfold", 20, TEN_TIMES)
    build(bare), build(ours)
    without, cold, warm = in_rounds(
        15, partial(build, bare), partial(build, ours, cold=True), partial(build, ours)
    )
    yield ratio("Cold build, 20 pages", cold[:, 0], without[:, 0], most=1.9)
    yield ratio("Warm build, 20 pages", warm[:, 0], without[:, 0], most=1.08)
    yield Figure("Peak memory added, cold", median(cold[:, 1] - without[:, 1]), "MB", most=150)

    without, cold, many_cold, many_warm = in_rounds(
        5,
        partial(build, bare),
        partial(build, ours, cold=True),
        partial(build, tenfold, cold=True),
        partial(build, tenfold),
    )
    added, many_added = cold - without, many_cold - without
    what = "Time added, cold, 40 backgrounds against 4"
    yield ratio(what, many_added[:, 0], added[:, 0], most=10)
    yield ratio("Warm build, 40 backgrounds", many_warm[:, 0], without[:, 0])
    yield Figure("Peak memory added, 40 backgrounds", median(many_added[:, 1]), "MB", most=150)

    bare, ours = site(scratch / "big-bare", 1000), site(scratch / "big", 1000, {})
    build(ours)
    without, warm = in_rounds(5, partial(build, bare), partial(build, ours))
    yield ratio("Warm build, 1,000 pages", warm[:, 0], without[:, 0], most=1.03)
