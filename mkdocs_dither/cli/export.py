"""`mkdocs-dither export`: the images, stylesheet and loader, for a site without the plugin."""

import json
import os
from contextlib import nullcontext
from html import escape
from pathlib import Path
from urllib.parse import quote

import click

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.export import write_export
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.project import Project, load_project
from mkdocs_dither.build.sample import built_page, sample_of
from mkdocs_dither.cli import config_file, config_option
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.layer.picture import PageArt


@click.command()
@config_option
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--page",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Take the colours from this HTML file, at the root of a built site.",
)
def export(folder: Path, page: Path | None) -> None:
    """Write the artwork to DIR for Zensical or plain HTML, and print the lines to add."""
    project = load_project(config_file())
    builder = Builder(project)
    with nullcontext(built_page(page)) if page else sample_of(project, for_mkdocs=False) as source:
        reading = builder.read_colours(source.html, source.fetch)
    plan = Plan(project)
    plan.is_exported = True
    plan.show(PageArt(plan.rotation[0]), LAYOUTS[project.settings.layout])
    files = builder.assets(plan, [reading]).files
    write_export(files, folder)

    click.echo(f"Wrote {len(files)} files to {folder}, in the colours of {source.description}.")
    for note in reading.notes:
        click.echo(note)
    if project.settings.pages:
        click.echo("`pages` needs the plugin, so it has no effect on an export.")
    click.echo(f"\n{_lines_to_add(folder.resolve(), page, project)}")


def _lines_to_add(folder: Path, page: Path | None, project: Project) -> str:
    config = project.config_file
    if config and folder.is_relative_to(project.docs_dir):
        inside = folder.relative_to(project.docs_dir)
        css, js = (
            json.dumps((inside / name).as_posix(), ensure_ascii=False)
            for name in ("dither.css", "dither.js")
        )
        if config.suffix == ".toml":
            lines = f"extra_css = [{css}]\nextra_javascript = [{js}]"
            return f"Add to {config.name}, under [project]:\n\n{lines}"
        lines = f"extra_css:\n  - {css}\nextra_javascript:\n  - {js}"
        return f"Add to {config.name}:\n\n{lines}"

    url = escape(quote(Path(os.path.relpath(folder, page.parent if page else ".")).as_posix()))
    lines = f'<link rel="stylesheet" href="{url}/dither.css">\n'
    lines += f'<script src="{url}/dither.js" defer></script>'
    hint = "\n\nFor lines to add to the configuration, export into `docs_dir`." if config else ""
    return f"Add to each page's <head>, with the path as that page sees it:\n\n{lines}{hint}"
