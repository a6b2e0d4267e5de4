"""Finds a bad font, text or image before any time is spent on drawing."""

from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.fields.drawing import TRIAL
from mkdocs_dither.media.mask import read_mask
from mkdocs_dither.recipe import Recipe


def check_sources(recipe: Recipe) -> None:
    """Raises the DitherError that drawing would. What is read here is kept for the drawing."""
    field_named(recipe.field).drawing().check(recipe)
    if recipe.emblem:
        read_mask(recipe.emblem, *TRIAL, "emblem")
