"""Gives pages their social cards, one at a time. Pillow loads only for one that the cache lacks."""

import re
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from mkdocs_dither.cards.card import Words
from mkdocs_dither.cards.signature import signed
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.colour.schemes.scheme import Scheme
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document, Edit
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache, fingerprint, key_of
from mkdocs_dither.pipeline.location import is_full_address
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.writing import write_whole

if TYPE_CHECKING:
    from mkdocs_dither.cards.painter import Painter

CARDS = f"{ASSETS}/cards"
NO_ADDRESS = "`cards` needs `site_url`, since a card is linked by its full address. None were made."


class CardMaker:
    def __init__(self, site: Path, plan: Plan, store: Cache) -> None:
        self._site, self._plan, self._cache = site, plan, store
        self._options, self._site_url = plan.settings.cards, plan.project.site_url.rstrip("/")
        if self._options and self._site_url and not is_full_address(self._site_url):
            raise DitherError(
                f"`site_url` is `{plan.project.site_url}`, but a card is linked by its full "
                "address. Write it as in `https://example.org/docs/`."
            )
        self._font = self._options.font if self._options else ""
        self._font_digest = _digest(self._font) if self._font else b""
        if self._font:  # so that a bad one stops the build before anything is drawn
            store.remember(_check_font, self._font, self._font_digest)
        self._fingerprint = cache(fingerprint)
        self._painter: Painter | None = None
        self._are_complete = True  # every card so far has all its words

    def edits(self, page: BuiltPage, document: Document, scheme: Scheme) -> list[Edit]:
        """Write the page's card, if it is to have one, and give the tags that name it."""
        if not (self._options and self._site_url and page.art.background):
            return []
        head = Head(document)
        if head.has_image:
            return []
        words = self._words(page, head)
        picture = self._plan.pictures[page.art.background + page.art.variant]
        stored = self._card(words, picture, scheme)
        self._are_complete &= bool(stored[0])
        path = f"{CARDS}/{page.path.removesuffix('.html')}.png"
        write_whole(self._site / path, signed(path, stored[1:]))
        own = re.sub(r"/index\.html$", "/", f"/{page.path}")
        page_url = "" if page.root else self._site_url + quote(own)
        return [head.tags(words, page_url, f"{self._site_url}/{quote(path)}")]

    @property
    def notes(self) -> list[str]:
        if self._options and not self._site_url:
            return [NO_ADDRESS]
        if self._are_complete:
            return []
        return [
            "Some cards leave out a title or the site's name that their font cannot draw. Set "
            "`cards: {font: PATH}` to a font for the site's language. Right-to-left and Indic "
            "scripts also need FriBiDi installed."
        ]

    def _words(self, page: BuiltPage, head: Head) -> Words:
        config, hero = self._plan.project.config, page.art.request.hero
        site_name = str(config.get("site_name") or "")
        words = head.words(site_name, page.title, is_home=page.path == "index.html")
        if not (hero and page.source):
            return words
        site_description = str(config.get("site_description") or "")
        return head.with_hero(words, hero, page.source, page.title, site_description)

    def _card(self, words: Words, picture: Picture, scheme: Scheme) -> bytes:
        """A byte that says whether it has all its words, and then the PNG."""
        settings, recipe = picture.settings, picture.recipe("frame", "strip")
        sources = self._fingerprint(recipe), self._font_digest
        key = key_of("card", words, sources, scheme, settings.hue, settings.dot_size)
        if stored := self._cache.get(key):
            return stored
        from mkdocs_dither.cards.painter import Painter

        self._painter = self._painter or Painter(self._font)
        png, is_complete = self._painter.paint(words, picture, scheme)
        self._cache.put(key, stored := bytes([is_complete]) + png)
        return stored


def _digest(font: str) -> bytes:
    try:
        with Path(font).open("rb") as file:
            return file_digest(file, "sha256").digest()
    except OSError as error:
        raise DitherError(f"`cards.font`: cannot read `{font}`: {error.strerror}.") from None


def _check_font(font: str, _: bytes) -> bytes:
    from mkdocs_dither.cards.painter import Painter

    Painter(font)
    return b"usable"
