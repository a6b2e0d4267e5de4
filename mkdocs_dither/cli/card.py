"""`mkdocs-dither card`: the site's social card at any size, such as a README's banner."""

from io import BytesIO
from pathlib import Path

import click
from PIL import Image

from mkdocs_dither.cards.card import Card, Words, one_line
from mkdocs_dither.cards.painter import Painter
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.cli import chosen_project, config_option, page_option, say_aside
from mkdocs_dither.cli.pictures import output_option, read_size, write_picture
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.marks import Cards
from mkdocs_dither.discover.sample import sample_of
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.card_words import page_words, site_words
from mkdocs_dither.pipeline.cards import LACKS_GLYPHS, backdrop_of
from mkdocs_dither.pipeline.plan import Plan

WIDTHS, HEIGHTS = range(600, 2561), range(200, 1281)  # px


@click.command()
@config_option
@output_option
@click.option("--size", default="1200x630", show_default=True, metavar="WxH", help="In pixels.")
@click.option("--title", help="The large words. Default: the site's name.")
@click.option("--text", help="The words under them. Default: the site's description.")
@page_option
def card(output: Path, size: str, title: str | None, text: str | None, page: Path | None) -> None:
    """Write the site's social card at any size, such as a banner for the README."""
    width, height = pixels = read_size(size)
    if width not in WIDTHS or height not in HEIGHTS:
        raise values.refuse("--size", size, "Use a size from 600x200 to 2560x1280.")
    plan = Plan(project := chosen_project())
    builder, font = Builder(project), (plan.settings.cards or Cards()).font
    words = site_words(project)
    with sample_of(project, page) as sample:
        scheme = builder.read_colours(sample.html, sample.fetch).schemes[0]
        if sample.site and (home := sample.fetch("index.html")):
            document, known = Document(home), BuiltPage("index.html", PageArt(""), is_home=True)
            words = page_words(known, document, Head(document), words)
    words = Words(
        words.site_name if title is None else one_line(title),
        description=words.description if text is None else one_line(text),
    )
    backdrop = backdrop_of(plan.pictures[plan.rotation[0]], scheme)
    png, is_complete = Painter(font).paint(Card(words, backdrop._replace(size=pixels), font))
    for note in plan.notes + [LACKS_GLYPHS] * (not is_complete):
        say_aside(note)
    write_picture(Image.open(BytesIO(png)), output, is_compact=True)
