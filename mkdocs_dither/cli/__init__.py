"""The `mkdocs-dither` command."""

import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mkdocs_dither.errors import DitherError

if TYPE_CHECKING:
    from mkdocs_dither.config.project import Project

COMMANDS = ("apply", "colors", "render", "card", "preview", "export")


class Commands(click.Group):
    """Imports only the command that runs, and turns bad input into a message."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        # Messages quote the user's own text, which a console's code page may not hold.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except (DitherError, OSError) as error:
            raise click.ClickException(str(error)) from None


def _remember_config(ctx: click.Context, _: click.Parameter, path: str | None) -> None:
    if path:
        ctx.meta["config_file"] = path


# On the group and on every command, so that `-f` works on either side of the command's name.
config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(exists=True, dir_okay=False),
    expose_value=False,
    callback=_remember_config,
    help="The site's configuration. Default: the generator's own, or pyproject.toml.",
)

page_option = click.option(
    "--page",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Take the colours from this page of a built site.",
)


def say_aside(line: str) -> None:
    """Prints progress or a note, which a script should not get as the result."""
    click.echo(line, err=True)


def config_file() -> str | None:
    """Returns the path given to `-f`, if any."""
    path: str | None = click.get_current_context().meta.get("config_file")
    return path


def chosen_project() -> "Project":
    """Finds the project by `-f`, `--page` or the working folder, with what its built site tells."""
    from mkdocs_dither.discover.sample import find_project  # `--help` need not load MkDocs

    return announced(find_project(config_file(), click.get_current_context().params.get("page")))


def announced(project: "Project") -> "Project":
    """Says which files are used, and what in them is not read."""
    options, site = project.options_file, project.config_file
    line = f"Options from {options.resolve()}" if options else "No options found, so defaults apply"
    if site and site != options:
        line += f"; the site is that of {site.resolve()}"
    is_for_a_script = click.get_current_context().params.get("as_json")
    for note in project.notes if is_for_a_script else (f"{line}.", *project.notes):
        say_aside(note)
    return project


@click.group(cls=Commands)
@config_option
@click.version_option(package_name="mkdocs-dither")
def main() -> None:
    """Dithered artwork for a documentation site, in its own colours."""
