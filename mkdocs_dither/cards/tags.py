"""Reads what a built page says of itself, and writes the tags that name its card."""

import re
from html import escape, unescape
from pathlib import PurePosixPath

from mkdocs_dither.cards.card import HEIGHT, WIDTH, Words
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document, Insert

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
        if description == "None":  # what MkDocs' own themes write for no `site_description`
            description = ""
        return Words("" if title == site_name else title, site_name, _plain(description))

    def with_hero(
        self, words: Words, hero: Hero, source: str, known_title: str, site_description: str
    ) -> Words:
        """The hero's words, in place of those that are not the page's own."""
        if hero.title and not self._has_own_title(source, known_title):
            title = _plain(hero.title)
            words = words._replace(title="" if title == words.site_name else title)
        is_described = words.description not in ("", _plain(unescape(site_description)))
        if hero.tagline and not (is_described or self._metas.get("og:description")):
            words = words._replace(description=_plain(hero.tagline))
        return words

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

    def _has_own_title(self, source: str, known_title: str) -> bool:
        if self._metas.get("og:title") or known_title not in _default_titles(source):
            return True
        # A heading may well repeat the file's name. Markdown gives it an id, and a theme that
        # makes one up gives it none, or Zensical's.
        return any(
            heading.attributes.get("id", "__skip") != "__skip"
            and _plain(heading.text).startswith(known_title)
            for heading in self._document.find_all("h1")
        )

    def _text(self, selector: str) -> str:
        element = self._document.find(selector)
        return _plain(element.text) if element else ""


def _default_titles(source: str) -> set[str]:
    """What MkDocs may call a page that has no title. A translation's name ends in its language."""
    file = PurePosixPath(PurePosixPath(source).stem)
    names = {re.sub("[-_]", " ", name) for name in (file.name, file.stem)}
    if names & {"index", "README"}:
        names |= {"Home", "index"}
    return {"", *(name.capitalize() if name == name.lower() else name for name in names)}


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
