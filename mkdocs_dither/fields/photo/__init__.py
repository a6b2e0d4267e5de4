"""Any picture, in the site's three inks."""

from mkdocs_dither.fields.drawing import Drawing
from mkdocs_dither.fields.photo.drawing import INSET, check, place_stars, solve

DRAWING = Drawing(solve, place_stars, INSET, check=check)
