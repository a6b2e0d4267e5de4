"""Tells our own unmarked tags and files from the site's: an export's, or an older release's."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from mkdocs_dither.html.document import Document, Edit, Element, Remove
from mkdocs_dither.naming import digest_of

# Every release's scripts and stylesheet hold these. A site's own dither.css does not.
_SIGNATURES = {".js": re.compile(rb"\(\(?SITE\)?\s*=>\s*\{"), ".css": re.compile(rb"--_scanlines")}
_DIGEST = re.compile(r".+\.([0-9a-f]{10})\.\w+")
_LINKED = re.compile(r"(?:^|/)dither[\w.-]*\.(?:css|js)(?:[?#]|$)")
_UNMARKED = "meta[name=dither], div.dither[data-background], .dither-closing"


def is_our_file(name: str, content: bytes) -> bool:
    if (named := _DIGEST.fullmatch(name)) and named[1] == digest_of(content):
        return True
    signature = _SIGNATURES.get(PurePosixPath(name).suffix)
    return bool(signature and signature.search(content))


def links_our_file(address: str, fetch: Callable[[str], bytes | None]) -> bool:
    """`fetch` takes the address as the page has it."""
    linked = _LINKED.search(address)
    return bool(linked and is_our_file(linked[0].strip("/?#"), fetch(address) or b""))


def leftover_edits(document: Document, fetch: Callable[[str, int], bytes | None]) -> list[Edit]:
    """Takes out what would give the page a second layer, or style ours for another picture.

    `fetch` takes an address as the page has it, and the offset of its tag.
    """
    if "dither" not in document.html:
        return []

    def is_ours(element: Element) -> bool:
        if element.tag not in ("link", "script"):
            return True
        address = element.attributes.get("href") or element.attributes.get("src", "")
        return links_our_file(address, lambda link: fetch(link, element.start))

    edits: list[Edit] = []
    end = 0
    for element in filter(is_ours, document.find_all(f"{_UNMARKED}, link, script")):
        if element.start >= end:  # a layer holds its own script
            edits.append(Remove(element.start, end := element.end))
    return edits
