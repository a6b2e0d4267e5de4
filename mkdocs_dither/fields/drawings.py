"""Finds the code that draws a field."""

from importlib import import_module

from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.fields.drawing import Drawing


def drawing_of(name: str) -> Drawing:
    """Gives the drawing of a `Recipe.field`. Only that field's code is imported."""
    if name not in BUILT_IN:
        from mkdocs_dither.fields.custom.drawing import own_drawing

        return own_drawing(name)
    drawing: Drawing = import_module(f"mkdocs_dither.fields.{BUILT_IN[name].folder}").DRAWING
    return drawing
