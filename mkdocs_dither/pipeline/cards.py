"""Gives pages their social cards, one at a time. Pillow loads only for one that the cache lacks."""

import os
import re
from collections import Counter
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs_dither.cards.card import Backdrop, Card
from mkdocs_dither.cards.signature import signed
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.config.options.marks import Cards
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError, blamed_on
from mkdocs_dither.html.document import Document, Edit
from mkdocs_dither.html.urls import is_full, quoted
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache, fingerprint, key_of
from mkdocs_dither.pipeline.card_words import page_words, site_words
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.writing import write_whole

if TYPE_CHECKING:
    from mkdocs_dither.cards.painter import Painter

CARDS = f"{ASSETS}/cards"
COMPLETE, INCOMPLETE = b"1", b"0"
# Why a page gets no card.
NO_ADDRESS = "`cards` needs {site_url}, since a card is linked by its full address"
NO_ART = "the art is turned off"
HAS_IMAGE = "there is an `og:image` already, which `cards: {replace: true}` replaces"
LACKS_GLYPHS = (
    "Some cards leave out words that their font cannot draw. Set `cards: {font: PATH}` to a font "
    "for the site's language. Right-to-left and Indic scripts also need FriBiDi installed."
)


class CardMaker:
    """Writes the cards of one build, and keeps count of the pages that get none."""

    def __init__(self, site: Path, plan: Plan, store: Cache) -> None:
        self._site, self._plan, self._cache = site, plan, store
        self._options = plan.settings.cards or Cards()
        self._address = _address_of_this_version(plan.project)
        if self._address and not is_full(self._address):
            raise DitherError(
                f"{plan.project.term_for('site_url')} is `{plan.project.site_url}`, but a card is "
                "linked by its full address. Write it as in `https://example.org/docs/`."
            )
        self._font_digest = _digest(font) if (font := self._options.font) else b""
        if font:  # so that a bad one stops the build before anything is drawn
            store.remember(_check_font, font, self._font_digest)
        self._fingerprint = cache(fingerprint)
        self._painter: Painter | None = None
        self._are_complete = True  # every card so far has all its words
        self._skipped: Counter[str] = Counter()  # pages, by the reason

    def edits(self, page: BuiltPage, document: Document, colours: PageColours) -> list[Edit]:
        """Writes the page's card, if it is to have one, and gives the tags that name it."""
        head = Head(document)
        if reason := self._reason_for_none(page, head):
            self._skipped[reason] += 1
            return []
        card = card_of(self._plan, page, document, colours, head)
        with blamed_on(f"the card of {page.name}"):
            png = self._png(card)
        path = card_path(page.path)
        write_whole(self._site / path, signed(path, png))
        addresses = self._page_address(page, document), self._address + quoted(path)
        return list(head.edits(card.words, *addresses, self._options.replace))

    @property
    def notes(self) -> list[str]:
        notes = []
        if self._skipped:
            reasons = (
                f"{count} {'page' if count == 1 else 'pages'}, as {reason}"
                for reason, count in self._skipped.most_common()
            )
            notes.append(f"No card for {'; and for '.join(reasons)}.")
        if not self._are_complete:
            notes.append(LACKS_GLYPHS)
        return notes

    def _reason_for_none(self, page: BuiltPage, head: Head) -> str:
        if not self._address:
            return NO_ADDRESS.format(site_url=self._plan.project.term_for("site_url"))
        if not page.art.background:
            return NO_ART
        return HAS_IMAGE if head.has_image and not self._options.replace else ""

    def _page_address(self, page: BuiltPage, document: Document) -> str:
        """Gives the page's canonical address in full, or nothing for an error page."""
        address = self._address + quoted(re.sub(r"(^|/)index\.html$", r"\1", page.path))
        canonical = document.find("link[rel=canonical]")
        if canonical and (link := canonical.attributes.get("href", "").strip()):
            return document.resolve(link, address)
        return "" if page.root else address

    def _png(self, card: Card) -> bytes:
        """Takes it from the cache if it can, where a first byte says if it has all its words."""
        key = key_of(card, self._fingerprint(card.backdrop.recipe), self._font_digest)
        if not (stored := self._cache.get(key)):
            from mkdocs_dither.cards.painter import Painter

            self._painter = self._painter or Painter(card.font)
            png, is_complete = self._painter.paint(card)
            stored = (COMPLETE if is_complete else INCOMPLETE) + png
            self._cache.put(key, stored)
        if stored.startswith(INCOMPLETE):
            self._are_complete = False
        return stored[1:]


def card_of(
    plan: Plan, page: BuiltPage, document: Document, colours: PageColours, head: Head | None = None
) -> Card:
    """Gives the card of a page that has art, whether or not `cards` is on."""
    site = site_words(plan.project)
    words = page_words(page, document, head or Head(document), site, colours.theme)
    picture = plan.pictures[page.art.background + page.art.variant]
    recipe = picture.recipe("frame", "sky", has_emblem=page.art.request.emblem is not False)
    backdrop = Backdrop(recipe, colours.schemes[0], picture.settings.hue, picture.settings.dot_size)
    return Card(words, backdrop, (plan.settings.cards or Cards()).font)


def card_path(page: str) -> str:
    """Gives where a page's card stands. Both paths are under the site's folder."""
    return f"{CARDS}/{page.removesuffix('.html')}.png"


def _address_of_this_version(project: Project) -> str:
    """Gives where this build is served. `site_url` may name the version that is canonical."""
    address = project.site_url.rstrip("/")
    hosted = os.environ.get("READTHEDOCS_CANONICAL_URL", "").rstrip("/")  # of the version built
    if version := address and os.environ.get("MIKE_DOCS_VERSION"):
        mike: Any = next(project.options_of("mike"), {})  # the plugin itself, under MkDocs
        canonical = getattr(mike, "config", mike).get("canonical_version") or version
        site = address.removesuffix(f"/{canonical}").removesuffix(f"/{quoted(version)}")
        address = f"{site}/{quoted(version)}"
    elif not f"{address}/".startswith(f"{hosted}/") and hosted:
        address = hosted
    return address and f"{address}/"


def _digest(font: str) -> bytes:
    try:
        with Path(font).open("rb") as file:
            return file_digest(file, "sha256").digest()
    except OSError as error:
        raise DitherError(f"`cards.font`: cannot read `{font}`: {error.strerror}.") from None


def _check_font(font: str, _: bytes) -> bytes:
    from mkdocs_dither.media.fonts import SANS, open_typeface

    open_typeface(font, SANS, "cards.font")
    return b"usable"
