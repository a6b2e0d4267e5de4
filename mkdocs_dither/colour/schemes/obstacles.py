"""Finds what in a site's CSS would hide the wallpaper, or carry it off with the page."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from turbohtml import Element

from mkdocs_dither.colour.css.declarations import parse_declarations
from mkdocs_dither.colour.css.limits import LimitError
from mkdocs_dither.colour.css.selectors import path_to
from mkdocs_dither.colour.css.style import Style
from mkdocs_dither.colour.css.tokens import only_keyword
from mkdocs_dither.colour.schemes.column import names_of
from mkdocs_dither.colour.schemes.page import Page, PageView

# Each makes an element the frame of whatever is fixed inside it.
_CAPTURING = ("transform", "translate", "scale", "rotate", "perspective", "filter", "contain")
_OR_CLOSING = "or use `layout: frame`"


def obstacles(page: Page, views: Iterable[PageView]) -> tuple[str, ...]:
    """Gives at most one line, which names the cause and the fix."""
    covers = (note for view in views for note in _covers(page, view))
    note = next(covers, "") or _displacement(page)
    return (note,) if note else ()


def _covers(page: Page, view: PageView) -> Iterator[str]:
    cleared = [page.root.select_one(selector) for selector in page.theme.cleared]
    style: Style | None = view.paragraph
    for element in reversed(path_to(page.link)[2:-1]):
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
    rules = [rule for rule in page.css.rules if rule.selector.strip() == "body"]
    for block in (page.body.attr("style") or "", *(rule.declarations for rule in rules)):
        with suppress(LimitError):  # the cascade reports it
            for each in parse_declarations(block):
                if each.name in _CAPTURING and only_keyword(each.value) != "none":
                    return (
                        f"`{each.name}` on `body` makes the wallpaper scroll away with the page. "
                        f"Move it to a wrapper, {_OR_CLOSING}."
                    )
    return ""


def _name(element: Element) -> str:
    names = names_of(element)
    return names[0] if element.attr("id") else "".join(names[:2])
