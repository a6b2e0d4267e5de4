"""Reads what a built page says of itself, and writes the tags that name its card."""

import re
from html import escape, unescape

from mkdocs_dither.cards.card import HEIGHT, WIDTH, Words
from mkdocs_dither.markup.document import Document, Insert

SEPARATOR = r"\s[-|:·•»–—]+\s"  # what themes put between a page's title and the site's name
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


class Head:
    def __init__(self, document: Document) -> None:
        self._document = document
        # Sites write either attribute for either kind of tag, and crawlers accept both.
        self._metas = {
            each.attributes[key].strip().lower(): each.attributes.get("content", "")
            for each in document.find_all("meta")
            for key in ("property", "name")
            if key in each.attributes
        }

    @property
    def has_image(self) -> bool:
        return any(self._metas.get(name) for name in ("og:image", "og:image:url"))

    def words(self, site_name: str, known_title: str, is_home: bool) -> Words:
        """`site_name` and `known_title` are the configuration's, and either may be empty."""
        whole, known_title = self._text("title"), _plain(unescape(TAG.sub("", known_title)))
        title, site_name = _split(whole, _plain(site_name))
        if chosen := self._metas.get("og:title"):
            title = _split(_plain(chosen), site_name)[0]
        elif not is_home and title in ("", whole):  # a template may give all pages one <title>
            title = known_title or self._text("h1").rstrip("¶#") or title
        if is_home and title.lower() in ("home", "index"):
            title = ""
        description = self._metas.get("og:description") or self._metas.get("description", "")
        return Words("" if title == site_name else title, site_name, _plain(description))

    def tags(self, words: Words, page_url: str, card_url: str) -> Insert:
        """Those that the page lacks."""
        title = words.title or words.site_name
        canonical = self._document.find("link[rel=canonical]")
        wanted = {
            "og:type": "website",
            "og:site_name": words.site_name,
            "og:title": title,
            "og:description": words.description,
            "og:url": canonical.attributes.get("href") if canonical else page_url,
            "og:image": card_url,
            "og:image:type": "image/png",
            "og:image:width": str(WIDTH),
            "og:image:height": str(HEIGHT),
            "og:image:alt": title,
            "twitter:card": "summary_large_image",
            "twitter:title": title,
            "twitter:description": words.description,
            "twitter:image": card_url,
        }
        markup = (
            f'<meta {"property" if name.startswith("og:") else "name"}="{name}" '
            f'content="{escape(content)}">'
            for name, content in wanted.items()
            if content and not self._metas.get(name)
        )
        return Insert(self._document.head_end, "".join(markup))

    def _text(self, selector: str) -> str:
        element = self._document.find(selector)
        return _plain(element.text) if element else ""


def _split(title: str, site_name: str) -> tuple[str, str]:
    """The page's part of a `<title>`, and the site's name, which is read from it if not known."""
    if not site_name:
        found = re.fullmatch(rf"(.*){SEPARATOR}(.*)", title)
        return (found[1], found[2]) if found else ("", title)
    name = re.escape(site_name)
    # Sphinx puts a version and a word after the name.
    found = re.fullmatch(rf"(.*){SEPARATOR}{name}(?: .*)?|{name}{SEPARATOR}(.*)", title)
    return (found[1] or found[2] or "") if found else title, site_name


def _plain(text: str) -> str:
    return " ".join(text.split())
