"""Tells the colours that a site chose from those that its theme falls back on."""

import re
from fnmatch import fnmatch

from mkdocs_dither.colour.css.style import BROWSER_DEFAULT
from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.themes import Theme

# Material's own stylesheet holds the colours that a site picks by name in `theme.palette`. The link
# colour that it pairs with a black, white or grey primary is set by another property.
_PICKED_BY_NAME = re.compile(
    r"""\[data-md-color-(?P<role>primary|accent)=["']?(?P<name>[\w-]+).*--md-(?P=role)-fg-color"""
)
_MATERIALS_DEFAULT = "indigo"


def fallbacks_of(scheme: Scheme, theme: Theme, leaves_out_indigo: bool) -> tuple[str, ...]:
    """Lists the roles that could be the brand, but whose colours the site never set.

    Material writes `indigo` where a palette names no colour. So an indigo accent counts for
    nothing, and nor does an indigo primary where the configuration `leaves_out_indigo`.
    """

    def is_fallback(origin: str) -> bool:
        file = origin.partition(": ")[0]
        if not any(fnmatch(file, pattern) for pattern in theme.stylesheets):
            return origin == BROWSER_DEFAULT
        picked = _PICKED_BY_NAME.search(origin)
        if picked and picked["name"] == _MATERIALS_DEFAULT:
            return picked["role"] == "accent" or leaves_out_indigo
        return not picked

    roles = ("primary", "link", "accent")
    return tuple(role for role in roles if is_fallback(scheme.origins.get(role, "")))
