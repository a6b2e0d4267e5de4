"""What things weigh on the wire."""

import gzip

import numpy as np

BLOCK = 30  # dots


def wire_bytes(path):
    content = path.read_bytes()
    return len(gzip.compress(content) if path.suffix in (".css", ".js") else content)


def first_view_bytes(tab, site):
    """All that a settled tab has fetched from us."""
    return sum(wire_bytes(site / "assets" / "dither" / name) for name in tab.fetched)


def entropy_in_bytes(shares):
    return -(shares * np.log2(np.maximum(shares, 1e-12))).sum() / 8


def shown_entropy(dots):
    """The entropy of the dots in bytes, given how common each ink is in each block of them."""
    blocks = np.where(dots == 4, 1, dots).reshape(-1, BLOCK, dots.shape[1] // BLOCK, BLOCK)
    shares = np.stack([(blocks == ink).mean(axis=(1, 3)) for ink in range(4)])
    return BLOCK**2 * entropy_in_bytes(shares)
