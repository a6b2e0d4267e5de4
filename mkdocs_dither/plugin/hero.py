"""What only MkDocs can do for a hero: check its links, and put its words in the search index."""

import re
from html import escape
from typing import TYPE_CHECKING

from mkdocs.structure.pages import Page, _RelativePathTreeprocessor

from mkdocs_dither.config.options.hero import Hero

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import Files

_TITLE_END = re.compile(r"</h1\s*>", re.IGNORECASE)


def resolved(hero: Hero, page: Page, files: "Files", config: "MkDocsConfig") -> Hero:
    """With addresses for its links. A broken one is logged as it would be in Markdown."""
    # MkDocs has no public way to resolve one link by the site's `validation` settings.
    links = _RelativePathTreeprocessor(page.file, files, config)
    hero = hero.with_links(links.path_to_url)
    # MkDocs checks these once every page is built.
    if page.links_to_anchors is not None:
        for file, anchors in links.links_to_anchors.items():
            page.links_to_anchors.setdefault(file, {}).update(anchors)
    return hero


def searchable(content: str, hero: Hero) -> str:
    """The page's content for search plugins to read, with the hero's words under its heading."""
    words = "".join(f"<p>{escape(text)}</p>\n" for text in (hero.title, hero.tagline) if text)
    title = _TITLE_END.search(content)
    at = title.end() if title else 0
    return content[:at] + words + content[at:]
