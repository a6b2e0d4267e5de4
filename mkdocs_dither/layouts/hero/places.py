"""Where each theme has room for a hero."""

from dataclasses import dataclass

from mkdocs_dither.html.document import Document, Element


@dataclass(frozen=True)
class Place:
    # The hero stands before the innermost of these that holds the article.
    before: str
    # What the theme's styles and scripts need of an element, to treat its text as an article's.
    classes: str = ""
    attributes: str = ""
    # Where the theme repeats the page's title, if it makes a heading for a page without one.
    page_title: str = ""


PLACES = {
    "material": Place(
        before=".md-main",
        classes="md-typeset",
        attributes='data-md-component="content"',
        page_title="[data-md-component=header-topic]",
    ),
    "mkdocs": Place(before=".container"),
    "readthedocs": Place(before=".wy-nav-content", classes="rst-content"),
}


def spanning_place(document: Document, theme: str, article: Element) -> tuple[Place, int] | None:
    """The theme's place and its offset. Without one, the hero is a box in the article."""
    if place := PLACES.get(theme):
        for holder in reversed(document.find_all(place.before)):
            if holder.start <= article.start < holder.end:
                return place, holder.start
    return None
