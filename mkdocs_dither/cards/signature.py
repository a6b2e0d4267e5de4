"""Signs a card, so that it can be told from a user's own file, and from a copy or an edit of it."""

from hashlib import sha256
from zlib import crc32

HEADER_BYTES = 33  # a PNG's signature and first chunk, which a text chunk may follow


def signed(path: str, png: bytes) -> bytes:
    """Adds a text chunk with a digest of the picture and of its `path` under the site's folder."""
    digest = sha256(path.encode(errors="surrogateescape") + png).hexdigest()[:16]
    text = f"Software\0mkdocs-dither {digest}".encode()
    chunk = len(text).to_bytes(4) + b"tEXt" + text + crc32(b"tEXt" + text).to_bytes(4)
    return png[:HEADER_BYTES] + chunk + png[HEADER_BYTES:]


def is_our_card(path: str, content: bytes) -> bool:
    """Tells whether the file at `path`, under the site's folder, is just as we wrote it there."""
    end = HEADER_BYTES + len(signed("", b""))
    return content == signed(path, content[:HEADER_BYTES] + content[end:])
