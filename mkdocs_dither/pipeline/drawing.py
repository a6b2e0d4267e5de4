"""Draws what the cache lacks. numpy and Pillow load only then."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import NamedTuple

from mkdocs_dither.colour.scheme import Rgb
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.motion.loops import bake
from mkdocs_dither.pipeline.cache import Cache, key_of
from mkdocs_dither.pipeline.progress import progress
from mkdocs_dither.recipe import Recipe, Sheet


class Job(NamedTuple):
    """One image to be drawn."""

    background: str  # for messages
    recipe: Recipe
    sheet: Sheet
    inks: tuple[Rgb, ...] | None  # None asks for the loop of its motion


def draw_all(jobs: Iterable[Job], cache: Cache) -> dict[Job, bytes]:
    """Gives each job's image, from the cache or newly drawn."""
    done: dict[Job, bytes] = {}
    digests: dict[Sources, object] = {}
    missing: dict[Job, str] = {}  # with its key
    for job in dict.fromkeys(jobs):
        if (sources := Sources.of(job.recipe)) not in digests:
            with _blamed_on(job):
                digests[sources] = sources.digest()
        key = key_of("image", job.recipe, digests[sources], job.sheet, job.inks)
        if (stored := cache.get(key)) is None:
            missing[job] = key
        else:
            done[job] = stored
    if not missing:
        return done

    from mkdocs_dither.pipeline.workers import workers
    from mkdocs_dither.render.dots import render_dots
    from mkdocs_dither.render.encode import encode_dots

    keeping = Lock()

    def keep(job: Job, content: bytes) -> None:
        sources = Sources.of(job.recipe)
        # One of its files may have been saved since the keys were made.
        is_current = sources.digest() == digests[sources]
        with keeping:
            done[job] = content
            if is_current:
                cache.put(missing[job], content)
            advance()

    def draw(group: list[Job]) -> None:
        """Solves a picture once, for all the jobs that differ only in their inks or their name."""
        first = group[0]
        with _blamed_on(first):
            if first.inks is None:
                loop = bake(first.recipe, first.sheet)
                for job in group:
                    keep(job, loop)
            else:
                dots = render_dots(first.recipe, first.sheet)
                for job in group:
                    keep(job, encode_dots(dots, job.inks or ()))

    _check(missing)
    groups: dict[object, list[Job]] = {}
    for job in missing:
        groups.setdefault((job.recipe, job.sheet, job.inks is None), []).append(job)
    largest = max(job.sheet.columns * job.sheet.rows for job in missing)
    with progress(len(missing), "images") as advance, workers(largest) as start:
        # Loops take longest, so they go first, and no core is left alone with one at the end.
        for group in sorted(groups.values(), key=lambda jobs: jobs[0].inks is not None):
            if group[0].recipe.field in BUILT_IN:
                start(partial(draw, group))
            else:  # Ctrl-C can stop a user's code only in this thread
                draw(group)
    return done


def _check(jobs: Iterable[Job]) -> None:
    """Finds a bad file before any time is spent on drawing."""
    from mkdocs_dither.fields.checks import check_sources

    firsts: dict[Recipe, Job] = {}  # variations read the same files
    for job in jobs:
        firsts.setdefault(replace(job.recipe, seed=0), job)
    for recipe, job in firsts.items():
        with _blamed_on(job):
            check_sources(recipe)


def _blamed_on(job: Job) -> AbstractContextManager[None]:
    return blamed_on(f"background `{job.background}`")
