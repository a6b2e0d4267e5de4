"""Tells our files from the site's by their content, since an export's tags carry no marks."""

import re
from pathlib import PurePosixPath

from mkdocs_dither.naming import digest_of

# Every release's scripts and stylesheet hold these. A site's own dither.css does not.
_SIGNATURES = {".js": re.compile(rb"\(\(?SITE\)?\s*=>\s*\{"), ".css": re.compile(rb"--_scanlines")}
_DIGEST = re.compile(r".+\.([0-9a-f]{10})\.\w+")


def is_our_file(name: str, content: bytes) -> bool:
    if (named := _DIGEST.fullmatch(name)) and named[1] == digest_of(content):
        return True
    signature = _SIGNATURES.get(PurePosixPath(name).suffix)
    return bool(signature and signature.search(content))
