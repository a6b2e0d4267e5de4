"""Finds a bad font, text or image before any time is spent on drawing."""

from mkdocs_dither.fields.drawing import TRIAL
from mkdocs_dither.fields.drawings import drawing_of
from mkdocs_dither.media.mask import read_mask
from mkdocs_dither.recipe import Recipe


def check_sources(recipe: Recipe) -> None:
    """Raises the DitherError that drawing would. What is read here is kept for the drawing."""
    drawing_of(recipe.field).check(recipe)
    if recipe.emblem:
        read_mask(recipe.emblem, *TRIAL, "emblem")
