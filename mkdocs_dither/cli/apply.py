"""`mkdocs-dither apply`: the art, for a site that any generator has built."""

from pathlib import Path
from time import perf_counter

import click

from mkdocs_dither.cli import chosen_project, config_option, say_aside
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import with_clues
from mkdocs_dither.discover.matching import match_pages
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.progress import progress_shown
from mkdocs_dither.pipeline.writing import ledger


@click.command()
@config_option
@click.argument("site_dir", type=click.Path(path_type=Path))
def apply(site_dir: Path) -> None:
    """Add the artwork to the built site in SITE_DIR, whatever built it."""
    start = perf_counter()
    project = chosen_project()
    folder = Folder(site_dir, project)
    plan = Plan(with_clues(folder.with_cache_outside(project), folder))
    pages, notes = match_pages(plan, folder)
    if not pages:
        raise DitherError(f"{site_dir} holds no HTML page, only fragments and redirects.")

    builder = Builder(plan.project)
    builder.save()  # from here on, each picture is kept as it is drawn
    with ledger() as written, progress_shown(say_aside):
        notes += builder.decorate(folder.path, plan, pages)
    removed = folder.remove_unused(written)

    for note in (*notes, *builder.save()):
        click.echo(note)
    changed = sum(written.pop(folder.path / page.path, False) for page in pages)
    with_art = sum(bool(page.art.background) for page in pages)
    click.echo(
        f"{site_dir}: art on {_count(with_art, 'page')}, {changed} changed; "
        f"{_count(sum(written.values()), 'asset')} written, {removed} removed; "
        f"{perf_counter() - start:.1f} s."
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
