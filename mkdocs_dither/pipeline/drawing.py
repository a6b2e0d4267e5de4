"""Draws what the cache lacks. numpy and Pillow load only then."""

from collections.abc import Callable, Iterable, Iterator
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

SOLVES_WORTH_A_PROCESS = 80  # about two seconds of work; starting one takes a quarter of a second


class Job(NamedTuple):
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

    from mkdocs_dither.render.apart import processes
    from mkdocs_dither.render.workers import run_all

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
    with progress(len(missing), "images") as advance, processes() as apart:
        largest = max(job.sheet.columns * job.sheet.rows for job in missing)
        run_all(_tasks(missing, is_unchanged, finish, apart), largest)
    return done


def _check(jobs: Iterable[Job]) -> None:
    """Find a bad file before any time is spent on drawing."""
    from mkdocs_dither.fields.checks import check_sources

    firsts: dict[Recipe, Job] = {}  # variations read the same files
    for job in jobs:
        firsts.setdefault(replace(job.recipe, seed=0), job)
    for recipe, job in firsts.items():
        with _blamed_on(job):
            check_sources(recipe)


def _tasks(
    jobs: Iterable[Job],
    is_unchanged: Callable[[Recipe], bool],
    finish: Callable[[Job, bytes, bool], None],
    apart: Callable[..., list[bytes]],
) -> Iterator[Callable[[], None]]:
    """Solving holds the GIL, so a long build sends it to other processes.

    A short one solves here, in the calling thread, and leaves only the encoding to the workers.
    A user's field is always solved here, where Ctrl-C can stop it.
    """
    from mkdocs_dither.render.dots import render_dots
    from mkdocs_dither.render.workers import cores

    def keep(group: list[Job], make: Callable[[], list[bytes]]) -> None:
        with _blamed_on(group[0]):
            contents, may_keep = make(), is_unchanged(group[0].recipe)
        for job, content in zip(group, cycle(contents)):  # two backgrounds may share a loop
            finish(job, content, may_keep)

    groups: dict[tuple[Recipe, Sheet, bool], list[Job]] = {}  # each is a loop, or needs one solve
    for job in jobs:
        groups.setdefault((job.recipe, job.sheet, job.inks is None), []).append(job)
    is_long = cores() > 1 and len(groups) >= SOLVES_WORTH_A_PROCESS
    for (recipe, sheet, _), group in groups.items():
        inks = [job.inks for job in group if job.inks]
        is_ours = recipe.field in SELF_CONTAINED
        if is_ours and is_long:
            yield partial(keep, group, partial(apart, _draw, recipe, sheet, inks))
        elif inks:
            with _blamed_on(group[0]):
                dots = render_dots(recipe, sheet)
            yield partial(keep, group, partial(_encode, dots, inks))
        elif is_ours:
            yield partial(keep, group, partial(_draw, recipe, sheet, inks))
        else:
            keep(group, partial(_draw, recipe, sheet, inks))


def _draw(recipe: Recipe, sheet: Sheet, inks: list[tuple[Rgb, ...]]) -> list[bytes]:
    """The still in each set of inks or, with none, the loop."""
    from mkdocs_dither.render.dots import render_dots

    return _encode(render_dots(recipe, sheet), inks) if inks else [bake(recipe, sheet)]


def _encode(dots: "Dots", inks: list[tuple[Rgb, ...]]) -> list[bytes]:
    from mkdocs_dither.render.encode import encode_dots

    return [encode_dots(dots, each) for each in inks]


def _blamed_on(job: Job) -> AbstractContextManager[None]:
    return blamed_on(f"background `{job.background}`")
