"""`mkdocs-dither preview` serves a local page for trying fields and settings."""

import sys
import threading
import webbrowser
from contextlib import closing, suppress

import click

from mkdocs_dither.cli import chosen_project, config_file, config_option
from mkdocs_dither.errors import DitherError
from mkdocs_dither.preview.server import USUAL_PORT, listen


@click.command()
@config_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help=f"0 takes any free port. Default: {USUAL_PORT}, or any if that is busy.",
)
@click.option(
    "--open/--no-open",
    "opens",
    default=None,
    help="Open the page in a browser. Default: only from a terminal.",
)
def preview(port: int | None, opens: bool | None) -> None:
    """Serve a local page for trying fields and settings in the site's colours."""
    with suppress(KeyboardInterrupt), listen(port) as server:
        click.echo(f"Previewing at {server.url} (Ctrl+C stops it)")
        # The slow imports come after the URL. An early request waits in the socket's queue.
        from mkdocs_dither.preview.app import App

        with suppress(DitherError):  # the page shows it
            chosen_project()
        app = App(config_file())
        if sys.stdout.isatty() if opens is None else opens:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with closing(app):
            server.run(app.respond)
