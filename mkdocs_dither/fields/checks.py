"""Finds a bad font, text or image before any time is spent on drawing."""

from mkdocs_dither.fields.lettering import set_text
from mkdocs_dither.fields.mask import read_mask
from mkdocs_dither.fields.photo import open_photo
from mkdocs_dither.recipe import Recipe

TRIAL = (64, 64)  # px


def check_sources(recipe: Recipe) -> None:
    """Raise the DitherError that drawing would. What is read here is kept for the drawing.

    A user's own field may make anything of its text and its files, so those are left to it.
    """
    if recipe.emblem:
        read_mask(recipe.emblem, *TRIAL, "emblem")
    if recipe.field == "photo":
        open_photo(recipe.image)
    elif recipe.field == "type" and recipe.mask:
        read_mask(recipe.mask, *TRIAL)
    elif recipe.field == "type":
        set_text(recipe.text, recipe.font, *TRIAL, recipe.text_option)
