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
_PLATES = ("wallpaper dither-calm", "wallpaper dither-vivid", "corner", "corner")


def summary_edit(document: Document, art: PageArt) -> Insert:
    """For the loader to read, also after an instant navigation, and for a later --dirty build."""
    request = art.request
    own = {
        "shows": art.background,
        "variant": art.variant,
        "background": request.background,
    }
    pairs = (*((name, value) for name, value in own.items() if value), *request.choices)
    summary = escape(urlencode(pairs).lower())
    return Insert(document.head_end, f'<meta name="dither" content="{summary}">')


def art_in(page: bytes) -> PageArt | None:
    """The art that an earlier build gave a page, if it gave any."""
    if not (summary := _SUMMARY.search(page)):
        return None
    asked = dict(parse_qsl(unescape(summary[1].decode())))
    background, _ = asked.pop("shows", ""), asked.pop("variant", "")
    return PageArt(background, read_request("dither", asked if background else False, PAGE_OPTIONS))


def stylesheet_tag(address: str) -> str:
    return f'<link rel="stylesheet" href="{escape(address)}">'


def layer_tag(art: PageArt, layout: Layout, loader: str, keeps_to_column: bool) -> str:
    """It goes first in body, so that the art is there at the first paint.

    The plates of every layout are in it, since instant navigation keeps it from page to page.
    """
    attributes = f'class="dither" data-background="{art.background}" aria-hidden="true"'
    attributes += f' data-picture="{art.background}{art.variant}" data-layout="{layout}"'
    attributes += " data-column" if keeps_to_column else ""
    attributes += "" if art.background else " hidden"
    plates = "".join(f'<i class="dither-plate dither-{plate}"></i>' for plate in _PLATES)
    return f'<div {attributes}><script src="{escape(loader)}"></script>{plates}</div>'
