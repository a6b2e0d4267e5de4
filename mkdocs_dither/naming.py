"""Names and numbers that are the same in every build."""

from hashlib import sha256
from zlib import crc32


def number_of(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]
