"""Gives a hero its title, where the page's opening has none."""

from html import escape

from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.places import PLACES

# What MkDocs calls a home page that has no heading.
_PLACEHOLDERS = ("Home", "Index", "")


def is_stock(document: Document, block: Block, theme: str) -> bool:
    """Tells whether the theme made this heading, for a page whose Markdown has none."""
    selector = PLACES[theme].page_title if theme in PLACES else ""
    if not selector or block.role is not Role.TITLE or not block.element or block.wrappers:
        return False
    repeated = document.find(selector)
    return (
        repeated is not None
        and " ".join(repeated.text.split()) == block.text
        and not block.element.children
        and block.element.attributes in ({}, {"id": "__skip"})  # the id is Zensical's
    )


def worth_showing(page_title: str, site_name: str, has_logo: bool) -> str:
    """Returns the title to show. The logo or the site's name says more than "Home" does."""
    if page_title not in _PLACEHOLDERS:
        return page_title
    return "" if has_logo else site_name or page_title


def title_markup(text: str, tag: str, replaced: Block | None) -> str:
    anchor = replaced and replaced.element and replaced.element.attributes.get("id")
    named = f' id="{escape(anchor)}"' if anchor else ""
    return f'<{tag} class="dither-title"{named}>{escape(text)}</{tag}>\n'
