"""Swaps the colour table of a lossless WebP, so that a picture is compressed once for all palettes.

The table is not stored as plain bytes: it is a tiny image of its own at the start of the
bitstream, each colour as its difference from the last. RFC 9649 describes the format.
"""

import struct
from collections.abc import Sequence
from itertools import pairwise

Rgba = tuple[int, int, int, int]

# What to encode a picture in. Each channel of each difference is then 0 or 128, in any order
# and whichever colours are used, so the encoder can only choose the format's "simple" codes.
STAND_INS: tuple[Rgba, ...] = ((0, 0, 0, 0), (128, 0, 0, 128), (0, 128, 0, 128), (0, 0, 128, 128))

CONTAINER = struct.Struct("<4sI8sI")  # "RIFF", its length, "WEBPVP8L", the bitstream's length
HEADER_BITS = 43  # the signature, the image's size and flags, and "a colour table follows"
CHANNEL_ORDER = (1, 0, 2, 3)  # green comes first

Bits = tuple[int, int]  # a value, and how many bits it takes

# A prefix code that gives all 256 values eight bits. It lists twelve code-length codes, of which
# only the last, "8", is used, and then says that 256 lengths follow; they take no bits.
FLAT_CODE: tuple[Bits, ...] = ((0, 1), (12 - 4, 4), (0, 33), (1, 3), (1, 1), (3, 3), (256 - 2, 8))
UNUSED_CODE: Bits = (1, 4)  # a simple code with one symbol


class _Reader:
    def __init__(self, stream: bytes) -> None:
        self.rest, self.left = int.from_bytes(stream, "little"), 8 * len(stream)

    def take(self, count: int) -> int:
        value = self.rest & ((1 << count) - 1)
        self.rest, self.left = self.rest >> count, self.left - count
        return value

    def simple_code(self) -> list[int]:
        """Its one or two symbols."""
        _, has_two, is_wide = self.take(1), self.take(1), self.take(1)
        first = self.take(8 if is_wide else 1)
        return sorted([first, self.take(8)]) if has_two else [first]


def recolour(webp: bytes, colours: Sequence[Rgba]) -> bytes:
    """An image that was encoded in `STAND_INS`, with each replaced by its match in `colours`."""
    reader = _Reader(webp[CONTAINER.size :][: CONTAINER.unpack_from(webp)[-1]])
    header = reader.take(HEADER_BITS)
    table = [colours[STAND_INS.index(stand_in)] for stand_in in _read_table(reader)]
    stream = _pack([(header, HEADER_BITS), *_table_bits(table), (reader.rest, reader.left)])
    padded = stream + bytes(len(stream) % 2)
    return CONTAINER.pack(b"RIFF", 12 + len(padded), b"WEBPVP8L", len(stream)) + padded


def _read_table(reader: _Reader) -> list[tuple[int, ...]]:
    size = reader.take(8) + 1
    reader.take(1)  # no colour cache
    *codes, _distances = (reader.simple_code() for _ in range(5))
    table, colour = [], [0, 0, 0, 0]
    for _ in range(size):
        for channel, code in zip(CHANNEL_ORDER, codes, strict=True):
            colour[channel] = (colour[channel] + code[reader.take(len(code) - 1)]) % 256
        table.append(tuple(colour))
    return table


def _table_bits(table: list[Rgba]) -> list[Bits]:
    bits = [(len(table) - 1, 8), (0, 1), *FLAT_CODE * 4, UNUSED_CODE]
    for before, colour in pairwise([(0, 0, 0, 0), *table]):
        for channel in CHANNEL_ORDER:
            difference = (colour[channel] - before[channel]) % 256
            bits.append((int(f"{difference:08b}"[::-1], 2), 8))  # codes go highest bit first
    return bits


def _pack(parts: list[Bits]) -> bytes:
    packed = length = 0
    for value, count in parts:
        packed |= value << length
        length += count
    return packed.to_bytes((length + 7) // 8, "little")
