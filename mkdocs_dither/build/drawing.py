"""Draws what the cache lacks. numpy and Pillow load only then."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mkdocs_dither.build.cache import Cache, fingerprint, key_of
from mkdocs_dither.errors import DitherError
from mkdocs_dither.motion.loops import bake
from mkdocs_dither.recipe import Recipe, Sheet
from mkdocs_dither.schemes.scheme import Inks


@dataclass(frozen=True)
class Job:
    background: str  # for messages
    recipe: Recipe
    sheet: Sheet
    inks: Inks | None  # None asks for the loop of its motion


def draw_all(jobs: Iterable[Job], cache: Cache) -> dict[Job, bytes]:
    done: dict[Job, bytes] = {}
    sources: dict[Recipe, object] = {}
    missing: dict[tuple[Recipe, Sheet], dict[Job, str]] = {}  # each group needs one solve
    for job in jobs:
        if job.recipe not in sources:
            with _blamed_on(job):
                sources[job.recipe] = fingerprint(job.recipe)
        key = key_of("image", sources[job.recipe], job.sheet, job.inks)
        if (stored := cache.get(key)) is None:
            missing.setdefault((job.recipe, job.sheet), {})[job] = key
        else:
            done[job] = stored

    for first, *_ in missing.values():
        from mkdocs_dither.fields.checks import check_sources

        with _blamed_on(first):
            check_sources(first.recipe)
    for (recipe, _), keys in missing.items():
        with _blamed_on(next(iter(keys))):
            done |= _draw(list(keys))
            if fingerprint(recipe) == sources[recipe]:  # or a file was saved meanwhile
                for job, key in keys.items():
                    cache.put(key, done[job])
    return done


def _draw(jobs: list[Job]) -> dict[Job, bytes]:
    """They share a recipe and a sheet."""
    from mkdocs_dither.engine.dots import render_dots
    from mkdocs_dither.engine.encode import encode_dots

    recipe, sheet = jobs[0].recipe, jobs[0].sheet
    dots = render_dots(recipe, sheet)
    return {job: encode_dots(dots, job.inks) if job.inks else bake(recipe, sheet) for job in jobs}


@contextmanager
def _blamed_on(job: Job) -> Iterator[None]:
    try:
        yield
    except DitherError as error:
        raise DitherError(f"background `{job.background}`: {error}") from None
