"""What only MkDocs can do for a landing page: check its links, and index its words for search."""

import re
from html import escape
from typing import TYPE_CHECKING

from mkdocs.structure.pages import _RelativePathTreeprocessor

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import with_landing
from mkdocs_dither.pipeline.plan import Plan

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import File, Files

_TITLE_END = re.compile(r"</h1\s*>", re.IGNORECASE)


def with_checked_links(
    plan: Plan, page: BuiltPage, file: "File", files: "Files", config: "MkDocsConfig"
) -> BuiltPage:
    """Does `with_landing` by MkDocs' rules, so a broken link is logged as one in Markdown is."""
    # MkDocs has no public way to resolve one link by the site's `validation` settings.
    links = _RelativePathTreeprocessor(file, files, config)
    page = with_landing(plan, page, links.path_to_url)
    # MkDocs checks these once every page is built.
    if file.page and file.page.links_to_anchors is not None:
        for target, anchors in links.links_to_anchors.items():
            file.page.links_to_anchors.setdefault(target, {}).update(anchors)
    return page


def searchable(content: str, request: Request) -> str:
    """Returns the page's content with its landing page's words under its heading, for search."""
    hero = request.hero or Hero()
    texts = [hero.title, hero.tagline, hero.command]
    texts += (text for each in request.features or () for text in (each.title, each.text))
    if not any(texts):
        return content
    title = _TITLE_END.search(content)
    at = title.end() if title else 0
    words = "".join(f"<p>{escape(text)}</p>\n" for text in texts if text)
    return content[:at] + words + content[at:]
