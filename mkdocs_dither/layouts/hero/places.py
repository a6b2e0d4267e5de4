"""Where each theme has room for a hero."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from mkdocs_dither.html.document import Document, Edit, Element, Insert, Remove


@dataclass(frozen=True)
class Place:
    # The hero stands before the innermost of these that holds the article.
    before: str = ""
    # What the theme's styles and scripts need of an element, to treat its text as an article's.
    classes: str = ""
    attributes: str = ""
    # Where the theme repeats the page's title, if it makes a heading for a page without one.
    page_title: str = ""
    above: str = ""  # markup that stands before the hero
    skip_link: str = ""  # one that leads past the hero, to the article's first heading


IN_ARTICLE, IN_TEMPLATE = "article", "template"
PLACES = {
    "material": Place(
        before=".md-main",
        classes="md-typeset",
        attributes=' data-md-component="content"',
        page_title="[data-md-component=header-topic]",
        skip_link="a.md-skip",
    ),
    # Its script takes the top of the first container for the height of the navigation bar.
    "mkdocs": Place(before=".container", above='<div class="container dither-top"></div>'),
    "readthedocs": Place(before=".wy-nav-content", classes="rst-content"),
    IN_ARTICLE: Place(),
    IN_TEMPLATE: Place(classes="md-typeset", skip_link="a.md-skip"),
}


class Spot(NamedTuple):
    place: str  # a key of `PLACES`
    at: int


def spot_for(document: Document, theme: str, article: Element, inside: int) -> Spot:
    """Finds the theme's place in the page. Without one, the hero is a box at `inside`."""
    if theme in PLACES:
        for holder in reversed(document.find_all(PLACES[theme].before)):
            if holder.start <= article.start < holder.end:
                return Spot(theme, holder.start)
    return Spot(IN_ARTICLE, inside)


def skip_link_edits(document: Document, place: str, target: str) -> list[Edit]:
    """Points "Skip to content" at the element whose id is `target`."""
    link = document.find(PLACES[place].skip_link) if PLACES[place].skip_link else None
    if not link:
        return []
    tag = start_tag(link, {"href": f"#{target}"})
    return [Insert(link.start, tag), Remove(link.start, link.inner_start)]


def start_tag(element: Element, changed: Mapping[str, str | None]) -> str:
    """Returns an element's start tag, with some of its attributes changed. None leaves one out."""
    attributes = {**element.attributes, **changed}
    pairs = (f' {key}="{escape(value)}"' for key, value in attributes.items() if value is not None)
    return f"<{element.tag}{''.join(pairs)}>"
