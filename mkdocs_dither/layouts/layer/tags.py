"""The tags that every page gets: the stylesheet, the layer, and a summary of its art."""

import re
from html import escape, unescape
from urllib.parse import parse_qsl, urlencode

from mkdocs_dither.config.options.pages import read_request
from mkdocs_dither.config.options.settings import PAGE_OPTIONS, Layout
from mkdocs_dither.html.document import Document, Insert
from mkdocs_dither.layouts.layer.picture import PageArt

ASSETS = "assets/dither"
_SUMMARY = re.compile(rb'<meta name="dither" content="([^"]*)"')
_BEFORE_STYLESHEET = "link, style, noscript, template, base, meta[charset], meta[http-equiv]"
_PLATES = ("wallpaper dither-calm", "wallpaper dither-vivid", "corner", "corner")


def summary_edit(document: Document, art: PageArt) -> Insert:
    """Adds the summary that the loader reads on each page, and so does a --dirty build."""
    request = art.request
    own = {
        "shows": art.background,
        "variant": art.variant,
        "background": request.background,
    }
    pairs = [(name, value) for name, value in own.items() if value]
    summary = escape(urlencode([*pairs, *request.choices]).lower())
    return Insert(document.head_end, f'<meta name="dither" content="{summary}">')


def art_in(page: bytes) -> PageArt | None:
    """Reads the art that an earlier build gave a page, if it gave any."""
    if not (summary := _SUMMARY.search(page)):
        return None
    asked = dict(parse_qsl(unescape(summary[1].decode())))
    background = asked.pop("shows", "")
    asked.pop("variant", None)  # it follows from the page's choices
    return PageArt(background, read_request("dither", asked if background else False, PAGE_OPTIONS))


def stylesheet_offset(document: Document) -> int:
    """Places our stylesheet after the site's, but before the scripts at the end of the head.

    The parser then waits for it where it already waits. Otherwise it would wait in the body, and a
    browser could paint before the theme's script there has turned the page dark.
    """
    earlier = document.find_between(_BEFORE_STYLESHEET, 0, document.head_end)
    return min(earlier[-1].end, document.head_end) if earlier else document.head_end


def stylesheet_tag(address: str) -> str:
    return f'<link rel="stylesheet" href="{escape(address)}">'


def layer_tag(art: PageArt, layout: Layout, loader: str, keeps_to_column: bool) -> str:
    """Writes the layer, which goes first in body, where its attributes reach every plate.

    The plates of every layout are in it, since instant navigation keeps it from page to page.
    """
    attributes = f'class="dither" data-background="{art.background}" aria-hidden="true"'
    attributes += f' data-picture="{art.background}{art.variant}" data-layout="{layout}"'
    if keeps_to_column:
        attributes += " data-column"
    if not art.background:
        attributes += " hidden"
    plates = "".join(f'<i class="dither-plate dither-{plate}"></i>' for plate in _PLATES)
    # A deferred script would hold up the theme's own, and a plain one the text as well.
    script = f'<script src="{escape(loader)}" async fetchpriority="high"></script>'
    return f"<div {attributes}>{plates}{script}</div>"
