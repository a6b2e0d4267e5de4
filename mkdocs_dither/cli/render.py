"""`mkdocs-dither render`: one finished poster."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import Any, get_args

import click

from mkdocs_dither.cli import chosen_project, config_file, config_option
from mkdocs_dither.cli.pictures import output_option, read_size, write_picture
from mkdocs_dither.colour.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.colour.scheme import Mode
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.discover.sample import read_project
from mkdocs_dither.fields.catalog import BUILT_IN, field_named
from mkdocs_dither.fields.checks import check_sources
from mkdocs_dither.media.emoji import without_emoji
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.recipe import Pattern, Recipe
from mkdocs_dither.render.debug import VIEWS
from mkdocs_dither.render.poster import poster_recipe, render_debug, render_poster


@click.command()
@config_option
@click.argument("field")
@output_option
@click.option("--size", default="1920x1080", show_default=True, metavar="WxH", help="In pixels.")
@click.option("--mode", type=click.Choice(get_args(Mode), False), help="Default: dark.")
@click.option("--seed", type=int, help="Chooses the composition.")
@click.option("--hue", metavar="DEG", help="Turns the inks.")
@click.option("--intensity", type=float, help="Scales the density of the dots, from 0 to 4.")
@click.option(
    "--pattern", type=click.Choice(get_args(Pattern), False), help="How the dots are scattered."
)
@click.option("--text", help="The words of `type`. With -f, the default is the site's name.")
@click.option("--font", metavar="FILE", help="The font of `type`.")
@click.option("--mask", metavar="FILE", help="An image for `type` to draw instead.")
@click.option("--image", metavar="FILE", help="The picture of `photo`.")
@click.option("--compact", is_flag=True, help="The dots alone: light enough for a README.")
@click.option("--debug", type=click.Choice(list(VIEWS), False), help="Write an intermediate.")
def render(
    field: str,
    output: Path,
    size: str,
    mode: Mode | None,
    compact: bool,
    debug: str | None,
    **flags: Any,
) -> None:
    """Write a poster of FIELD, a name or file.py:function. With -f, as that site draws it."""
    pixels = read_size(size)
    drawing: dict[str, Any] = {"field": field, "hue": 0}
    colours: dict[str, Any] = {"mode": mode or "dark"}
    if config_file():
        drawing, colours = _as_the_site_draws(field, mode)
    given = {name: value for name, value in flags.items() if value is not None}
    drawing |= given
    hue = values.angle("--hue", drawing.pop("hue"))
    text_option = drawing.pop("text_option", "text")
    recipe = poster_recipe(**drawing)
    for note in _ignored(given, recipe):
        click.echo(f"Note: {note}", err=True)
    check_sources(recipe if "text" in given else replace(recipe, text_option=text_option))
    if debug:
        image = render_debug(debug, recipe, pixels)
    else:
        image = render_poster(size=pixels, hue=hue, compact=compact, **colours, **drawing)
    write_picture(image, output, compact)


def _ignored(flags: Iterable[str], recipe: Recipe) -> Iterator[str]:
    field = field_named(recipe.field)
    for flag in flags:
        users = [name for name, each in BUILT_IN.items() if flag in each.takes]
        if users and flag not in field.takes:
            yield f"`{recipe.field}` ignores --{flag}, which is for `{users[0]}`."
        for key, overridden in field.overrides.items():
            if getattr(recipe, key) and flag in overridden:
                yield f"`{recipe.field}` ignores --{flag}, as it draws its {key}."


def _as_the_site_draws(name: str, mode: Mode | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """Gives the arguments of the site's background of that name, and its colours in `mode`."""
    project = chosen_project()
    plan = Plan(project)
    picture = plan.pictures.get(name.strip().lower()) or plan.picture_of(Entry(name, name))
    schemes = read_project(Builder(project)).schemes
    scheme = next((each for each in schemes if each.mode == (mode or "dark")), schemes[0])
    if mode not in (None, scheme.mode):
        raise values.refuse("--mode", mode, f"The site has no such scheme. Use {scheme.mode}.")
    recipe = picture.recipe("wallpaper", "window")
    drawing = {key: getattr(recipe, key) for key in signature(poster_recipe).parameters}
    drawing |= {"hue": 0, "text_option": recipe.text_option}
    if not recipe.text:  # a user's own field may draw it
        drawing["text"] = without_emoji(project.name)
    inks = rotate_hue(scheme_inks(scheme), picture.settings.hue)
    return drawing, {"ground": scheme.ground, "inks": inks}
