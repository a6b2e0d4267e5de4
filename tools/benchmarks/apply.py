"""CPU time and memory of whole `mkdocs-dither apply` processes, on Material's pages."""

import shutil
import subprocess
import sys

import numpy as np

from tests.support.dense import PAGE, write_dense_site
from tests.support.sites import build
from tools.benchmarks.builds import cost
from tools.benchmarks.measure import Figure

SIZES = (500, 1000, 2000)  # pages
ROUNDS = 3


def grown(folder, pages):
    """A dense site with copies of one built page, which spares a build of minutes."""
    site = build(write_dense_site(folder, {"enabled": False}, nav=None))
    model = (site / "guide/second/index.html").read_text("utf-8")
    for number in range(pages - len(list(site.rglob("*.html")))):
        name, title = f"part-{number % 20}/page-{number}", f"Page {number}"
        for path, text in {
            folder / "docs" / f"{name}.md": PAGE.format(title=title),
            site / name / "index.html": model.replace("Overview", title),
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
    return site


def apply(folder, site):
    command = [sys.executable, "-m", "mkdocs_dither", "apply", site]
    return cost(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL))


def figures(scratch):
    costs = {}
    for pages in SIZES:
        folder = scratch / str(pages)
        site = grown(folder, pages)
        copies = [shutil.copytree(site, folder / f"copy-{number}") for number in range(ROUNDS)]
        apply(folder, site)
        # The cache is warm, and every page is written. The least is the least disturbed.
        costs[pages] = np.min([apply(folder, copy) for copy in copies], axis=0)
    fewest, middle, most = SIZES
    time, memory = costs[most]
    yield Figure(f"apply, warm, each of {most} pages", time / most, "ms", most=5)
    yield Figure(
        "apply, again with nothing to change", apply(folder, "site")[0] / most, "ms", most=5
    )
    yield Figure(f"apply, peak memory at {most} pages", memory, "MB")
    for index, (what, unit) in enumerate([("time", "ms"), ("memory", "MB")]):
        early, late = (
            (costs[more][index] - costs[fewer][index]) / (more - fewer)
            for fewer, more in ((fewest, middle), (middle, most))
        )
        detail = f"{late:.3g} against {early:.3g} {unit}"
        what = f"apply, {what} of a page past {middle}, to one past {fewest}"
        yield Figure(what, late / early, "x", most=1.5, detail=detail)
