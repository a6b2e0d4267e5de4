"""`mkdocs-dither export`: the images, stylesheet and loader, for a site without the plugin."""

import json
import os
from html import escape
from pathlib import Path
from urllib.parse import quote

import click

from mkdocs_dither.build.builder import bundle
from mkdocs_dither.build.cache import Cache
from mkdocs_dither.build.export import write_export
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.project import Project, find_project
from mkdocs_dither.build.sample import find_source
from mkdocs_dither.cli import config_file, config_option
from mkdocs_dither.options.settings import read_settings
from mkdocs_dither.schemes.reading import read_page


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
    project = find_project(config_file())
    base = project.config.parent if project else Path.cwd()
    settings = read_settings(project.options if project else {}, base)
    site_name = str(project.values.get("site_name", base.name) if project else base.name)
    with find_source(page, project) as source:
        reading = read_page(source.html, source.fetch, settings.colors)
    files = bundle(Plan(settings, site_name), reading, Cache(None))
    write_export(files, folder)

    click.echo(f"Wrote {len(files)} files to {folder}, in the colours of {source.description}.")
    for note in reading.notes:
        click.echo(note)
    if settings.pages:
        click.echo("`pages` needs the plugin, so it has no effect on an export.")
    click.echo(f"\n{_lines_to_add(folder.resolve(), page, project)}")


def _lines_to_add(folder: Path, page: Path | None, project: Project | None) -> str:
    if project and folder.is_relative_to(docs := project.folder("docs_dir", "docs")):
        inside = folder.relative_to(docs)
        css, js = (
            json.dumps((inside / name).as_posix(), ensure_ascii=False)
            for name in ("dither.css", "dither.js")
        )
        if project.config.suffix == ".toml":
            lines = f"extra_css = [{css}]\nextra_javascript = [{js}]"
            return f"Add to {project.config.name}, under [project]:\n\n{lines}"
        lines = f"extra_css:\n  - {css}\nextra_javascript:\n  - {js}"
        return f"Add to {project.config.name}:\n\n{lines}"

    url = escape(quote(Path(os.path.relpath(folder, page.parent if page else ".")).as_posix()))
    lines = f'<link rel="stylesheet" href="{url}/dither.css">\n'
    lines += f'<script src="{url}/dither.js" defer></script>'
    hint = "\n\nFor lines to add to the configuration, export into `docs_dir`." if project else ""
    return f"Add to each page's <head>, with the path as that page sees it:\n\n{lines}{hint}"
