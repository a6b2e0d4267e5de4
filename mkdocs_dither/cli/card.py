"""`mkdocs-dither card`: the home page's social card at any size, such as a README's banner."""

from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image

from mkdocs_dither.cards.card import Card, one_line
from mkdocs_dither.cards.painter import Painter
from mkdocs_dither.cli import chosen_project, config_option, page_option, say_aside
from mkdocs_dither.cli.pictures import output_option, read_size, write_picture
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.sample import read_project, sample_from
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.cards import LACKS_GLYPHS, card_of
from mkdocs_dither.preview.building import read_site, site_in
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.preview.drawing import colours_of, subject_of
from mkdocs_dither.preview.worker import Worker

WIDTHS, HEIGHTS = range(600, 2561), range(200, 1281)  # px


@click.command()
@config_option
@output_option
@click.option("--size", default="1200x630", show_default=True, metavar="WxH", help="In pixels.")
@click.option("--title", help="The large words. Default: the site's name.")
@click.option("--text", help="The words under them. Default: those of the home page's card.")
@page_option
def card(output: Path, size: str, title: str | None, text: str | None, page: Path | None) -> None:
    """Write the home page's social card at any size, such as a banner for the README."""
    width, height = pixels = read_size(size)
    if width not in WIDTHS or height not in HEIGHTS:
        raise values.refuse("--size", size, "Use a size from 600x200 to 2560x1280.")
    home = _home_card(chosen_project(), page)
    words = home.words
    if title is not None:
        words = words._replace(site_name=one_line(title))
    if text is not None:
        words = words._replace(description=one_line(text))
    sized = home._replace(words=words, backdrop=home.backdrop._replace(size=pixels))
    png, is_complete = Painter(sized.font).paint(sized)
    if not is_complete:
        say_aside(LACKS_GLYPHS)
    write_picture(Image.open(BytesIO(png)), output, is_compact=True)


def _home_card(project: Project, page: Path | None) -> Card:
    """Takes it from the built site that `page` is in, or else builds the site as `preview` does."""
    with TemporaryDirectory() as scratch, closing(Worker()) as worker:
        if page and (folder := sample_from(page, project).site):
            site = site_in(folder, project)
        else:
            site = worker.call(partial(read_site, project, Path(scratch).resolve()))
        subject = subject_of(Draft(site, site.project.options), site.home)
        plan, home = subject.plan, subject.page
        if not home.art.background:  # it has no card then, but the site may still want a banner
            home = home._replace(art=plan.art_for(0, Request()))
        colours = read_project(Builder(project), page) if page else colours_of(subject)
        for note in plan.notes:
            say_aside(note)
        return card_of(plan, home, Document((site.folder / home.path).read_bytes()), colours)
