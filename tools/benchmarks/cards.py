"""What social cards add to a build, beside what Material's social plugin adds.

That plugin needs Cairo, `cairosvg`, and Debian's `fonts-roboto-unhinted` in place of its download.
"""

import shutil
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from tests.support.sites import article, material, write_site
from tools.benchmarks.builds import PROJECT_PAGES, build, side_by_side
from tools.benchmarks.measure import Figure, in_rounds, ratio

ROBOTO = Path("/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF")
TOPICS = ("Retries", "Scheduling jobs across time zones", "The command line", "Deploying workers")


def site(folder, plugin=None, pages=100):
    files = {
        f"part-{n % 10}/{n}.md": article(f"{TOPICS[n % len(TOPICS)]}, part {n}")
        for n in range(pages - PROJECT_PAGES)
    }
    return write_site(
        folder,
        files=files,
        plugins=["search", *([plugin] if plugin else [])],
        theme=material("navigation.prune") | {"icon": {"logo": "material/sail-boat"}},
        site_url="https://example.org/",
    )


def cold_social(folder):
    shutil.rmtree(folder / ".cache", ignore_errors=True)
    fonts = folder / ".cache/plugin/social/fonts/Roboto"
    fonts.mkdir(parents=True)
    for style in ("Regular", "Bold"):
        shutil.copy(ROBOTO / f"Roboto-{style}.ttf", fonts / f"{style}.ttf")
    return build(folder)


def cards_of(folder):
    return list((folder / "site").glob("assets/dither/cards/**/*.png"))


def figures(scratch):
    bare, social = site(scratch / "bare"), site(scratch / "social", "social")
    art = site(scratch / "art", {"dither": {"emblem": True}})
    cards = site(scratch / "cards", {"dither": {"emblem": True, "cards": True}})
    build(bare)
    runs = [partial(build, folder, cold=True) for folder in (art, cards)]
    if can_compare := find_spec("cairosvg") and ROBOTO.is_dir():
        runs += [partial(build, bare), partial(cold_social, social)]
    without, cold, *theirs = in_rounds(3, *runs)
    added = cold - without
    sizes = [path.stat().st_size / 1000 for path in cards_of(cards)]
    assert len(sizes) == 101  # with the 404 page
    yield Figure("Time added by 100 cold cards", median(added[:, 0]), "ms")
    if can_compare:
        what = "That, against what Material's social plugin adds"
        yield ratio(what, added[:, 0], (theirs[1] - theirs[0])[:, 0], most=0.5)
    else:
        yield "Material's social plugin is not set up: see tools/benchmarks/cards.py."
    yield Figure("Largest card", max(sizes), "kB", most=100, detail=f"median {median(sizes):.0f}")

    plain, without, warm = side_by_side(5, bare, art, cards)
    yield ratio("Warm build with 100 cards, against none", warm, without, most=1.10)
    yield ratio("Warm build with 100 cards, against no plugin", warm, plain)

    yield Figure("Peak memory added by 100 cold cards", median(added[:, 1]), "MB")
    site(art, {"dither": {"emblem": True}}, 600)
    site(cards, {"dither": {"emblem": True, "cards": True}}, 600)
    more = build(cards, cold=True)[1] - build(art, cold=True)[1]
    yield Figure("Peak memory added by 600 cold cards", more, "MB")
