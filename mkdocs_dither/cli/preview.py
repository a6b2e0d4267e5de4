"""`mkdocs-dither preview` shows the site's own pages, with the art that the user tries on them."""

import signal
import sys
import threading
import webbrowser
from contextlib import closing, suppress

import click

from mkdocs_dither.cli import config_file, config_option, say_aside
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
    """Show the site's pages in a browser, to pick their art by eye."""
    with suppress(KeyboardInterrupt), listen(port) as server:
        click.echo(f"Previewing at {server.url} (Ctrl+C stops it)")
        # The slow imports come after the URL. An early request waits in the socket's queue.
        from mkdocs_dither.preview.app import App

        if sys.stdout.isatty() if opens is None else opens:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        # Being ended is like Ctrl+C, so that the copies of the project are removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with closing(App(config_file(), say_aside)) as app:
            server.run(app.respond)
