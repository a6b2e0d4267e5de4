"""Tells our files from the site's by their content, since an export's tags carry no marks."""

import re
from pathlib import Path

from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.naming import digest_of

BESIDE_AN_EXPORT = f"{ASSETS}/applied"  # where the art goes, if an export has the usual folder
EXPORT_RECORD = ".dither-export"

_SCRIPT = r"(?:dither|sidebars|interval|pause|motion|player|.+-playback\.[0-9a-f]{8})\.js"
# Every release's scripts and stylesheet hold these. A site's own dither.css does not.
_SIGNATURES = {_SCRIPT: rb"\(\(?SITE\)?\s*=>\s*\{", r"dither(-plain)?\.css": rb"--_scanlines"}
# Only an export's loader holds one of these. The second is that of version 0.1.
_EXPORTED_LOADER = re.compile(rb"\bPOSITIONS\b|let layer=script\.parentNode;if\(")
_DIGEST = re.compile(r".+\.([0-9a-f]{10})\.\w+")


def is_our_file(name: str, content: bytes) -> bool:
    if (named := _DIGEST.fullmatch(name)) and named[1] == digest_of(content):
        return True
    file = name.rpartition("/")[2]
    return any(
        re.fullmatch(names, file) and re.search(signature, content)
        for names, signature in _SIGNATURES.items()
    )


def path_of_copy(name: str, content: bytes) -> str:
    """Gives the place in a site for a file of the author's. Its folder proves it to be a copy."""
    return f"{ASSETS}/files/{digest_of(content)}/{name}"


def is_exported_loader(script: bytes) -> bool:
    return bool(_EXPORTED_LOADER.search(script))


def holds_export(folder: Path) -> bool:
    """Tells by the loader too, since MkDocs does not copy the hidden record into the site."""
    if (folder / EXPORT_RECORD).is_file():
        return True
    loader = folder / "dither.js"
    return loader.is_file() and is_exported_loader(loader.read_bytes())


def assets_folder(site: Path) -> str:
    """Gives the folder for a site's art. An export's files have the same names, and must stay."""
    return BESIDE_AN_EXPORT if holds_export(site / ASSETS) else ASSETS
