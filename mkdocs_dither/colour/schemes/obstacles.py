"""What in a site's CSS would hide the wallpaper, or carry it off with the page."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from mkdocs_dither.colour.css.declarations import Declaration
from mkdocs_dither.colour.css.limits import LimitError
from mkdocs_dither.colour.css.selectors import find
from mkdocs_dither.colour.css.style import Style
from mkdocs_dither.colour.css.tokens import only_keyword
from mkdocs_dither.colour.schemes.column import touches
from mkdocs_dither.colour.schemes.page import Page, View

# Each makes an element the frame of whatever is fixed inside it.
_CAPTURING = ("transform", "translate", "scale", "rotate", "perspective", "filter", "contain")
_OR_CLOSING = "or use `layout: frame`"


def obstacles(page: Page, views: Iterable[View]) -> tuple[str, ...]:
    """At most one line, which names the cause and the fix."""
    covers = (note for view in views for note in _covers(page, view))
    return tuple(filter(None, [next(covers, "") or _displacement(page)]))


def _covers(page: Page, view: View) -> Iterator[str]:
    cleared = [find(page.root, selector) for selector in page.theme.cleared]
    style: Style | None = view.paragraph
    for element in reversed(page.path_to(page.link)[2:-1]):
        assert style
        paints = (paint for paint in (style.background, style.gradient) if paint)
        paint = next((each for each in paints if each.colour.alpha(nans=False) > 0.5), None)
        if paint and element not in cleared:
            yield (
                f"The background of `{_name(element)}` covers the wallpaper ({paint.origin}). "
                f"Move that colour to `body`, {_OR_CLOSING}."
            )
        style = style.parent


def _displacement(page: Page) -> str:
    for name in _CAPTURING:

        def captures(declaration: Declaration, name: str = name) -> bool:
            return declaration.name == name and only_keyword(declaration.value) != "none"

        rules = [rule for rule in page.sheets.rules if name in rule.declarations]
        with suppress(LimitError):
            if touches(
                page, [r for r in rules if r.selector.strip() == "body"], [page.body], captures
            ):
                return (
                    f"`{name}` on `body` makes the wallpaper scroll away with the page. "
                    f"Move it to a wrapper, {_OR_CLOSING}."
                )
    return ""


def _name(element: Element) -> str:
    classes = element.get("class", "").split()
    return f"#{element.get('id')}" if element.get("id") else ".".join([element.tag, *classes[:1]])
