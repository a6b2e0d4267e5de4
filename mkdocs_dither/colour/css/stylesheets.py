"""Loads a page's stylesheets and flattens imports, layers, conditions and nesting."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from turbohtml import Element

from mkdocs_dither.colour.css import conditions, limits, selectors
from mkdocs_dither.colour.css.outline import Item, outline
from mkdocs_dither.colour.css.tokens import (
    Token,
    function_name,
    keyword,
    serialise,
    significant,
    split_commas,
    tokenise,
)
from mkdocs_dither.html import urls

Fetch = Callable[[str], bytes | None]
INLINE = "<style>"
_SHEETS = (
    ":is(style, link[rel~=stylesheet i]:not([rel~=alternate i], [disabled]))"
    ":is(:not([type]), [type=''], [type='text/css' i])"
)


class StyleRule(NamedTuple):
    """Holds a run of declarations as text, with all that it takes from the rules round it."""

    selector: str
    declarations: str
    source: str  # a path, or INLINE
    media: tuple[str, ...]  # all must hold
    layer: tuple[float, ...]  # a greater one wins, among normal declarations
    scopes: int = 0  # how many `@scope` rules enclose it


@dataclass
class PageCss:
    """Holds all the rules of a page's stylesheets, and what could not be read."""

    rules: list[StyleRule] = field(default_factory=list)
    registered: dict[str, str] = field(default_factory=dict)  # `@property` name: its descriptors
    remote: list[str] = field(default_factory=list)  # URLs, never fetched
    missing: list[str] = field(default_factory=list)  # paths
    refused: list[str] = field(default_factory=list)  # each a source and the limit it is past


def load_stylesheets(page: Element, fetch: Fetch) -> PageCss:
    """Loads the CSS of a page that stands at the site's root, which its canonical link may name."""
    canonical = page.select_one("link[rel=canonical]")
    href = canonical.attr("href") if canonical else ""
    root = urls.join(urls.join(urls.ANYWHERE, href or ""), ".")
    loader = _Loader(fetch, root if urls.is_full(root) else urls.ANYWHERE)
    for element in page.select(_SHEETS):
        # `media="print" onload="this.media='all'"` loads a sheet without blocking.
        media = "" if element.matches("link[onload*='this.media']") else element.attr("media")
        place = _Place(INLINE, loader.root, media=(media or "",))
        if element.tag == "style":
            loader.add_text(element.text, place)
        else:
            loader.add_link(element.attr("href") or "", place)
    return loader.css


@dataclass(frozen=True)
class _Place:
    source: str
    url: str
    media: tuple[str, ...] = ()
    layer: tuple[int, ...] = ()
    selector: str = ""  # of the enclosing style rule
    scopes: int = 0
    scope_ends: tuple[str, ...] = ()  # selectors at which an enclosing `@scope` stops
    importers: tuple[str, ...] = ()


class _Loader:
    def __init__(self, fetch: Fetch, root: str) -> None:
        self.root = root
        self.css = PageCss()
        self._fetch = fetch
        self._layers: dict[tuple[tuple[int, ...], object], int] = {}
        self._files = 0
        self._bytes = 0

    def add_link(self, reference: str, place: _Place) -> None:
        url = urls.join(place.url, reference)
        path = urls.file_at(url or reference, self.root)
        if not reference or path in place.importers:
            return
        try:
            if not all(map(conditions.media_may_hold, place.media)):
                return
            if path is None:
                self.css.remote.append(reference)
            elif (content := self._read(path, place)) is None:
                self.css.missing.append(path)
            else:
                inside = replace(place, source=path, url=url, importers=(*place.importers, path))
                self.add_text(content.decode("utf-8-sig", errors="replace"), inside)
        except limits.LimitError as error:
            self.css.refused.append(f"{path or reference} {error}")

    def _read(self, path: str, place: _Place) -> bytes | None:
        self._files += 1
        if self._files > limits.STYLESHEETS:
            raise limits.LimitError(f"comes after {limits.STYLESHEETS} other stylesheets")
        if len(place.importers) > limits.IMPORT_DEPTH:
            raise limits.LimitError(f"is more than {limits.IMPORT_DEPTH} imports deep")
        return self._fetch(path)

    def add_text(self, text: str, place: _Place) -> None:
        """Adds a whole stylesheet, or none of it if it is past a limit."""
        before = len(self.css.rules)
        try:
            self._spend(len(text))
            if all(map(conditions.media_may_hold, place.media)):
                self._add_sheet(text.replace("\r\n", "\n").replace("\r", "\n"), place)
        except limits.LimitError as error:
            del self.css.rules[before:]
            self.css.refused.append(f"{place.source} {error}")

    def _spend(self, size: int) -> None:
        if self._bytes + size > limits.STYLESHEET_BYTES:
            raise limits.LimitError(f"takes the page's CSS past {limits.STYLESHEET_BYTES:,} bytes")
        self._bytes += size

    def _add_sheet(self, text: str, place: _Place) -> None:
        may_import = True
        for item in outline(text):
            if item.block is not None:
                may_import = False
            elif may_import and item.head[:7].lower() == "@import":
                self._add_import(significant(tokenise(item.head))[1:], place)
            self._add_item(item, place)

    def _add_import(self, tokens: list[Token], place: _Place) -> None:
        if not tokens:
            return
        target, *rest = tokens
        if function_name(target) == "url" and significant(target.arguments):
            target = significant(target.arguments)[0]
        if target.type not in ("string", "url"):
            return
        if rest and "layer" in (keyword(rest[0]), function_name(rest[0])):
            name = getattr(rest.pop(0), "arguments", [])
            place = replace(place, layer=self._declare_layer(name, place))
        if (
            rest
            and function_name(rest[0]) == "supports"
            and not conditions.supported([rest.pop(0)])
        ):
            return
        query = " ".join(token.serialize() for token in rest)
        self.add_link(target.value, replace(place, media=(*place.media, query)))

    def _add_block(self, block: str, place: _Place) -> None:
        if place.selector and "{" not in block:
            self._add_rule(place.selector, block, place)
            return
        items = outline(block, in_style_rule=bool(place.selector))
        for are_statements, run in groupby(items, lambda item: item.block is None):
            if are_statements and place.selector:
                self._add_rule(place.selector, ";".join(item.head for item in run), place)
            else:
                for item in run:
                    self._add_item(item, place)

    def _add_rule(self, selector: str, declarations: str, place: _Place) -> None:
        for end in place.scope_ends:
            selector = f":is({selector}):where(:not({end}, :is({end}) *))"
            self._spend(len(selector))
        layer = (*place.layer, math.inf)  # a layer's own rules beat those of its sublayers
        rule = StyleRule(selector, declarations, place.source, place.media, layer, place.scopes)
        self.css.rules.append(rule)

    def _add_item(self, item: Item, place: _Place) -> None:
        if item.head.startswith("@"):
            self._add_at_rule(item, place)
        elif item.block is not None and item.head:
            selector = item.head
            if place.selector:
                selector = selectors.nest(selector, place.selector)
                self._spend(len(selector))
            if "{" in item.block:
                self._add_block(item.block, replace(place, selector=selector))
            else:
                self._add_rule(selector, item.block, place)

    def _add_at_rule(self, item: Item, place: _Place) -> None:
        first, *prelude = tokenise(item.head)
        name = first.lower_value if first.type == "at-keyword" else ""
        words = significant(prelude)
        if item.block is None:
            if name == "layer":
                for layer in split_commas(words):
                    self._declare_layer(layer, place)
        elif name in ("media", "container"):
            query = serialise(prelude) if name == "media" else conditions.UNDECIDED
            if conditions.media_may_hold(query):
                self._add_block(item.block, replace(place, media=(*place.media, query)))
        elif name == "supports" and conditions.supported(words):
            self._add_block(item.block, place)
        elif name == "layer":
            self._add_block(item.block, replace(place, layer=self._declare_layer(words, place)))
        elif name == "scope" and words and words[0].type == words[-1].type == "() block":
            self._add_scope(words, item.block, place)
        elif name == "property" and len(words) == 1 and words[0].type == "ident":
            self.css.registered[words[0].value] = item.block

    def _add_scope(self, prelude: list[Token], block: str, place: _Place) -> None:
        """Reads it as nesting that adds no specificity. Depth stands in for nearness."""
        root, *ends = (serialise(token.content) for token in prelude if token.type == "() block")
        root = selectors.nest(root, place.selector) if place.selector else root
        inside = replace(
            place,
            selector=f":where({root})",
            scopes=place.scopes + 1,
            scope_ends=(*place.scope_ends, *ends),
        )
        self._add_block(block.replace(":scope", "&"), inside)

    def _declare_layer(self, name: list[Token], place: _Place) -> tuple[int, ...]:
        """Ranks a layer by its first mention. Each anonymous one is new."""
        layer = place.layer
        for part in [token.value for token in name if token.type == "ident"] or [object()]:
            layer = (*layer, self._layers.setdefault((layer, part), len(self._layers)))
            if len(layer) > limits.BRACKET_DEPTH:
                raise limits.LimitError(f"nests layers more than {limits.BRACKET_DEPTH} deep")
        return layer
