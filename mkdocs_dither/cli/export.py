"""`mkdocs-dither export`: the images, stylesheet and loader, for a site without the plugin."""

import json
import os
from html import escape
from pathlib import Path
from textwrap import indent

import click
import yaml

from mkdocs_dither.cli import chosen_project, config_option, page_option, say_aside
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.sample import SamplePage, sample_of
from mkdocs_dither.export.files import exported_files
from mkdocs_dither.export.record import write_export
from mkdocs_dither.html.urls import quoted
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.progress import progress_shown

LISTS = {"extra_css": "dither.css", "extra_javascript": "dither.js"}


@click.command()
@config_option
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@page_option
def export(folder: Path, page: Path | None) -> None:
    """Write the artwork to DIR for `zensical serve` or plain HTML, and print the lines to add."""
    project = chosen_project()
    builder = Builder(project)
    builder.save()  # from here on, each picture is kept as it is drawn
    with sample_of(project, page, for_mkdocs=False) as sample:
        colours = builder.read_colours(sample.html, sample.fetch)
    with progress_shown(say_aside):
        files = exported_files(builder, colours, sample.site)
    write_export(files, folder)

    click.echo(f"Wrote {len(files)} files to {folder}, in the colours of {sample.description}.")
    for note in (*colours.notes, *builder.save()):
        click.echo(note)
    for name in ("pages", "cards"):
        if getattr(project.settings, name):
            click.echo(f"`{name}` needs the plugin or `apply`, so it has no effect on an export.")
    click.echo()
    if project.has_generator_config and folder.resolve().is_relative_to(project.docs_dir):
        click.echo(_config_lines(folder.resolve(), project))
    else:
        click.echo(_tags(_link_to(folder.resolve(), page, sample), project))


def _config_lines(folder: Path, project: Project) -> str:
    """Writes each list whole, since a second one of its name would displace the first."""
    assert project.config_file
    name, is_toml = project.config_file.name, project.config_file.suffix == ".toml"
    lines = []
    for key, file in LISTS.items():
        ours = (folder.relative_to(project.docs_dir) / file).as_posix()
        listed = project.config.get(key) or []
        listed = listed if isinstance(listed, list) else [listed]
        if any(ours == (each.get("path") if isinstance(each, dict) else each) for each in listed):
            continue
        if key in project.config:
            lines.append(f"# In place of the `{key}` that is there now:")
        if is_toml:
            lines.append(f"{key} = {_as_toml([*listed, ours])}")
        else:
            items = yaml.safe_dump([*listed, ours], allow_unicode=True, sort_keys=False)
            lines.append(f"{key}:\n{indent(items, '  ').rstrip()}")
    if not lines:
        return f"{name} lists the stylesheet and the loader already."
    where = f"{name}, under [project]" if is_toml else name
    return "\n".join([f"Add to {where}:", "", *lines])


def _as_toml(value: object) -> str:
    """Writes a value on one line. TOML spells text, numbers and booleans as JSON does."""
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    if isinstance(value, dict):
        pairs = (f"{_as_toml(key)} = {_as_toml(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return json.dumps(value, ensure_ascii=False)


def _link_to(folder: Path, page: Path | None, sample: SamplePage) -> str:
    start, prefix = page.parent if page else Path(), ""
    if page and sample.site and sample.location and sample.location.base:
        start, prefix = sample.site, sample.location.link_to_root()
    return prefix + quoted(Path(os.path.relpath(folder, start)).as_posix())


def _tags(link: str, project: Project) -> str:
    url = escape(link)
    lines = [
        "Add to each page's <head>, with the path as that page sees it:",
        "",
        f'<link rel="stylesheet" href="{url}/dither.css">',
        f'<script src="{url}/dither.js" defer></script>',
    ]
    if project.has_sources:
        lines += ["", "For lines to add to the configuration, export into `docs_dir`."]
    return "\n".join(lines)
