"""Draws what the cache lacks. numpy and Pillow load only then."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from itertools import cycle
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from mkdocs_dither.colour.schemes.scheme import Rgb
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.motion.loops import bake
from mkdocs_dither.pipeline.cache import Cache, key_of
from mkdocs_dither.pipeline.progress import progress
from mkdocs_dither.recipe import Recipe, Sheet

if TYPE_CHECKING:
    from mkdocs_dither.render.dots import Dots


class Job(NamedTuple):
    """One image to be drawn."""

    background: str  # for messages
    recipe: Recipe
    sheet: Sheet
    inks: tuple[Rgb, ...] | None  # None asks for the loop of its motion


def draw_all(jobs: Iterable[Job], cache: Cache) -> dict[Job, bytes]:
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

    from mkdocs_dither.render.pool import run_all, worker_count

    def keep(group: list[Job], make: Callable[[], list[bytes]]) -> None:
        with _blamed_on(group[0]):
            contents, sources = make(), Sources.of(group[0].recipe)
            # One of its files may have been saved since the keys were made.
            is_current = sources.digest() == digests[sources]
        with keeping:
            for job, content in zip(group, cycle(contents)):  # two backgrounds may share a loop
                done[job] = content
                if is_current:
                    cache.put(missing[job], content)
                advance()

    _check(missing)
    groups: dict[object, list[Job]] = {}  # each is a loop, or needs one solve
    for job in missing:
        groups.setdefault((job.recipe, job.sheet, job.inks is None), []).append(job)
    count = worker_count(max(job.sheet.columns * job.sheet.rows for job in missing))
    keeping = Lock()
    with progress(len(missing), "images") as advance:
        run_all((partial(keep, each, _begin(each)) for each in groups.values()), count)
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


def _begin(group: list[Job]) -> Callable[[], list[bytes]]:
    """Does the calling thread's part of the work, and returns the rest for a worker's thread.

    Solving mostly holds the GIL and encoding does not, so a still is solved here and encoded there.
    A user's field is never run by a worker, where Ctrl-C could not stop it.
    """
    from mkdocs_dither.render.dots import render_dots

    _, recipe, sheet, _ = group[0]
    inks = [job.inks for job in group if job.inks]
    with _blamed_on(group[0]):
        if inks:
            return partial(_encode, render_dots(recipe, sheet), inks)
        if recipe.field in SELF_CONTAINED:
            return lambda: [bake(recipe, sheet)]
        loop = bake(recipe, sheet)
        return lambda: [loop]


def _encode(dots: "Dots", inks: list[tuple[Rgb, ...]]) -> list[bytes]:
    from mkdocs_dither.render.encode import encode_dots

    return [encode_dots(dots, each) for each in inks]


def _blamed_on(job: Job) -> AbstractContextManager[None]:
    return blamed_on(f"background `{job.background}`")
