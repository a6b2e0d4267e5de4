"""Schemes and palettes, through the cache. The libraries behind them load only on a miss."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.build.fetch import Fetch
from mkdocs_dither.layouts.wallpaper.palette import Contrast, Lift, Palette
from mkdocs_dither.schemes.scheme import Overrides, Reading, Scheme


def cached_reading(html: str, fetch: Fetch, overrides: Overrides, cache: Cache) -> Reading:
    """Only reading a page reveals its stylesheets, so the entry lists them and their digests."""
    key = key_of("reading", html, overrides)
    if stored := cache.get(key):
        digests = json.loads(stored)["sheets"]
        if all(_digest(fetch(path)) == digest for path, digest in digests.items()):
            return _reading_in(stored)

    from mkdocs_dither.schemes.reading import read_page

    sheets = {}

    def recording_fetch(path: str) -> bytes | None:
        content = fetch(path)
        sheets[path] = _digest(content)
        return content

    fresh = read_page(html, recording_fetch, overrides)
    stored = json.dumps({"sheets": sheets, "reading": asdict(fresh)}).encode()
    cache.put(key, stored)
    return _reading_in(stored)  # as a warm build will have it, since later keys are made of it


def across_languages(readings: Mapping[str, Reading]) -> Reading:
    """One reading for a site whose languages share a stylesheet, but may differ in palette.

    `readings` are by the `lang` of `html`, the site's main language first.
    """
    (_, main), *others = readings.items()
    schemes = list(main.schemes)
    for language, reading in others:
        if reading.schemes != main.schemes:
            # Later rules win, so the catch-all scheme goes first.
            ordered = sorted(reading.schemes, key=lambda s: (s.selector, s.media) != ("body", ""))
            schemes += (
                replace(scheme, selector=f'[lang="{language}"] > body:is({scheme.selector})')
                for scheme in ordered
            )
    stock = all(reading.column_is_stock for reading in readings.values())
    return replace(main, schemes=tuple(schemes), column_is_stock=stock)


def cached_palette(scheme: Scheme, hue: float, contrast: Contrast, cache: Cache) -> Palette:
    def solve() -> bytes:
        from mkdocs_dither.layouts.wallpaper.calm import solve_palette

        return json.dumps(asdict(solve_palette(scheme, hue, contrast))).encode()

    stored = _tuples(json.loads(cache.remember(key_of("palette", scheme, hue, contrast), solve)))
    return Palette(lift=Lift(**stored.pop("lift")), **stored)


def _reading_in(stored: bytes) -> Reading:
    reading = _tuples(json.loads(stored)["reading"])
    return Reading(tuple(Scheme(**scheme) for scheme in reading.pop("schemes")), **reading)


def _digest(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


def _tuples(value: Any) -> Any:
    """Undo JSON's turning of tuples into lists."""
    if isinstance(value, list):
        return tuple(map(_tuples, value))
    if isinstance(value, dict):
        return {key: _tuples(item) for key, item in value.items()}
    return value
