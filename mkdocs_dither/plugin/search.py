"""Lends a landing page's words to the site's search, which reads only the page's content."""

import re
from html import escape

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request

_TITLE_END = re.compile(r"</h1\s*>", re.IGNORECASE)


def searchable(content: str, request: Request) -> str:
    """Returns the page's content with its landing page's words under its heading, for search."""
    hero = request.hero or Hero()
    texts = [hero.title, hero.tagline, *hero.commands]
    texts += (text for each in request.features or () for text in (each.title, each.text))
    if not any(texts):
        return content
    title = _TITLE_END.search(content)
    at = title.end() if title else 0
    words = "".join(f"<p>{escape(text)}</p>\n" for text in texts if text)
    return content[:at] + words + content[at:]
