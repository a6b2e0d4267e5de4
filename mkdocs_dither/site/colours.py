"""Schemes and palettes, through the cache. The libraries behind them load only on a miss."""

import json
from collections.abc import Callable
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from mkdocs_dither.colour.palette import Contrast, Lift, Palette
from mkdocs_dither.colour.scheme import Overrides, Reading, Scheme
from mkdocs_dither.site.cache import Cache, key_of

Fetch = Callable[[str], bytes | None]


def cached_reading(html: str, fetch: Fetch, overrides: Overrides, cache: Cache) -> Reading:
    """Only reading a page reveals its stylesheets, so the entry lists them and their digests."""
    key = key_of("reading", html, overrides)
    if stored := cache.get(key):
        entry = json.loads(stored)
        if all(_digest(fetch(path)) == digest for path, digest in entry["sheets"].items()):
            reading = _tuples(entry["reading"])
            schemes = tuple(Scheme(**scheme) for scheme in reading.pop("schemes"))
            return Reading(schemes, **reading)

    from mkdocs_dither.colour.reading import read_page

    sheets = {}

    def recording_fetch(path: str) -> bytes | None:
        content = fetch(path)
        sheets[path] = _digest(content)
        return content

    fresh = read_page(html, recording_fetch, overrides)
    cache.put(key, json.dumps({"sheets": sheets, "reading": asdict(fresh)}).encode())
    return fresh


def cached_palette(scheme: Scheme, hue: float, contrast: Contrast, cache: Cache) -> Palette:
    def solve() -> bytes:
        from mkdocs_dither.colour.calm import solve_palette

        return json.dumps(asdict(solve_palette(scheme, hue, contrast))).encode()

    stored = _tuples(json.loads(cache.remember(key_of("palette", scheme, hue, contrast), solve)))
    return Palette(lift=Lift(**stored.pop("lift")), **stored)


def _digest(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


def _tuples(value: Any) -> Any:
    """Undo JSON's turning of tuples into lists."""
    if isinstance(value, list):
        return tuple(map(_tuples, value))
    if isinstance(value, dict):
        return {key: _tuples(item) for key, item in value.items()}
    return value
