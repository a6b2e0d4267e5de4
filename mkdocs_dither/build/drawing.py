"""Draws what the cache lacks. numpy and Pillow load only then."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import NamedTuple

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.build.progress import progress
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.fields.sources import Sources
from mkdocs_dither.motion.loops import bake
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.schemes.scheme import Inks


class Job(NamedTuple):
    background: str  # for messages
    recipe: Recipe
    sheet: Sheet
    inks: Inks | None  # None asks for the loop of its motion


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

    from mkdocs_dither.build.workers import run_all

    def is_unchanged(recipe: Recipe) -> bool:
        """False if one of its files has been saved since its keys were made."""
        return Sources.of(recipe).digest() == digests[Sources.of(recipe)]

    def finish(job: Job, content: bytes, may_keep: bool) -> None:
        done[job] = content
        if may_keep:
            with keeping:
                cache.put(missing[job], content)
        advance()

    _check(missing)
    keeping = Lock()
    with progress(len(missing), "images") as advance:
        largest = max(job.sheet.columns * job.sheet.rows for job in missing)
        run_all(_tasks(missing, is_unchanged, finish), largest)
    return done


def _check(jobs: Iterable[Job]) -> None:
    """Find a bad file before any time is spent on drawing."""
    from mkdocs_dither.fields.checks import check_sources
    from mkdocs_dither.fields.load import load_drawing

    firsts: dict[Recipe, Job] = {}  # variations read the same files
    for job in jobs:
        firsts.setdefault(replace(job.recipe, seed=0), job)
    for recipe, job in firsts.items():
        with _blamed_on(job):
            load_drawing(recipe.field)
            check_sources(recipe)


def _tasks(
    jobs: Iterable[Job],
    is_unchanged: Callable[[Recipe], bool],
    finish: Callable[[Job, bytes, bool], None],
) -> Iterator[Callable[[], None]]:
    """Solves each still here, in the calling thread, and leaves its encoding to the workers.

    Encoding is four fifths of the work. Solving holds the GIL too much to gain from threads, and
    this way a user's field runs in the main thread, where Ctrl-C can stop it.
    """
    from mkdocs_dither.engine.dots import Dots, render_dots
    from mkdocs_dither.engine.encode import encode_dots

    def encode(job: Job, dots: Dots, inks: Inks, may_keep: bool) -> None:
        finish(job, encode_dots(dots, inks), may_keep)

    def loop(job: Job) -> None:
        with _blamed_on(job):
            finish(job, bake(job.recipe, job.sheet), is_unchanged(job.recipe))

    groups: dict[tuple[Recipe, Sheet], list[Job]] = {}  # each needs one solve
    for job in jobs:
        groups.setdefault((job.recipe, job.sheet), []).append(job)
    for (recipe, sheet), group in groups.items():
        if stills := [(job, job.inks) for job in group if job.inks]:
            with _blamed_on(group[0]):
                dots, may_keep = render_dots(recipe, sheet), is_unchanged(recipe)
            yield from (partial(encode, job, dots, inks, may_keep) for job, inks in stills)
        for job in (job for job in group if not job.inks):
            if recipe.field in SELF_CONTAINED:
                yield partial(loop, job)
            else:
                loop(job)


def _blamed_on(job: Job) -> AbstractContextManager[None]:
    return blamed_on(f"background `{job.background}`")
