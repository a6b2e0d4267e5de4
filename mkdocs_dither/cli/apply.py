"""`mkdocs-dither apply` adds the art to a site that any generator has built."""

import os
from dataclasses import replace
from pathlib import Path

import click

from mkdocs_dither.cli import announced, config_file, config_option, say_aside
from mkdocs_dither.config.project import Project, load_project
from mkdocs_dither.discover.applying import apply_art, remove_art
from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.progress import progress_shown


@click.command()
@config_option
@click.argument("site_dir", type=click.Path(path_type=Path))
@click.option("--remove", is_flag=True, help="Take the artwork out, and restore every page.")
def apply(site_dir: Path, remove: bool) -> None:
    """Add the artwork to the built site in SITE_DIR, whatever built it."""
    if remove:
        click.echo("\n".join(remove_art(site_dir)))
        return
    with progress_shown(say_aside):
        report = apply_art(site_dir, _project_of(site_dir))
    click.echo("\n".join([*report.warnings, *report.lines]))


def _project_of(site_dir: Path) -> Project:
    """Loads it, without a cache that would be published with the site."""
    project = announced(load_project(config_file(), site_dir))
    cache_dir = project.cache_dir
    if cache_dir and not Path(os.path.realpath(cache_dir)).is_relative_to(site_dir.resolve()):
        return project
    if cache_dir and "cache_dir" in project.settings.chosen:
        raise DitherError(f"`cache_dir` cannot be {cache_dir}, which is inside the site.")
    return replace(project, settings=replace(project.settings, cache=False))
