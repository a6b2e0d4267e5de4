"""What things weigh on the wire."""

import gzip


def wire_bytes(path):
    content = path.read_bytes()
    return len(gzip.compress(content) if path.suffix in (".css", ".js") else content)


def first_view_bytes(tab, site):
    """All that a settled tab has fetched from us."""
    return sum(wire_bytes(site / "assets" / "dither" / name) for name in tab.fetched)
