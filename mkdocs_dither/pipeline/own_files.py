"""Tells our files from the site's by their content, since an export's tags carry no marks."""

import re

from mkdocs_dither.naming import digest_of

_SCRIPT = r"(?:dither|interval|pause|motion|player|.+-playback\.[0-9a-f]{8})\.js"
# Every release's scripts and stylesheet hold these. A site's own dither.css does not.
_SIGNATURES = {_SCRIPT: rb"\(\(?SITE\)?\s*=>\s*\{", r"dither(-plain)?\.css": rb"--_scanlines"}
_DIGEST = re.compile(r".+\.([0-9a-f]{10})\.\w+")


def is_our_file(name: str, content: bytes) -> bool:
    if (named := _DIGEST.fullmatch(name)) and named[1] == digest_of(content):
        return True
    file = name.rpartition("/")[2]
    return any(
        re.fullmatch(names, file) and re.search(signature, content)
        for names, signature in _SIGNATURES.items()
    )
